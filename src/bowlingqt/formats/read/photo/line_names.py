"""The bowlers' names, which stand beside their lines or above them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bowlingqt.formats.read.photo.board import FRAME, Band, Board
from bowlingqt.formats.read.photo.captions import Caption, Captions
from bowlingqt.formats.read.photo.pixels import Array, Canvas, moved, placing
from bowlingqt.formats.read.photo.text_finder import find_text
from bowlingqt.formats.read.photo.text_reader import Word, read_text

BESIDE_REACH = 5.5
ABOVE_REACH = 1.8
"""How far from a line's frames its name may be, in frames."""
WORDS_APART = 1.6
"""In heights of their box."""
MARGIN_SCALE = 1.25
"""How much a board's margin is enlarged to be read again."""
_LABELS = re.compile(
    r"\b(?:sk\w?p|ha?n?di?ca?p|hdp|avg|average|tot(?:al)?s?|game|lane(?=\W*[0-9])|frames?|fr|mph"
    r"|km/?h|score|scratch|max(?=\W*(?:[0-9]|score))|series|speed|pins|spiel|bahn|partie|piste)"
    r"(?![^\W\d])[\s.:#=+]*[0-9.]*|\b(?:player|name)s?$",
    re.IGNORECASE,
)
_TEAM = re.compile(r"(?:team|totals?|mannschaft|[eé]quip[eo])(?![^\W\d])", re.IGNORECASE)


class Placed(NamedTuple):
    """A line as its name is looked for."""

    captions: Captions
    borders: Array
    band: Band
    ceiling: float = -np.inf
    """Where the line before it ends."""

    def beside(self) -> list[Caption]:
        start = self.borders[0]
        return list(
            self.captions.within(start - BESIDE_REACH * FRAME, start, self.band, WORDS_APART)
        )

    def above(self) -> list[Caption]:
        band = Band(max(self.ceiling, self.band.top - ABOVE_REACH * FRAME), self.band.top)
        left, right = self.borders[0] - 2 * FRAME, self.borders[-3]
        return list(self.captions.within(left, right, band, WORDS_APART))


def name_beside(line: Placed) -> Caption | None:
    lower = line._replace(band=line.band.lowered())
    return name_among(line.beside()) or name_among(lower.beside())


def name_above(line: Placed) -> Caption | None:
    """The nearest name over a line."""
    found = line.above()
    for lowest in sorted(found, key=lambda caption: -caption.band.middle):
        if name := name_among([one for one in found if one.band.likeness(lowest.band) > 0.4]):
            return name
    return None


def is_a_teams(line: Placed) -> bool:
    label = name_beside(line) or name_above(line)
    return any(_TEAM.match(caption.text) for caption in [*line.beside(), *filter(None, [label])])


def margin_words(board: Board, start: float, band: Band) -> list[Word]:
    """The text left of a board's frames, read again, straight and apart from all else."""
    width = BESIDE_REACH * FRAME
    corner = complex(start - width, band.top)
    matrix = board.matrix @ placing(corner, 1 / MARGIN_SCALE, 1j / MARGIN_SCALE)
    margin = board.canvas.cut(
        matrix, (round(width * MARGIN_SCALE), round(band.height * MARGIN_SCALE))
    )
    words = []
    for word in read_text(Canvas(margin), find_text(margin, margin.width * margin.height)):
        top, bottom = moved(matrix, word.places[0] + np.array([-0.5j, 0.5j]) * word.height)
        words.append(word._replace(places=moved(matrix, word.places), height=abs(bottom - top)))
    return words


def name_among(captions: Sequence[Caption]) -> Caption | None:
    """The text that is most like a name, less the labels and figures that share its box."""
    names = []
    for caption in _joined(captions):
        text = re.sub(r"^[\W\d_]+|[^\w.)]+$", "", _LABELS.sub("", caption.text).strip())
        if any(character.isalpha() and character not in "xX一" for character in text):
            names.append(caption._replace(text=" ".join(text.split())))
    # A lone letter is often an icon, or the initial beside a name.
    return max(names, key=lambda name: (len(name.text) > 1, name.band.height), default=None)


def _joined(captions: Sequence[Caption]) -> list[Caption]:
    """With first and last names that were found apart made one."""
    joined: list[Caption] = []
    for caption in sorted(captions, key=lambda caption: caption.left):
        for at, last in enumerate(joined):
            near = caption.left - last.right < last.band.height / 3
            if near and last.band.likeness(caption.band) > 0.6 and not caption.text.isdigit():
                joined[at] = last._replace(text=f"{last.text} {caption.text}", right=caption.right)
                break
        else:
            joined.append(caption)
    return joined
