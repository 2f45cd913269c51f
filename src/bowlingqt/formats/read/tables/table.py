"""A table as its file gave it, and what was made of it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bowlingqt.formats.read.tables.meaning import Meaning
from bowlingqt.phrases import Phrase, phrase

Row = tuple[int, list[str]]
"""Its number in the file, from 1, and its cells without stray spaces."""

PassOver = Callable[[int, Phrase], None]
"""Told a row's number, and why it holds no game."""

Layouts = dict[str, dict[int, Meaning]]
"""By header, what the user has said of its columns."""

NOBODY = phrase("an absent or vacancy score")
DELETED = phrase("marked as deleted")
ELSEWHERE = phrase("read with the games of another table")
SUMMARY = phrase("a summary")
HEADING = phrase("a title or header")
NO_SCORE = phrase("no score")
"""Reasons to pass a row over."""

MOST_COLUMNS = 1000
UNPACK_OPTION = "--unpack-workbook"
"""Makes `bowlingqt import` the process that reads a workbook: a native build has no other."""


def padded(cells: Sequence[str], width: int) -> list[str]:
    """A copy, cut or filled to the width."""
    return [*cells[:width], *[""] * (width - len(cells))]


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
    keyed: bool = False
    """Whether the first row is surely the header, and an empty cell is nothing, as in JSON."""
    guessed: frozenset[str] = frozenset()
    """The titles that the file did not give."""
    nested: bool = False
    """Whether its rows take cells from the records above them."""
    detail: bool = False
    """Whether it has the frames of games whose totals a later table has."""
    unread: Phrase | None = None
    """Why it is passed over, whatever it holds."""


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
    named: dict[str, Meaning] = field(default_factory=dict)
    """Corrections for any worksheet, by a column's header or its number from 1."""
    layouts: Layouts = field(default_factory=dict)
    """The corrections of earlier imports."""

    worksheets: list[str] = field(default_factory=list)
    columns: dict[str, list[Column]] = field(default_factory=dict)
    """By worksheet. A CSV file's has no name."""
    refused: dict[str, Phrase] = field(default_factory=dict)
    """By worksheet, why it gave no games."""
    app: str = ""
    """The name of the app whose own reader took the file."""
    certain: bool = False
    """Whether the file's kind leaves no room to misjudge its layout."""
    passed: dict[tuple[str, Phrase], list[int]] = field(default_factory=dict)
    """By worksheet and reason, the rows that hold no game."""
    guesses: dict[Phrase, None] = field(default_factory=dict)
    """Sentences, in order, on what nothing in the file confirms."""
    corrected: Layouts = field(default_factory=dict)
    """The layouts that the user has corrected this time."""
    recalled: bool = False
    """Whether one of `layouts` was used."""
    found_names: set[str] = field(default_factory=set)
    """Those of `named` that a column has."""

    def pass_over(self, worksheet: str, line_number: int, reason: Phrase) -> None:
        """The reason is written to follow a colon: "not bowled"."""
        self.passed.setdefault((worksheet, reason), []).append(line_number)

    @property
    def passed_over(self) -> dict[str, list[int]]:
        """By worksheet."""
        rows: dict[str, list[int]] = {}
        for (worksheet, _), numbers in self.passed.items():
            rows.setdefault(worksheet, []).extend(numbers)
        return {worksheet: sorted(numbers) for worksheet, numbers in rows.items()}
