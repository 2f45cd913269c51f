"""The box that one ball is typed into."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from bowlingqt.domain.game.ball import Rack
from bowlingqt.domain.game.frame import Shot
from bowlingqt.ui.views.common.drawing import draw_card
from bowlingqt.ui.views.common.theme import theme_of
from bowlingqt.ui.views.sheet.sheet_drawing import draw_shot, mark_text
from bowlingqt.ui.views.sheet.shot_validator import ShotValidator
from bowlingqt.ui.wording.translation import tr

_Modifier = Qt.KeyboardModifier
_COMMAND = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
_ALT_GR = _Modifier.ControlModifier | _Modifier.AltModifier


def typed_text(event: QKeyEvent) -> str:
    """The character that a key types. By text, not key: German / and French digits carry Shift."""
    held = event.modifiers() & _COMMAND
    return event.text() if event.text().isprintable() and (not held or held == _ALT_GR) else ""


class ShotBox(QLineEdit):
    """Shows what the model says and never edits itself. Keys that aren't marks go to the grid."""

    entered = Signal(str)
    """A mark that the validator admits."""
    chosen = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._validator = ShotValidator(self)
        self._shown: tuple[Shot | None, bool, bool] = (None, False, False)
        self.setValidator(self._validator)
        self.setFrame(False)
        self.setAcceptDrops(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        # Assistive tools edit the text directly.
        self.textEdited.connect(self.entered)

    def show_shot(
        self, shot: Shot | None, rack: Rack | None, has_cursor: bool, dashes: bool
    ) -> None:
        self._validator.rack = rack
        text = mark_text(shot.mark, dashes) if shot else ""
        if text != self.text():
            self.setText(text)
        if (shot, has_cursor, dashes) != self._shown:
            self._shown = (shot, has_cursor, dashes)
            self.setAccessibleDescription(_description(shot))
            self.update()

    def event(self, event: QEvent) -> bool:
        # A line edit would claim Undo, Copy and Paste, which belong to the whole sheet.
        return event.type() != QEvent.Type.ShortcutOverride and super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        mark = typed_text(event)
        if not self._validator.admits(mark):
            event.ignore()
        elif not event.isAutoRepeat():
            self.entered.emit(mark)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        # Only committed text counts: a composition would erase the mark.
        for character in event.commitString():
            if focused := self.window().focusWidget():
                key = QKeyEvent(QEvent.Type.KeyPress, 0, _Modifier.NoModifier, character)
                QApplication.sendEvent(focused, key)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if not self._shown[1]:
            self.chosen.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.chosen.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A middle click would paste."""

    def paintEvent(self, event: QPaintEvent) -> None:
        shot, has_cursor, dashes = self._shown
        if not (shot or has_cursor):
            return
        theme = theme_of(self)
        with QPainter(self) as painter:
            if has_cursor:
                edge = QPen(theme.accent, 2 if self.hasFocus() else 1)
                draw_card(painter, self.rect().adjusted(2, 0, -1, -1), theme.wash, edge, 4)
            if shot:
                draw_shot(
                    painter, self.rect().adjusted(1, -1, 0, 0), shot, self.font(), theme, dashes
                )


def _description(shot: Shot | None) -> str:
    if shot is None:
        return ""
    facts = (
        (shot.strike, tr("strike")),
        (shot.spare, tr("spare")),
        (shot.ball.foul, tr("foul")),
        (shot.ball.split, tr("split")),
        (shot.ball.simulated, tr("simulated")),
    )
    return ", ".join(word for holds, word in facts if holds)
