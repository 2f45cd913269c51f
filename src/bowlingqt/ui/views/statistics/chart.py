"""Draws a Plot with pyqtgraph. Its items are made once, and given new data."""

import html
from collections.abc import Callable
from itertools import groupby
from math import nan

import pyqtgraph as pg  # type: ignore[import-untyped]
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QToolTip, QVBoxLayout, QWidget

from bowlingqt.ui.models.plots import Layer, Plot, Point, extent, score_ticks
from bowlingqt.ui.views.common.theme import mix, sized, theme_of
from bowlingqt.ui.views.statistics.date_axis import DateAxis
from bowlingqt.ui.views.statistics.figure_card import side_colour
from bowlingqt.ui.wording.translation import tr

_REACH = 12
"""How many pixels from a dot the mouse may be."""
_BAR_SHARE = 0.8
_MOST_FIGURES = 12
"""Above more bars than these, they would run into each other."""
_SYMBOLS = ("o", "s")
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class Chart(QWidget):
    game_chosen = Signal(object)
    """Its id, which is too long for an int of Qt's."""

    def __init__(self, describe: Callable[[int], str]) -> None:
        """`describe` gives the words for a game, by its id."""
        super().__init__()
        self._describe = describe
        self.plot = Plot("", ())
        self._points: list[Point] = []
        self._current: Point | None = None
        self._days = DateAxis()
        view = self.view = pg.PlotWidget(enableMenu=False, axisItems={"bottom": self._days})
        view.setMouseEnabled(x=False, y=False)
        view.hideButtons()
        view.disableAutoRange()
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        view.viewport().installEventFilter(self)
        self._scores = view.getAxis("left")
        self._scores.setGrid(255)
        self._scores.setZValue(-1000)
        self._bars = [pg.BarGraphItem(x=[], height=[], width=1) for _ in _SYMBOLS]
        self._dots = [pg.ScatterPlotItem() for _ in _SYMBOLS]
        self._lines = [pg.PlotCurveItem(antialias=True) for _ in _SYMBOLS]
        self._ring = pg.ScatterPlotItem()
        self._figures: list[pg.TextItem] = []
        for item in (*self._bars, *self._dots, *self._lines, self._ring):
            view.addItem(item)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(view)

    def show_plot(self, plot: Plot) -> None:
        self.plot = plot
        self.setAccessibleName(plot.title)
        self._draw()

    def place_of(self, point: Point) -> QPoint:
        scene = self.view.getViewBox().mapViewToScene(QPointF(point.x, point.y))
        return QPoint(self.view.mapFromScene(scene))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.plot.layers:
            self._draw()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._point_at(None)
        if not isinstance(event, QMouseEvent):
            return False
        self._point_at(self._nearest(event.position()))
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._choose(event.button() == Qt.MouseButton.LeftButton)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, points = event.key(), self._points
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(True)
        elif points and key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self._point_at(points[0 if key == Qt.Key.Key_Home else -1])
        elif points and key in _STEPS:
            at = points.index(self._current) + _STEPS[Qt.Key(key)] if self._current else len(points)
            self._point_at(points[max(0, min(at, len(points) - 1))])
        else:
            event.ignore()

    def focusInEvent(self, event: QEvent) -> None:
        if self._points and not self._current and self.view.isVisible():
            self._mark(self._points[-1])

    def focusOutEvent(self, event: QEvent) -> None:
        self._mark(None)

    def _draw(self) -> None:
        theme, plot = theme_of(self), self.plot
        font = sized(self.font(), self.fontMetrics().height() * 0.72)
        self.view.setBackground(theme.card)
        for axis in (self._days, self._scores):
            axis.setPen(pg.mkPen(None))
            axis.setTickPen(pg.mkPen(mix(theme.rule, theme.card, 0.5)))
            axis.setTextPen(theme.muted)
            axis.setStyle(tickFont=font, tickLength=0, tickAlpha=255, tickTextOffset=6)
        self._days.setTicks(None if plot.ticks is None else [plot.ticks])
        self._points = []
        for side in range(len(_SYMBOLS)):
            self._draw_layer(side, plot.layers[side] if side < len(plot.layers) else Layer("", ()))
        self._points.sort(key=lambda point: point.x)
        figured = [point for point in self._points if point.figure]
        if len(figured) > _MOST_FIGURES:
            figured = []
        while len(self._figures) < len(figured):
            self._figures.append(pg.TextItem(anchor=(0.5, 1)))
            self.view.addItem(self._figures[-1])
        for item in self._figures:
            item.setText("")
        for item, point in zip(self._figures, figured, strict=False):
            item.setFont(font)
            item.setText(point.figure, theme.ink)
            item.setPos(point.x, point.y)
        self._mark(None)
        if self._points:
            self._fit()

    def _draw_layer(self, side: int, layer: Layer) -> None:
        theme, plot = theme_of(self), self.plot
        colour = side_colour(theme, side)
        width = plot.bar_step * _BAR_SHARE / len(plot.layers)
        shift = (side - (len(plot.layers) - 1) / 2) * width
        points = [point._replace(x=point.x + shift) for point in layer.points]
        if plot.bar_step and len(plot.layers) > 1:
            points = [point._replace(text=f"{layer.name}\n{point.text}") for point in points]
        self._points += points
        xs, ys = [point.x for point in points], [point.y for point in points]
        self._bars[side].setVisible(bool(plot.bar_step and points))
        self._dots[side].setVisible(not plot.bar_step)
        if not plot.bar_step:
            size = 10 if len(points) < 24 else 7 if len(points) < 400 else 4
            pale = mix(colour, theme.card, 0.5 if layer.line else 0)
            self._dots[side].setData(xs, ys, symbol=_SYMBOLS[side], size=size, brush=pale, pen=None)
        elif points:
            self._bars[side].setOpts(x=xs, height=ys, width=width, brush=colour, pen=pg.mkPen(None))
        xs, ys = [], []
        for _, stretch in groupby(layer.line, lambda point: point.stretch):
            for x, y, *_ in (*stretch, Point(nan, nan)):
                xs.append(x)
                ys.append(y)
        pen = pg.mkPen(colour, width=2.4 * self.devicePixelRatioF())
        self._lines[side].setData(xs[:-1], ys[:-1], pen=pen, connect="finite")

    def _fit(self) -> None:
        left, right, low, high = extent(self._points, self.plot.bar_step)
        self.view.setRange(xRange=(left, right), yRange=(low, high), padding=0)
        self._scores.setTicks([[(value, str(value)) for value in score_ticks(low, high)]])

    def _nearest(self, mouse: QPointF) -> Point | None:
        box = self.view.getViewBox()
        at = box.mapSceneToView(self.view.mapToScene(mouse.toPoint()))
        x, y, (wide, tall) = at.x(), at.y(), box.viewPixelSize()
        if step := self.plot.bar_step:
            bar = min(self._points, key=lambda point: abs(point.x - x), default=None)
            return bar if bar and abs(bar.x - x) <= step / 2 else None

        def distance(point: Point) -> float:
            return abs(complex((point.x - x) / wide, (point.y - y) / tall))

        dot = min(self._points, key=distance, default=None)
        return dot if dot and distance(dot) <= _REACH else None

    def _point_at(self, point: Point | None) -> None:
        if point == self._current:
            return
        self._mark(point)
        if point is None:
            QToolTip.hideText()
            return
        # A tip is markup, and names are not.
        tip = f"<p style='white-space:pre'>{html.escape(self.accessibleDescription())}</p>"
        QToolTip.showText(self.view.mapToGlobal(self.place_of(point)), tip, self)

    def _mark(self, point: Point | None) -> None:
        self._current = point
        game = point.game if point else None
        text = tr("The arrow keys move through the chart") if point is None else point.text
        self.setAccessibleDescription(text if game is None else self._describe(game))
        shape = Qt.CursorShape.ArrowCursor if game is None else Qt.CursorShape.PointingHandCursor
        self.view.viewport().setCursor(shape)
        pen = pg.mkPen(theme_of(self).ink, width=2)
        self._ring.setData(pos=[point[:2]] if point else [], size=13, pen=pen, brush=None)

    def _choose(self, wanted: bool) -> None:
        if wanted and self._current and self._current.game is not None:
            QToolTip.hideText()
            self.game_chosen.emit(self._current.game)
