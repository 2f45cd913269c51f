import random
from itertools import groupby

import pytest

from bowlingqt.domain.league.league_edits import with_settings
from bowlingqt.domain.league.scored_season import Season
from tests.seasons import as_csv, imported, league_of, random_season, standings

pytestmark = pytest.mark.parametrize("seed", range(20))


def every_week(league):
    return [standings(league, week + 1) for week in range(len(league.weeks))]


def test_every_point_on_offer_is_won_or_accounted_for(seed):
    settings, rows = random_season(random.Random(seed))
    league = league_of(as_csv(rows), **settings)
    offered = league.settings.points_a_match
    for result in Season(league).results(league.last_week):
        assert [sum(side.points) for side in result.sides] == [offered] * len(result.sides)
        assert sum(side.points.won for side in result.sides) <= offered
        for side in result.sides:
            own = sum(night.points for night in side.bowlers)
            assert side.points.won == side.team_points.total.won + own
        if len(result.sides) == 2 and not any(side.forfeits for side in result.match.sides):
            assert result.sides[0].points.won == result.sides[1].points.lost
    bowled = [x for row in rows for key, x in row.items() if "Game" in key and isinstance(x, int)]
    assert sum(row["pins"] for row in standings(league)["bowlers"]) == sum(bowled)


def test_the_order_of_entry_makes_no_difference(seed):
    rng = random.Random(seed)
    settings, rows = random_season(rng)
    nights = [list(night) for _, night in groupby(rows, lambda row: (row["Week"], row["Team"]))]
    rng.shuffle(nights)
    league = league_of(**settings)
    for night in nights:
        league = imported(league, as_csv(night)).league
    assert every_week(league) == every_week(league_of(as_csv(rows), **settings))


def test_a_correction_equals_a_fresh_start(seed):
    rng = random.Random(seed)
    settings, rows = random_season(rng)
    wrong = [dict(row) for row in rows]
    for row in rng.choices([row for row in wrong if isinstance(row["Game 1"], int)], k=4):
        row |= rng.choice([{"Game 1": 99}, {"Game 1": "a77"}, {"Bowler": f"{row['Bowler']}x"}])
    other = {"handicap": "100% of 200", "absent": 20, "bowlers": settings["bowlers"] + 1}
    fresh = league_of(as_csv(rows), **settings)
    league = with_settings(league_of(as_csv(wrong), **settings | other), fresh.settings)
    corrected = imported(league, as_csv(rows))
    assert corrected.changes.scores
    assert every_week(corrected.league) == every_week(fresh)
    assert imported(corrected.league, as_csv(rows)).league == corrected.league
