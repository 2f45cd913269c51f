"""What a bowler needs: which score matters now, and the balls that make sure of it."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.odds.advice import LATE_FRAMES, Step, advice, frames_left


class Purpose(Enum):
    SCORE = auto()
    PERSONAL_BEST = auto()
    BEAT = auto()
    """A rival who has finished."""
    TIE = auto()
    """A rival who has finished, when no more is possible."""
    SHUT_OUT = auto()
    """To pass the best that a rival can still score."""
    PASS = auto()
    """To pass a rival's score so far."""
    LEVEL = auto()
    """To match a rival's score so far, when no more is possible."""


class Reach(NamedTuple):
    """The lowest and highest score that a line can end on."""

    score: int
    best: int


class Need(NamedTuple):
    purpose: Purpose
    goal: int
    """The bowler's own score that does it, without handicap."""
    pins: int
    """How far the score is short of the goal: zero or less once it is made."""
    steps: tuple[Step, ...] | None
    """What makes sure of it. None if nothing can; empty if it is made, or modest and far off."""
    frames_left: int
    rival: int | None = None


def need_for(
    game: Game, reach: Reach, purpose: Purpose, goal: int, rival: int | None = None
) -> Need:
    """What a line needs for a score. Its reach speaks for a typed total, which has no balls."""
    pins = goal - reach.score
    steps = () if pins <= 0 else None if goal > reach.best else advice(game, goal)
    return Need(purpose, goal, pins, steps, frames_left(game), rival)


def need_against(game: Game, reach: Reach, rivals: Mapping[int, Reach]) -> Need:
    """What a line needs against rivals, whose reach includes the difference in handicap."""
    threat = max(rivals, key=lambda rival: (rivals[rival].best, rivals[rival].score))
    leader = max(rivals, key=lambda rival: rivals[rival])
    most, lead = rivals[threat].best, rivals[leader].score
    if most == lead:
        purpose, goal = (Purpose.TIE, most) if reach.best == most else (Purpose.BEAT, most + 1)
        return need_for(game, reach, purpose, goal, threat)
    # Early in a game a shut-out takes a string of strikes that nobody plans on.
    if reach.score > most or (reach.best > most and frames_left(game) <= LATE_FRAMES):
        return need_for(game, reach, Purpose.SHUT_OUT, most + 1, threat)
    purpose, goal = (Purpose.LEVEL, lead) if reach.best == lead else (Purpose.PASS, lead + 1)
    return need_for(game, reach, purpose, goal, leader)
