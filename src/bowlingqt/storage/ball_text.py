"""A game's balls as the book spells them: `10|8s[7-10],1[7]|F,9|7~`.

Unlike marks, this keeps all that is known of a ball.
"""

import re
from functools import lru_cache

from bowlingqt.domain.game.ball import Ball
from bowlingqt.domain.game.frame import Frame, frame_of
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.pins import leave_name
from bowlingqt.domain.game.rules import FRAMES, TENTH, Rules

_BALL = r"(F|[0-9]+)(s?)(~?)(?:\[([0-9-]*)\])?"


def spell(game: Game) -> str:
    return "|".join([_spell_frame(frame.balls) for frame in game.frames]).rstrip("|")


def read(text: str, rules: Rules) -> Game:
    """Raises ValueError for anything that `spell` would not write."""
    words = text.split("|")
    words += [""] * (FRAMES - len(words))
    return Game(tuple([_read_frame(word, rules, at == TENTH) for at, word in enumerate(words)]))


@lru_cache(maxsize=8192)
def _spell_frame(balls: tuple[Ball, ...]) -> str:
    return ",".join(
        ("F" if ball.foul else str(ball.pins))
        + "s" * ball.split
        + "~" * ball.simulated
        + ("" if ball.standing is None else f"[{leave_name(ball.standing)}]")
        for ball in balls
    )


@lru_cache(maxsize=8192)
def _read_frame(word: str, rules: Rules, tenth: bool) -> Frame:
    return frame_of(rules, tenth, tuple(map(_read_ball, word.split(","))) if word else ())


def _read_ball(word: str) -> Ball:
    match = re.fullmatch(_BALL, word)
    if match is None:
        raise ValueError(f"{word!r} is not a ball")
    count, split, simulated, pins = match.groups()
    standing = None if pins is None else frozenset(int(pin) for pin in pins.split("-") if pin)
    foul = count == "F"
    return Ball(0 if foul else int(count), foul, bool(split), bool(simulated), standing)
