"""The whole photo, with an outline round each row that was found. The wheel zooms in."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QPixmap,
    QPolygonF,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView

from bowlingqt.formats.read.photo.readings import Corners, PhotoPage
from bowlingqt.ui.views.common.theme import theme_of
from bowlingqt.ui.wording.translation import tr

_MOST_ZOOM = 6.0
_ZOOM_STEP = 1.3
_NOTCH = 120
_FOUND = Qt.GlobalColor.green
"""It lies on the photo, not on the palette."""


class WholePhoto(QGraphicsView):
    row_chosen = Signal(int)
    """With its place among the page's lines."""

    def __init__(self) -> None:
        super().__init__()
        self._scene = QGraphicsScene(self)
        self.setScene(self._scene)
        self._page: PhotoPage | None = None
        self._current: Corners | None = None
        self.outlines: list[QPolygonF] = []
        self._zoom, self._pressed = 1.0, QPointF()
        self.setAccessibleName(tr("The whole photo"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setBackgroundBrush(theme_of(self).page)
        self.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignHCenter)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorUnderMouse)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setAcceptDrops(False)

    def show_page(self, page: PhotoPage, current: Corners | None) -> None:
        if page is not self._page:
            picture = QPixmap()
            picture.loadFromData(page.jpeg)
            self._scene.clear()
            smooth = Qt.TransformationMode.SmoothTransformation
            self._scene.addPixmap(picture).setTransformationMode(smooth)
            self._scene.setSceneRect(picture.rect())
            width, height = picture.width(), picture.height()
            self.outlines = [
                QPolygonF([QPointF(x * width, y * height) for x, y in line.corners])
                for line in page.lines
            ]
            self._page = page
            self._zoom_to(1)
        self._current = current
        self.viewport().update()

    def drawForeground(self, painter: QPainter, rect: object) -> None:
        for line, outline in zip(
            self._page.lines if self._page else (), self.outlines, strict=True
        ):
            current = line.corners == self._current
            for colour, more in ((Qt.GlobalColor.black, 2), (_FOUND, 0)):
                pen = QPen(colour, (3 if current else 1) + more)
                pen.setCosmetic(True)
                painter.setPen(pen)
                painter.drawPolygon(outline)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._zoom_to(self._zoom)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._zoom_to(self._zoom * _ZOOM_STEP ** (event.angleDelta().y() / _NOTCH))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in ("+", "-"):
            self._zoom_to(self._zoom * _ZOOM_STEP ** (1 if event.text() == "+" else -1))
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if (event.position() - self._pressed).manhattanLength() < self.fontMetrics().height() / 2:
            at, rule = self.mapToScene(event.position().toPoint()), Qt.FillRule.OddEvenFill
            for row, outline in enumerate(self.outlines):
                if outline.containsPoint(at, rule):
                    self.row_chosen.emit(row)
                    return

    def _zoom_to(self, zoom: float) -> None:
        self._zoom = min(max(zoom, 1), _MOST_ZOOM)
        whole, room = self._scene.sceneRect(), self.viewport().size()
        if not whole.isEmpty():
            fit = min(room.width() / whole.width(), room.height() / whole.height())
            self.setTransform(QTransform.fromScale(fit * self._zoom, fit * self._zoom))
