import datetime

import pytest
from PySide6.QtCore import QObject

from bowlingqt.domain.game.notation import game_marks
from bowlingqt.domain.game.rules import NO_TAP, TEN_PIN
from bowlingqt.domain.sheet.sheet import Place
from bowlingqt.ui.models.review_line import Page
from bowlingqt.ui.models.review_nights import ReviewNights
from tests import photo_readings as readings
from tests.ui.photos.reviewer import AVERY, BLAKE, CASEY

TODAY = datetime.date(2025, 6, 1)


def photo(minute, *lines, day=4, doubts=()):
    rows = (readings.line(marks, name, doubts) for name, marks in lines)
    return readings.photo(f"2025-03-{day:02} 20:{minute:02}", *rows)


@pytest.fixture
def nights(qapp):
    yield ReviewNights(owner := QObject(), str.title)
    del owner


def names(nights):
    return [line.name for line in nights.lines]


def enter(line, frame, mark):
    assert line.model.setData(line.model.index_of(Place(0, frame, 0)), mark)


def test_a_name_goes_to_the_same_row_of_later_games_only(nights):
    games = [(f"{pins}/ " * 9 + "--", f"{pins}- " * 10) for pins in (5, 6, 7)]
    nights.show([photo(at, ("", a), ("", b)) for at, (a, b) in enumerate(games)], TODAY)
    nights.rename(nights.lines[0], "Al")
    nights.rename(nights.lines[4], "Cy")
    nights.rename(nights.lines[0], "Alf")
    nights.rename(nights.lines[3], "Bo")
    assert names(nights) == ["Alf", "", "Alf", "Bo", "Cy", "Bo"]


def test_two_rows_that_show_one_name_are_two_bowlers_and_neither_is_remembered(nights):
    nights.show([photo(0, ("M", AVERY), ("M", BLAKE), ("JO", CASEY))], TODAY)
    assert names(nights) == ["M", "", "Jo"]
    nights.rename(nights.lines[1], "Mia")
    assert nights.choices() == {"jo": "Jo"}


def test_undo_brings_back_a_doubt_but_not_an_old_name(nights):
    nights.show([photo(0, ("AL", BLAKE), doubts={1})], TODAY)
    (line,) = nights.lines
    enter(line, 1, "X")
    nights.rename(line, "Bo")
    assert line.doubts == []
    nights.steps.undo()
    assert (line.name, line.doubts, game_marks(line.line.game)) == ("Bo", [1], BLAKE)


def test_one_more_photo_keeps_what_was_typed_and_finishes_a_game(nights):
    photos = [photo(0, ("AL", BLAKE), ("CY", CASEY[:15]), doubts={1})]
    nights.show(photos, TODAY)
    enter(nights.lines[0], 1, "X")
    nights.rename(nights.lines[1], "Cyrus")
    nights.redate(0, TODAY)
    enter(nights.add_line(Page(0, 0), None, TEN_PIN), 0, "7")
    photos += [photo(9, ("AL", BLAKE), ("CY", CASEY), doubts={1}), photo(0, ("DI", AVERY), day=1)]
    nights.show(photos, TODAY)
    shown = [(line.name, game_marks(line.line.game)) for line in nights.lines]
    assert shown == [("Di", AVERY), ("Al", BLAKE.replace("81", "X")), ("Cyrus", CASEY), ("", "7")]
    assert [x.night.date for x in nights.records("")] == [datetime.date(2025, 3, 1), TODAY, TODAY]


def test_other_rules_reach_a_line_that_was_typed(nights):
    nights.show([photo(0, ("AL", AVERY))], TODAY)
    added = nights.add_line(Page(0, 0), None, TEN_PIN)
    nights.set_rules(NO_TAP)
    enter(added, 0, "9")
    assert (added.line.game.rules, added.line.game.next_box) == (NO_TAP, (1, 0))
