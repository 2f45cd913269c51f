"""The week of rows that give only a date."""

import datetime
from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from bowlingqt.domain.league.league import League, Week
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.schedule import with_date, with_weeks_to
from bowlingqt.domain.league.score_rows import ScoreRow
from bowlingqt.phrases import phrase

_SAME_WEEK = datetime.timedelta(days=3)
_ENOUGH_TO_TELL = 3
"""Fewer equal scores may be chance."""


def with_week_numbers(league: League, rows: Sequence[ScoreRow]) -> tuple[League, list[ScoreRow]]:
    """A day is in the week of that date, or of the match that the two teams still owe, or of a
    date a few days off. Otherwise it is a new week, in its place among the others.
    """
    days: dict[datetime.date, dict[str, list[ScoreRow]]] = {}
    for row in rows:
        if row.week is None and row.date:
            days.setdefault(row.date, {}).setdefault(row.team, []).append(row)
    found: dict[tuple[datetime.date | None, str], int] = {}
    for day in sorted(days):
        taken = {(week, team) for (_, team), week in found.items()}
        own = {
            team: _redated(league, rows, days) or _known_week(league, rows[0], day, taken)
            for team, rows in days[day].items()
        }
        if None in own.values():
            week = _made_up(league, day, [team for team in own if not own[team]], taken)
            if week is None:
                league, week = _with_new_week(league, day)
            own = {team: known or week for team, known in own.items()}
        found |= {(day, team): week for team, week in own.items() if week}
    return league, [row._replace(week=row.week or found[row.date, row.team]) for row in rows]


def _redated(
    league: League, rows: list[ScoreRow], days: Mapping[datetime.date, Container[str]]
) -> int | None:
    """The week that has these very scores, on a day that the table no longer gives the team."""
    team = rows[0].team
    given = {
        (x.bowler, game, cell.pins)
        for x in rows
        for game, cell in enumerate(x.games)
        if cell and cell.status.bowls
    }
    for match in league.matches if len(given) >= _ENOUGH_TO_TELL else ():
        if team in match.teams and (day := league.day_bowled(match)):
            side = match.sides[match.teams.index(team)]
            held = {(x.bowler, x.game, x.pins) for x in side.scores if x.pins is not None}
            if held == given and team not in days.get(day, ()):
                return match.week
    return None


def _known_week(
    league: League, row: ScoreRow, day: datetime.date, taken: set[tuple[int, str]]
) -> int | None:
    own = [match for match in league.matches if row.team in match.teams]
    if bowled := [match.week for match in own if match.date == day]:
        return bowled[0]
    both = {row.team, row.opponent}
    taken = taken | {(match.week, row.team) for match in own if match.has_scores and match.date}
    distances = {
        week: abs(date - day)
        for week in range(1, len(league.weeks) + 1)
        if (date := league.date_of(week)) and not any((week, team) in taken for team in both)
    }
    owed = [x.week for x in own if row.opponent in x.teams and not x.has_scores]
    # A week that the team has bowled on its own day is no place for another day's scores,
    # unless they are the same match's, which is then put right.
    bowled = [x.week for x in own if x.has_scores and row.opponent and row.opponent not in x.teams]
    candidates = (
        [week for week, distance in distances.items() if not distance]
        or [week for week in owed if week in distances]
        or [week for week, gap in distances.items() if gap <= _SAME_WEEK and week not in bowled]
    )
    return min(candidates, key=distances.__getitem__, default=None)


def _made_up(
    league: League, day: datetime.date, teams: list[str], taken: set[tuple[int, str]]
) -> int | None:
    """The nearest week that all these teams lack, if the day is not the league's usual one."""
    dates = {
        week: date for week in range(1, len(league.weeks) + 1) if (date := league.date_of(week))
    }
    if any(date.weekday() == day.weekday() for date in dates.values()):
        return None
    taken = taken | {(x.week, team) for x in league.matches if x.has_scores for team in x.teams}
    begun = {week for week, _ in taken}
    lacking = [x for x in dates if x in begun and not any((x, team) in taken for team in teams)]
    return min(lacking, key=lambda week: abs(dates[week] - day), default=None)


def _with_new_week(league: League, day: datetime.date) -> tuple[League, int]:
    dates = {week: league.date_of(week) for week in range(1, len(league.weeks) + 1)}
    week = 1 + max((week for week, date in dates.items() if date and date < day), default=0)
    while not dates.get(week) and any(match.has_scores for match in league.matches_of(week)):
        week += 1
    if dates.get(week):
        if not all(match.has_scores for match in league.matches):
            raise LeagueError(
                phrase('No week is near {date}. Give the table a column "Week".', date=day)
            )
        # A league that grows with its imports is given an earlier week after a later one.
        league = replace(
            with_weeks_to(league, len(league.weeks) + 1),
            weeks=(*league.weeks[: week - 1], Week(), *league.weeks[week - 1 :]),
            matches=tuple(replace(x, week=x.week + (x.week >= week)) for x in league.matches),
        )
    return with_date(with_weeks_to(league, week), week, day), week
