"""What every worksheet that we write has: a header that stays in view, and text that stays text."""

from collections.abc import Callable, Sequence

from xlsxwriter import Workbook  # type: ignore[import-untyped]


class Worksheet:
    def __init__(
        self, book: Workbook, name: str, columns: Sequence[str], width: Callable[[str], int]
    ) -> None:
        self.cells = book.add_worksheet(name)
        # As text, marks that are corrected in the spreadsheet don't turn into dates.
        self._text = book.add_format({"num_format": "@"})
        heading = book.add_format({"bold": True, "bottom": 1, "bg_color": "#E8EEF7"})
        for at, column in enumerate(columns):
            self.cells.set_column(at, at, width(column))
            self.cells.write_string(0, at, column.replace("_", " ").capitalize(), heading)
        self.cells.freeze_panes(1, 0)

    def write_text(self, row: int, at: int, text: str) -> None:
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter would take it for its own markup. In pieces, it is escaped.
            self.cells.write_rich_string(row, at, text[0], text[1], text[2:], self._text)
        else:
            self.cells.write_string(row, at, text, self._text)
