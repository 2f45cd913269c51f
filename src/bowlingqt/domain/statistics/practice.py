"""What to practise: leaves by kind, and whether they are being made more often than before."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from bowlingqt.domain.game.pins import ALL_PINS, Leave, is_split
from bowlingqt.domain.statistics.chance import of_rate
from bowlingqt.domain.statistics.figures import LeaveRate, Rate

_FEWEST_TRIES, _MOST_RECENT = 10, 50
_FEWEST_MISSES = 2


class Kind(StrEnum):
    SINGLE = "single pin"
    MAKEABLE = "makeable"
    SPLIT = "split"


class Try(NamedTuple):
    game: int
    leave: Leave
    made: bool


class Direction(Enum):
    BETTER = auto()
    STEADY = auto()
    WORSE = auto()


class Trend(NamedTuple):
    direction: Direction
    recent: Rate


class Tries(NamedTuple):
    """The tries at one leave, or at one kind, oldest first."""

    tries: list[Try]
    rate: Rate
    trend: Trend | None
    """None for too few tries."""


class Practice(NamedTuple):
    kinds: dict[Kind, Tries]
    leaves: dict[Leave, Tries]


NO_PRACTICE = Practice({}, {})


def kind_of(leave: Leave) -> Kind:
    return Kind.SINGLE if len(leave) == 1 else Kind.SPLIT if is_split(leave) else Kind.MAKEABLE


def practice_of(tries: Iterable[Try]) -> Practice:
    """The tries come oldest first."""
    kinds, leaves = defaultdict(list), defaultdict(list)
    for each in tries:
        kinds[kind_of(each.leave)].append(each)
        leaves[each.leave].append(each)
    return Practice(
        {kind: _summed(kinds[kind]) for kind in Kind if kind in kinds},
        {leave: _summed(own) for leave, own in leaves.items()},
    )


def advice(leaves: Iterable[LeaveRate]) -> LeaveRate | None:
    """The costliest leave that practice at spares would mend: no split, and no gutter ball."""
    worth_it = (
        each
        for each in leaves
        if kind_of(each.leave) is not Kind.SPLIT
        and each.leave != ALL_PINS
        and each.rate.tried - each.rate.made >= _FEWEST_MISSES
    )
    return max(worth_it, key=lambda each: each.cost, default=None)


def _summed(tries: list[Try]) -> Tries:
    return Tries(tries, _rate(tries), _trend(tries) if len(tries) >= _FEWEST_TRIES else None)


def _trend(tries: Sequence[Try]) -> Trend:
    count = min(len(tries) // 2, _MOST_RECENT)
    recent = _rate(tries[-count:])
    now, before = of_rate(recent), of_rate(_rate(tries[:-count]))
    if not now.differs(before):
        return Trend(Direction.STEADY, recent)
    return Trend(Direction.BETTER if now.centre > before.centre else Direction.WORSE, recent)


def _rate(tries: Sequence[Try]) -> Rate:
    return Rate(sum(each.made for each in tries), len(tries))
