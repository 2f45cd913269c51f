"""The totals that a league taken over in mid-season starts from. They are adjustments."""

from collections.abc import Sequence

from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.domain.league.league import Adjustment, League
from bowlingqt.domain.league.league_edits import with_adjustments
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.phrases import phrase


def opening_week(league: League) -> int | None:
    """That of the totals which it has, or else the one before its first scores."""
    first = _first_scored(league)
    weeks = [x.week for x in league.adjustments if first is None or x.week < first]
    # The week that has most: an earlier part's points, or a penalty, may stand beside them.
    return max(reversed(weeks), key=weeks.count, default=first and first - 1)


def opening_totals(league: League) -> dict[tuple[str, str], Adjustment]:
    """By team and bowler, one of which is empty."""
    week = opening_week(league)
    return {(x.team, x.bowler): x for x in reversed(league.adjustments) if x.week == week}


def with_opening_totals(league: League, totals: Sequence[Adjustment]) -> League:
    """In place of those that it has. Raises LeagueError."""
    totals = [each for each in totals if any(each[4:])]
    first = _first_scored(league)
    for each in totals:
        if first and each.week >= first:
            raise LeagueError(
                phrase(
                    "Week {week} has scores, which would count twice. "
                    "Give the totals of an earlier week.",
                    week=first,
                )
            )
        if each.bowler and not (each.games > 0 and 0 <= each.pins <= PERFECT_GAME * each.games):
            raise LeagueError(
                phrase(
                    "{bowler} can't have {pins} pins in {games} games.",
                    bowler=each.bowler,
                    pins=each.pins,
                    games=each.games,
                )
            )
    others, old = list(league.adjustments), opening_totals(league).values()
    if set(totals) == set(old):
        return league
    for each in old:
        others.remove(each)
    return with_adjustments(league, [*totals, *others])


def _first_scored(league: League) -> int | None:
    return next((match.week for match in league.matches if match.has_scores), None)


def has_opening_points(league: League, week: int, part: int = 0) -> bool:
    """Whether the standings of that week and part hold points from before the first scores."""
    first = _first_scored(league) or week + 1
    return any(
        each.points > 0
        and each.week < min(first, week + 1)
        and part in (0, league.part_of(each.week))
        for each in league.adjustments
    )
