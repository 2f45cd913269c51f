"""What to practise: leaves by kind, and whether they are being made more often than before."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import cache, cached_property
from operator import sub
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


class Direction(Enum):
    BETTER = auto()
    STEADY = auto()
    WORSE = auto()


class Trend(NamedTuple):
    direction: Direction
    recent: Rate


@dataclass
class Tries:
    """At one leave, or at one kind, oldest first. Two plain lists, since there may be millions."""

    games: list[int] = field(default_factory=list)
    made: list[bool] = field(default_factory=list)

    @cached_property
    def rate(self) -> Rate:
        return _rate(self.made)

    @cached_property
    def trend(self) -> Trend | None:
        """None for too few tries."""
        if len(self.made) < _FEWEST_TRIES:
            return None
        recent = _rate(self.made[-min(len(self.made) // 2, _MOST_RECENT) :])
        now, before = of_rate(recent), of_rate(Rate(*map(sub, self.rate, recent)))
        if not now.differs(before):
            return Trend(Direction.STEADY, recent)
        return Trend(Direction.BETTER if now.centre > before.centre else Direction.WORSE, recent)


class Practice:
    def __init__(self) -> None:
        self.kinds: dict[Kind, Tries] = {}
        self.leaves: dict[Leave, Tries] = {}

    def add(self, game: int, leave: Leave, made: bool) -> None:
        """The tries come oldest first, and all before any figure is asked for."""
        if leave not in self.leaves:
            self.leaves[leave] = Tries()
            self.kinds.setdefault(kind_of(leave), Tries())
        for tries in (self.leaves[leave], self.kinds[kind_of(leave)]):
            tries.games.append(game)
            tries.made.append(made)


@cache
def kind_of(leave: Leave) -> Kind:
    return Kind.SINGLE if len(leave) == 1 else Kind.SPLIT if is_split(leave) else Kind.MAKEABLE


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


def _rate(made: Sequence[bool]) -> Rate:
    return Rate(sum(made), len(made))
