"""How a person bowls: the chance of each count at each rack. docs/simulator.md has the method."""

from collections.abc import Iterable
from functools import lru_cache
from math import exp, fsum, prod
from typing import NamedTuple

from bowlingqt.domain.game.ball import Ball, Rack
from bowlingqt.domain.game.frame import Frame, frame_of
from bowlingqt.domain.game.rules import FRAMES, TEN_PIN, Rules

AVERAGES = range(50, 251)
DEFAULT_AVERAGE = 150

Chances = tuple[float, ...]
"""The chance of each count, from no pins up."""


class Skill(NamedTuple):
    first: Chances
    """At a fresh rack."""
    second: tuple[Chances, ...]
    """At one pin standing, two, and so on to ten."""

    def at(self, rack: Rack) -> Chances:
        return self.first if rack.fresh else self.second[rack.pins - 1]


class Shape(NamedTuple):
    """Log-odds at level 0, about a 100 average, and what they gain for each level above it."""

    strike: float
    strike_gain: float
    counts: tuple[float, ...]
    """Of a first ball that is no strike: 0 to 9 pins."""
    pin_gain: float
    poor_count_gain: float
    spares: tuple[float, ...]
    """With 1 to 10 pins standing."""
    spare_gain: float
    miss: float
    """Of a second ball that is no spare: that it hits nothing."""
    miss_gain: float
    share: float
    """Of the same ball: how it leans to taking most of the pins."""
    share_gain: float


# Printed by scripts/fit_skill.py.
SHAPE = Shape(
    strike=-2.05,
    strike_gain=1.28,
    counts=(0.61, -0.05, -2.39, -0.05, -0.81, -0.13, 0.4, 0.89, 0.74, 0.8),
    pin_gain=0.35,
    poor_count_gain=-0.6,
    spares=(-0.4, -1.22, -1.61, -1.73, -2.12, -1.76, -2.02, -1.51, -1.62, -2.06),
    spare_gain=1.5,
    miss=1.25,
    miss_gain=-1.48,
    share=1.06,
    share_gain=1.5,
)
_POOR_COUNTS = range(6)
_LEVELS = (-3.0, 5.0)
_HALVINGS = 14


@lru_cache(maxsize=256)
def skill_for(average: int, rules: Rules = TEN_PIN, shape: Shape = SHAPE) -> Skill:
    """The skill whose mean score, under these rules, is this average.

    >>> round(mean_score(skill_for(180)))
    180
    """
    if average not in AVERAGES:
        raise ValueError(f"an average is a whole number from {AVERAGES[0]} to {AVERAGES[-1]}")
    # Halving ends on a round number, which a platform's last digit of exp() doesn't move.
    low, high = _LEVELS
    for _ in range(_HALVINGS):
        level = (low + high) / 2
        skill = skill_at(level, shape)
        low, high = (level, high) if mean_score(skill, rules) < average else (low, level)
    return skill


def skill_at(level: float, shape: Shape = SHAPE) -> Skill:
    counts = (
        odds + level * (shape.pin_gain * pins + shape.poor_count_gain * (pins in _POOR_COUNTS))
        for pins, odds in enumerate(shape.counts)
    )
    miss = shape.miss + level * shape.miss_gain
    share = shape.share + level * shape.share_gain
    return Skill(
        _chances(counts, shape.strike + level * shape.strike_gain),
        tuple(
            _chances(
                (share * pins / standing if pins else miss for pins in range(standing)),
                spare + level * shape.spare_gain,
            )
            for standing, spare in enumerate(shape.spares, 1)
        ),
    )


def _chances(short: Iterable[float], clear: float) -> Chances:
    """From the log-odds of clearing the rack, and of each count among those that don't."""
    weights = [exp(odds) for odds in short]
    missed = 1 / (1 + exp(clear))
    scale = missed / fsum(weights)
    return (*[weight * scale for weight in weights], 1 - missed)


@lru_cache(maxsize=2048)
def endings(frame: Frame) -> tuple[Frame, ...]:
    """Every way that a frame can finish, lowest counts first."""
    if frame.rack is None:
        return (frame,)
    counts = range(frame.rack.pins + 1)
    return tuple(ending for pins in counts for ending in endings(frame.bowl(Ball(pins))))


def ending_chances(frame: Frame, skill: Skill) -> list[float]:
    """The chance of each of the frame's `endings`."""
    bowled = len(frame.balls)
    return [
        prod([skill.at(shot.rack)[shot.ball.pins] for shot in ending.shots[bowled:]])
        for ending in endings(frame)
    ]


def mean_score(skill: Skill, rules: Rules = TEN_PIN) -> float:
    """Every frame has the same mean: the tenth's extra balls stand in for the next frames'."""
    empty = frame_of(rules)
    frames = list(zip(endings(empty), ending_chances(empty, skill), strict=True))
    first = fsum(chance * frame.counts[0] for frame, chance in frames)
    second = fsum(chance * (*frame.counts, first)[1] for frame, chance in frames)
    bonuses = (0, first, first + second)
    return FRAMES * fsum(chance * (frame.pins + bonuses[frame.bonus]) for frame, chance in frames)
