"""Keeps the keyboard focus on the sheet's cursor, and moves the cursor by keys and clicks."""

from typing import cast

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QWidget

from bowlingqt.domain.sheet import cursor
from bowlingqt.domain.sheet.sheet import Edit, Place, Sheet
from bowlingqt.ui.models.sheet_change import Change
from bowlingqt.ui.views.sheet.frame_grid import FrameGrid
from bowlingqt.ui.views.sheet.line_view import LineView
from bowlingqt.ui.views.sheet.name_edit import NameEdit

_MOVES: dict[int, Edit] = {
    Qt.Key.Key_Left: cursor.left,
    Qt.Key.Key_Backtab: cursor.left,
    Qt.Key.Key_Right: cursor.right,
    Qt.Key.Key_Tab: cursor.right,
    Qt.Key.Key_Up: cursor.up,
    Qt.Key.Key_Down: cursor.down,
    Qt.Key.Key_Home: cursor.home,
    Qt.Key.Key_End: Sheet.at_next_ball,
}


class FocusChain(QObject):
    followed = Signal()
    """The focus has gone where a change, or Tab, has sent it. A key in a name sends it nowhere."""

    def __init__(self, grid: FrameGrid) -> None:
        super().__init__(grid)
        self._grid, self._model = grid, grid.model
        self.beyond: QWidget | None = None
        """Where Tab goes from the last open box, if that is on screen."""
        grid.for_each_line(self._join)
        app = cast(QGuiApplication, QGuiApplication.instance())
        app.focusWindowChanged.connect(self._show_highlight)
        grid.key_pressed.connect(self._move)
        self._model.changed.connect(self._follow)

    @property
    def is_beyond(self) -> bool:
        return self.beyond is not None and self._grid.window().focusWidget() is self.beyond

    def focus(self) -> None:
        """Focus the cursor's box. Without a cursor the grid takes the keys, and no box does."""
        sheet = self._model.sheet
        # At once: keys already queued would be lost to a timer.
        (self._grid.box(sheet.cursor) if sheet.cursor else self._grid).setFocus()
        self._grid.show_line(sheet.current)

    def _join(self, line: LineView) -> None:
        line.chosen.connect(self._choose)
        line.strayed.connect(self.focus)

    def _show_highlight(self) -> None:
        if place := self._model.sheet.cursor:
            self._grid.box(place).update()

    def _follow(self, change: Change) -> None:
        window = self._grid.window()
        in_name = change.typing and isinstance(window.focusWidget(), NameEdit)
        if in_name or not self._grid.isVisibleTo(window):
            return
        if self.is_beyond and self._model.sheet.cursor:
            self._grid.show_line(self._model.sheet.current)
        else:
            self.focus()
        self.followed.emit()

    def _choose(self, place: Place) -> None:
        self._model.move(lambda sheet: cursor.move_to(sheet, place))
        self.focus()

    def _move(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_Tab and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            key = Qt.Key.Key_Backtab
        if key not in _MOVES:
            return
        event.accept()
        before = self._model.sheet.cursor
        self._model.move(_MOVES[key])
        at_end = key == Qt.Key.Key_Tab and self._model.sheet.cursor == before
        if at_end and self.beyond and self.beyond.isVisible():
            self.beyond.setFocus(Qt.FocusReason.TabFocusReason)
            self.followed.emit()
