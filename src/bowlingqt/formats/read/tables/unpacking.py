"""The process that turns a workbook into rows of text. See `workbook`."""

import datetime
import io
import json
from collections.abc import Iterator
from itertools import zip_longest
from typing import BinaryIO

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from bowlingqt.formats.read.child_process import cap_memory
from bowlingqt.formats.read.tables.table import MOST_COLUMNS, Row
from bowlingqt.formats.read.tables.workbook_mending import mended

# Beyond this a spreadsheet has dropped digits.
_EXACT = 1e15


def unpack(source: BinaryIO, out: BinaryIO, most_memory: int) -> None:
    """For each worksheet, a line of JSON that names it, and then a line a row."""
    cap_memory(most_memory)
    source.seek(0)
    data = source.read()
    copy = mended(data)
    book = CalamineWorkbook.from_filelike(io.BytesIO(copy.data))
    for at, about in enumerate(book.sheets_metadata):
        if about.typ == SheetTypeEnum.WorkSheet:
            rows = _rows(book.get_sheet_by_index(at))
            if copy.errors_are_true:
                given = CalamineWorkbook.from_filelike(io.BytesIO(data)).get_sheet_by_index(at)
                rows = _with_errors(rows, dict(_rows(given)))
            lines = [json.dumps((copy.rows.get(row, row), cells)) for row, cells in rows]
            hidden = about.visible != SheetVisibleEnum.Visible
            lines.insert(0, json.dumps([about.name, hidden, len(lines)]))
            out.writelines(f"{line}\n".encode() for line in lines)
    out.flush()


def _rows(sheet: CalamineSheet) -> Iterator[Row]:
    if sheet.start is None:
        return
    left = sheet.start[1]
    # A name or a date in cells merged downwards belongs to each of their rows.
    merged: dict[int, list[tuple[int, int]]] = {}
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        merged.setdefault(top, []).append((column - left, bottom))
    spans: list[tuple[int, int, str]] = []
    for at, values in enumerate(sheet.iter_rows()):
        cells = list(map(_text, values[:MOST_COLUMNS]))
        spans = [span for span in spans if span[1] >= at]
        spans += [
            (column, bottom, cells[column])
            for column, bottom in merged.get(at, ())
            if 0 <= column < len(cells) and not cells[column].isdigit()
        ]
        if any(cells):
            for column, _, text in spans:
                cells[column] = text
            yield at + 1, cells


def _with_errors(rows: Iterator[Row], given: dict[int, list[str]]) -> Iterator[Row]:
    """A cell that is filled only once the workbook is mended holds an error."""
    for number, cells in rows:
        pairs = zip_longest(cells, given.get(number, [])[: len(cells)])
        yield number, ["#ERROR" if cell == "True" and not old else cell for cell, old in pairs]


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value)) if abs(value) < _EXACT else f"{value:e}"
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value).strip()
