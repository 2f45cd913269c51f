"""A picture's words, read only as they are needed.

Reading text takes most of a photo's time, and most of its text is in cells, which the cell model
reads better and quicker. So what lies under a header is put off, and mostly never read.
"""

from collections.abc import Callable, Sequence

import numpy as np

from bowlingqt.formats.read.photo.anchors import headers
from bowlingqt.formats.read.photo.pixels import Array, Canvas
from bowlingqt.formats.read.photo.text_finder import TextBox
from bowlingqt.formats.read.photo.text_reader import Word, read_text

MOST_BOXES = 700
AT_A_TIME = 16
"""After so many boxes, headers are looked for. That number grows while there is none."""


class PageText:
    def __init__(self, canvas: Canvas, boxes: Sequence[TextBox]) -> None:
        """Reads from the top down, all but what lies under the headers that it meets."""
        self.canvas = canvas
        self.words: list[Word] = []
        self._put_off: list[TextBox] = []
        largest = sorted(boxes, key=lambda box: -box.thickness)[:MOST_BOXES]
        waiting = sorted(largest, key=lambda box: box.centre.imag)
        while waiting:
            count = max(AT_A_TIME, len(self.words) // 2)
            self.words += read_text(canvas, waiting[:count])
            found = headers(self.words)
            rest, waiting = waiting[count:], []
            for box in rest:
                under = any(header.is_above(_ends(box)).all() for header in found)
                (self._put_off if under else waiting).append(box)

    def read_rest(self, known: Callable[[Array], bool]) -> None:
        """Reads what was put off, unless it is between two points that are `known`."""
        self.words += read_text(self.canvas, [x for x in self._put_off if not known(_ends(x))])
        self._put_off = []


def _ends(box: TextBox) -> Array:
    """The middles of its first character and its last."""
    half = box.along * max(0, box.length - box.thickness) / 2
    return np.array([box.centre - half, box.centre + half])
