"""A game: ten frames, so that an edit never shifts another frame's balls."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from operator import attrgetter
from typing import NamedTuple

from bowlingqt.domain.game.ball import Ball, IllegalBallError, Rack
from bowlingqt.domain.game.frame import Frame, frame_of
from bowlingqt.domain.game.rules import FRAMES, TEN_PIN, TENTH, Rules
from bowlingqt.domain.game.scoring import frame_scores, settled_frames


class Box(NamedTuple):
    """Where a ball is written."""

    frame: int
    ball: int


BOXES = tuple(
    Box(frame, ball) for frame in range(FRAMES) for ball in range(3 if frame == TENTH else 2)
)
_FINISHED, _BALLS = attrgetter("finished"), attrgetter("balls")


@dataclass(frozen=True, slots=True)
class Game:
    """A legal game: finished, in progress, or with gaps left by corrections.

    >>> game = Game.of([10, 7, 3, 5])
    >>> game.scores[:4], game.finished
    ([20, 35, 40, None], False)
    """

    frames: tuple[Frame, ...]
    gains: tuple[int, ...] = field(init=False, compare=False, repr=False)
    """What each frame adds to the score, with its bonus so far."""

    def __post_init__(self) -> None:
        frames = self.frames
        if len(frames) != FRAMES or not frames[TENTH].tenth:
            raise ValueError("a game is nine frames and a tenth")
        rules = frames[TENTH].rules
        for frame in frames[:TENTH]:
            if frame.tenth or (frame.rules is not rules and frame.rules != rules):
                raise ValueError("a game is nine frames and a tenth, under the same rules")
        object.__setattr__(self, "gains", tuple(frame_scores(frames)))

    @staticmethod
    def of(balls: Iterable[Ball | int] = (), rules: Rules = TEN_PIN) -> "Game":
        """The game in which these balls were bowled, in order."""
        game = _empty_game(rules)
        for ball in balls:
            game = game.bowl(Ball(ball) if isinstance(ball, int) else ball)
        return game

    @property
    def rules(self) -> Rules:
        return self.frames[0].rules

    @property
    def balls(self) -> list[Ball]:
        return [ball for frame in self.frames for ball in frame.balls]

    @property
    def scores(self) -> list[int | None]:
        """The score as of each frame; None for a frame without a ball."""
        running = accumulate(self.gains)
        return [
            score if frame.balls else None
            for frame, score in zip(self.frames, running, strict=True)
        ]

    @property
    def total(self) -> int:
        return sum(self.gains)

    @property
    def settled(self) -> int:
        """How many frames, from the first, have their final score."""
        return settled_frames(self.frames)

    @property
    def begun(self) -> bool:
        return any(map(_BALLS, self.frames))

    @property
    def finished(self) -> bool:
        return all(map(_FINISHED, self.frames))

    @property
    def clean(self) -> bool:
        """Whether every frame has a strike or a spare."""
        return all(frame.strike or frame.spare for frame in self.frames)

    @property
    def simulated(self) -> bool:
        return any(ball.simulated for frame in self.frames for ball in frame.balls)

    @property
    def next_box(self) -> Box | None:
        """The first box still owed a ball."""
        for index, frame in enumerate(self.frames):
            if not frame.finished:
                return Box(index, len(frame.balls))
        return None

    @property
    def length(self) -> int:
        """How many frames there are up to the last that has a ball."""
        return max((at for at, frame in enumerate(self.frames, 1) if frame.balls), default=0)

    @property
    def newest_frame(self) -> int:
        """The furthest frame reached, whatever gaps lie before it."""
        for index in reversed(range(FRAMES)):
            if self.frames[index].balls:
                return min(index + self.frames[index].finished, TENTH)
        return 0

    def ball_at(self, box: Box) -> Ball | None:
        balls = self.frames[box.frame].balls
        return balls[box.ball] if box.ball < len(balls) else None

    def rack_at(self, box: Box) -> Rack | None:
        return self.frames[box.frame].rack_at(box.ball)

    def bowl(self, ball: Ball) -> "Game":
        box = self.next_box
        if box is None:
            raise IllegalBallError("the game is finished")
        return self.with_ball(box, ball)

    def with_ball(self, box: Box, ball: Ball) -> "Game":
        return self._with_frame(box.frame, self.frames[box.frame].with_ball(box.ball, ball))

    def with_balls(self, balls: Iterable[Iterable[Ball]]) -> "Game":
        """A game under the same rules, with these balls in each of its frames."""
        pairs = zip(self.frames, balls, strict=True)
        return Game(tuple([frame_of(old.rules, old.tenth, tuple(new)) for old, new in pairs]))

    def without(self, box: Box) -> "Game":
        """The game without this ball and the later ones of its frame."""
        return self._with_frame(box.frame, self.frames[box.frame].before(box.ball))

    def under(self, rules: Rules) -> "Game":
        """The same balls under other rules, less those that the rules have no box for."""
        return Game(tuple(frame.under(rules) for frame in self.frames))

    def _with_frame(self, index: int, frame: Frame) -> "Game":
        return Game((*self.frames[:index], frame, *self.frames[index + 1 :]))


@cache
def _empty_game(rules: Rules) -> Game:
    return Game(tuple(frame_of(rules, index == TENTH) for index in range(FRAMES)))
