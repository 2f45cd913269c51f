"""The Statistics tab's main figures, and the colours that tell two sides apart."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from bowlingqt.ui.views.common.card import paint_card
from bowlingqt.ui.views.common.drawing import LEFT, draw_card, draw_text
from bowlingqt.ui.views.common.theme import Theme, contrast, mix, sized, theme_of
from bowlingqt.ui.wording.statistics_words import Headline

PADDING = 14


def side_colour(theme: Theme, side: int) -> QColor:
    """The accent, and for the second side orange, or blue where the accent is warm itself."""
    if side == 0:
        return theme.accent
    warm = 0 <= theme.accent.hue() < 90 or theme.accent.hue() > 320
    shades = ("#1f5fd1", "#6ea3ff") if warm else ("#b45309", "#f5a34b")
    return max(map(QColor, shades), key=lambda shade: contrast(shade, theme.card))


class Swatch(QWidget):
    """A side's colour and shape, beside its filters or its name."""

    def __init__(self, side: int) -> None:
        super().__init__()
        self._side = side
        size = self.fontMetrics().height() * 2 // 3
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = side_colour(theme_of(self), self._side)
        radius = 0 if self._side else self.height() / 2
        with QPainter(self) as painter:
            draw_card(painter, self.rect(), colour, QPen(Qt.PenStyle.NoPen), radius)


class FigureCard(QLabel):
    """One figure, large, over what it is made of. Its text is for screen readers."""

    def __init__(self, title: str) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.title = title
        self.headlines: Sequence[Headline] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_figures(self, names: Sequence[str], headlines: Sequence[Headline]) -> None:
        self.headlines = headlines
        said = [", ".join(each) for each in headlines]
        if len(names) > 1:
            said = [f"{name}, {text}" for name, text in zip(names, said, strict=True)]
        self.setText(f"{self.title}: {'; '.join(said)}")

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(line * 5, round(line * (4.3 + max(1, len(self.headlines)))))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, line, sides = theme_of(self), self.fontMetrics().height(), len(self.headlines)
        left, width = PADDING, self.width() - PADDING * 3 // 2
        small = sized(self.font(), line * 0.72)
        large = sized(self.font(), line * (1.35 if sides > 1 else 1.7), bold=True)  # Room for 100%.
        paint_card(self)
        with QPainter(self) as painter:
            title = QRect(left, line // 2, width, line)
            draw_text(
                painter, title, self.title, sized(small, line * 0.78, True), theme.muted, LEFT
            )
            for side, (figure, detail) in enumerate(self.headlines):
                ink = theme.ink if sides == 1 else side_colour(theme, side)
                share = width // sides
                place = QRect(left + side * share, round(line * 1.6), share - 6, line * 2)
                draw_text(painter, place, figure, large, ink, LEFT)
                below = QRect(left, round(line * (3.75 + side)), width, line)
                pale = theme.muted if sides == 1 else mix(ink, theme.ink, 0.2)
                draw_text(painter, below, detail, small, pale, LEFT)
