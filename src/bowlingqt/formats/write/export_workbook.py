"""A workbook to hand to a teammate: the games, and each bowler's figures and leaves."""

import datetime
import errno
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import xlsxwriter  # type: ignore[import-untyped]

from bowlingqt.domain.sheet import handicap
from bowlingqt.domain.sheet.record import Record, name_key
from bowlingqt.formats.write.bowler_rows import BY_BOWLER, LEAVES, BowlerRows
from bowlingqt.formats.write.export_rows import COLUMNS, Cell, Row
from bowlingqt.formats.write.worksheets import Worksheet
from bowlingqt.phrases import phrase

MOST_ROWS = 1_048_575
# Spreadsheets disagree about the days before this one, so those are written as text.
_FIRST_DAY = datetime.date(1900, 3, 1)
_WIDTHS = {
    "date": 12,
    "bowler": 20,
    "marks": 34,
    "label": 18,
    "centre": 16,
    "note": 20,
    "rules": 13,
}
_SUMMARY = ("bowler", "rules", "games", "pinfall", "average", "high_game", "low_game")


def write_workbook(games: Iterable[tuple[Record, Row]], path: Path) -> None:
    # Rows wait beside the target, not in memory, nor on a system disk that may be the full one.
    with (
        tempfile.TemporaryDirectory(".rows", ".bowlingqt-", path.parent) as scratch,
        path.open("wb") as out,
    ):
        book = xlsxwriter.Workbook(out, {"constant_memory": True, "tmpdir": scratch})
        try:
            _fill(book, games)
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None
        except xlsxwriter.exceptions.FileSizeError:
            reason = phrase("there are too many games for a workbook")
            raise OSError(errno.EFBIG, reason) from None
        finally:
            for sheet in book.worksheets():
                with suppress(OSError):
                    sheet.row_data_fh.close()


def _fill(book: xlsxwriter.Workbook, games: Iterable[tuple[Record, Row]]) -> None:
    sheet, summary = _Sheet(book, "Games", COLUMNS), _Sheet(book, "Summary", _SUMMARY)
    totals: dict[tuple[str, str], tuple[str, list[int]]] = {}
    bowlers = BowlerRows()
    for record, row in games:
        sheet.add(row)
        bowlers.add(record)
        line = record.line
        if line.enters_averages:
            name = line.owner or "(no name)"
            key = (name_key(name), line.game.rules.name)
            totals.setdefault(key, (name, []))[1].append(line.total)
    for (_, rules), (name, scores) in sorted(totals.items()):
        count, pinfall = len(scores), sum(scores)
        average = handicap.average(pinfall, count)
        summary.add((name, rules, count, pinfall, average, max(scores), min(scores)))
    sheet.finish()
    summary.finish()
    parts = zip(("By bowler", "Leaves"), (BY_BOWLER, LEAVES), bowlers.rows(), strict=True)
    for name, columns, rows in parts:
        if rows:
            sheet = _Sheet(book, name, columns)
            for cells in rows:
                sheet.add(cells)
            sheet.finish()


def _width(column: str) -> int:
    return _WIDTHS.get(column, max(len(column) + 4, 9))


class _Sheet(Worksheet):
    def __init__(self, book: xlsxwriter.Workbook, name: str, columns: Sequence[str]) -> None:
        super().__init__(book, name, columns, _width)
        self._day = book.add_format({"num_format": "yyyy-mm-dd", "align": "left"})
        self._share = book.add_format({"num_format": "0%"})
        self._rows, self._columns = 0, len(columns)

    def add(self, row: Sequence[Cell | float]) -> None:
        self._rows += 1
        if self._rows > MOST_ROWS:
            reason = phrase("a workbook holds {most:,} games at most", most=MOST_ROWS)
            raise OSError(errno.EFBIG, reason)
        sheet, number = self.cells, self._rows
        for at, cell in enumerate(row):
            if isinstance(cell, bool):
                sheet.write_boolean(number, at, cell)
            elif isinstance(cell, int):
                sheet.write_number(number, at, cell)
            elif isinstance(cell, float):
                sheet.write_number(number, at, cell, self._share)
            elif isinstance(cell, datetime.date) and cell >= _FIRST_DAY:
                sheet.write_datetime(number, at, cell, self._day)
            elif cell:
                self.write_text(number, at, str(cell))

    def finish(self) -> None:
        self.cells.autofilter(0, 0, self._rows, self._columns - 1)
