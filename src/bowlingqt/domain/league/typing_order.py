"""The order in which a match's scores are read off the paper."""

from enum import StrEnum
from itertools import product
from typing import NamedTuple

from bowlingqt.domain.league.results import Cell, MatchResult


class Spot(NamedTuple):
    """Where one score goes."""

    side: int
    game: int
    place: int


class Order(StrEnum):
    SERIES = "series"
    """Across each bowler's games."""
    TEAM = "team"
    """Down each game of one team, and then those of the other."""
    GAME = "game"
    """Down a game of both teams, and then the next."""


_SLOWEST_FIRST = {Order.SERIES: (0, 2, 1), Order.TEAM: (0, 1, 2), Order.GAME: (1, 0, 2)}


def spots(result: MatchResult, order: Order) -> list[Spot]:
    games = result.sides[0].games
    sizes = len(result.sides), len(games), len(games[0].cells)
    every = map(Spot._make, product(*map(range, sizes)))
    return sorted(every, key=lambda spot: [spot[at] for at in _SLOWEST_FIRST[order]])


def cell_at(result: MatchResult, spot: Spot) -> Cell | None:
    return result.sides[spot.side].games[spot.game].cells[spot.place]


def takes_score(result: MatchResult, spot: Spot) -> bool:
    """Not where the rules give one, nor in a forfeited game."""
    cell = cell_at(result, spot)
    forfeited = result.sides[spot.side].games[spot.game].forfeited
    return not forfeited and (cell is None or cell.status.bowls)


def is_open(result: MatchResult, spot: Spot) -> bool:
    """Whether it still waits for its score."""
    cell = cell_at(result, spot)
    return takes_score(result, spot) and (cell is None or cell.pins is None)


def first_open(result: MatchResult, order: Order) -> Spot | None:
    return next((spot for spot in spots(result, order) if is_open(result, spot)), None)


def following(result: MatchResult, order: Order, spot: Spot, retyping: bool) -> Spot | None:
    """Where the next score goes, which only when `retyping` may be over another.

    After the last it is one that was passed over, if any was.
    """
    every, wanted = spots(result, order), takes_score if retyping else is_open
    later = (x for x in every[every.index(spot) + 1 :] if wanted(result, x))
    return next(later, None) or first_open(result, order)
