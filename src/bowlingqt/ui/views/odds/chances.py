"""Small pictures of the odds, for any painter."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.domain.odds.distribution import Distribution
from bowlingqt.ui.views.common.theme import Theme, mix

# Neighbouring scores share a column, which keeps a long game's picture quick to draw.
_COLUMNS = 40


def greyed(theme: Theme) -> Theme:
    """For figures that the sheet has moved on from."""
    return theme._replace(ink=theme.rule, muted=theme.rule, accent=theme.rule)


def draw_bar(painter: QPainter, rect: QRect, chance: float, theme: Theme) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for share, colour in ((1, mix(theme.rule, theme.card, 0.6)), (chance, theme.accent)):
        bar = QRectF(rect.x(), rect.y(), rect.width() * share, rect.height())
        radius = min(bar.width(), bar.height()) / 2
        painter.setBrush(colour)
        painter.drawRoundedRect(bar, radius, radius)


def draw_spread(
    painter: QPainter,
    rect: QRect,
    final: Distribution,
    likely: tuple[int, int],
    scores: range,
    theme: Theme,
) -> None:
    """The chance of each of these final scores, with the likely ones darker."""
    low, high = likely
    step = -(-len(scores) // _COLUMNS)
    starts = scores[::step]
    heights = [
        sum(final.chances[max(0, start - final.lowest) : max(0, start + step - final.lowest)])
        for start in starts
    ]
    width, tallest = rect.width() / len(starts), max(heights)
    inside: list[QRect] = []
    outside: list[QRect] = []
    for column, (start, chance) in enumerate(zip(starts, heights, strict=True)):
        if height := round(rect.height() * chance / tallest):
            left, right = round(column * width), round((column + 1) * width)
            bar = QRect(rect.x() + left, rect.bottom() - height, right - left, height)
            (inside if low - step < start <= high else outside).append(bar)
    painter.setPen(Qt.PenStyle.NoPen)
    floor = QRect(rect.x(), rect.bottom(), rect.width(), 1)
    pale = mix(theme.accent, theme.card, 0.6)
    for bars, colour in (([floor], theme.rule), (outside, pale), (inside, theme.accent)):
        painter.setBrush(colour)
        painter.drawRects(bars)


def draw_course(painter: QPainter, rect: QRect, chances: Sequence[float], theme: Theme) -> None:
    """How a chance has moved, from the start at the left to the tenth at the right."""
    area = QRectF(rect).adjusted(2, 2, -2, -1)
    points = [
        QPointF(area.x() + area.width() * frame / FRAMES, area.bottom() - area.height() * chance)
        for frame, chance in enumerate(chances)
    ]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(rect, mix(theme.rule, theme.card, 0.75))
    painter.setPen(QPen(theme.accent, 1.5))
    painter.drawLines([QLineF(one, other) for one, other in pairwise(points)])
    painter.setBrush(theme.accent)
    painter.drawEllipse(points[-1], 1.6, 1.6)
