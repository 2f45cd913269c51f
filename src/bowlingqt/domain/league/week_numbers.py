"""The week of rows that give only a date."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from bowlingqt.domain.league.league import League, Week
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.schedule import with_date, with_weeks_to
from bowlingqt.domain.league.score_rows import ScoreRow
from bowlingqt.phrases import phrase

_SAME_WEEK = datetime.timedelta(days=3)


def with_week_numbers(league: League, rows: Sequence[ScoreRow]) -> tuple[League, list[ScoreRow]]:
    """A day is in the week of that date, or of the match that the two teams still owe, or of a
    date a few days off. Otherwise it is a new week, in its place among the others.
    """
    days: dict[datetime.date, list[ScoreRow]] = {}
    for row in rows:
        if row.week is None and row.date:
            days.setdefault(row.date, []).append(row)
    found: dict[tuple[datetime.date | None, str], int] = {}
    for day in sorted(days):
        taken = {(week, team) for (_, team), week in found.items()}
        own = {row.team: _known_week(league, row, day, taken) for row in days[day]}
        if None in own.values():
            league, week = _with_new_week(league, day)
            own = {team: known or week for team, known in own.items()}
        found |= {(day, team): week for team, week in own.items() if week}
    return league, [row._replace(week=row.week or found[row.date, row.team]) for row in rows]


def _known_week(
    league: League, row: ScoreRow, day: datetime.date, taken: set[tuple[int, str]]
) -> int | None:
    own = [match for match in league.matches if row.team in match.teams]
    if bowled := [match.week for match in own if match.date == day]:
        return bowled[0]
    taken = taken | {(match.week, row.team) for match in own if match.has_scores and match.date}
    distances = {
        week: abs(date - day)
        for week in range(1, len(league.weeks) + 1)
        if (date := league.date_of(week)) and (week, row.team) not in taken
    }
    owed = [x.week for x in own if row.opponent in x.teams and not x.has_scores]
    candidates = (
        [week for week, distance in distances.items() if not distance]
        or [week for week in owed if week in distances]
        or [week for week, distance in distances.items() if distance <= _SAME_WEEK]
    )
    return min(candidates, key=distances.__getitem__, default=None)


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
