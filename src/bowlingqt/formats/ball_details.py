"""What marks can't say of a game's balls, in words: `2.1 left 7-10 split; 3.1 9 pins`."""

import re
from collections.abc import Callable
from functools import lru_cache

from bowlingqt.domain.game.ball import Ball
from bowlingqt.domain.game.frame import Frame
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.pins import leave_name
from bowlingqt.domain.game.rules import PINS

_NONE = "none"
_DETAIL = re.compile(
    r"(10|[1-9])\.([123])(?: ([0-9]) pins)?(?: left (none|[0-9-]{1,20}))?( split)?( simulated)?"
)


def details_of(game: Game) -> str:
    """
    >>> details_of(Game.of([10, Ball(8, split=True, standing=frozenset({7, 10}))]))
    '2.1 left 7-10 split'
    """
    return "; ".join(
        f"{number}.{detail}"
        for number, frame in enumerate(game.frames, 1)
        for detail in _frame_details(frame)
    )


def with_details(game: Game, details: str) -> Game:
    """Raises ValueError unless the details fit the game."""
    balls = [list(frame.balls) for frame in game.frames]
    for detail in details.split(";"):
        frame, at, change = _read_detail(detail)
        if at >= len(balls[frame]):
            raise ValueError(detail)
        balls[frame][at] = change(balls[frame][at])
    detailed = game.with_balls(balls)
    if any(new.marks != old.marks for new, old in zip(detailed.frames, game.frames, strict=True)):
        raise ValueError(details)
    return detailed


@lru_cache(maxsize=8192)
def _frame_details(frame: Frame) -> tuple[str, ...]:
    details = []
    for at, shot in enumerate(frame.shots, 1):
        ball = shot.ball
        words = (
            (f" {ball.pins} pins" if shot.strike and ball.pins != PINS else "")
            + ("" if ball.standing is None else f" left {leave_name(ball.standing) or _NONE}")
            + " split" * ball.split
            + " simulated" * ball.simulated
        )
        if words:
            details.append(f"{at}{words}")
    return tuple(details)


@lru_cache(maxsize=8192)
def _read_detail(detail: str) -> tuple[int, int, Callable[[Ball], Ball]]:
    match = _DETAIL.fullmatch(detail.strip().lower())
    if match is None:
        raise ValueError(detail)
    frame, at, pins, left, split, simulated = match.groups()
    standing = frozenset(() if left == _NONE else map(int, left.split("-"))) if left else None

    def change(ball: Ball) -> Ball:
        count = int(pins) if pins else ball.pins
        return Ball(count, ball.foul, bool(split), bool(simulated), standing)

    return int(frame) - 1, int(at) - 1, change
