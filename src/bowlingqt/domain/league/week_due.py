"""Where a secretary takes up the typing."""

from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.scored_season import Season


def latest_week(league: League) -> int:
    """The last one with scores, unless those were only bowled ahead of it."""

    def ahead(week: int) -> bool:
        matches, day = league.matches_of(week), league.scheduled_date(week)
        dates = [match.date for match in matches if match.has_scores]
        early = all(date and (day is None or date < day) for date in dates)
        return early and 2 * len(dates) <= sum(len(match.sides) > 1 for match in matches)

    scored = (match.week for match in reversed(league.matches) if match.has_scores)
    return next((week for week in scored if not ahead(week)), _opening_week(league))


def week_due(season: Season) -> int:
    """The week being typed, or else the next. A match put off to another day holds nobody back."""
    league = season.league
    last = latest_week(league)
    waiting = any(not match.date for match in season.missing(last, last))
    return max(1, min(last + (not waiting), len(league.weeks)))


def _opening_week(league: League) -> int:
    return max((each.week for each in league.adjustments), default=0)
