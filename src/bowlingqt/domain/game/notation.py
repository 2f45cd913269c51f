"""Marks: what a key means at a rack, and how a game is written down."""

from enum import Enum, auto

from bowlingqt.domain.game.ball import FOUL, Ball, IllegalBallError, Rack
from bowlingqt.domain.game.frame import Frame
from bowlingqt.domain.game.game import Game

MISS = "-"
OWED = "_"
# Spelled out, because str.isdigit takes superscripts too.
_COUNTS = {str(pins): pins for pins in range(10)} | {MISS: 0}


class Refusal(Enum):
    NOT_A_MARK = auto()
    TOO_MANY_PINS = auto()
    STRIKE_NEEDS_FRESH_RACK = auto()
    SPARE_NEEDS_SECOND_BALL = auto()


class IllegalMarkError(IllegalBallError):
    def __init__(self, mark: str, refusal: Refusal) -> None:
        super().__init__(f"{mark!r}: {refusal.name.lower().replace('_', ' ')}")
        self.mark = mark
        self.refusal = refusal


def ball_for(mark: str, rack: Rack) -> Ball:
    """The ball that a mark stands for at this rack.

    >>> ball_for("/", Rack(3, fresh=False)).pins
    3
    """
    if mark in _COUNTS:
        if _COUNTS[mark] > rack.pins:
            raise IllegalMarkError(mark, Refusal.TOO_MANY_PINS)
        return Ball(_COUNTS[mark])
    if mark in ("x", "X", "*"):
        if not rack.fresh:
            raise IllegalMarkError(mark, Refusal.STRIKE_NEEDS_FRESH_RACK)
        return Ball(rack.pins)
    if mark == "/":
        if rack.fresh:
            raise IllegalMarkError(mark, Refusal.SPARE_NEEDS_SECOND_BALL)
        return Ball(rack.pins)
    if mark in ("f", "F"):
        return FOUL
    raise IllegalMarkError(mark, Refusal.NOT_A_MARK)


def frame_marks(frame: Frame) -> str:
    return frame.marks.replace("0", MISS)


def game_marks(game: Game) -> str:
    """A game as Copy writes it, with `_` for a ball owed in a gap.

    >>> game_marks(Game.of([10, 7, 3, 9, 0, 4]))
    'X 7/ 9- 4'
    """
    words: list[str] = []
    for frame in reversed(game.frames):
        if frame.finished:
            words.append(frame.marks)
        elif words:
            words.append(frame.marks + OWED)
        elif frame.balls:
            words.append(frame.marks)
    return " ".join(reversed(words)).replace("0", MISS)
