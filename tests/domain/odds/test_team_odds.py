from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bowlingqt.domain.game.game import Box
from bowlingqt.domain.odds.needs import Purpose
from bowlingqt.domain.odds.prospects import Aim
from bowlingqt.domain.odds.team_odds import Missing
from bowlingqt.domain.sheet.record import Line, Status
from bowlingqt.domain.sheet.sheet import Sheet
from tests.domain.odds.matches import (
    bowling,
    foresee,
    match,
    relieved,
    shared,
    simulation_errors,
    standing_in,
)
from tests.support import random_game

NINE = "9- " * 9
FIVE = "Al Bo Cy Di Ed"


def scores(line):
    return foresee(match([line])).odds[1].prospect.distribution.by_score()


def test_the_odds_agree_with_nights_bowled_ball_by_ball():
    assert max(size for _, size in simulation_errors(2000)) < 3


def test_the_odds_agree_with_every_combination_of_scores():
    rng = Random(3)
    for _ in range(40):
        games = [random_game(rng).without(Box(9, rng.choice([0, 1, 2, 2, 3]))) for _ in range(4)]
        lines = [Line(game=x, typed_handicap=300 - x.total + rng.randrange(9)) for x in games]
        made = foresee(match(lines[:2], lines[2:]), games=1)
        margins = {0: 1.0}
        for sign, odds in zip((1, 1, -1, -1), made.odds.values(), strict=True):
            before, margins = margins, Counter()
            for score, chance in odds.prospect.distribution.by_score().items():
                for margin, so_far in before.items():
                    margins[margin + sign * (score + odds.added)] += so_far * chance
        for sign, team in zip((1, -1), made.teams, strict=True):
            wins = [chance for margin, chance in margins.items() if sign * margin > 0]
            assert team.game.win == pytest.approx(sum(wins), abs=1e-7)
            assert team.game.tie == pytest.approx(margins[0], abs=1e-7)
            assert (team.game.win == 0, team.game.win == 1) == (not wins, len(wins) == len(margins))
            assert team.series == team.game


def test_the_longest_shot_is_not_called_certain():
    made = foresee(match([bowling("Al")] * 5, [standing_in(Status.TEAM_TOTAL, 1499)]))
    reds, blues = (team.game for team in made.teams)
    assert 0 < reds.win < 1e-9 < 0.999 < blues.win < 1
    assert (reds.score, reds.best) == (0, 1500)


def test_handicaps_and_totals_that_stand_in_count_in_every_game():
    reds = [
        bowling("Al", NINE + "9-", typed_handicap=40, team_handicap=7),
        replace(standing_in(Status.ABSENT, 140), team_handicap=7),
        replace(standing_in(Status.VACANT, 120), team_handicap=7),
    ]
    made = foresee(match(reds, [bowling("Bo")], earlier=[(400, 100)]), games=4)
    game, series = made.teams[0][1:3]
    assert (game.score, game.best) == (397, 397)
    assert (series.score, series.best) == (400 + 397 + 2 * 307, 400 + 397 + 2 * 607)
    assert list(made.odds) == [1, 4]


def test_one_who_sits_out_adds_no_more_pins():
    sheet = match([bowling("Al", "X 7-"), bowling("Bo", NINE)], [bowling("Cy")])
    reds = foresee(replace(sheet, sitting_out=frozenset({1}))).teams[0]
    assert (reds.game.best, reds.series.best, reds.last[0].name) == (24 + 111, 24 + 711, "Bo")


def test_a_series_is_never_shorter_than_the_night():
    sheet = match([bowling("Al")], [bowling("Bo")], earlier=[(100, 100)] * 4)
    assert [foresee(sheet, games).games for games in (3, 6)] == [5, 6]
    assert foresee(sheet).teams[0].series.best == 700


@pytest.mark.parametrize(
    ("total", "earlier", "game", "series"),
    [
        (None, [], Missing(1), Missing(1)),
        (150, [], None, Missing(2)),
        (150, [(100, None), (100, 100)], None, Missing(1)),
        (150, [(None, None), (100, 100)], None, None),
    ],
)
def test_there_is_no_chance_against_a_total_that_is_not_typed(total, earlier, game, series):
    made = foresee(match([bowling("Al")], [standing_in(Status.TEAM_TOTAL, total)], earlier))
    assert list(made.odds) == [1]
    for own, theirs, missing in zip(
        *(team[1:3] for team in made.teams), (game, series), strict=True
    ):
        assert (own.win is None, theirs if missing else None) == (bool(missing), missing)


def test_a_team_alone_has_scores_but_no_chance():
    (reds,) = foresee(match([bowling("Al"), bowling("Di")]), target=Aim.WIN).teams
    assert (reds.game.win, round(reds.game.distribution.mean)) == (None, 324)
    assert foresee(Sheet.of(bowling("Al")), target=200).teams == ()


def test_each_frame_is_bowled_with_the_form_of_whoever_is_due():
    mean = [
        sum(score * chance for score, chance in scores(shared(names)).items())
        for names in ("Al Al Al Al Di", "Al Di", "Di Di Di Di Al")
    ]
    assert mean[0] + 15 < mean[1] < mean[2] - 15
    simulated = bowling("Di", NINE).game
    for line in (shared("Al Bo Cy Ed Flo", NINE), bowling("Al", NINE)):
        # Di has thrown no ball, so only the earlier games speak.
        fresh = scores(relieved(line, 10, 1, "Di"))
        assert fresh == pytest.approx(scores(relieved(bowling("Bo", NINE), 10, 1, "Di")))
        assert fresh[111] > scores(Line(name="Di", game=simulated))[111] > scores(line)[111]


def test_a_substitute_between_two_balls_has_only_the_second():
    line = bowling("Al", NINE)
    late, own = scores(relieved(line, 10, 2, "Di")), scores(line)
    # 101 and more takes a strike first, or at 101 a spare and then one.
    assert sum(p for score, p in late.items() if score > 101) < own[111] * 20
    assert late[111] > 3 * own[111]
    assert late[111] < scores(relieved(line, 10, 1, "Di"))[111] / 3


def test_a_substitute_who_is_yet_to_come_in_keeps_one_skill_for_the_series():
    def spread(marks):
        line = relieved(bowling("Al", marks), 2, 1, "Flo")
        low, high = foresee(match([line])).teams[0].series.likely
        return high - low

    assert spread("9") == pytest.approx(spread("9-"), abs=8)


def test_a_bowlers_shared_games_tonight_shift_their_form():
    sheet = match([shared("Flo Gus")], earlier=[(100, None)])
    hot = sheet.earlier[0]._replace(line=replace(shared("Flo Hal", "X " * 9 + "XXX"), team="Reds"))
    cold, warm = (foresee(x).odds[1] for x in (sheet, replace(sheet, earlier=(hot,))))
    assert warm.prospect.expected > cold.prospect.expected + 15


def test_the_last_bowler_has_a_need_for_the_game_and_in_the_last_for_the_series():
    reds = [bowling("Al", NINE + "9-", typed_handicap=10), bowling("Bo", NINE)]
    blues = [standing_in(Status.TEAM_TOTAL, 190)]
    odds = foresee(match(reds, blues, earlier=[(200, 200), (200, 207)])).teams[0]
    assert (odds.game.need.purpose, odds.game.need.goal, odds.series.need.goal) == (
        Purpose.BEAT,
        91,
        98,
    )
    assert foresee(match(reds, [bowling("Cy")])).teams[0].series.need is None
    assert foresee(match([bowling("Al", NINE), reds[1]], blues)).teams[0].game.need is None


def test_a_baker_game_has_a_last_bowler_in_the_tenth():
    blues = [standing_in(Status.TEAM_TOTAL, 90)]
    ninth, tenth = (foresee(match([shared(FIVE, "9- " * n)], blues)).teams[0] for n in (8, 9))
    assert (ninth.last, tenth.last[1], tenth.game.need.pins) == (None, "Ed", 10)
