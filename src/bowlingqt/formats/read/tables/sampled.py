"""A table's columns as far as they are known, beside its first rows."""

from collections.abc import Callable, Sequence

from bowlingqt.formats.read.tables.cells import ERRORS, NOT_BOWLED
from bowlingqt.formats.read.tables.header import Header
from bowlingqt.formats.read.tables.meaning import UNUSED, Meaning, Role
from bowlingqt.formats.read.tables.stand_ins import stand_in
from bowlingqt.formats.read.tables.table import padded

BALLS = (Role.BALL, Role.FRAME, Role.ROLL, Role.MARKS)
"""The ways to hold a game's balls. Of several in one table, the first is read."""
GAMES = (*BALLS, Role.GAME, Role.OWN_TOTAL, Role.TOTAL, Role.RUNNING)

SAMPLE_ROWS = 200

_NO_VALUE = NOT_BOWLED | ERRORS


class Sampled:
    def __init__(self, header: Header, sample: Sequence[list[str]]) -> None:
        width = max(len(header.meanings), *map(len, sample), 0)
        self.titles = padded(header.titles, width)
        self.meanings = header.meanings + [UNUSED] * (width - len(header.meanings))
        self.sample = [padded(cells, width) for cells in sample]
        self.guessed: set[int] = set()
        """The columns whose meaning no header gives."""
        self.owners: dict[int, str] = {}
        """The bowlers or dates of columns, where they are not just the titles."""
        self.seats: dict[int, int] = {}
        """For a column of totals, the column that names their bowlers."""

    def guess(self, at: int, role: Role, number: int = 0) -> None:
        self.meanings[at] = Meaning(role, number)
        self.guessed.add(at)

    def at(self, *roles: Role) -> list[int]:
        return [at for at, meaning in enumerate(self.meanings) if meaning.role in roles]

    def cells(self, at: int) -> list[str]:
        cells = [row[at] for row in self.sample if row[at].lower() not in _NO_VALUE]
        scores = self.meanings[at].role in (Role.GAME, Role.TOTAL, Role.RUNNING, Role.UNUSED)
        return [cell for cell in cells if not stand_in(cell)] if scores else cells

    def fills_later(self, at: int) -> bool:
        """Whether a column is empty so far, in a table that goes on."""
        return len(self.sample) >= SAMPLE_ROWS and not self.cells(at)

    def mostly(self, at: int, test: Callable[[str], object]) -> bool:
        cells = self.cells(at)
        return bool(cells) and 2 * sum(bool(test(cell)) for cell in cells) >= len(cells)

    def drop(self, *roles: Role, unless: Callable[[int], object] = lambda _: False) -> None:
        for at in self.at(*roles):
            if not unless(at):
                self.meanings[at] = UNUSED

    def become(self, old: Role, new: Role) -> None:
        for at in self.at(old):
            self.meanings[at] = self.meanings[at]._replace(role=new)
