import datetime

import pytest

from bowlingqt.domain.game.rules import TEN_PIN
from bowlingqt.domain.sheet import feats, typed_scores, winners
from bowlingqt.domain.sheet.feats import Feat, Mark
from bowlingqt.domain.sheet.lineup import Member
from bowlingqt.domain.sheet.totals import over_average, series_lines
from bowlingqt.domain.sheet.typed_scores import TypedSeries
from tests.domain.sheet.scorer import GAME, MARKS, PERFECT, TODAY, Scorer

CLEAN = "9/ " * 9 + "9/9"


def bowl(scorer, *games):
    for number, totals in enumerate(games):
        scorer.type("<Next game>" * bool(number))
        for line, total in enumerate(totals, 1):
            scorer.details(line, typed_total=total)
    return scorer


def named(scores):
    return {getattr(who, "name", who): score for who, score in scores.items()}


def test_places_are_with_handicap_and_equal_scores_share_one():
    scorer = bowl(Scorer("Al", "Lily +40", "Bo", "Cy"), (150, 120, 150, 90))
    assert list(winners.places(scorer.sheet).values()) == [2, 1, 2, 4]


def test_nobody_has_a_place_before_the_end_or_alone_or_absent():
    assert winners.places(Scorer("Al", "Bo").paste(1, MARKS).sheet) == {}
    assert winners.places(Scorer("Al", "Bo").absent(2, 200).type(GAME).sheet) == {}


def test_the_champion_has_most_pins_whoever_won_most_games():
    result = winners.result_of(bowl(Scorer("Al", "Bo"), (101, 100), (100, 100), (100, 150)).sheet)
    assert (named(result.won), result.games) == ({"Al": 1.5, "Bo": 1.5}, 3)
    assert [line.name for line in winners.leaders(result.series)] == ["Bo"]


def test_a_game_in_progress_is_won_by_nobody_yet():
    result = winners.result_of(bowl(Scorer("Al", "Bo"), (101, 100)).type("<Next game>X").sheet)
    assert (result.game, named(result.series)) == ({}, {"Al": 101, "Bo": 100})


def test_teams_count_absences_and_handicaps_and_wait_for_a_typed_total():
    scorer = Scorer().line_up("Reds +5: Al, Bo", "Blues (total):").absent(2, 100).type(GAME)
    assert winners.result_of(scorer.sheet).game == {}
    scorer.details(3, typed_total=253)
    assert winners.result_of(scorer.sheet).game == {"Reds": 254, "Blues": 253}


@pytest.mark.parametrize(
    ("keys", "run"),
    [("XX", None), ("XXX", 3), ("XXXX", 4), ("XXX7", None), ("XX-/X", None), ("--" * 9 + "XXX", 3)],
)
def test_a_turkey_is_news_until_the_next_ball(keys, run):
    found = feats.strikes_just_bowled(Scorer().type(keys).sheet)
    assert (found and found[1]) == run


def test_a_gap_parts_strikes():
    assert feats.turkeys(Scorer().paste(1, "X X _ X").line().game) == []


@pytest.mark.parametrize(
    ("marks", "best", "expected"),
    [
        (MARKS, None, []),
        (MARKS, 149, []),
        (MARKS, 148, [Feat.PERSONAL_BEST]),
        (CLEAN, 200, [Feat.CLEAN]),
        (PERFECT, 200, [Feat.PERFECT, Feat.PERSONAL_BEST]),
        (CLEAN[:-1], 100, []),
    ],
)
def test_feats(marks, best, expected):
    sheet = Scorer("Al").paste(1, marks).sheet
    assert feats.feats_of(sheet, 0, {("al", TEN_PIN): Mark(best=best)}) == expected


def test_a_personal_best_must_beat_tonights_games_too():
    sheet = bowl(Scorer("Al"), (190,), (180,)).sheet
    assert feats.feats_of(sheet, 0, {("al", TEN_PIN): Mark(best=150)}) == []


def test_pins_over_average_are_of_the_finished_games():
    sheet = bowl(Scorer("Al"), (190,), (140,)).type("<Next game>X").sheet
    assert [over_average(series_lines(sheet, 0), x) for x in (160, 170, None)] == [10, -10, None]


def test_a_game_bowled_alone_wins_nothing_but_counts_for_the_champion():
    scorer = bowl(Scorer("Al"), (149,)).type("<Next game><Add bowler>").name(2, "Cy")
    result = winners.result_of(bowl(scorer, (200, 210)).sheet)
    assert (named(result.series), named(result.won)) == ({"Al": 349, "Cy": 210}, {"Al": 0, "Cy": 1})


def test_teammates_without_an_opponent_are_no_rivals():
    sheet = bowl(Scorer().line_up("Reds: Al, Bo"), (150, 120)).sheet
    assert (winners.places(sheet), winners.result_of(sheet).game) == ({}, {})


def type_scores(scorer, **totals):
    def edit(sheet):
        sheet = typed_scores.sheet_for(sheet, TODAY, "", scorer.now, scorer.new_id)
        typed = [TypedSeries(Member(name), each) for name, each in totals.items()]
        return typed_scores.with_scores(sheet, typed, scorer.now, scorer.new_id, scorer.look_up)

    return [(number, line.name, line.total) for _, number, line in scorer.edit(edit).sheet.earlier]


def test_typed_scores_keep_their_numbers_and_a_sheet_not_begun_goes_on_after_them():
    scorer = Scorer("Al")
    assert type_scores(scorer, Al={2: 120}, Bo={1: 99}) == [(1, "Bo", 99), (2, "Al", 120)]
    assert (scorer.sheet.number, scorer.sheet.night.date) == (3, TODAY)


def test_typed_scores_leave_a_game_in_progress_its_number():
    scorer = Scorer("Al", "Bo").type("X")
    assert type_scores(scorer, Bo={1: 130, 2: 140}) == [(2, "Bo", 140)]
    assert (scorer.sheet.number, scorer.position) == (1, "X | =130 @ 1.2.1")
    assert (scorer.series(2), scorer.type("<Next game>").position) == ([130], "| =140 @ 1.1.1")
    assert (scorer.sheet.number, scorer.series(2)) == (2, [130, 140])


def test_todays_scores_begin_a_new_night_after_an_old_finished_sheet():
    scorer = Scorer("Al").wait(days=-3).type(GAME).wait(days=3)
    assert (type_scores(scorer, Al={1: 130}), scorer.position) == ([(1, "Al", 130)], "@ 1.1.1")


def test_scores_of_another_day_or_league_are_not_the_sheets():
    scorer, day = Scorer("Al").night(label="Cup").type("X"), datetime.timedelta(1)
    asked = [(TODAY, "cup"), (TODAY, ""), (TODAY - day, "Cup")]
    found = [typed_scores.sheet_for(scorer.sheet, *x, scorer.now, scorer.new_id) for x in asked]
    assert list(map(bool, found)) == [True, False, False]
