"""A line's strip of the photo, stretched so that each frame stands over our own."""

from itertools import pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.formats.read.photo.readings import Strip
from bowlingqt.ui.views.common.drawing import draw_card
from bowlingqt.ui.views.common.theme import theme_of
from bowlingqt.ui.views.sheet.line_columns import Columns
from bowlingqt.ui.wording.translation import tr

_LOWEST, _TALLEST = 1.4, 3.0
"""In boxes."""


class StripView(QWidget):
    def __init__(self, strip: Strip) -> None:
        super().__init__()
        self._picture, self._borders = QPixmap(), strip.borders
        self._picture.loadFromData(strip.jpeg)
        self._frame: int | None = None
        self.setAccessibleName(tr("This line in the photo"))

    def point_at(self, frame: int | None) -> None:
        if frame != self._frame:
            self._frame = frame
            self.update()

    def height_for(self, width: int) -> int:
        columns = Columns(width, 1)
        across = (self._borders[-1] - self._borders[0]) * self._picture.width()
        natural = self._picture.height() * columns.frames.width() / max(across, 1)
        return round(min(max(natural, _LOWEST * columns.unit), _TALLEST * columns.unit))

    def paintEvent(self, event: QPaintEvent) -> None:
        columns, picture = Columns(self.width(), self.height()), self._picture
        cells = [columns.name, *map(columns.frame, range(FRAMES)), columns.total]
        scale = columns.frames.width() / max(self._borders[-1] - self._borders[0], 0.01)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for cell, (start, end) in zip(cells, pairwise((0, *self._borders, 1)), strict=True):
                target = QRectF(cell)
                # What lies beside the frames may be squeezed to fit, but is not stretched.
                if cell is cells[0]:
                    target.setLeft(max(target.left(), target.right() - end * scale))
                elif cell is cells[-1]:
                    target.setWidth(min(target.width(), (end - start) * scale))
                width = picture.width()
                source = QRectF(start * width, 0, (end - start) * width, picture.height())
                if not source.isEmpty():
                    painter.drawPixmap(target, picture, source)
            if self._frame is not None:
                theme, clear = theme_of(self), Qt.GlobalColor.transparent
                # Two colours, of which one stands out on any screen.
                for edge in (QPen(theme.card, 5), QPen(theme.accent, 3)):
                    draw_card(painter, cells[1 + self._frame], QColor(clear), edge, 3)
