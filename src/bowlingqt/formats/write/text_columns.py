"""Rows of text, aligned for a terminal."""

import unicodedata
from collections.abc import Container, Iterator, Sequence

from bowlingqt.formats.plain import printable


def aligned(rows: Sequence[Sequence[object]], words: Container[int]) -> Iterator[str]:
    """The columns of `words` stand to the left, and the others to the right. None is blank."""
    texts = [list(map(_text, row)) for row in rows]
    widths = [max(map(_width, column)) for column in zip(*texts, strict=True)]
    for row in texts:
        gaps = (" " * (most - _width(text)) for text, most in zip(row, widths, strict=True))
        cells = enumerate(zip(row, gaps, strict=True))
        yield "  ".join(x + gap if at in words else gap + x for at, (x, gap) in cells).rstrip()


def _text(cell: object) -> str:
    return "" if cell is None else printable(str(cell))


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return len(text) + wide - sum(bool(unicodedata.combining(letter)) for letter in text)
