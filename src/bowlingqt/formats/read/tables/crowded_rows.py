"""Rows that hold several games in one cell, or the same frame of several bowlers' games."""

import re
from collections.abc import Iterable, Iterator

from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.formats.read.tables.by_content import holds_games, is_name
from bowlingqt.formats.read.tables.meaning import UNUSED, Meaning, Role
from bowlingqt.formats.read.tables.sampled import GAMES, Sampled
from bowlingqt.formats.read.tables.table import NO_SCORE, PassOver, Row, padded

_MOST_IN_A_CELL = 12
_GAP = re.compile(r"[][ ,;/+|-]+")
_TOTALS = re.compile(rf"\[?[0-9]{{2,3}}(?:{_GAP.pattern}[0-9]{{2,3}}){{1,8}}\]?")
_FRAME = re.compile(r"[-0-9XxFfSs/() ,]{1,8}")


class ListedTotals:
    """A night's totals in one cell: 141, 156, 133."""

    @staticmethod
    def of(columns: Sampled) -> "ListedTotals | None":
        def lists_totals(at: int) -> bool:
            lists = [x for x in columns.cells(at) if _TOTALS.fullmatch(x)]
            numbers = [int(number) for x in lists for number in _GAP.split(x) if number]
            fit = bool(numbers) and 100 <= max(numbers) <= PERFECT_GAME
            return fit and 3 * len(lists) >= len(columns.cells(at))

        for at in filter(lists_totals, columns.at(Role.TOTAL, Role.TALLY, Role.UNUSED)):
            others = [x for x in columns.at(*GAMES) if x != at and holds_games(columns, x)]
            if not others or columns.meanings[at] != UNUSED:
                return ListedTotals(columns, at)
        return None

    def __init__(self, columns: Sampled, at: int) -> None:
        self._width, self._at = len(columns.titles), at
        self.taken = {at: Meaning(Role.TOTAL)}
        self.added = [Meaning(Role.GAME, number + 1) for number in range(_MOST_IN_A_CELL)]
        self.meanings = [*columns.meanings, *self.added]
        self.meanings[at] = UNUSED

    def rows(self, rows: Iterable[Row], _: PassOver) -> Iterator[Row]:
        for line_number, cells in rows:
            cells = padded(cells, self._width)
            cell, cells[self._at] = cells[self._at].strip("[]"), ""
            listed = _GAP.split(cell, _MOST_IN_A_CELL - 1) if cell[:1].isdigit() else [cell]
            yield line_number, cells + padded(listed, _MOST_IN_A_CELL)


class BowlersFrames:
    """A row a frame and a column a bowler, as a row for each bowler's frame."""

    @staticmethod
    def of(columns: Sampled) -> "BowlersFrames | None":
        if not columns.at(Role.FRAME_NUMBER) or columns.at(Role.BOWLER, *GAMES):
            return None
        places = [
            at
            for at in columns.at(Role.UNUSED)
            if is_name(columns.titles[at]) and columns.mostly(at, _FRAME.fullmatch)
        ]
        named = all(columns.titles[at].istitle() for at in places)
        return BowlersFrames(columns, places) if len(places) > 1 and named else None

    def __init__(self, columns: Sampled, places: list[int]) -> None:
        self._width, self._names = len(columns.titles), {at: columns.titles[at] for at in places}
        self.taken = dict.fromkeys(places, Meaning(Role.OWN_TOTAL))
        self.added = [Meaning(Role.BOWLER), Meaning(Role.TOTAL)]
        self.meanings = [*columns.meanings, *self.added]

    def rows(self, rows: Iterable[Row], pass_over: PassOver) -> Iterator[Row]:
        for line_number, cells in rows:
            cells = padded(cells, self._width)
            own = ["" if at in self._names else cell for at, cell in enumerate(cells)]
            if own == cells:
                pass_over(line_number, NO_SCORE)
            for at, name in self._names.items():
                if cells[at]:
                    yield line_number, [*own, name, cells[at]]
