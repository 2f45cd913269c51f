"""Rows of fields under their titles, typed like a table: Tab goes across, and Enter down."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QLineEdit, QScrollArea, QWidget

from bowlingqt.ui.views.league.edit_dialog import in_tab_order

_Key = Qt.Key
_STEPS = {_Key.Key_Up: -1, _Key.Key_Down: 1, _Key.Key_Return: 1, _Key.Key_Enter: 1}


def is_enter(event: QEvent) -> bool:
    return (
        isinstance(event, QKeyEvent)
        and event.type() == QEvent.Type.KeyPress
        and event.key() in (_Key.Key_Return, _Key.Key_Enter)
    )


class FieldGrid(QScrollArea):
    ended = Signal()
    """Enter in the last row."""

    def __init__(self, titles: Sequence[str], stretched: Sequence[int] = (0,)) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.rows: list[list[QWidget]] = []
        """The fields, without the labels."""
        self._grid = QGridLayout(inside := QWidget())
        self._grid.setContentsMargins(0, 0, 4, 0)
        self._grid.setVerticalSpacing(3)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignTop)
        for column, title in enumerate(titles):
            self._grid.addWidget(QLabel(title), 0, column)
        for column in stretched:
            self._grid.setColumnStretch(column, 1)
        self.setWidget(inside)

    def add_row(self, *cells: QWidget) -> None:
        fields = [cell for cell in cells if not isinstance(cell, QLabel)]
        for column, cell in enumerate(cells):
            self._grid.addWidget(cell, len(self.rows) + 1, column)
            cell.installEventFilter(self)
            cell.show()  # At once, for the very next key may be for it.
        in_tab_order([*(self.rows[-1][-1:] if self.rows else ()), *fields])
        self.rows.append(fields)

    def go(self, row: int, column: int = 0) -> None:
        field = self.rows[row][column]
        field.setFocus(Qt.FocusReason.TabFocusReason)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, QWidget):
            self.ensureWidgetVisible(watched)
        elif (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and isinstance(watched, QLineEdit)
            and self.take_key(watched, event)
        ):
            return True
        return super().eventFilter(watched, event)

    def take_key(self, field: QWidget, event: QKeyEvent) -> bool:
        if (step := _STEPS.get(_Key(event.key()))) is None:
            return False
        row = self.row_of(field)
        enter = is_enter(event)
        if 0 <= row + step < len(self.rows):
            self.go(row + step, 0 if enter else self.rows[row].index(field))
        elif enter:
            self.ended.emit()
        return True

    def row_of(self, field: QWidget) -> int:
        return next(at for at, row in enumerate(self.rows) if field in row)
