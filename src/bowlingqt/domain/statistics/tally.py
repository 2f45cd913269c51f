"""What statistics need to know of a finished game. It all follows from the balls."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from bowlingqt.domain.game.frame import Frame
from bowlingqt.domain.game.pins import Leave
from bowlingqt.domain.game.rules import PINS


class Outcome(NamedTuple):
    """How one fresh rack went."""

    first: int
    """The pins that the first ball knocked down: 0 for a foul, and 9 for a no-tap strike."""
    strike: bool = False
    second: int | None = None
    """The pins that the spare try knocked down. A strike has no try, nor has a last fill ball."""
    split: bool = False
    leave: Leave | None = None
    """The pins that the spare try faced, where they are known."""

    @property
    def missed(self) -> int:
        """The pins still standing after the spare try."""
        return 0 if self.second is None else PINS - self.first - self.second


def outcomes(frame: Frame) -> tuple[Outcome, ...]:
    """One for each fresh rack: a tenth has up to three.

    >>> from bowlingqt.domain.game.game import Game
    >>> tenth = Game.of([0] * 18 + [10, 7, 3]).frames[-1]
    >>> [(rack.first, rack.second) for rack in outcomes(tenth)]
    [(10, None), (7, 3)]
    """
    found = []
    for shot, following in zip_longest(frame.shots, frame.shots[1:]):
        if not shot.rack.fresh:
            continue
        ball = shot.ball
        if shot.strike or following is None:
            found.append(Outcome(ball.pins, shot.strike))
        else:
            # After a foul the pins are set again, so they are no leave.
            leave = None if ball.foul else ball.standing
            found.append(Outcome(ball.pins, False, following.ball.pins, ball.split, leave))
    return tuple(found)


def strike_run(frames: Sequence[Frame]) -> int:
    """The most strikes in a row."""
    marks = "".join([frame.marks for frame in frames])
    run = 0
    while "X" * (run + 1) in marks:
        run += 1
    return run
