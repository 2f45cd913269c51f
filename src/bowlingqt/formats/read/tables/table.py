"""A table as its file gave it, and what was made of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from bowlingqt.formats.read.tables.meaning import Meaning
from bowlingqt.phrases import Phrase

Row = tuple[int, list[str]]
"""Its number in the file, from 1, and its cells without stray spaces."""

MOST_COLUMNS = 1000
UNPACK_OPTION = "--unpack-workbook"
"""Makes `bowlingqt import` the process that reads a workbook: a native build has no other."""


class Table(NamedTuple):
    rows: Iterator[Row]
    """Without the blank ones."""
    name: str = ""
    """Of the worksheet."""
    guarded: bool = False
    """Whether a cell may be guarded against being taken for a formula, as in CSV."""
    typed: bool = False
    """Whether a spreadsheet has decided what is a number."""
    hidden: bool = False


class Column(NamedTuple):
    header: str
    meaning: Meaning
    example: str


@dataclass
class Survey:
    """The user's corrections, for the reader; and what it found, which it fills in as it goes."""

    worksheet: str | None = None
    """The one to read, or None for all that hold games."""
    corrections: dict[tuple[str, int], Meaning] = field(default_factory=dict)
    """By worksheet and column."""
    worksheets: list[str] = field(default_factory=list)
    columns: dict[str, list[Column]] = field(default_factory=dict)
    """By worksheet. A CSV file's has no name."""
    passed_over: dict[str, list[int]] = field(default_factory=dict)
    """By worksheet, the rows below the header that hold no game."""
    refused: dict[str, Phrase] = field(default_factory=dict)
    """By worksheet, why it gave no games."""
    app: str = ""
    """The name of the app whose own reader took the file."""
    passed: dict[tuple[str, Phrase], list[int]] = field(default_factory=dict)
    """By worksheet and reason, the rows that hold no game."""

    def pass_over(self, worksheet: str, line_number: int, reason: Phrase) -> None:
        """The reason is written to follow a colon: "not bowled"."""
        self.passed.setdefault((worksheet, reason), []).append(line_number)
