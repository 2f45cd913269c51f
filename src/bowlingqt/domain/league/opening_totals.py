"""A league taken over in mid-season knows the points won before that, and not those lost."""

from bowlingqt.domain.league.league import League


def has_opening_points(league: League, week: int, part: int = 0) -> bool:
    """Whether the standings of that week and part hold points from before the first scores."""
    first = next((match.week for match in league.matches if match.has_scores), week + 1)
    return any(
        each.points > 0
        and each.week < min(first, week + 1)
        and part in (0, league.part_of(each.week))
        for each in league.adjustments
    )
