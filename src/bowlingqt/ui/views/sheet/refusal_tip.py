"""Why a key was refused, shown at its box, where the scorer is looking."""

from PySide6.QtCore import QEvent, QMargins, QObject, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from bowlingqt.ui.views.common.drawing import draw_card, draw_text
from bowlingqt.ui.views.common.theme import theme_of

_SHOWN_MS = 4000


class RefusalTip(QWidget):
    """Drawn over its window. A window of its own, as a tool tip is, could take the next key."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.text = ""
        self._box = self._bubble = QRect()
        self._followed: list[QWidget] = []
        """The box, and all that it stands in."""
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def show_at(self, box: QWidget, text: str) -> None:
        self.hide()
        self.text, self._followed = text, [box]
        while (parent := self._followed[-1].parentWidget()) and not parent.isWindow():
            self._followed.append(parent)
        for widget in self._followed:
            widget.installEventFilter(self)
        self._place()
        self.show()
        self.raise_()
        self._timer.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self.hide()
        elif event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._place()
        return False

    def hideEvent(self, event: QHideEvent) -> None:
        while self._followed:
            self._followed.pop().removeEventFilter(self)

    def _place(self) -> None:
        box, window, line = self._followed[0], self.window(), self.fontMetrics().height()
        ring = QRect(box.mapTo(window, QPoint()), box.size())
        width = min(self.fontMetrics().horizontalAdvance(self.text) + line * 3 // 2, window.width())
        left = max(0, min(ring.center().x() - width // 2, window.width() - width))
        bubble = QRect(left, ring.bottom() + 3, width, line * 7 // 4)
        self.setGeometry(whole := ring | bubble)
        self._box, self._bubble = (each.translated(-whole.topLeft()) for each in (ring, bubble))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self)
        with QPainter(self) as painter:
            box = self._box.marginsRemoved(QMargins(2, 0, 1, 1))
            draw_card(painter, box, QColor(Qt.GlobalColor.transparent), QPen(theme.alert, 2), 4)
            draw_card(painter, self._bubble, theme.alert_wash, QPen(theme.alert, 1), 6)
            draw_text(painter, self._bubble, self.text, self.font(), theme.ink)
