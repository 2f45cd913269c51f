"""The chance of each total of several games, and of one total passing another.

A list of chances is packed into one integer, 64 bits each. Multiplying two such integers works
out every pair of scores at once, some hundred times faster than a loop does.
"""

import struct
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from bowlingqt.domain.odds.distribution import Distribution, bounded

_SLOT = 64
_PLACES = 31
"""Binary places of a chance, so that a product of two fits its slot."""
_ONE = 1 << _PLACES


class PinSum(NamedTuple):
    lowest: int
    highest: int
    """What the rules allow, however unlikely."""
    start: int
    """The total in the first slot. Those whose chance rounds to nothing have none."""
    packed: int

    def plus(self, pins: int) -> "PinSum":
        return PinSum(self.lowest + pins, self.highest + pins, self.start + pins, self.packed)

    @property
    def distribution(self) -> Distribution:
        return Distribution(self.start, _chances(self.packed))


def certain(pins: int) -> PinSum:
    return PinSum(pins, pins, pins, _ONE)


def pin_sum(final: Distribution) -> PinSum:
    slots = [round(chance * _ONE) for chance in final.chances]
    packed = int.from_bytes(struct.pack(f"<{len(slots)}Q", *slots), "little")
    return _trimmed(PinSum(final.lowest, final.highest, final.lowest, packed))


@lru_cache(maxsize=128)
def added(parts: tuple[PinSum, ...]) -> PinSum:
    """Of independent parts. By halves, so that a ball leaves most of the work as it was.

    >>> coin = pin_sum(Distribution(0, (0.5, 0.5)))
    >>> added((coin, coin, certain(7))).distribution
    Distribution(lowest=7, chances=(0.25, 0.5, 0.25))
    """
    if len(parts) < 2:
        return parts[0] if parts else certain(0)
    one, other = added(parts[: len(parts) // 2]), added(parts[len(parts) // 2 :])
    ends = one.lowest + other.lowest, one.highest + other.highest
    return _trimmed(PinSum(*ends, one.start + other.start, _rounded(one.packed * other.packed)))


def mixed(cases: Iterable[tuple[PinSum, float]]) -> PinSum:
    """One of these totals, each with its chance of being the one."""
    sums, weights = zip(*cases, strict=True)
    start = min(each.start for each in sums)
    packed = sum(
        each.packed * round(weight * _ONE) << _SLOT * (each.start - start)
        for each, weight in zip(sums, weights, strict=True)
    )
    ends = min(each.lowest for each in sums), max(each.highest for each in sums)
    return _trimmed(PinSum(*ends, start, _rounded(packed)))


def win_and_tie(own: PinSum, rival: PinSum) -> tuple[float, float]:
    """The chances that one total ends above another, and level with it."""
    ours, theirs = _chances(own.packed), _chances(rival.packed)
    # Their chances, lined up with ours.
    ahead = own.start - rival.start
    level = (0.0,) * -ahead + theirs[max(0, ahead) :] + (0.0,) * len(ours)
    under = accumulate(level, initial=sum(theirs[: max(0, ahead)]))
    win, tie = sum(map(mul, ours, under)), sum(map(mul, ours, level))
    can_win, can_lose = own.highest > rival.lowest, own.lowest < rival.highest
    can_tie = tie > 0 or own.highest == rival.lowest or own.lowest == rival.highest
    return bounded(win, can_win, can_lose or can_tie), bounded(tie, can_tie, can_win or can_lose)


@lru_cache(maxsize=16)
def _chances(packed: int) -> tuple[float, ...]:
    count = _slots(packed)
    slots: Sequence[int] = struct.unpack(f"<{count}Q", packed.to_bytes(count * 8, "little"))
    whole = sum(slots)
    return tuple([slot / whole for slot in slots])


def _slots(packed: int) -> int:
    return -(-packed.bit_length() // _SLOT)


def _rounded(product: int) -> int:
    """Every slot, back to the places of a chance."""
    ones = int.from_bytes((1).to_bytes(8, "little") * _slots(product), "little")
    return ((product + ones * (_ONE // 2)) >> _PLACES) & (ones * (2 * _ONE - 1))


def _trimmed(pins: PinSum) -> PinSum:
    empty = _slots(pins.packed & -pins.packed) - 1
    return pins._replace(start=pins.start + empty, packed=pins.packed >> _SLOT * empty)
