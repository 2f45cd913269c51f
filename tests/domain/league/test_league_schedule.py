import datetime
from collections import Counter

import pytest

from bowlingqt.domain.league import schedule
from bowlingqt.domain.league.league_edits import with_numbered_teams, with_settings, without_team
from bowlingqt.domain.league.league_settings import Settings
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.schedule import Pairing, pairings_of, with_pairings, with_schedule
from tests.seasons import FIRST_DAY, HEADER, imported, league_of, new_id


def scheduled(teams, weeks):
    return with_schedule(with_numbered_teams(league_of(), teams), weeks, new_id)


@pytest.mark.parametrize("teams", range(2, 49))
def test_each_round_has_every_meeting_once_and_no_pair_of_lanes_thrice(teams):
    length = teams - 1 + teams % 2
    league = scheduled(teams, 2 * length)
    assert [team for match in league.matches_of(1) for team in match.teams] == list(league.teams)
    for start in (1, length + 1):
        matches = [x for week in range(start, start + length) for x in league.matches_of(week)]
        assert (
            len({frozenset(x.teams) for x in matches}) == len(matches) == length * (length + 1) / 2
        )
        visits = Counter((team, match.lane) for match in matches for team in match.teams)
        assert max(visits.values()) <= (3 if teams == 4 else 2)
        assert {lane for _, lane in visits} == set(range(1, length + 1, 2))


def test_dates_go_by_the_week_with_weeks_off():
    league = schedule.with_dates(scheduled(2, 3), FIRST_DAY, off={datetime.date(2026, 9, 22)})
    assert [week.date.day for week in league.weeks] == [15, 29, 6]
    league = schedule.with_week_count(schedule.with_week_off(league, 3), 4)
    assert [week.date.day for week in league.weeks] == [15, 29, 13, 20]


def test_a_week_can_be_edited_but_a_match_with_scores_only_moves():
    league = imported(scheduled(4, 3), HEADER + "1,Team 1,,Al,,,100,100,100").league
    moved = [Pairing(8, "team 2", "Team 1"), Pairing(1, "Team 3", None)]
    edited = with_pairings(league, 1, moved, new_id)
    assert pairings_of(edited, 1) == [(1, "Team 3", None), (7, "Team 1", "Team 2")]
    assert edited.match_of(1, "Team 1").has_scores
    for pairings, cause in [
        ([Pairing(1, "Team 1", "Team 3")], "Team 1 has scores in week 1"),
        ([*moved, Pairing(3, "Team 4", "Team 3")], "Team 3 is twice in week 1"),
        ([moved[0], Pairing(7, "Team 3", "Team 4")], "Two matches have lane 7"),
        ([Pairing(1, "Team 9", None)], 'no team "Team 9"'),
    ]:
        with pytest.raises(LeagueError, match=cause):
            with_pairings(league, 1, pairings, new_id)
    assert with_schedule(edited, 5, new_id).matches_of(1) == edited.matches_of(1)


def test_the_schedule_follows_the_first_lane_and_a_team_that_leaves():
    league = without_team(with_settings(scheduled(4, 1), Settings(first_lane=11)), "Team 3")
    assert pairings_of(league, 1) == [(11, "Team 1", "Team 2"), (13, "Team 4", None)]
