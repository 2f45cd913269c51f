"""The text round a grid: names, totals, and a printout's day."""

import datetime
import re
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from bowlingqt.formats.read.photo.board import FRAME, Band, Board
from bowlingqt.formats.read.photo.pixels import Array
from bowlingqt.formats.read.photo.text_reader import Word
from bowlingqt.formats.read.tables.dates import days_of

NAME_REACH = 5.5
TOTALS_REACH = 4.5
ABOVE_REACH = 1.8
"""How far from a line's frames its name and its totals may be, in frames."""
WORDS_APART = 1.6
DIGITS_APART = 0.85
"""In heights of their box."""
LEAST_CONFIDENCE = 0.6
_LABELS = re.compile(
    r"\b(?:skip|ha?n?di?ca?p|hdp|hc|avg|average|tot(?:al)?s?|game|lane|frames?|fr|mph|km/?h|score"
    r"|scratch|max|series|speed|pins|spiel|bahn|partie|piste)\b[\s.:#=+]*[0-9.]*|\b(?:player|name)s?$",
    re.IGNORECASE,
)
_TEAM = re.compile(r"(?:team|totals?|mannschaft|[eé]quip[eo])\b", re.IGNORECASE)
_DAY = re.compile(
    r"(?<![0-9])(?:[0-9]{4}[-/.][0-9]{1,2}[-/.][0-9]{1,2}"
    r"|[0-9]{1,2}([-/.])[0-9]{1,2}\1(?:20)?[0-9]{2}"
    r"|(?:[0-9]{1,2}\w{0,2}[-. ]*[^\W\d]{3,9}|[^\W\d]{3,9}\.? ?[0-9]{1,2}\w{0,2}?)[-., ]*20[0-9]{2})"
)


class Caption(NamedTuple):
    text: str
    left: float
    right: float
    band: Band


class Captions:
    """A picture's words, where they lie on a board."""

    def __init__(self, board: Board, words: Sequence[Word]) -> None:
        self._words = []
        for word in words:
            if word.confidence >= LEAST_CONFIDENCE:
                places = board.from_picture(word.places)
                height = abs(board.from_picture(word.places[:1] + 1j * word.height)[0] - places[0])
                self._words.append(word._replace(places=places, height=height))

    def _within(self, left: float, right: float, band: Band, apart: float) -> Iterator[Caption]:
        """The text in a rectangle, cut at gaps of so many heights."""
        for word in self._words:
            across, down = word.places.real, word.places.imag
            inside = (across > left) & (across < right) & (down > band.top) & (down < band.bottom)
            kept = np.flatnonzero(inside & [character != " " for character in word.text])
            gaps = np.flatnonzero(np.diff(across[kept]) > apart * word.height) + 1
            for part in np.split(kept, gaps) if len(kept) else ():
                half, middle = word.height / 2, down[part].mean()
                yield Caption(
                    word.text[part[0] : part[-1] + 1],
                    across[part[0]] - half,
                    across[part[-1]] + half,
                    Band(middle - half, middle + half),
                )

    def totals(self, end: float, band: Band) -> set[int]:
        """What the numbers after a line may make its total, since one may be a handicap."""
        found = self._within(end, end + TOTALS_REACH * FRAME, band, DIGITS_APART)
        texts = [
            text for caption in found for text in (caption.text, caption.text.replace(" ", ""))
        ]
        numbers = {int(digits) for text in texts for digits in re.findall("[0-9]{1,3}", text)}
        return numbers | {a - b for a, b in permutations(numbers, 2) if a > b >= 10}

    def name_beside(self, start: float, band: Band) -> Caption | None:
        return _name(list(self._within(start - NAME_REACH * FRAME, start, band, WORDS_APART)))

    def name_above(self, borders: Array, top: float, ceiling: float) -> Caption | None:
        """The nearest name over a line, and under the line before it."""
        band = Band(max(ceiling, top - ABOVE_REACH * FRAME), top)
        found = list(self._within(borders[0] - 2 * FRAME, borders[7], band, WORDS_APART))
        for lowest in sorted(found, key=lambda caption: -caption.band.middle):
            if name := _name([one for one in found if one.band.likeness(lowest.band) > 0.4]):
                return name
        return None

    def is_team(self, start: float, band: Band) -> bool:
        """Whether a row is labelled as a team's."""
        beside = self._within(start - NAME_REACH * FRAME, start, band, WORDS_APART)
        return any(_TEAM.match(caption.text) for caption in beside)


def _name(captions: list[Caption]) -> Caption | None:
    names = []
    for caption in _joined(captions):
        text = re.sub(r"^[\W\d_]+|[^\w.)]+$", "", _LABELS.sub("", caption.text).strip())
        if any(character.isalpha() and character not in "xX" for character in text):
            names.append(caption._replace(text=" ".join(text.split())))
    # A lone letter is often an icon, or the initial beside a name.
    return max(names, key=lambda name: (len(name.text) > 1, name.band.height), default=None)


def _joined(captions: list[Caption]) -> list[Caption]:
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


def written_day(words: Sequence[Word]) -> datetime.date | None:
    """The earliest day on a page, since a printout may also say when it was printed.

    A date such as 3/4/25 gives none, for it could be either of two.
    """
    days = []
    for word in words:
        for written in _DAY.finditer(word.text if word.confidence >= LEAST_CONFIDENCE else ""):
            readings = {day for day in days_of(written[0]) if day}
            if len(readings) > 1:
                return None
            days.extend(readings)
    return min(days, default=None)
