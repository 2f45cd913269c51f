"""Notices across the top of the window. They ask nothing, so scoring goes on under them."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from bowlingqt.ui.views.common.drawing import draw_card
from bowlingqt.ui.views.common.lifetime import discard
from bowlingqt.ui.views.common.speech import announce
from bowlingqt.ui.views.common.styles import FlatButton
from bowlingqt.ui.views.common.theme import theme_of
from bowlingqt.ui.wording.translation import tr

Offer = tuple[str, Callable[[], object]]


class Notice(QWidget):
    def __init__(self, text: str, offers: Sequence[Offer], alert: bool) -> None:
        super().__init__()
        self._alert = alert
        self.label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        row = QHBoxLayout(self)
        row.setContentsMargins(28, 12, 24, 6)
        row.addWidget(self.label, 1)
        for title, act in offers:
            button = FlatButton(title)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(lambda _=False, act=act: act())
            row.addWidget(button)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self)
        fill, edge = (theme.alert_wash, theme.alert) if self._alert else (theme.wash, theme.accent)
        with QPainter(self) as painter:
            draw_card(painter, self.rect().adjusted(16, 6, -16, 0), fill, QPen(edge, 1), 6)


class Notices(QVBoxLayout):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._notices: dict[str, Notice] = {}

    def post(self, topic: str, text: str, offers: Sequence[Offer] = (), alert: bool = True) -> None:
        """Show a notice, in place of any on the same topic."""
        if self.text(topic) != text:
            self.withdraw(topic)
            notice = self._notices[topic] = Notice(text, offers, alert)
            self.addWidget(notice)
            notice.show()
            announce(notice, text)
            self.changed.emit()

    def tell(
        self, topic: str, text: str, offers: Sequence[Offer] = (), alert: bool = False
    ) -> None:
        """Show a notice that stays until it is dismissed."""
        self.post(topic, text, [*offers, (tr("Dismiss"), lambda: self.withdraw(topic))], alert)

    def withdraw(self, topic: str) -> None:
        if notice := self._notices.pop(topic, None):
            self.removeWidget(notice)
            discard(notice)
            self.changed.emit()

    def newest(self) -> str:
        return self.text(next(reversed(self._notices), ""))

    def text(self, topic: str) -> str:
        return self._notices[topic].label.text() if topic in self._notices else ""
