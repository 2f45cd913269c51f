"""The ten pins, on which to mark those left standing."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QGridLayout,
    QHBoxLayout,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from bowlingqt.domain.game.ball import Rack
from bowlingqt.domain.game.pins import ALL_PINS, COLUMN, ROWS, Leave
from bowlingqt.ui.views.common.card import Card
from bowlingqt.ui.views.common.drawing import draw_card, draw_text
from bowlingqt.ui.views.common.label import heading
from bowlingqt.ui.views.common.styles import FlatButton
from bowlingqt.ui.views.common.theme import mix, sized, theme_of
from bowlingqt.ui.wording.translation import tr


def pin_rect(pin: int, area: QRectF) -> QRectF:
    """Where a pin stands in a picture of the rack, the head pin nearest."""
    step = min(area.width() / 4, area.height() / 3.7)
    row = next(index for index, pins in enumerate(reversed(ROWS)) if pin in pins)
    left = area.center().x() + (COLUMN[pin] / 2 - 2) * step
    top = area.center().y() + (row * 0.9 - 1.85) * step
    margin = step * 0.07
    return QRectF(left, top, step, step).adjusted(margin, margin, -margin, -margin)


class Pin(QAbstractButton):
    def __init__(self, number: int, parent: QWidget) -> None:
        super().__init__(parent, text=str(number), checkable=True)
        self.setObjectName(f"pin-{number}")
        self.setAccessibleName(tr("Pin {number} left standing", number=number))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self)
        if self.isChecked():
            fill, edge, ink = theme.accent, theme.accent, theme.card
        elif self.isEnabled():
            fill, edge, ink = theme.wash, theme.accent, theme.ink
        else:
            fill, edge, ink = theme.card, theme.rule, mix(theme.muted, theme.card, 0.4)
        font = sized(self.font(), self.height() * 0.38, bold=self.isChecked())
        with QPainter(self) as painter:
            draw_card(painter, self.rect(), fill, QPen(edge, 1.2), self.height() / 2)
            draw_text(painter, self.rect(), self.text(), font, ink)


class _Pins(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pins = {number: Pin(number, self) for number in sorted(ALL_PINS)}

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() * 1.35

    def minimumSizeHint(self) -> QSize:
        return QSize(8, 7) * (self.fontMetrics().height() + 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for number, pin in self.pins.items():
            rect = pin_rect(number, QRectF(self.rect())).toRect()
            pin.setGeometry(QRect(rect.topLeft(), QSize(rect.height(), rect.height())))


class PinDeck(Card):
    """Clicks take no focus, so that typing can go on. With the focus, digits mark the pins."""

    marked = Signal()
    key_pressed = Signal(QKeyEvent)

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Pin deck"))
        self.setAccessibleDescription(tr("Digits mark the pins left standing; 0 is the ten pin"))
        self.setStatusTip(
            tr("Type the pins left standing (0 is the ten pin), then Enter. Esc leaves the pins")
        )
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Maximum)
        self.title = heading()
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        rack = _Pins()
        self.pins = rack.pins
        for pin in self.pins.values():
            pin.clicked.connect(self.marked)
        texts = {
            "X": tr("Strike"),
            "/": tr("Spare"),
            "0": tr("Miss", "a ball that takes no pins"),
            "F": tr("Foul"),
        }
        self.marks = {mark: FlatButton(text) for mark, text in texts.items()}
        self.back, self.enter = (
            FlatButton(tr("Take back", "the last ball")),
            FlatButton(tr("Enter", "the ball, as marked")),
        )
        buttons = QGridLayout()
        for index, button in enumerate((*self.marks.values(), self.back, self.enter)):
            button.setMinimumWidth(self.fontMetrics().horizontalAdvance(self.back.text()) + 24)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
            buttons.addWidget(button, *divmod(index, 2))
        self._parts = QHBoxLayout()
        self._parts.addWidget(rack)
        self._parts.addLayout(buttons)
        column = self._column = QVBoxLayout(self)
        column.setContentsMargins(12, 8, 12, 10)
        column.addWidget(self.title)
        column.addLayout(self._parts)

    @property
    def standing(self) -> Leave:
        return frozenset(number for number, pin in self.pins.items() if pin.isChecked())

    def show_rack(self, rack: Rack | None, standing: Leave) -> None:
        """Only pins that stand can be marked, and no more than stand."""
        possible = frozenset() if rack is None else rack.standing or ALL_PINS
        room = rack is not None and len(standing) < rack.pins
        for number, pin in self.pins.items():
            pin.setChecked(number in standing)
            pin.setEnabled(number in standing or (room and number in possible))
        # With nothing marked, a double click on Enter would add a strike.
        self.enter.setEnabled(bool(standing))

    def set_upright(self, upright: bool) -> None:
        """With the buttons under the pins, the deck is narrow enough to stand beside the sheet."""
        ways = QHBoxLayout.Direction
        self._parts.setDirection(ways.TopToBottom if upright else ways.LeftToRight)
        self._column.activate()  # Now, or the window would widen for the old shape.

    def focusNextPrevChild(self, forward: bool) -> bool:
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()
        self.key_pressed.emit(event)
