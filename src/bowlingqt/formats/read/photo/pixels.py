"""Small tools for pictures and profiles. A point is a complex number: across + down × j."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]


def moved(matrix: Array, points: Any) -> Any:
    """Where a perspective matrix takes a point, or an array of them."""
    x, y, depth = (row[0] * np.real(points) + row[1] * np.imag(points) + row[2] for row in matrix)
    return (x + 1j * y) / depth


def placing(origin: complex, across: complex, down: complex) -> Array:
    """The matrix that takes 0 to the origin, and steps of 1 and j to these two."""
    columns = np.array([across, down, origin])
    return np.array([columns.real, columns.imag, [0, 0, 1]])


class Canvas:
    """A picture that parts are cut from at any slant and size."""

    def __init__(self, picture: Image.Image) -> None:
        self.picture = picture
        self._reduced = {1: picture}

    def cut(self, matrix: Array, size: tuple[int, int]) -> Image.Image:
        """The part whose pixels the matrix takes to the picture's. Beyond its edge is black."""
        middle = complex(size[0] / 2, min(size) / 2)
        here, right, below = moved(matrix, middle + np.array([0, 1, 1j]))
        # A warp only samples, so a screen's fine stripes would turn into coarse ones.
        times = max(1, int(min(abs(right - here), abs(below - here)) + 0.4))
        if times not in self._reduced:
            self._reduced[times] = self.picture.reduce(times)
        matrix = np.diag([1 / times, 1 / times, 1]) @ matrix
        return self._reduced[times].transform(
            size,
            Image.Transform.PERSPECTIVE,
            (matrix / matrix[2, 2]).ravel()[:8].tolist(),
            Image.Resampling.BILINEAR,
        )

    def holds(self, points: Array, margin: float = 0) -> Array:
        width, height = self.picture.size
        across, down = points.real, points.imag
        return np.minimum.reduce([across, down, width - across, height - down]) >= margin  # type: ignore[no-any-return]


def averaged(values: Array, span: int, axis: int = 0) -> Array:
    """The mean of each value's neighbourhood, of an odd span, along an axis."""
    values = np.moveaxis(values, axis, 0)
    padding = [(span // 2 + 1, span // 2)] + [(0, 0)] * (values.ndim - 1)
    sums = np.pad(values, padding, mode="edge").cumsum(0)
    means: Array = np.moveaxis((sums[span:] - sums[:-span]) / span, 0, axis)
    return means


def runs(flags: Array) -> Array:
    """The start and the end of each run of true flags."""
    return np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)


def peaks(profile: Array) -> Array:
    """Where a profile is higher than on either side, the highest first."""
    inner = profile[1:-1]
    found = np.flatnonzero((inner > profile[:-2]) & (inner >= profile[2:])) + 1
    return found[np.argsort(-profile[found])]
