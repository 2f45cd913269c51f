import datetime

import pytest

from tests.domain.sheet.scorer import GAME, MARKS, PERFECT, TODAY, Scorer, play

TOMORROW = datetime.date(2025, 3, 5)


def night_of(scorer):
    """Its date, which game of it this is, and the first line's series."""
    return scorer.sheet.night.date, scorer.sheet.number, scorer.series()


def test_a_night_takes_its_date_from_its_first_ball():
    scorer = Scorer("Al", "Bo").absent(2, 140)
    assert scorer.sheet.night.date is None
    assert scorer.wait(days=1).type("7").sheet.night.date == TOMORROW
    assert scorer.wait(hours=5.5).type("2").sheet.night.date == TOMORROW


@pytest.mark.parametrize(("seconds", "night"), [(0, (TODAY, 2, [149, 7])), (1, (TOMORROW, 1, [7]))])
def test_a_sheet_begun_more_than_six_hours_after_the_last_ball_starts_a_night(seconds, night):
    pause = {"hours": 6, "seconds": seconds}
    assert night_of(play(GAME + "<Next game>").wait(**pause).type("7")) == night
    assert night_of(play(GAME).wait(**pause).type("<Next game>7")) == night


def test_next_game_on_an_old_sheet_shows_the_new_night_at_once():
    scorer = play(GAME).night(label="Cup").wait(days=7).type("<Next game>")
    assert (night_of(scorer), scorer.sheet.night.label) == ((None, 1, []), "")


def test_a_night_bowled_with_the_clock_a_year_ahead_is_over_once_it_is_put_right():
    scorer = Scorer().wait(days=365).type(GAME).wait(days=-365 + 7).type("<Next game>7")
    assert night_of(scorer) == (datetime.date(2025, 3, 11), 1, [7])


@pytest.mark.parametrize(
    "act",
    [
        lambda scorer: scorer.type("7"),
        lambda scorer: scorer.paste(1, "X"),
        lambda scorer: scorer.details(3, typed_total=187),
    ],
    ids=["a ball", "a pasted game", "a total"],
)
def test_bowling_prolongs_a_night(act):
    scorer = play("XX<2.2.1>", lines=3).wait(hours=4)
    assert act(scorer).wait(hours=4).type("<Next game>").sheet.number == 2


@pytest.mark.parametrize(
    "act",
    [
        lambda scorer: scorer.type("<1.1.1>81"),
        lambda scorer: scorer.type("<2.1.1>6"),
        lambda scorer: scorer.type("<Backspace>"),
        lambda scorer: scorer.name(2, "Bo"),
        lambda scorer: scorer.absent(3, 140),
        lambda scorer: scorer.type("<Add bowler>"),
    ],
    ids=["a correction", "one at the turn", "Backspace", "a name", "an absence", "a new line"],
)
def test_nothing_else_does(act):
    scorer = play("X7", lines=3).wait(hours=4)
    assert act(scorer).wait(hours=4).type("<Next game>").sheet.number == 1


def test_an_old_sheet_can_be_finished_without_reviving_its_night():
    scorer = play(GAME[:-1]).wait(days=1).type("X")
    assert (scorer.marks, night_of(scorer)) == (MARKS, (TODAY, 1, [149]))
    assert night_of(scorer.type("<Next game>7")) == (TOMORROW, 1, [7])


def test_a_game_pasted_over_an_old_sheet_begins_a_night():
    scorer = play(f"{GAME}<Next game>{GAME}<Add bowler>").night(label="Cup").wait(days=1)
    old = scorer.sheet.night
    assert night_of(scorer.paste(1, PERFECT)) == (TOMORROW, 1, [300])
    assert (scorer.sheet.night.label, scorer.sheet.night.id > old.id) == ("", True)
    assert scorer.type("<Next game>").sheet.number == 2


def test_a_game_pasted_beside_old_ones_belongs_to_their_night():
    assert night_of(play("XX", lines=2).wait(days=1).paste(1, PERFECT)) == (TODAY, 1, [300])
