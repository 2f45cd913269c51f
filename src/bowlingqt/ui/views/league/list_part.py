"""A part of the League tab that is a list over its buttons."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics, QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QTableView, QVBoxLayout, QWidget

from bowlingqt.ui.models.league_rows_model import LeagueRowsModel, ListRow
from bowlingqt.ui.views.common.row_table import row_table
from bowlingqt.ui.views.common.styles import FlatButton

_WIDEST = 20
"""A column, in lines of text."""


class RowList(QWidget):
    """It keeps its place when it is filled again."""

    opened = Signal()
    """By Enter or a double click."""
    delete_asked = Signal()
    moved = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.model = LeagueRowsModel()
        self.table = row_table(self.model, name, ())
        self.table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.table.doubleClicked.connect(self.opened)
        self.table.selectionModel().currentRowChanged.connect(self.moved)
        self.setFocusProxy(self.table)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.table)

    @property
    def key(self) -> object:
        """That of the chosen row, or None."""
        row = self.table.currentIndex().row()
        return self.model.rows[row].key if row >= 0 else None

    def fill(self, titles: Sequence[str], rows: Sequence[ListRow], figures: Sequence[int]) -> None:
        table = self.table
        key, at = self.key, table.currentIndex().row()
        down = table.verticalScrollBar().value()
        if rows and not any(any(row.cells[len(titles) - 1 :]) for row in rows):
            titles = [*titles[:-1], ""]
        self.model.fill(titles, rows, figures)
        texts = [self.model.texts(at) for at in range(len(rows))]
        line = self.fontMetrics().height()
        # The table's own measure would ask the model for each role of every cell.
        bold = table.font()
        bold.setBold(True)
        metrics = [QFontMetrics(bold) if row.bold else table.fontMetrics() for row in rows]
        for column in range(len(titles)):
            table.showColumn(column)
            title = table.horizontalHeader().sectionSizeHint(column)
            cells = (
                x.horizontalAdvance(row[column]) for x, row in zip(metrics, texts, strict=True)
            )
            width = max(title, max(cells, default=0) + line // 2) + line // 3
            table.setColumnWidth(column, min(width, _WIDEST * line))
            # The last one stays, to take up the room that is left.
            unused = bool(texts) and not any(row[column] for row in texts)
            table.setColumnHidden(column, unused and 0 < column < len(titles) - 1)
        table.verticalScrollBar().setValue(down)
        if not self.choose(key) and rows:
            table.setCurrentIndex(self.model.index(max(0, min(at, len(rows) - 1)), 0))

    def choose(self, key: object) -> bool:
        for at, row in enumerate(self.model.rows):
            if row.key == key:
                self.table.setCurrentIndex(self.model.index(at, 0))
                return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        elif event.key() == Qt.Key.Key_Delete:
            self.delete_asked.emit()
        else:
            super().keyPressEvent(event)


class ListPart(QWidget):
    shown = Signal()
    hidden = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.list, self.buttons = RowList(name), QHBoxLayout()
        self.buttons.addStretch()
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.addWidget(self.list, 3)
        self.column.addLayout(self.buttons)
        self.setFocusProxy(self.list)

    def add_button(self, text: str, act: Callable[[], object]) -> FlatButton:
        button = FlatButton(text)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(lambda: act())
        self.buttons.insertWidget(self.buttons.count() - 1, button)
        return button

    def showEvent(self, event: QShowEvent) -> None:
        self.shown.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.hidden.emit()
