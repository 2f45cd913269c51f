"""Where the next key would go, and what a key types."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from bowlingqt.domain.sheet.record import narrow

_Modifier = Qt.KeyboardModifier
_COMMAND = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
_ALT_GR = _Modifier.ControlModifier | _Modifier.AltModifier


class KeylessWindow(QWidget):
    """A window that wants no keys. Wayland gives it them anyway, so it hands them to its owner."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (owner := self.parentWidget()) and (focused := owner.focusWidget()):
            QApplication.sendEvent(focused, event)
        event.accept()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return False  # Tab is a key like any other.


class DirectEdit(QLineEdit):
    """For marks and figures. A Japanese or Chinese input method stands aside, and keys go in."""

    def inputMethodQuery(self, query: Qt.InputMethodQuery, *more: object) -> object:
        if query == Qt.InputMethodQuery.ImEnabled:
            return False
        return super().inputMethodQuery(query)


def gets_keys(widget: QWidget) -> bool:
    active = QApplication.activeWindow()
    if QApplication.activePopupWidget() or active is None:
        return False
    window = active.parentWidget() if isinstance(active, KeylessWindow) else active
    modal = QApplication.activeModalWidget()
    return window is not None and window.focusWidget() is widget and modal in (None, window)


def typed_text(event: QKeyEvent) -> str:
    """The character that a key types. By text, not key: German / and French digits carry Shift."""
    held = event.modifiers() & _COMMAND
    return (
        narrow(event.text()) if event.text().isprintable() and (not held or held == _ALT_GR) else ""
    )
