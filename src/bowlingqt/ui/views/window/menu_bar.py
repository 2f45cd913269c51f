"""The menu bar, which never keeps the keys when none of its menus is highlighted."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QMenuBar


class MenuBar(QMenuBar):
    """Qt's forgets whom it took the focus from if another window comes between."""

    stranded = Signal()
    """It has the focus and no use for it."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.ActiveWindowFocusReason:
            self._report_if_idle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        self._report_if_idle()

    def _report_if_idle(self) -> None:
        if self.hasFocus() and not self.activeAction():
            self.stranded.emit()
