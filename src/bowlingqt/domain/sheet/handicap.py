"""Average and handicap, in whole numbers: floats make 70% of 90 come out as 62."""

from typing import NamedTuple


def average(pinfall: int, games: int) -> int | None:
    """A league's adjustments can take either figure below zero."""
    return max(0, pinfall) // games if games > 0 else None


class Terms(NamedTuple):
    """A league's handicap: a percent of what an average falls short of the base."""

    base: int
    percent: int

    def handicap(self, average: int) -> int:
        """
        >>> Terms(base=220, percent=70).handicap(130)
        63
        """
        return max(0, (self.base - average) * self.percent // 100)


USUAL_TERMS = Terms(base=220, percent=90)
