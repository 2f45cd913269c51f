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


def first_open(result: MatchResult, order: Order) -> Spot | None:
    """The first that still waits for its score."""
    waiting = (x for x in spots(result, order) if takes_score(result, x))
    return next((x for x in waiting if not (cell := cell_at(result, x)) or cell.pins is None), None)


def following(result: MatchResult, order: Order, spot: Spot) -> Spot | None:
    """Where the next score goes. After the last it is one that was passed over, if any was."""
    every = spots(result, order)
    later = (x for x in every[every.index(spot) + 1 :] if takes_score(result, x))
    return next(later, None) or first_open(result, order)
