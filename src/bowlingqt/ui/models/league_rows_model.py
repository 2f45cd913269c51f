"""The League tab's lists: rows of texts, each with the thing that it stands for."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont

from bowlingqt.ui.models.rows_model import RowsModel
from bowlingqt.ui.models.sheet_model import Index

_Role = Qt.ItemDataRole
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class ListRow(NamedTuple):
    key: object
    cells: Sequence[object]
    """None is blank."""
    bold: bool = False


class LeagueRowsModel(RowsModel):
    def __init__(self) -> None:
        super().__init__(())
        self.rows: Sequence[ListRow] = ()
        self._figures: Sequence[int] = ()

    def fill(self, titles: Sequence[str], rows: Sequence[ListRow], figures: Sequence[int]) -> None:
        """`figures` are the columns that line up at the right."""
        self.beginResetModel()
        self._titles, self.rows, self._figures = titles, rows, figures
        self.endResetModel()

    def size(self) -> int:
        return len(self.rows)

    def texts(self, row: int) -> Sequence[str]:
        texts = ["" if cell is None else str(cell) for cell in self.rows[row].cells]
        return texts + [""] * (len(self._titles) - len(texts))

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if role == _Role.TextAlignmentRole and index.column() in self._figures:
            return self._alignment(index.column())
        if role == _Role.FontRole and self.rows[index.row()].bold:
            font = QFont()
            font.setBold(True)
            return font
        return super().data(index, role)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        if role == _Role.TextAlignmentRole and section in self._figures:
            return self._alignment(section)
        return super().headerData(section, orientation, role)

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        """At the right, a figure would run into the text that follows it."""
        return _RIGHT if column + 1 in self._figures else Qt.AlignmentFlag.AlignCenter
