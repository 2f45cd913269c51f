"""Text and cards, for any painter."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen

from bowlingqt.ui.views.common.theme import sized

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_ONE_LINE = int(Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip)
_WRAPPED = int(Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip)


def fitted_font(font: QFont, text: str, width: int) -> QFont:
    """The font, made up to a third smaller if the text is too wide."""
    needed = QFontMetrics(font).horizontalAdvance(text)
    if needed <= width or font.pixelSize() < 0:
        return font
    pixels = int(font.pixelSize() * max(width / needed, 0.67))
    return sized(font, max(pixels, min(font.pixelSize(), 9)), font.bold(), font.italic())


def draw_text(
    painter: QPainter,
    rect: QRect,
    text: str,
    font: QFont,
    colour: QColor,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """Plain text. To fit it is shrunk, then wrapped if there is room, and at last shortened."""
    if not text:
        return
    painter.setFont(font)
    painter.setPen(colour)
    flow = _ONE_LINE
    if painter.fontMetrics().horizontalAdvance(text) > rect.width():
        painter.setFont(fitted_font(font, text, rect.width()))
        flow, text = _squeezed(painter.fontMetrics(), rect, text)
    painter.drawText(rect, align.value | flow, text)


def _squeezed(metrics: QFontMetrics, rect: QRect, text: str) -> tuple[int, str]:
    if metrics.horizontalAdvance(text) <= rect.width():
        return _ONE_LINE, text
    wrapped = metrics.boundingRect(rect, Qt.TextFlag.TextWordWrap, text)
    if wrapped.width() <= rect.width() and wrapped.height() <= rect.height():
        return _WRAPPED, text
    return _ONE_LINE, metrics.elidedText(text, Qt.TextElideMode.ElideRight, rect.width())


def draw_card(painter: QPainter, rect: QRect, fill: QColor, edge: QPen, radius: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(edge)
    painter.setBrush(fill)
    inset = edge.widthF() / 2
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius)
