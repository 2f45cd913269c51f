"""The box that one ball is typed into."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QApplication, QWidget

from bowlingqt.domain.game.frame import Shot
from bowlingqt.ui.models.frame_state import BoxState
from bowlingqt.ui.views.common.drawing import draw_card
from bowlingqt.ui.views.common.keyboard import DirectEdit, gets_keys, typed_text
from bowlingqt.ui.views.common.theme import theme_of
from bowlingqt.ui.views.sheet.sheet_drawing import draw_shot, mark_text
from bowlingqt.ui.views.sheet.shot_validator import ShotValidator
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr

_CHOICES = (Qt.FocusReason.MouseFocusReason, Qt.FocusReason.OtherFocusReason)


class ShotBox(DirectEdit):
    """Shows what the model says and never edits itself. Keys that aren't marks go to the grid."""

    entered = Signal(str)
    """A key that the validator admits, or any text from an assistive tool."""
    chosen = Signal()
    strayed = Signal()
    """Qt has passed it the focus unasked, as from a button that went away."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._validator = ShotValidator(self)
        self._state, self._dashes, self._mark = BoxState(open=True), False, ""
        self.setValidator(self._validator)
        self.setFrame(False)
        self.setAcceptDrops(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        # Assistive tools call setText.
        self.textChanged.connect(self._set_from_outside)
        self._validator.refused.connect(self._set_from_outside)

    @property
    def highlighted(self) -> bool:
        """Whether a ball typed now would go here."""
        return self._state.has_cursor and gets_keys(self)

    def show_state(self, state: BoxState, dashes: bool) -> None:
        old = self._state
        if (state, dashes) == (old, self._dashes):
            return
        self._state, self._dashes, self._validator.rack = state, dashes, state.rack
        self._mark = mark_text(state.shot.mark, dashes) if state.shot else ""
        if self._mark != self.text():
            self.setText(self._mark)
        if state.shot != old.shot:
            self.setAccessibleDescription(_description(state.shot))
        if (state.shot, state.has_cursor) != (old.shot, old.has_cursor):
            self.update()
        if state.has_cursor != old.has_cursor:
            (self.installEventFilter if state.has_cursor else self.removeEventFilter)(self)
        if state.open != old.open:
            self.setEnabled(state.open)

    def _set_from_outside(self, text: str) -> None:
        if text != self._mark:
            if self.text() != self._mark:
                self.setText(self._mark)
            self.entered.emit(text)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A line edit would claim Undo, Copy and Paste, which belong to the whole sheet. Only the
        # cursor's box is watched: overriding `event` would slow the paint of hundreds.
        return event.type() == QEvent.Type.ShortcutOverride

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
                key = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character)
                QApplication.sendEvent(focused, key)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if not self._state.has_cursor:
            (self.chosen if event.reason() in _CHOICES else self.strayed).emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.chosen.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A middle click would paste."""

    def paintEvent(self, event: QPaintEvent) -> None:
        shot, has_cursor = self._state.shot, self._state.has_cursor
        if not (shot or has_cursor):
            return
        theme = theme_of(self)
        with QPainter(self) as painter:
            if has_cursor:
                # While the keys go elsewhere, only a dotted line keeps the cursor's place.
                fill, edge = theme.wash, QPen(theme.accent, 2)
                if not self.highlighted:
                    fill, edge = theme.card, QPen(theme.muted, 1, Qt.PenStyle.DotLine)
                draw_card(painter, self.rect().adjusted(2, 0, -1, -1), fill, edge, 4)
            if shot:
                rect = self.rect().adjusted(1, -1, 0, 0)
                draw_shot(painter, rect, shot, self.font(), theme, self._dashes)


def _description(shot: Shot | None) -> str:
    if shot is None:
        return ""
    facts = (
        (shot.strike, tr("strike")),
        (shot.spare, tr("spare")),
        (shot.ball.foul, tr("foul")),
        (shot.ball.split, tr("split")),
        (shot.ball.simulated, tr("simulated", "a ball")),
    )
    return words.listing(word for holds, word in facts if holds)
