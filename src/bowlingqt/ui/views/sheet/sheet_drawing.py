"""The strokes of a score sheet, for any painter."""

from collections.abc import Collection

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from bowlingqt.domain.game.frame import Shot
from bowlingqt.domain.game.game import BOXES
from bowlingqt.domain.game.notation import MISS
from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.ui.views.common.drawing import LEFT, draw_card, draw_text
from bowlingqt.ui.views.common.theme import Theme, sized
from bowlingqt.ui.views.sheet.line_columns import Columns
from bowlingqt.ui.wording.translation import tr


def mark_text(mark: str, dashes: bool) -> str:
    return MISS if dashes and mark == "0" else mark


def draw_rules(
    painter: QPainter,
    columns: Columns,
    theme: Theme,
    has_turn: bool = False,
    faults: Collection[int] = (),
    frames: bool = True,
) -> None:
    """An empty line: its card, its boxes, and a tint and a flag on each faulty frame."""
    whole, radius = QRect(0, 0, columns.width, columns.height), columns.scale * 0.2
    draw_card(painter, whole, theme.card, QPen(Qt.PenStyle.NoPen), radius)
    for frame in faults:
        painter.fillRect(columns.frame(frame), theme.alert_wash)
        flag = columns.score(frame).adjusted(round(columns.scale * 0.1), 0, 0, 0)
        draw_text(painter, flag, "!", columns.fonts(painter.font()).heading, theme.alert, LEFT)

    def upright(x: int, bottom: int) -> QLineF:
        return QLineF(x + 0.5, 1, x + 0.5, bottom)

    cells = [columns.frames, columns.total] + [columns.games, columns.series] * columns.with_series
    rules = [upright(cell.left(), columns.height - 1) for cell in cells]
    if frames:
        for box in BOXES:
            bottom = columns.waist if box.ball else columns.height - 1
            rules.append(upright(columns.box(box).left(), bottom))
        waist = columns.waist + 0.5
        rules.append(QLineF(columns.frames.left() + 1, waist, columns.total.left(), waist))
    painter.setPen(QPen(theme.rule, 1))
    painter.drawLines(rules)
    edge = QPen(theme.accent, columns.edge) if has_turn else QPen(theme.rule, 1)
    draw_card(painter, whole, QColor(Qt.GlobalColor.transparent), edge, radius)


def draw_shot(
    painter: QPainter, rect: QRect, shot: Shot, font: QFont, theme: Theme, dashes: bool
) -> None:
    """A ball's mark: ringed for a split; slanted, pale and on a dotted line if simulated."""
    ball, size = shot.ball, font.pixelSize()
    colour = theme.accent if shot.clears else theme.alert if ball.foul or ball.split else theme.ink
    if ball.simulated:
        colour = theme.muted
    font = sized(font, size, bold=shot.clears, italic=ball.simulated)
    draw_text(painter, rect, mark_text(shot.mark, dashes), font, colour)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    centre = QRectF(rect).center()
    if ball.split:
        painter.setPen(QPen(colour, max(1.2, size / 15)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(centre, size * 0.68, size * 0.68)
    if ball.simulated:
        painter.setPen(QPen(colour, max(1.2, size / 15), Qt.PenStyle.DotLine))
        under = centre + QPointF(0, size * 0.58)
        painter.drawLine(under - QPointF(size / 2, 0), under + QPointF(size / 2, 0))


def draw_headings(painter: QPainter, columns: Columns, height: int, theme: Theme) -> None:
    """The frame numbers, over the first line."""
    font = columns.fonts(painter.font()).heading
    cells = [(columns.frame(frame), str(frame + 1)) for frame in range(FRAMES)]
    cells.append((columns.total, tr("Total")))
    if columns.with_series:
        cells += [(columns.games, tr("Games")), (columns.series, tr("Series"))]
    for cell, text in cells:
        draw_text(painter, QRect(cell.left(), 0, cell.width(), height), text, font, theme.muted)
