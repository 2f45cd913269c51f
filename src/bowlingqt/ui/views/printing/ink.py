"""How everything on paper is written: its font, its greys and a line of text."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPainter

from bowlingqt.ui.views.common.drawing import LEFT, draw_text
from bowlingqt.ui.views.common.theme import mix, paper_theme, sized

ABSOLUTE = Qt.AlignmentFlag.AlignAbsolute


def font(size: int, bold: bool = False) -> QFont:
    """Without ligatures, so that a search of the PDF finds a name as it is spelt."""
    made = sized(QGuiApplication.font(), size, bold)
    made.setFeature(QFont.Tag("liga"), 0)
    return made


def grey(share: float) -> QColor:
    return mix(paper_theme().ink, paper_theme().card, share)


def write(
    painter: QPainter,
    rect: QRect,
    text: str,
    size: int = 15,
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """A name that reads from right to left stays in line with the others."""
    if text:
        draw_text(painter, rect, text, font(size, bold), paper_theme().ink, align | ABSOLUTE)
