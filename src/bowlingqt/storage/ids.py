"""Ids that can be handed out without asking the book, which may be locked or missing."""

import os
import time

_RANDOM_BITS = 21


class IdSource:
    """Rising 63-bit ids: the time in milliseconds, then random bits to keep programs apart."""

    def __init__(self) -> None:
        self._last = 0

    def __call__(self) -> int:
        now = time.time_ns() // 1_000_000 << _RANDOM_BITS
        if now > self._last:
            self._last = now | int.from_bytes(os.urandom(3)) >> (24 - _RANDOM_BITS)
        else:
            self._last += 1
        return self._last


def seconds_of(given: int) -> float:
    """When an id was given out, in seconds since the epoch."""
    return max(0, given >> _RANDOM_BITS) / 1000
