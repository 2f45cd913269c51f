"""The tables of a league's export as the worksheets of a workbook."""

import io
from collections.abc import Mapping, Sequence

import xlsxwriter  # type: ignore[import-untyped]

from bowlingqt.formats.write.worksheets import Worksheet

_WIDE = ("team", "opponent", "bowler", "winner", "reason", "setting", "value", "marks", "label")


def workbook_of(
    columns: Mapping[str, Sequence[str]], tables: Mapping[str, Sequence[Sequence[object]]]
) -> bytes:
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        for name, rows in tables.items():
            sheet = Worksheet(book, name.replace("_", "-").capitalize(), columns[name], _width)
            for number, row in enumerate(rows, 1):
                for at, cell in enumerate(row):
                    if isinstance(cell, int | float):
                        sheet.cells.write(number, at, cell)
                    elif cell:
                        sheet.write_text(number, at, str(cell))
    return out.getvalue()


def _width(column: str) -> int:
    return 22 if column in _WIDE else max(len(column) + 3, 11)
