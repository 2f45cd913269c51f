"""Whether a difference is more than chance. Two figures differ when 95% sure."""

from collections.abc import Sequence
from enum import Enum, auto
from operator import mul
from typing import NamedTuple

from bowlingqt.domain.statistics.figures import RECENT_GAMES, Rate
from bowlingqt.domain.statistics.rack_ledger import Group

_SURE = 1.96
# A few games can be alike by luck, so every bowler's spread starts from a usual one.
_USUAL_SPREAD, _USUAL_GAMES = 30, 4
_FIRST_BALL_SPREAD = 2


class Measure(Enum):
    AVERAGE = auto()
    RECENT = auto()
    FIRST_BALL = auto()
    STRIKES = auto()
    SPARES = auto()
    SINGLE_PINS = auto()
    SPLITS_LEFT = auto()
    SPLITS = auto()
    FILLED = auto()


class Estimate(NamedTuple):
    value: float
    centre: float
    """The value, drawn towards the middle where a sample is small."""
    variance: float

    def differs(self, other: "Estimate") -> bool:
        return (self.centre - other.centre) ** 2 > _SURE**2 * (self.variance + other.variance)


def of_rate(rate: Rate) -> Estimate:
    """With one more made and one more missed, as Agresti and Caffo do, so that 2 of 2 is unsure.

    >>> of_rate(Rate(2, 2)).differs(of_rate(Rate(1, 3)))
    False
    """
    share = (rate.made + 1) / (rate.tried + 2)
    return Estimate(rate.made / rate.tried, share, share * (1 - share) / (rate.tried + 2))


def of_scores(totals: Sequence[int]) -> Estimate:
    mean = sum(totals) / len(totals)
    squares = sum(map(mul, totals, totals)) - mean * sum(totals) + _USUAL_GAMES * _USUAL_SPREAD**2
    return Estimate(mean, mean, squares / (len(totals) - 1 + _USUAL_GAMES) / len(totals))


def rate_of(group: Group, measure: Measure) -> Rate | None:
    """None for a measure that is no rate."""
    figures = group.figures
    return {
        Measure.STRIKES: figures.strikes,
        Measure.SPARES: figures.spares,
        Measure.SINGLE_PINS: figures.single_pins,
        Measure.SPLITS_LEFT: figures.splits_left,
        Measure.SPLITS: figures.splits,
        Measure.FILLED: figures.filled,
    }.get(measure)


def estimate(group: Group, measure: Measure) -> Estimate | None:
    """None where the group's games don't tell."""
    figures, scores = group.figures, group.scores
    if rate := rate_of(group, measure):
        return of_rate(rate) if rate.tried else None
    if measure is Measure.FIRST_BALL:
        if (mean := figures.first_ball_average) is None:
            return None
        return Estimate(mean, mean, _FIRST_BALL_SPREAD**2 / figures.strikes.tried)
    if measure is Measure.RECENT:
        scores = [] if figures.recent_average is None else scores[-RECENT_GAMES:]
    return of_scores([score.total for score in scores]) if scores else None


def main_measure(groups: Sequence[Group]) -> Measure:
    """The average, unless more of the groups have strikes to go by, as the lanes of a pair do."""
    averages = sum(bool(group.scores) for group in groups)
    strikes = sum(bool(group.figures.strikes.tried) for group in groups)
    return Measure.AVERAGE if averages > 1 or averages >= strikes else Measure.STRIKES


def too_close(estimates: Sequence[Estimate | None], index: int) -> list[int] | None:
    """Which others can't be told from this one, nearest first. None if there is no comparing."""
    own = estimates[index]
    others = [(at, each) for at, each in enumerate(estimates) if each and at != index]
    if not (own and others):
        return None
    others.sort(key=lambda other: abs(other[1].value - own.value))
    return [at for at, each in others if not own.differs(each)]
