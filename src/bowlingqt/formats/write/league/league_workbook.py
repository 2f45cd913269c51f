"""The tables of a league's export as the worksheets of a workbook."""

import datetime
import io
from collections.abc import Mapping, Sequence

import xlsxwriter  # type: ignore[import-untyped]

_WIDE = ("team", "opponent", "bowler", "winner", "reason", "setting", "value", "marks", "label")


def workbook_of(
    columns: Mapping[str, Sequence[str]], tables: Mapping[str, Sequence[Sequence[object]]]
) -> bytes:
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        heading = book.add_format({"bold": True, "bottom": 1, "bg_color": "#E8EEF7"})
        as_text = book.add_format({"num_format": "@"})
        for name, rows in tables.items():
            sheet = book.add_worksheet(name.replace("_", "-").capitalize())
            sheet.freeze_panes(1, 0)
            for at, column in enumerate(columns[name]):
                sheet.set_column(at, at, 22 if column in _WIDE else max(len(column) + 3, 11))
                sheet.write_string(0, at, column.replace("_", " ").capitalize(), heading)
            for number, row in enumerate(rows, 1):
                for at, cell in enumerate(row):
                    if isinstance(cell, int | float):
                        sheet.write(number, at, cell)
                    elif isinstance(cell, str) and cell.startswith("<r>"):
                        # XlsxWriter would take it for its own markup. In pieces, it is escaped.
                        sheet.write_rich_string(number, at, *cell[:2], cell[2:], as_text)
                    elif cell and isinstance(cell, str | datetime.date):
                        sheet.write_string(number, at, str(cell), as_text)
    return out.getvalue()
