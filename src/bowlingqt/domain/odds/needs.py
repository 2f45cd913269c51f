"""What a bowler needs: which score matters now, and the balls that make sure of it."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.odds.advice import SEARCHED_FRAMES, Step, advice, frames_left

LONG_SHOT = 0.05


class Purpose(Enum):
    SCORE = auto()
    PERSONAL_BEST = auto()
    BEAT = auto()
    """A rival who has finished."""
    TIE = auto()
    """A rival who has finished, when no more is possible."""
    SHUT_OUT = auto()
    """To pass the best that a rival can still score."""
    OUTSCORE = auto()
    """To pass the score on which a rival will probably end."""
    LONG_SHOT = auto()
    """The same, with so little hope that balls would be no advice."""
    HELP = auto()
    """No score that is left would do, unless a rival ends badly. The goal is the best left."""
    WAIT = auto()
    """The bowler has finished. The pins are those that the rival needs to pass."""
    SAFE = auto()
    """The bowler has finished, and can be tied but not passed."""


class Reach(NamedTuple):
    """The lowest and highest score that a line can end on, and the median."""

    score: int
    best: int
    likely: int

    def plus(self, pins: int) -> "Reach":
        return Reach(self.score + pins, self.best + pins, self.likely + pins)

    @property
    def final(self) -> bool:
        return self.score == self.best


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


def need_against(game: Game, reach: Reach, rivals: Mapping[int, Reach], chance: float) -> Need:
    """What a line needs against rivals, whose reach includes the difference in handicap.

    `chance` is that of ending behind none of them.
    """

    def words_only(purpose: Purpose, goal: int, rival: int, pins: int = 0) -> Need:
        return Need(purpose, goal, pins, (), frames_left(game), rival)

    threat = max(rivals, key=lambda rival: (rivals[rival].best, rivals[rival].score))
    leader = max(rivals, key=lambda rival: (rivals[rival].score, not rivals[rival].final))
    most, lead = rivals[threat].best, rivals[leader].score
    if most == lead or reach.best < lead:
        purpose, goal = (Purpose.TIE, lead) if reach.best == lead else (Purpose.BEAT, lead + 1)
        return need_for(game, reach, purpose, goal, leader)
    # Before the ninth a shut-out takes a string of strikes that nobody plans on.
    if reach.score > most or (reach.best > most and frames_left(game) <= SEARCHED_FRAMES):
        return need_for(game, reach, Purpose.SHUT_OUT, most + 1, threat)
    if reach.final and reach.score == most:
        return words_only(Purpose.SAFE, most, threat)
    # A score so far says nothing, as the rival has frames to come: what matters is their finish.
    alive = [rival for rival, own in rivals.items() if own.best >= reach.score + reach.final]
    rival = max(alive, key=lambda rival: (rivals[rival].likely, rivals[rival].best))
    favourite = rivals[rival]
    if reach.final:
        return words_only(Purpose.WAIT, reach.score, rival, reach.score + 1 - favourite.score)
    if favourite.final:
        purpose = Purpose.TIE if reach.best == favourite.score else Purpose.BEAT
        return need_for(game, reach, purpose, min(favourite.score + 1, reach.best), rival)
    if reach.best <= favourite.likely:
        return words_only(Purpose.HELP, reach.best, rival)
    if chance < LONG_SHOT:
        return words_only(Purpose.LONG_SHOT, favourite.likely + 1, rival)
    return need_for(game, reach, Purpose.OUTSCORE, favourite.likely + 1, rival)
