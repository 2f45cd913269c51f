"""A line's name, which completes known bowlers."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from bowlingqt.domain.sheet.lineup import Member
from bowlingqt.ui.views.common.drawing import LEFT, draw_text
from bowlingqt.ui.views.common.theme import theme_of

LONGEST_NAME = 200

_Key = Qt.Key
_LEAVING = (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Escape, _Key.Key_Tab, _Key.Key_Backtab)


class NameEdit(QLineEdit):
    named = Signal(str)
    """Each change of the text, but for those that `show_name` makes."""
    begun = Signal()
    done = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFrame(False)
        self.setMaxLength(LONGEST_NAME)
        self.setAcceptDrops(False)
        # Not the first to get the focus when the window opens.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._name = self._shown = ""
        # Not textEdited, which neither the list of names nor an assistive tool sets off.
        self.textChanged.connect(self._edited)

    def show_name(self, name: str) -> None:
        self._name = name[:LONGEST_NAME]
        # A handicap that is being typed after the name stays in sight.
        typing = self.hasFocus() and Member.of(self.text()).name == self._name
        self._shown = self.text() if typing else self._name
        if self._shown != self.text():
            self.setText(self._shown)

    def _edited(self, text: str) -> None:
        if text != self._shown:
            self._shown = text
            self.named.emit(text)

    def event(self, event: QEvent) -> bool:
        claims = event.type() == QEvent.Type.ShortcutOverride
        if claims and isinstance(event, QKeyEvent) and _undoes(event):
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _LEAVING:
            if (completer := self.completer()) and (popup := completer.popup()):
                popup.hide()
                # Without a window manager, the list would keep the activation.
                self.activateWindow()
            self.done.emit()
        elif not _undoes(event):
            super().keyPressEvent(event)
        # Nothing typed in a name may reach the grid.
        event.accept()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.begun.emit()
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason and self._shown != self._name:
            self._shown = self._name
            self.setText(self._name)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            super().paintEvent(event)
            return
        # At rest a long name shows its beginning, not the end that the caret last saw.
        theme = theme_of(self)
        with QPainter(self) as painter:
            text = self.text() or self.placeholderText()
            colour = theme.ink if self.text() or self.isReadOnly() else theme.muted
            draw_text(painter, self.rect().adjusted(2, 0, 0, 0), text, self.font(), colour, LEFT)


def _undoes(event: QKeyEvent) -> bool:
    """A name's changes are steps of the sheet's own Undo."""
    keys = QKeySequence.StandardKey
    return event.matches(keys.Undo) or event.matches(keys.Redo)
