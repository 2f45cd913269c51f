"""Completing what is typed from what the book knows."""

from PySide6.QtCore import QEvent, QObject, QStringListModel, Qt
from PySide6.QtGui import QWindow
from PySide6.QtWidgets import QApplication, QCompleter, QLineEdit, QWidget


class _LateKeys(QObject):
    """Keys typed before the list had closed come to its window, and are for the next field."""

    def __init__(self, edit: QLineEdit) -> None:
        super().__init__(edit)
        self._edit = edit

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and isinstance(watched, QWidget):
            watched.windowHandle().installEventFilter(self)  # It has no window before.
        if event.type() != QEvent.Type.KeyPress or not isinstance(watched, QWindow):
            return False
        if watched.isVisible() or not (focused := self._edit.window().focusWidget()):
            return False
        QApplication.sendEvent(focused, event)
        return True


def complete_from(edit: QLineEdit, choices: list[str]) -> None:
    """Offer these as the user types, whatever the case."""
    # An edit keeps its one completer: replacing that while it takes the focus crashes Qt.
    if (completer := edit.completer()) is None:
        completer = QCompleter(edit)
        completer.setModel(QStringListModel(completer))
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        edit.setCompleter(completer)
        if popup := completer.popup():
            popup.installEventFilter(_LateKeys(edit))
    if isinstance(model := completer.model(), QStringListModel):
        model.setStringList(choices)
