from dataclasses import replace

import pytest

from bowlingqt.domain.sheet.record import Line, Night
from bowlingqt.domain.sheet.sheet import Sheet
from tests.domain.sheet.scorer import GAME, MARKS, PERFECT, play, sheet_of
from tests.support import game_of


def test_a_sheet_has_one_to_twelve_lines():
    assert len(play("", lines=12).sheet.lines) == 12
    for lines in (0, 13):
        with pytest.raises(ValueError, match="1 to 12 lines"):
            Sheet.of(*[Line()] * lines)


def test_a_sheet_opens_on_the_first_line_that_has_a_ball_to_bowl():
    assert Sheet.of(Line()) == Sheet()
    assert sheet_of(f"{PERFECT} | X 7 | X").cursor == "2.2.2"


def test_its_records_carry_the_night_and_the_games_number():
    night, lines = Night(7), (Line(1), Line(2))
    assert Sheet.of(*lines, night=night, number=3).records == tuple((night, 3, x) for x in lines)


def test_an_absent_total_neither_begins_nor_finishes_a_sheet():
    sheet = play("").absent(1, 140).sheet
    assert (sheet.begun, sheet.finished) == (False, False)
    sheet = play("").details(1, typed_total=140).sheet
    assert (sheet.begun, sheet.finished) == (True, True)


def test_a_sheet_is_finished_when_all_who_bowl_are():
    scorer = play(f"<Stay on this line>{GAME}X", lines=2)
    assert (scorer.sheet.finished, scorer.sit_out(2).sheet.finished) == (False, True)
    assert not play("X").sit_out(1).sheet.finished


def test_the_current_line_is_the_cursors_or_else_the_last_to_bowl():
    assert play("X", lines=2).sheet.current == 1
    assert play("", lines=3).paste(3, MARKS).paste(1, MARKS).paste(2, MARKS).sheet.current == 1
    assert play("X" * 24, lines=2).sheet.current == 1
    assert sheet_of(f"{MARKS} | {MARKS}").sheet.current == 0


def test_a_turn_catches_up_with_a_game_that_a_backup_has_further_along():
    scorer = play("XX", lines=2)
    sheet = scorer.sheet.with_line(0, replace(scorer.line(), game=game_of("X 72")))
    scorer.show(sheet.with_sound_turn().at_next_ball())
    assert scorer.type("9/").position == "X 72 9/ | X @ 2.2.1"
