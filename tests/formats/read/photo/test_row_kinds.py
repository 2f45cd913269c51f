import pytest

from bowlingqt.formats.read.photo.board import Band
from bowlingqt.formats.read.photo.cell_reader import Row
from bowlingqt.formats.read.photo.row_kinds import may_add_up, numbered_frames, rises_as_a_game
from tests.formats.read.photo.test_judging import MARKS, cells
from tests.support import scores


def row(texts):
    return Row(Band(0, 1), cells(texts))


def test_a_header_may_be_shifted_and_misread():
    assert numbered_frames(row("2 3 4 8 6 7 8 9 10 ?")) == {
        at: at + 1 for at in range(9) if at != 3
    }
    assert numbered_frames(row(scores(MARKS))) == numbered_frames(row(MARKS)) == {}


@pytest.mark.parametrize("numbers", [range(11, 21), range(10, 101, 10), [9, 18, 25]])
def test_calendars_rulers_and_a_few_numbers_are_no_running_scores(numbers):
    assert rises_as_a_game(row(scores(MARKS)))
    assert not rises_as_a_game(row(numbers))


def test_open_frames_must_add_up_to_be_worth_a_search():
    assert may_add_up(row(MARKS), row(scores(MARKS)))
    assert may_add_up(row("45 31 72 11"), row([9, 13, 22, 24]))
    assert not may_add_up(row(range(11, 21)), row(range(21, 31)))
