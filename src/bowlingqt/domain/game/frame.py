"""A frame: its balls, and all that follows from them without looking at other frames."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from bowlingqt.domain.game.ball import FRESH_RACK, Ball, IllegalBallError, Rack
from bowlingqt.domain.game.pins import Leave
from bowlingqt.domain.game.rules import PERFECT_FRAME, PINS, TEN_PIN, Rules


class Shot(NamedTuple):
    """A ball together with the rack that it met."""

    rack: Rack
    ball: Ball
    clears: bool
    """Whether it made a strike or a spare."""

    @property
    def strike(self) -> bool:
        return self.clears and self.rack.fresh

    @property
    def spare(self) -> bool:
        return self.clears and not self.rack.fresh

    @property
    def leave(self) -> Leave | None:
        """What a first ball left to spare, if its pins are known."""
        known = self.rack.fresh and not (self.strike or self.ball.foul)
        return self.ball.standing if known else None

    @property
    def worth(self) -> int:
        """What the ball adds to a score: ten for any strike, a no-tap nine too."""
        return PINS if self.strike else self.ball.pins

    @property
    def mark(self) -> str:
        if self.clears:
            return "X" if self.rack.fresh else "/"
        return "F" if self.ball.foul else str(self.ball.pins)


def next_rack(rules: Rules, tenth: bool, shots: tuple[Shot, ...]) -> Rack | None:
    """The rack that faces a frame's next ball, or None when the frame is finished.

    Legal keys, marks, the next box, the pin deck, statistics, simulation and odds all rest on this.
    """
    if not shots:
        return FRESH_RACK
    marked = any(shot.clears for shot in shots[:2])
    if marked and tenth and rules.bonus_balls:
        if len(shots) == 3:
            return None
    elif marked or len(shots) == 2:
        return None
    last = shots[-1]
    return FRESH_RACK if last.clears else last.rack.after(last.ball)


@dataclass(frozen=True)
class Frame:
    """A legal frame, finished or not. Take one from `frame_of`, which shares equal frames.

    >>> frame = frame_of().bowl(Ball(7))
    >>> frame.rack.pins, frame.bowl(Ball(3)).marks
    (3, '7/')
    """

    rules: Rules
    tenth: bool
    balls: tuple[Ball, ...]

    def __post_init__(self) -> None:
        _ = self.shots  # The walk refuses an illegal ball.

    @cached_property
    def shots(self) -> tuple[Shot, ...]:
        shots: tuple[Shot, ...] = ()
        for ball in self.balls:
            rack = next_rack(self.rules, self.tenth, shots)
            if rack is None:
                raise IllegalBallError("the frame is finished")
            rack.check(ball)
            needed = self.rules.strike_count if rack.fresh else rack.pins
            shots += (Shot(rack, ball, ball.pins >= needed),)
        return shots

    @cached_property
    def rack(self) -> Rack | None:
        """What faces the next ball; None when the frame is finished."""
        return next_rack(self.rules, self.tenth, self.shots)

    @cached_property
    def finished(self) -> bool:
        return self.rack is None

    @cached_property
    def counts(self) -> tuple[int, ...]:
        """What each ball is worth as an earlier frame's bonus."""
        return tuple(shot.worth for shot in self.shots)

    @cached_property
    def marks(self) -> str:
        """A character a ball, with 0 for a miss."""
        return "".join(shot.mark for shot in self.shots)

    @cached_property
    def strike(self) -> bool:
        return bool(self.shots) and self.shots[0].strike

    @cached_property
    def spare(self) -> bool:
        return len(self.shots) > 1 and self.shots[1].spare

    @cached_property
    def pins(self) -> int:
        """The frame's score before any later frame's balls are added."""
        if not self.rules.bonus_balls:
            if self.strike:
                return PERFECT_FRAME
            if self.spare:
                return PINS + self.counts[0]
        return sum(self.counts)

    @cached_property
    def bonus(self) -> int:
        """How many balls of later frames count for this one too."""
        if self.tenth or not self.rules.bonus_balls:
            return 0
        return 2 if self.strike else int(self.spare)

    def rack_at(self, index: int) -> Rack | None:
        """What faced, or faces, the ball in this box; None if the box takes no ball now."""
        if 0 <= index < len(self.shots):
            return self.shots[index].rack
        return self.rack if index == len(self.shots) else None

    def bowl(self, ball: Ball) -> "Frame":
        return frame_of(self.rules, self.tenth, (*self.balls, ball))

    def before(self, index: int) -> "Frame":
        """The frame as it stood before the ball in this box."""
        return frame_of(self.rules, self.tenth, self.balls[:index])

    def with_ball(self, index: int, ball: Ball) -> "Frame":
        """Put a ball in a box. Of the later balls, a spare stays a spare and others while legal.

        >>> frame_of(balls=(Ball(8), Ball(2))).with_ball(0, Ball(7)).marks
        '7/'
        """
        if self.rack_at(index) is None:
            raise IllegalBallError("that box takes no ball")
        return self.before(index).bowl(ball)._followed_by(self.shots[index + 1 :])

    def under(self, rules: Rules) -> "Frame":
        """The same balls under other rules, as far as those have room for them."""
        return frame_of(rules, self.tenth)._followed_by(self.shots)

    def _followed_by(self, shots: Iterable[Shot]) -> "Frame":
        frame = self
        for shot in shots:
            rack = frame.rack
            if rack is None or (shot.spare and rack.fresh):
                break
            ball = shot.ball._replace(pins=rack.pins) if shot.spare else shot.ball
            if ball.pins > rack.pins:
                break
            frame = frame.bowl(rack.fitted(ball))
        return frame


# Plain frames number a few hundred. Pin detail makes more, hence the bound.
_shared_frame = lru_cache(maxsize=8192)(Frame)


def frame_of(rules: Rules = TEN_PIN, tenth: bool = False, balls: tuple[Ball, ...] = ()) -> Frame:
    """The frame with these balls. Raises IllegalBallError if they can't be bowled."""
    return _shared_frame(rules, tenth, balls)
