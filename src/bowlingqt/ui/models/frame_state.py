"""All that a frame shows on the sheet, as a value, so that only a changed one is redrawn."""

from typing import NamedTuple

from bowlingqt.domain.game.ball import Rack
from bowlingqt.domain.game.frame import Frame, Shot
from bowlingqt.domain.game.game import BOXES
from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.domain.sheet.cursor import open_boxes
from bowlingqt.domain.sheet.sheet import Sheet

COLUMNS = [[at for at, box in enumerate(BOXES) if box.frame == frame] for frame in range(FRAMES)]
"""Each frame's columns in the sheet's table."""


class BoxState(NamedTuple):
    shot: Shot | None = None
    rack: Rack | None = None
    """What faces the box's ball, or None if the box takes none."""
    open: bool = False
    has_cursor: bool = False


class FrameState(NamedTuple):
    frame: Frame
    score: int | None
    settled: bool
    open: int
    """How many of its boxes the cursor may go to."""
    cursor: int | None
    """The box that it is in."""

    def box(self, ball: int) -> BoxState:
        shots = self.frame.shots
        shot = shots[ball] if ball < len(shots) else None
        return BoxState(shot, self.frame.rack_at(ball), ball < self.open, ball == self.cursor)


def frame_states(sheet: Sheet, row: int) -> list[FrameState]:
    game, cursor = sheet.lines[row].game, sheet.cursor
    settled = game.settled
    here = {cursor.frame: cursor.ball} if cursor and cursor.line == row else {}
    frames = enumerate(zip(game.frames, game.scores, open_boxes(sheet, row), strict=True))
    return [
        FrameState(frame, score, number < settled, boxes, here.get(number))
        for number, (frame, score, boxes) in frames
    ]
