"""A page of statistics: the figures, a chart and the leaves."""

import datetime
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from bowlingqt.domain.game.pins import leave_name
from bowlingqt.domain.statistics.practice import Kind, kind_of
from bowlingqt.ui.models.plots import Plot, Point, Report, Side, extent, score_ticks
from bowlingqt.ui.views.common.drawing import CENTRE, RIGHT, draw_card
from bowlingqt.ui.views.common.theme import paper_theme
from bowlingqt.ui.views.printing.ink import grey, write
from bowlingqt.ui.views.printing.paper import WIDTH, Block, Document
from bowlingqt.ui.views.statistics.leave_list import draw_leave
from bowlingqt.ui.wording import practice_words, statistics_words, words
from bowlingqt.ui.wording.translation import tr

# More than half of any page, so that each report has its own.
_HEIGHT = 1240
_LINE, _GAP = 26, 12
_CHART_TOP, _LEAVES_TOP = 320, 720
_LEAVES, _LEAVE_HEIGHT = 6, 66


def of_reports(title: str, scope: str, reports: Sequence[Report]) -> Document:
    note = words.dotted(scope, words.day(datetime.date.today()))
    return Document(title, note, [Block(_HEIGHT, partial(_draw, each)) for each in reports])


def _draw(report: Report, painter: QPainter) -> None:
    side, plot = report
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    write(painter, QRect(0, 0, WIDTH * 3 // 5, 50), side.name, 30, bold=True)
    counted = statistics_words.counted(side.figures)
    write(painter, QRect(WIDTH * 3 // 5, 0, WIDTH * 2 // 5, 50), counted, align=RIGHT)
    _draw_figures(painter, side)
    _draw_chart(painter, plot)
    if side.figures.leaves:
        _draw_leaves(painter, side)
    painter.restore()


def _draw_figures(painter: QPainter, side: Side) -> None:
    figures, titles = side.figures, statistics_words.card_titles()
    step = (WIDTH + _GAP) // len(titles)
    for at, (figure, detail) in enumerate(statistics_words.headlines(figures)):
        card = QRect(at * step, 60, step - _GAP, 110)
        draw_card(painter, card, paper_theme().card, QPen(grey(0.5), 1), 8)
        row = QRect(card.left() + 10, card.top() + 6, card.width() - 16, _LINE)
        write(painter, row, titles[at], 14, bold=True)
        write(painter, row.adjusted(0, _LINE, 0, 2 * _LINE - 6), figure, 34, bold=True)
        write(painter, row.translated(0, 72), detail, 13)
    step = (WIDTH + 3 * _GAP) // 3
    for at, (title, text) in enumerate(statistics_words.further_figures(figures).items()):
        line, column = divmod(at, 3)
        place = QRect(column * step, 186 + line * (_LINE + 4), step - 3 * _GAP, _LINE)
        write(painter, place.adjusted(0, 0, -place.width() // 2, 0), title, 14)
        write(painter, place.adjusted(place.width() // 2, 0, 0, 0), text, 14, True, RIGHT)


def _draw_chart(painter: QPainter, plot: Plot) -> None:
    (layer,) = plot.layers
    write(painter, QRect(0, _CHART_TOP, WIDTH, _LINE), plot.title, 18, bold=True)
    area = QRect(44, _CHART_TOP + 44, WIDTH - 50, 290)
    below = area.bottom() if layer.points else _CHART_TOP
    write(painter, QRect(0, below + _LINE + 2, WIDTH, _LINE), plot.note, 13)
    if not layer.points:
        return
    step = plot.bar_step
    left, right, low, high = extent(layer.points, step)

    def place(point: Point) -> QPointF:
        across, up = (point.x - left) / (right - left), (point.y - low) / (high - low)
        return QPointF(area.left() + across * area.width(), area.bottom() - up * area.height())

    for value in score_ticks(low, high):
        y = place(Point(left, value)).y()
        painter.setPen(grey(0.8))
        painter.drawLine(QLineF(area.left(), y, area.right(), y))
        write(painter, QRect(0, round(y) - 10, 36, 20), str(value), 13, align=RIGHT)
    for x, text in plot.ticks or ():
        if left <= x <= right:
            at = QRect(round(place(Point(x, low)).x()) - 40, area.bottom() + 4, 80, 20)
            write(painter, at, text, 13, align=CENTRE)
    painter.setBrush(grey(0.55))
    for point in layer.points:
        painter.setPen(Qt.PenStyle.NoPen)
        if step:
            corner = place(Point(point.x - step * 0.4, point.y))
            painter.drawRect(bar := QRectF(corner, place(Point(point.x + step * 0.4, 0))))
            above = QRect(round(bar.left()), round(bar.top()) - 20, round(bar.width()), 20)
            write(painter, above, point.figure, 13, align=CENTRE)
        else:
            radius = 4 if len(layer.points) < 400 else 2
            painter.drawEllipse(place(point), radius, radius)
    painter.setPen(QPen(paper_theme().ink, 2.5, c=Qt.PenCapStyle.RoundCap))
    for one, other in pairwise(layer.line):
        if one.stretch == other.stretch:
            painter.drawLine(place(one), place(other))


def _draw_leaves(painter: QPainter, side: Side) -> None:
    title = QRect(0, _LEAVES_TOP, WIDTH, _LINE)
    write(painter, title, tr("What to practise"), 18, bold=True)
    write(painter, title, practice_words.what_to_practise(side.figures.leaves), align=RIGHT)
    step = (WIDTH + 2 * _GAP) // len(Kind)
    kinds = side.practice.kinds
    for column, kind in enumerate(each for each in Kind if each in kinds):
        row = QRect(column * step, _LEAVES_TOP + 38, step - 2 * _GAP, _LINE)
        write(painter, row, practice_words.kind_title(kind), bold=True)
        write(painter, row.translated(0, _LINE - 2), practice_words.summary(kinds[kind]), 13)
        painter.setPen(grey(0.5))
        painter.drawLine(row.left(), row.top() + 54, row.right(), row.top() + 54)
        leaves = [each for each in side.figures.leaves if kind_of(each.leave) is kind]
        for at, each in enumerate(leaves[:_LEAVES]):
            top = row.top() + 62 + at * _LEAVE_HEIGHT
            pale = paper_theme()._replace(rule=grey(0.75))
            draw_leave(painter, QRectF(row.left(), top, 56, 56), each.leave, pale)
            upper = QRect(row.left() + 66, top + 4, 92, 24)
            beside = QRect(upper.right() + 4, upper.top(), row.right() - upper.right() - 4, 24)
            write(painter, upper, leave_name(each.leave), bold=True)
            write(painter, upper.translated(0, 22), statistics_words.pins_lost(each), 12)
            write(painter, beside, statistics_words.leave_made(each), 14, align=RIGHT)
            if trend := side.practice.leaves[each.leave].trend:
                write(
                    painter, beside.translated(0, 22), practice_words.trend(trend), 12, align=RIGHT
                )
