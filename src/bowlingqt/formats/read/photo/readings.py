"""What is read from a photo. These values need none of the extra's libraries."""

import datetime
from typing import NamedTuple

from bowlingqt.domain.game.game import Game

Point = tuple[float, float]
"""Across and down, as shares of the picture's width and height."""

Corners = tuple[Point, Point, Point, Point]
"""Clockwise from the top left."""


class Strip(NamedTuple):
    """A line's row of the photo, straightened, from its name to its last frame."""

    jpeg: bytes
    borders: tuple[float, ...]
    """Where each frame begins, and where the tenth ends, as shares of the strip's width."""


class PhotoLine(NamedTuple):
    """A bowler's row. One that was found but not read has no balls, and every frame in doubt."""

    game: Game
    """Always legal, and unfinished where the photo's is. A ringed count is a split."""
    doubts: frozenset[int]
    """The frames, from 0, that the photo does not settle."""
    name: str
    """As it is shown, which may be initials, or empty."""
    corners: Corners
    strip: Strip
    grid: int = 0
    """Which of the page's screens or printed games it is in, from 0, in reading order."""
    handicap: int | None = None
    """What the running scores have added to them."""


class PhotoPage(NamedTuple):
    jpeg: bytes
    """The picture, upright and small enough for a screen, without the camera's data."""
    lines: tuple[PhotoLine, ...]
    day: datetime.date | None = None
    """The day that is written on it, if that can be only one."""


class Photo(NamedTuple):
    taken: datetime.datetime | None
    """By the camera's clock, or the day on a printout."""
    pages: tuple[PhotoPage, ...]

    @property
    def lines(self) -> list[PhotoLine]:
        return [line for page in self.pages for line in page.lines]
