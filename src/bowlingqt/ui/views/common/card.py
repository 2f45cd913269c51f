"""The rounded card that panels and figures stand on."""

from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from bowlingqt.ui.views.common.drawing import draw_card
from bowlingqt.ui.views.common.theme import theme_of


def paint_card(widget: QWidget) -> None:
    theme = theme_of(widget)
    edge = QPen(theme.accent, 2) if widget.hasFocus() else QPen(theme.rule, 1)
    with QPainter(widget) as painter:
        draw_card(painter, widget.rect(), theme.card, edge, 8)


class Card(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        paint_card(self)
