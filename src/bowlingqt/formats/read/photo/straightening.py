"""Undoes a photo's slant round an anchor, by finding the warp under which edges line up best.

Lengths here are in frames, from the middle of the anchor's row.
"""

from collections.abc import Callable

import numpy as np

from bowlingqt.domain.game.rules import TENTH
from bowlingqt.formats.read.photo.anchors import Anchor
from bowlingqt.formats.read.photo.pixels import Array, Canvas, averaged, moved, placing

DETAIL = 40
"""Pixels a frame."""
HALF_WIDTH = 5.4
BELOW_HEADER = (-0.3, 7.0)
ROUND_SCORES = (-3.0, 3.0)
NEAR, FADING = 2.0, 4.0
"""Edges count fully this near the anchor, and fade beyond it, where the grid may have ended."""
EDGES = 6000
ALONG_EDGE = 9
EDGE_STEP = 3
"""An edge is sampled every so many pixels."""
CONTRAST = 0.3
"""The power of its contrast by which an edge counts."""
LEANS = np.linspace(-0.4, 0.4, 27)
NARROWINGS = np.linspace(-0.07, 0.056, 15)
TILTS = np.linspace(-0.03, 0.03, 9)
RECEDINGS = np.linspace(-0.045, 0.045, 19)
RIVALS, FINE_STEPS, FINER = 2, 7, 1.5
"""So many coarse warps are refined, each by so many steps, in so much more detail."""
PILE, SURROUNDINGS = 3, 21
"""A line is a pile of edges this wide that stands out from surroundings this wide."""
CAUTION = 0.1
"""The share of its sharpness that the most extreme warp forfeits."""

Edges = tuple[Array, Array]
"""Their places and strengths. These have no sign, since a row's colours may be inverted."""


def straightened(canvas: Canvas, anchor: Anchor) -> Array:
    """The matrix that takes points of the straight grid to the picture."""
    step = anchor.step
    middle = (anchor.places - step * (anchor.frames - TENTH / 2)).mean()
    rough = placing(middle, step, 1j * step)
    upright, level = _edges(canvas, rough, BELOW_HEADER if anchor.header else ROUND_SCORES)

    x, y = upright[0].real, upright[0].imag
    lean, narrowing = _sharpest(
        lambda lean, narrowing: (x - lean * y) / (1 + narrowing * y), upright[1], LEANS, NARROWINGS
    )
    standing = np.array([[1, -lean, 0], [0, 1, 0], [0, narrowing, 1]])

    stood = moved(standing, level[0])
    tilt, receding = _sharpest(
        lambda tilt, receding: (stood.imag - tilt * stood.real) / (1 + receding * stood.real),
        level[1],
        TILTS,
        RECEDINGS,
    )
    lying = np.array([[1, 0, 0], [-tilt, 1, 0], [receding, 0, 1]])
    matrix: Array = rough @ np.linalg.inv(lying @ standing)
    return matrix


def _edges(canvas: Canvas, rough: Array, reach: tuple[float, float]) -> tuple[Edges, Edges]:
    """The strongest upright edges, and the strongest level ones."""
    to_frames = placing(complex(-HALF_WIDTH, reach[0]), 1 / DETAIL, 1j / DETAIL)
    size = (round(2 * HALF_WIDTH * DETAIL), round((reach[1] - reach[0]) * DETAIL))
    light = np.asarray(canvas.cut(rough @ to_frames, size).convert("L"), np.float32)
    places = moved(to_frames, np.arange(size[0]) + 1j * np.arange(size[1])[:, None] + 0.5 + 0.5j)
    weights = np.exp(-np.maximum(0, abs(places.imag) - NEAR) / FADING)
    weights *= canvas.holds(moved(rough, places), 2 * abs(complex(*rough[:2, 0])) / DETAIL)
    # Points exactly on whole pixels would line up best with no warp at all.
    jitter = np.random.default_rng(0).uniform(-0.5, 0.5, (EDGES, 2)) @ [1, 1j] / DETAIL

    def strongest(axis: int) -> Edges:
        """Each by its crest alone, so that bold text leaves room for a grid's faint lines."""
        change = averaged(np.gradient(light, axis=axis), ALONG_EDGE, 1 - axis)
        change, where, weight = (
            (values if axis else values.T)[::EDGE_STEP] for values in (change, places, weights)
        )
        steep = abs(change)
        crests = (steep >= np.roll(steep, 1, 1)) & (steep > np.roll(steep, -1, 1))
        strengths = (steep**CONTRAST * weight)[crests]
        chosen = np.argsort(-abs(strengths))[:EDGES]
        return where[crests][chosen] + jitter[: len(chosen)], strengths[chosen]

    return strongest(1), strongest(0)


def _sharpest(
    warp: Callable[[Array, Array], Array], strengths: Array, firsts: Array, seconds: Array
) -> tuple[float, float]:
    """The two settings under which the edges pile up most, by a coarse search and a fine one."""

    def sharpness(first: float, seconds_tried: Array, detail: float) -> Array:
        bins = round(4 * HALF_WIDTH * detail)
        places = warp(np.array(first), seconds_tried[:, None]) * detail + bins / 2
        index = places.clip(0, bins - 1).astype(int) + bins * np.arange(len(places))[:, None]
        weights = np.broadcast_to(strengths, index.shape).ravel()
        piles = np.bincount(index.ravel(), weights, bins * len(places)).reshape(-1, bins)
        extreme = (first / firsts[-1]) ** 2 + (seconds_tried / seconds[-1]) ** 2
        piles[:, [0, -1]] = 0  # What the warp throws out of sight.
        above = averaged(piles, PILE, 1) - averaged(piles, SURROUNDINGS, 1)
        sharp: Array = (above**2).sum(1) * (1 - CAUTION * extreme / 2)
        return sharp

    def refined(first: float, second: float) -> tuple[float, float, float]:
        round_it = np.linspace(-0.75, 0.75, FINE_STEPS)
        these = first + round_it * (firsts[1] - firsts[0])
        those = second + round_it * (seconds[1] - seconds[0])
        table = np.array([sharpness(near, those, FINER * DETAIL) for near in these])
        row, column = np.unravel_index(table.argmax(), table.shape)
        return table.max(), these[row], those[column]

    # A grid's own peak is narrow, and may fall between two coarse steps.
    coarse = np.array([sharpness(first, seconds, DETAIL) for first in firsts])
    rows, columns = np.unravel_index(np.argsort(-coarse, None)[:RIVALS], coarse.shape)
    return max(map(refined, firsts[rows], seconds[columns]))[1:]
