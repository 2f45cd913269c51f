"""A label for anything that a user may have typed."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from bowlingqt.ui.views.common.drawing import CENTRE, LEFT, draw_text
from bowlingqt.ui.views.common.theme import sized, theme_of


class Label(QLabel):
    """One line of plain text in the theme's colours, which never forces its window wider."""

    def __init__(
        self,
        parent: QWidget | None = None,
        align: Qt.AlignmentFlag = CENTRE,
        muted: bool = False,
        bold: bool = False,
    ) -> None:
        super().__init__(parent)
        self.muted = muted
        self._align = align
        self.setTextFormat(Qt.TextFormat.PlainText)
        if bold:
            self.setFont(sized(self.font(), self.fontInfo().pixelSize(), bold=True))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        if text := self.text():
            theme = theme_of(self)
            colour = theme.muted if self.muted else theme.ink
            with QPainter(self) as painter:
                draw_text(painter, self.rect(), text, self.font(), colour, self._align)


def heading(text: str = "") -> Label:
    """What a card is about."""
    label = Label(None, LEFT, muted=True, bold=True)
    label.setText(text)
    return label
