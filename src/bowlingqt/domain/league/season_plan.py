"""More or fewer teams and weeks, and another first date, with the schedule following."""

import datetime
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from bowlingqt.domain.league import schedule
from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.league_edits import with_team, without_team
from bowlingqt.domain.league.match import Side
from bowlingqt.domain.league.names import known_team
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.rosters import rosters_in
from bowlingqt.domain.sheet.record import NewId
from bowlingqt.phrases import phrase


class Plan(NamedTuple):
    teams: int
    weeks: int
    first: datetime.date | None


def plan_of(league: League) -> Plan:
    return Plan(len(league.teams), len(league.weeks), league.date_of(1))


def with_plan(league: League, plan: Plan, new_id: NewId) -> League:
    """Only what differs is touched, so edited weeks and weeks off stay. Raises LeagueError."""
    before = league
    if plan.weeks != len(league.weeks):
        league = schedule.with_week_count(league, plan.weeks)
    if league.weeks and plan.first != before.date_of(1):
        league = with_later_dates_following(league, 1, plan.first)
    for team in league.teams[plan.teams :]:
        if rosters_in(league, len(league.weeks))[team]:
            raise LeagueError(
                phrase("{team} has bowlers. Under Bowlers, choose which team leaves.", team=team)
            )
        league = without_team(league, team)
    while len(league.teams) < plan.teams:
        league = with_team(league, free_team_name(league))
    league = _rescheduled(before, league, new_id)
    if len(league.teams) > 1 and plan.weeks > len(before.weeks):
        league = schedule.with_schedule(league, plan.weeks, new_id, len(before.weeks) + 1)
    return league


def check_parts(league: League) -> None:
    if league.weeks and (late := [x for x in league.settings.parts if x > len(league.weeks)]):
        raise LeagueError(
            phrase("A part can't begin in week {week}, after the season's end.", week=late[0])
        )


def free_team_name(league: League) -> str:
    names = (f"Team {number}" for number in count(len(league.teams) + 1))
    return next(name for name in names if not league.team_named(name))


def with_team_joined(league: League, name: str, new_id: NewId) -> League:
    return _rescheduled(league, with_team(league, name), new_id)


def with_team_gone(league: League, name: str, new_id: NewId) -> League:
    """One that has bowled keeps its results, and its later opponents get the bye."""
    team = known_team(league, name)
    if not (begun := [x.week for x in league.matches if x.begun and team in x.teams]):
        return _rescheduled(league, without_team(league, team), new_id)
    matches = [
        replace(x, sides=tuple(side for side in x.sides if side.team != team))
        if x.week > max(begun)
        else x
        for x in league.matches
    ]
    return schedule.with_matches(league, (match for match in matches if match.sides))


def redrawn(league: League, new_id: NewId) -> League:
    """New rounds for the weeks after the last with scores."""
    league = schedule.with_schedule(league, len(league.weeks), new_id, league.last_week + 1)
    return schedule.with_position_rounds_paired(league, new_id)


def weeks_off_before(league: League, week: int) -> int:
    date, earlier = league.scheduled_date(week), league.scheduled_date(week - 1)
    return max(0, (date - earlier).days // schedule.A_WEEK - 1) if date and earlier else 0


def with_later_dates_following(league: League, week: int, date: datetime.date | None) -> League:
    """The week has that date, and the later ones move as far. Those without a date gain one."""
    old = league.scheduled_date(week)
    if date and not old:
        return schedule.with_dates(league, date, week=week)
    for number in range(week, len(league.weeks) + 1):
        own = league.scheduled_date(number)
        moved = schedule.later(date, (own - old).days) if date and old and own else None
        league = schedule.with_date(league, number, moved)
    return league


def _rescheduled(before: League, league: League, new_id: NewId) -> League:
    """The schedule stays if one team takes the bye's place, or leaves it to the bye."""
    was, now = len(before.teams), len(league.teams)
    if now < 2 or was == now or not before.weeks:
        return league
    if was % 2 == 0 and now == was - 1:
        return league
    if was % 2 and now == was + 1 and any(len(match.sides) == 1 for match in league.matches):
        byes = {x.week: x.id for x in league.matches if len(x.sides) == 1 and not x.begun}
        matches = (
            replace(x, sides=(*x.sides, Side(league.teams[-1])))
            if x.week > league.last_week and byes.get(x.week) == x.id
            else x
            for x in league.matches
        )
        return schedule.with_matches(league, matches)
    return redrawn(league, new_id)
