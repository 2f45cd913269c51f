"""Making and editing the schedule. Each edit raises LeagueError for input that it refuses."""

import datetime
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from bowlingqt.domain.league.league import League, Week, schedule_order
from bowlingqt.domain.league.league_settings import MOST_TEAMS, MOST_WEEKS
from bowlingqt.domain.league.match import Match, Side
from bowlingqt.domain.league.names import known_team
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.round_robin import round_of
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.league.standings import team_standings
from bowlingqt.domain.sheet.lanes import MOST_LANES
from bowlingqt.domain.sheet.record import NewId
from bowlingqt.phrases import phrase

A_WEEK = 7
"""In days."""


class Pairing(NamedTuple):
    lane: int | None
    """Either lane of the pair."""
    team: str
    opponent: str | None
    """None for the bye."""


def odd_lane(lane: int | None) -> int | None:
    """That of a lane's pair, both of whose lanes must exist."""
    if lane is None:
        return None
    odd = lane - 1 + lane % 2
    if not 1 <= odd < MOST_LANES:
        raise LeagueError(phrase("There is no lane {lane}.", lane=lane if odd < 1 else odd + 1))
    return odd


def twice_in_week(team: str, week: int) -> LeagueError:
    return LeagueError(phrase("{team} is twice in week {week}.", team=team, week=week))


def weeks_in_round(teams: int) -> int:
    """How long it takes every two of so many teams to meet once. An odd number has the bye."""
    return teams - 1 + teams % 2


def with_schedule(league: League, weeks: int, new_id: NewId, first: int = 1) -> League:
    """So many weeks of rounds among its teams. Weeks begun, or before `first`, stay as they are."""
    if not 2 <= len(league.teams) <= MOST_TEAMS:
        raise LeagueError(phrase("A schedule needs 2 to {most} teams.", most=MOST_TEAMS))
    league = with_week_count(league, weeks)
    teams = (*league.teams, *[""] * (len(league.teams) % 2))
    one_round = round_of(len(teams))
    for week in range(first, weeks + 1):
        if not any(match.begun for match in league.matches_of(week)):
            # Each round is bowled a pair further along, and from the other lane of the pair.
            lap, at = divmod(week - 1, len(one_round))
            pairs = list(one_round[at])
            shift = -lap % len(pairs)
            order = [
                teams[x] for pair in pairs[shift:] + pairs[:shift] for x in pair[:: (-1) ** lap]
            ]
            league = with_pairings(league, week, _paired(league, order), new_id)
    return league


def with_week_count(league: League, weeks: int) -> League:
    """Further weeks have no matches, and follow the last date if there is one."""
    if not 1 <= weeks <= MOST_WEEKS:
        raise LeagueError(phrase("A season has 1 to {most} weeks.", most=MOST_WEEKS))
    used = [x.week for x in league.matches if x.begun] + [x.week for x in league.adjustments]
    if max(used, default=0) > weeks:
        raise LeagueError(phrase("Week {week} has scores, so it stays.", week=max(used)))
    last = league.scheduled_date(len(league.weeks))
    more = (Week(last and later(last, A_WEEK * (n + 1))) for n in range(weeks - len(league.weeks)))
    matches = tuple(match for match in league.matches if match.week <= weeks)
    return replace(league, weeks=(*league.weeks[:weeks], *more), matches=matches)


def with_weeks_to(league: League, week: int) -> League:
    """With as many further weeks, without dates, as it takes to have this one."""
    if week > MOST_WEEKS:
        raise LeagueError(phrase("A season has 1 to {most} weeks.", most=MOST_WEEKS))
    more = [Week()] * (week - len(league.weeks))
    return replace(league, weeks=(*league.weeks, *more)) if more else league


def with_dates(
    league: League, first: datetime.date, off: Collection[datetime.date] = (), week: int = 1
) -> League:
    """A date every seven days from `first`, for this week and all after it, but for days `off`."""
    for number in range(week, len(league.weeks) + 1):
        while first in off:
            first = later(first, A_WEEK)
        league, first = with_date(league, number, first), later(first, A_WEEK)
    return league


def with_week_off(league: League, week: int, weeks: int = 1) -> League:
    """This week and all after it are bowled so many weeks later, or if negative earlier."""
    for number in range(week, len(league.weeks) + 1):
        if date := league.scheduled_date(number):
            league = with_date(league, number, later(date, A_WEEK * weeks))
    return league


def with_date(league: League, week: int, date: datetime.date | None) -> League:
    return _with_week(league, week, _week(league, week)._replace(date=date))


def with_pairings(league: League, week: int, pairings: Sequence[Pairing], new_id: NewId) -> League:
    """In place of the week's matches. One that has begun may only move to other lanes."""
    _week(league, week)
    old = {frozenset(match.teams): match for match in league.matches_of(week)}
    sides = {side.team: side for match in old.values() for side in match.sides}
    matches, seen, lanes = [], set(), set()
    for given, *names in pairings:
        teams, lane = [known_team(league, name) for name in names if name], odd_lane(given)
        for team in teams:
            if team in seen:
                raise twice_in_week(team, week)
            seen.add(team)
        was = old.pop(frozenset(teams), None)
        if lane in lanes and len(teams) > 1 and not (was and was.lane == lane):
            raise LeagueError(
                phrase("Two matches have lane {lane} in week {week}.", lane=lane, week=week)
            )
        if lane and len(teams) > 1:
            lanes.add(lane)
        if was and was.begun:
            matches.append(replace(was, lane=lane))
        elif teams:
            own = tuple(sides.get(team, Side(team)) for team in teams)
            was = was or Match(new_id(), week, lane, own)
            matches.append(replace(was, lane=lane, sides=own))
    for match in old.values():
        if match.begun:
            raise LeagueError(
                phrase(
                    "{team} has scores in week {week}, so its match stays.",
                    team=match.teams[0],
                    week=week,
                )
            )
    return with_matches(league, (*(x for x in league.matches if x.week != week), *matches))


def pairings_of(league: League, week: int) -> list[Pairing]:
    matches = league.matches_of(week)
    return [Pairing(x.lane, x.teams[0], x.teams[1] if x.teams[1:] else None) for x in matches]


def with_matches(league: League, matches: Iterable[Match]) -> League:
    """In place of all that it has, unchecked."""
    return replace(league, matches=tuple(sorted(matches, key=schedule_order)))


def with_position_round(league: League, week: int, new_id: NewId, wanted: bool = True) -> League:
    """First against second, third against fourth. If no longer `wanted`, its matches stay."""
    league = _with_week(league, week, _week(league, week)._replace(position_round=wanted))
    return _by_position(league, week, new_id) if wanted else league


def with_position_rounds_paired(league: League, new_id: NewId) -> League:
    """Until it begins, a position round follows the standings. Call this after a change to them."""
    for number, week in enumerate(league.weeks, 1):
        if week.position_round and not any(x.begun for x in league.matches_of(number)):
            league = _by_position(league, number, new_id)
    return league


def _by_position(league: League, week: int, new_id: NewId) -> League:
    rows = team_standings(Season(league), week - 1, league.part_of(week - 1))
    pairings = _paired(league, [row.team for row in rows])
    if pairings == pairings_of(league, week):
        return league
    return with_pairings(league, week, pairings, new_id)


def _paired(league: League, teams: Sequence[str]) -> list[Pairing]:
    """Two by two from the first lane. An empty name is the bye."""
    return [
        Pairing(league.settings.first_lane + 2 * at, one or other, (one and other) or None)
        for at, (one, other) in enumerate(zip_longest(teams[::2], teams[1::2], fillvalue=""))
    ]


def _week(league: League, week: int) -> Week:
    if not 1 <= week <= len(league.weeks):
        raise LeagueError(phrase("There is no week {week}.", week=week))
    return league.weeks[week - 1]


def _with_week(league: League, number: int, week: Week) -> League:
    return replace(league, weeks=(*league.weeks[: number - 1], week, *league.weeks[number:]))


def later(date: datetime.date, days: int) -> datetime.date:
    try:
        return date + datetime.timedelta(days)
    except OverflowError:
        raise LeagueError(phrase("The calendar ends too soon after {date}.", date=date)) from None
