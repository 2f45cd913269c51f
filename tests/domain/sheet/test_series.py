import datetime
from dataclasses import replace

import pytest

from bowlingqt.domain.game.rules import NO_TAP
from bowlingqt.domain.sheet import series
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import Night
from tests.domain.sheet.scorer import GAME, MARKS, PERFECT, TODAY, Scorer, play

DETAILS = {"label": "Tuesday", "centre": "Bowl", "oil": "House", "terms": Terms(220, 90)}
LAST_WEEK = datetime.date(2025, 2, 25)


def league(*names):
    return Scorer(*names).night(**DETAILS)


def ids(scorer):
    return {scorer.sheet.night.id, *(line.id for line in scorer.sheet.lines)}


def test_next_game_has_the_same_lines_empty_and_goes_on_with_the_series():
    scorer = league("Al", "Bo").details(2, rules=NO_TAP).equip(2, "Blue")
    scorer.paste(1, MARKS).paste(2, PERFECT).details(2, counted=False)
    old, night = ids(scorer), scorer.sheet.night
    scorer.type("<Next game>")
    assert (scorer.position, scorer.names, scorer.sheet.number) == ("| @ 1.1.1", ["Al", "Bo"], 2)
    assert (scorer.series(1), scorer.series(2), scorer.sheet.night) == ([149], [300], night)
    bo = scorer.line(2)
    assert (bo.game.rules, bo.equipment[0].strike, bo.counted) == (NO_TAP, "Blue", True)
    assert len(ids(scorer) - old) == 2


def test_an_unfinished_game_is_no_part_of_the_series():
    assert play(f"{GAME}<Next game>X7<Next game>{GAME}").series() == [149, 149]


@pytest.mark.parametrize("action", ["<Next game>", "<Reset>"])
def test_whoever_sits_out_goes_on_sitting_out(action):
    assert play("X", lines=3).sit_out(1).type(action + "XXX").marks == "| X X | X"


def test_somebody_is_left_to_bowl_the_next_game():
    assert play("X", lines=2).sit_out(1).sit_out(2).type("<Next game>XX").marks == "X | X"


def test_an_absent_total_is_written_again_but_a_bowled_one_is_not():
    scorer = play("", lines=3).absent(1, 140).details(2, typed_total=187).type(GAME + "<Next game>")
    assert (scorer.position, scorer.series(1)) == ("=140 | | @ 2.1.1", [140, 140])
    assert scorer.line(1).absent


@pytest.mark.parametrize(
    "keys", ["X7", GAME, f"{GAME}<Next game>", f"{GAME}<Next game>{GAME}", "X<Backspace>"]
)
def test_reset_clears_every_score_and_begins_a_night_with_the_same_details(keys):
    scorer = league("Al").type(keys)
    old = ids(scorer)
    scorer.type("<Reset>")
    assert (scorer.position, scorer.names, scorer.series()) == ("@ 1.1.1", ["Al"], [])
    assert (scorer.sheet.number, replace(scorer.sheet.night, id=0)) == (1, Night(**DETAILS))
    assert min(ids(scorer)) > max(old)


def test_the_night_after_a_reset_keeps_its_details_however_late_it_begins():
    night = league("Al").type(GAME + "<Reset>").wait(days=7).type("X").sheet.night
    assert (night.label, night.date) == ("Tuesday", datetime.date(2025, 3, 11))


def test_in_the_middle_of_a_later_game_the_first_reset_restarts_only_that_game():
    scorer = league("Al").type(GAME + "<Next game>X7")
    night = scorer.sheet.night
    assert series.restarts_game(scorer.sheet, scorer.now)
    scorer.type("<Reset>")
    assert (scorer.position, scorer.series()) == ("@ 1.1.1", [149])
    assert (scorer.sheet.number, scorer.sheet.night) == (2, night)
    assert (scorer.type("<Reset>").series(), scorer.sheet.number) == ([], 1)


def test_reset_of_an_untouched_sheet_only_sends_the_cursor_home():
    scorer = league("Al", "Bo")
    untouched = scorer.sheet
    assert scorer.type("<Down><Reset>").sheet == untouched


@pytest.mark.parametrize("keys", [GAME, GAME + "<Next game>X7"])
def test_reset_of_an_old_night_begins_a_new_one_with_the_same_details(keys):
    scorer = league("Al").night(date=LAST_WEEK).type(keys).wait(days=7)
    old = ids(scorer)
    assert not series.restarts_game(scorer.sheet, scorer.now)
    scorer.type("<Reset>")
    assert (scorer.position, scorer.series(), scorer.sheet.number) == ("@ 1.1.1", [], 1)
    assert replace(scorer.sheet.night, id=0) == Night(**DETAILS)
    assert min(ids(scorer)) > max(old)


def test_a_typed_date_outlasts_reset_for_that_sitting_only():
    scorer = Scorer().night(date=LAST_WEEK).type(GAME + "<Reset>X<Reset>")
    assert scorer.sheet.night.date == LAST_WEEK
    assert scorer.wait(days=1).type("X").sheet.night.date == datetime.date(2025, 3, 5)


def test_a_date_typed_before_any_ball_outlasts_reset():
    scorer = play("", lines=2).night(date=TODAY).absent(2, 140).type("<Reset>")
    assert (scorer.marks, scorer.sheet.night.date) == ("|", TODAY)


def test_the_date_of_a_night_that_passed_midnight_is_not_taken_for_a_typed_one():
    scorer = play("X").wait(hours=5.5).type("X<Reset>X")
    assert scorer.sheet.night.date == datetime.date(2025, 3, 5)


def test_reset_unmakes_an_absent_total_when_nobody_has_finished():
    scorer = play("", lines=2).absent(2, 140).type(GAME + "<Next game>X")
    bowling, absent = scorer.sheet.lines
    scorer.type("<Reset>")
    assert (scorer.marks, scorer.series(2)) == ("|", [140])
    # Under the same id, the book's row is emptied rather than kept.
    assert (scorer.line(1).id == bowling.id, scorer.line(2).id == absent.id) == (False, True)


def test_reset_puts_an_absent_total_aside_with_the_finished_games():
    scorer = play("", lines=2).absent(2, 140).type(GAME)
    old = ids(scorer)
    assert (scorer.type("<Reset>").marks, ids(scorer) & old) == ("|", set())


def test_a_new_night_keeps_the_bowlers_their_rules_and_their_bowling_balls():
    scorer = league("Al", "Bo", "Cy").details(3, rules=NO_TAP, typed_average=150).equip(3, "Blue")
    scorer.remove(1).type(f"<Stay on this line>{GAME}<Next game>X").sit_out(1)
    old = ids(scorer)
    sheet = scorer.type("<New night>").sheet
    assert (scorer.position, scorer.names, scorer.series()) == ("| @ 1.1.1", ["Bo", "Cy"], [])
    assert (sheet.number, replace(sheet.night, id=0), sheet.stay) == (1, Night(), True)
    cy = scorer.line(2)
    assert (cy.game.rules, cy.equipment[0].strike, cy.average, cy.seat) == (NO_TAP, "Blue", None, 2)
    assert min(ids(scorer)) > max(old)


def test_a_new_night_unmakes_an_absent_total_written_ahead():
    scorer = play("", lines=2).absent(2, 140).type(GAME + "<Next game>")
    ahead = scorer.line(2).id
    assert (scorer.type("<New night>").marks, scorer.line(2).id) == ("|", ahead)


def test_a_nights_details_hold_for_its_earlier_games():
    sheet = play(GAME + "<Next game>").night(label="Cup").sheet
    assert [record.night.label for record in sheet.earlier + sheet.records] == ["Cup", "Cup"]


def test_a_first_sheet_has_ids_of_its_own():
    assert not ids(Scorer().show(series.first_sheet(iter([7, 8]).__next__))) - {7, 8}
