"""Where a secretary takes up the typing."""

from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.match import Match
from bowlingqt.domain.league.scored_season import Season


def latest_week(league: League) -> int:
    """The last one with scores, unless those were only bowled ahead of it."""

    def ahead(week: int) -> bool:
        matches, day = league.matches_of(week), league.scheduled_date(week)
        bowled = [match for match in matches if match.has_scores]
        early = all((x.date and (day is None or x.date < day)) or _one_sided(x) for x in bowled)
        return early and 2 * len(bowled) <= sum(len(match.sides) > 1 for match in matches)

    scored = (match.week for match in reversed(league.matches) if match.has_scores)
    return next((week for week in scored if not ahead(week)), _opening_week(league))


def week_due(season: Season) -> int:
    """The week being typed, or else the next. A match put off to another day holds nobody back."""
    league = season.league
    last = latest_week(league)
    waiting = any(not match.date for match in season.missing(last, last))
    return max(1, min(last + (not waiting), len(league.weeks)))


def _one_sided(match: Match) -> bool:
    """Whether one team has its scores and the other none, as when it has bowled ahead."""
    waiting = [x for x in match.sides if all(score.pins is None for score in x.scores)]
    return len(match.sides) > 1 and len(waiting) == 1 and not any(x.forfeits for x in match.sides)


def _opening_week(league: League) -> int:
    return max((each.week for each in league.adjustments), default=0)
