"""Where a secretary takes up the typing."""

from bowlingqt.domain.league.scored_season import Season


def week_due(season: Season) -> int:
    """The week being typed, or else the one after the last that was.

    A match that was postponed or pre-bowled holds nobody back, and draws nobody on.
    """
    league = season.league
    typed = (x.week for x in reversed(league.matches) if x.has_scores and not x.date)
    last = next(typed, league.last_week)
    waiting = any(not match.date for match in season.missing(last, last))
    return max(1, min(last + (not waiting), len(league.weeks)))
