import datetime
import random
from itertools import combinations, count

import pytest

from bowlingqt.domain.league import roster_edits, schedule, season_plan
from bowlingqt.domain.league.league import League, Member
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.rosters import with_lineups
from bowlingqt.domain.league.season_plan import Plan, plan_of, with_plan

FIRST = datetime.date(2026, 9, 1)
new_id = count(1).__next__


def planned(teams, weeks):
    return with_plan(League(0, "Tuesday"), Plan(teams, weeks, FIRST), new_id)


@pytest.mark.parametrize("seed", range(20))
def test_after_any_changes_of_size_all_bowl_weekly_and_a_round_has_every_pair(seed):
    rng, league = random.Random(seed), planned(4, 12)
    for _ in range(6):
        plan = Plan(max(2, len(league.teams) + rng.randint(-2, 2)), rng.randint(16, 20), FIRST)
        league = with_plan(league, plan, new_id)
        assert plan_of(league) == plan
        for week in range(1, plan.weeks + 1):
            assert sorted(x for match in league.matches_of(week) for x in match.teams) == sorted(
                league.teams
            )
        met = {frozenset(match.teams) for match in league.matches}
        assert met >= set(map(frozenset, combinations(league.teams, 2)))


def test_edited_weeks_and_weeks_off_outlast_more_weeks_and_another_first_date():
    league = schedule.with_week_off(planned(4, 3), 3)
    league = schedule.with_pairings(league, 2, [schedule.Pairing(9, "Team 1", "Team 2")], new_id)
    after = with_plan(league, Plan(4, 4, datetime.date(2026, 9, 3)), new_id)
    assert [week.date.day for week in after.weeks] == [3, 10, 24, 1]
    assert (after.matches_of(2), len(after.matches_of(4))) == (league.matches_of(2), 2)


def test_a_new_team_takes_the_byes_place():
    league = planned(5, 5)
    after = season_plan.with_team_joined(league, "Pinks", new_id)
    assert [x.teams for x in after.matches] == [(*x.teams, "Pinks")[:2] for x in league.matches]


def test_a_name_typed_over_leaves_no_trace_not_even_in_a_waiting_line_up():
    league = roster_edits.with_typed_roster(planned(2, 2), "Team 1", 1, [Member("Avrey")])
    league = schedule.with_matches(league, [with_lineups(league, x) for x in league.matches])
    league = roster_edits.with_typed_roster(league, "Team 1", 1, [Member("Avery"), Member("Bo")])
    assert [member.name for member in league.members] == ["Avery", "Bo"]
    assert with_lineups(league, league.matches[0]).bowlers == ["Avery", "Bo"]
    with pytest.raises(LeagueError, match="Bo is on the roster of Team 1"):
        roster_edits.with_substitutes(league, 1, [Member("bo")])
