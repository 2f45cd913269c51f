"""A ball, and the rack that it is bowled at."""

from typing import NamedTuple

from bowlingqt.domain.game.pins import ALL_PINS, Leave, is_split
from bowlingqt.domain.game.rules import PINS


class IllegalBallError(ValueError):
    """A ball that can't have been bowled there."""


class Ball(NamedTuple):
    pins: int
    """Pins knocked down: 0 for a foul, and 9 for a no-tap strike."""
    foul: bool = False
    split: bool = False
    simulated: bool = False
    standing: Leave | None = None
    """The pins left standing, where they are known."""


FOUL = Ball(0, foul=True)


class Rack(NamedTuple):
    """What faces a ball."""

    pins: int = PINS
    fresh: bool = True
    """Whether no ball has been bowled at it. After a miss ten pins stand, but not afresh."""
    standing: Leave | None = ALL_PINS
    """Which pins stand, or None if only their count is known."""

    def after(self, ball: Ball) -> "Rack":
        standing = self.standing if ball.pins == 0 else ball.standing
        return Rack(self.pins - ball.pins, False, standing)

    def can_split(self, ball: Ball) -> bool:
        """Whether the count allows a split: the head pin down and two pins standing."""
        return self.fresh and 1 <= ball.pins <= PINS - 2

    def ball_leaving(self, standing: Leave) -> Ball:
        """The ball that leaves just these pins."""
        split = self.fresh and is_split(standing)
        ball = Ball(self.pins - len(standing), split=split, standing=standing)
        self.check(ball)
        return ball

    def check(self, ball: Ball) -> None:
        if not 0 <= ball.pins <= self.pins:
            raise IllegalBallError(f"{ball.pins} pins can't fall when {self.pins} stand")
        if ball.foul and ball.pins:
            raise IllegalBallError("a foul scores no pins")
        if not self._agrees(ball):
            raise IllegalBallError("the pins left standing don't agree with the count")
        if ball.split and not self.can_split(ball):
            raise IllegalBallError("that ball can't leave a split")

    def fitted(self, ball: Ball) -> Ball:
        """The ball without the pin detail and the ring that this rack contradicts."""
        standing = ball.standing if self._agrees(ball) else None
        return ball._replace(standing=standing, split=ball.split and self.can_split(ball))

    def _agrees(self, ball: Ball) -> bool:
        if ball.standing is None:
            return True
        possible = ALL_PINS if self.standing is None else self.standing
        return ball.standing <= possible and len(ball.standing) == self.pins - ball.pins


FRESH_RACK = Rack()
