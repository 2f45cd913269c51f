"""A grid cut from the picture and laid flat, with the places where its columns and rows may be."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from bowlingqt.domain.game.rules import FRAMES, TENTH
from bowlingqt.formats.read.photo.anchors import Anchor
from bowlingqt.formats.read.photo.pixels import Array, Canvas, averaged, moved, peaks, placing, runs
from bowlingqt.formats.read.photo.straightening import straightened

FRAME = 64
"""A frame's width on a board, in pixels. The lengths below are in frames."""
LEFT, RIGHT = -6.5, 7.0
ABOVE_HEADER, ABOVE_SCORES, DEEPEST = 0.6, 10, 24
LINE_LENGTH = 0.7
LINES_REACH = 2.4
SHIFTS = np.linspace(-0.5, 0.5, 51)
STRETCHES = np.linspace(-0.024, 0.024, 13)
SNAP = np.linspace(-0.06, 0.06, 9)
TENTH_WIDTHS = (0.9, 1.9)
USUAL_TENTHS = (1.0, 1.5)
ALIKE = 0.1
"""Two guesses at a border that are nearer than this are one."""
TEXT_HEIGHTS = (0.09, 1.2)
BORDER_ROOM = 0.1
LEVELS = np.geomspace(0.04, 0.9, 14)
"""The shares of the busiest row's ink at which rows are told apart."""
SAME_BAND = 0.72
ROOM_BELOW = 0.35
FAINTEST_RULE = 0.25
"""A border is seen if it has this share of the contrast of the line's plainest."""


class Band(NamedTuple):
    """The top and the bottom of a row of text."""

    top: float
    bottom: float

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def lowered(self) -> "Band":
        """With room below, since marks may stand at the top of a line whose scores are blank."""
        return Band(self.top, self.bottom + ROOM_BELOW * self.height)

    def shared(self, other: "Band") -> float:
        return max(0, min(self.bottom, other.bottom) - max(self.top, other.top))

    def likeness(self, other: "Band") -> float:
        return self.shared(other) / (self.height + other.height - self.shared(other))


class Board:
    def __init__(self, canvas: Canvas, anchor: Anchor, others: Sequence[Anchor] = ()) -> None:
        """The grid at an anchor, as far as the picture's edge or the next of the other headers."""
        self.canvas, self.anchor = canvas, anchor
        straight = straightened(canvas, anchor)
        top, bottom = self._reach(straight, others)
        self.matrix = straight @ placing(complex(LEFT, top), 1 / FRAME, 1j / FRAME)
        """From the board's pixels to the picture's."""
        size = (round((RIGHT - LEFT) * FRAME), round((bottom - top) * FRAME))
        self.image = canvas.cut(self.matrix, size)
        self.anchor_row = -top * FRAME
        light = np.asarray(self.image.convert("L"), np.float32)
        self._change = np.gradient(light, axis=1)

    def _reach(self, straight: Array, others: Sequence[Anchor]) -> tuple[float, float]:
        def shown(way: int, most: float) -> float:
            depths = np.arange(0, most, 0.25)
            points = np.arange(-4, 5) + 1j * way * depths[:, None]
            ahead = straight[2, 1] * points.imag + straight[2, 0] * points.real + straight[2, 2]
            seen = (self.canvas.holds(moved(straight, points)) & (ahead > 0.3)).any(1)
            return float(depths[seen.cumprod() > 0].max(initial=0)) + 0.5

        bottom = shown(1, DEEPEST)
        for other in others:
            place = moved(np.linalg.inv(straight), other.places.mean())
            if abs(place.real) < FRAMES / 3 and place.imag > 0.5:
                bottom = min(bottom, place.imag + 0.2)
        return -(ABOVE_HEADER if self.anchor.header else shown(-1, ABOVE_SCORES)), bottom

    def from_picture(self, points: Array) -> Array:
        found: Array = moved(np.linalg.inv(self.matrix), points)
        return found

    @cached_property
    def _lines(self) -> Array:
        """How much of an upright line there is at each place across, near the anchor."""
        start = self.anchor_row - FRAME * (0.2 if self.anchor.header else LINES_REACH / 2)
        near = self._change[max(0, round(start)) : round(start + LINES_REACH * FRAME)]
        long = abs(averaged(near, round(LINE_LENGTH * FRAME) | 1)).mean(0)
        return averaged(averaged(long, 5), 5)

    def _line_at(self, across: Array) -> Array:
        found: Array = np.interp(across, np.arange(len(self._lines)) + 0.5, self._lines)
        return found

    def columns(self) -> list[Array]:
        """Guesses at where each of the ten frames begins, the likeliest first."""
        early = self.anchor.frames < TENTH
        frames = self.anchor.frames[early]
        middles = self.from_picture(self.anchor.places[early]).real
        curve = np.polyfit(frames, middles, 2 if np.ptp(frames) >= 7 else 1)
        even = np.polyval(curve, np.arange(FRAMES) - 0.5)
        stretches = STRETCHES[:, None] * (np.arange(FRAMES) - frames.mean())
        combs = even + FRAME * (SHIFTS[:, None, None] + stretches)
        strength = np.sqrt(self._line_at(combs)).sum(2)
        # Text is mostly in the middle of its frame, and the boxes of balls have lines too.
        best = strength.max(1) * (1 - SHIFTS**2 / 2)
        ruled = [self._snapped(combs[at, strength[at].argmax()]) for at in peaks(best)[:2]]
        return [*ruled[:1], even, *ruled[1:], even - FRAME / 5, even + FRAME / 5]

    def _snapped(self, borders: Array) -> Array:
        near = self._line_at(borders[:, None] + FRAME * SNAP) * (1 - (4 * SNAP) ** 2)
        snapped: Array = borders + FRAME * SNAP[near.argmax(1)]
        return snapped

    def tenth_ends(self, starts: Array) -> list[float]:
        """Guesses at where the tenth ends, which is often wider than the rest."""
        frame = starts[-1] - starts[-2]
        widths = np.arange(*TENTH_WIDTHS, 0.02)
        ruled = widths[peaks(self._line_at(starts[-1] + frame * widths))[:2]]
        kept: list[float] = []
        for width in (*ruled, *USUAL_TENTHS, float(np.mean(USUAL_TENTHS))):
            if all(abs(width - other) > ALIKE for other in kept):
                kept.append(width)
        return [starts[-1] + frame * width for width in kept]

    def unruled(self, borders: Array, band: Band) -> set[int]:
        """The frames of a line whose right border can't be seen, as if something covered them."""
        rows = self._change[max(0, round(band.top)) : round(band.bottom)]
        lines = np.median(abs(rows), 0)
        near = (borders[1:, None] + FRAME * SNAP).round().astype(int).clip(0, len(lines) - 1)
        strengths = lines[near].max(1)
        return set(np.flatnonzero(strengths <= FAINTEST_RULE * strengths.max()).tolist())

    def bands(self, starts: Array) -> list[Band]:
        """Where rows of text may be. Many are not, and some overlap."""
        room = BORDER_ROOM * FRAME
        edges = np.clip(np.c_[starts[:-1] + room, starts[1:] - room], 0, self.image.width - 1)
        ink = np.array(
            [abs(self._change[:, round(a) : round(b) + 1]).mean(1) for a, b in edges.tolist()]
        )
        found: list[Band] = []
        # A game just begun has ink in its first frames only.
        for profile in (np.sort(ink, 0)[2:-1].mean(0), ink[:2].mean(0)):
            profile = averaged(profile, 3)
            profile -= np.percentile(profile, 5)
            for level in LEVELS * np.percentile(profile, 98):
                for top, bottom in runs(profile > level).tolist():
                    band = Band(top, bottom)
                    if self._is_new_text(band, found, profile, level):
                        found.append(band)
        return found

    def _is_new_text(self, band: Band, found: list[Band], profile: Array, level: float) -> bool:
        return (
            TEXT_HEIGHTS[0] < band.height / FRAME < TEXT_HEIGHTS[1]
            and not (self.anchor.header and band.top < self.anchor_row)
            and profile[int(band.top) : int(band.bottom)].max() > 1.25 * level
            and all(band.likeness(other) < SAME_BAND for other in found)
        )
