"""The leaves: each one's picture, how often it was made, its trend and the pins that it cost."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from bowlingqt.domain.game.pins import ALL_PINS, Leave, leave_name
from bowlingqt.domain.statistics.figures import LeaveRate
from bowlingqt.domain.statistics.practice import Direction
from bowlingqt.ui.models.sheet_model import Index
from bowlingqt.ui.models.statistics_models import LeavesModel
from bowlingqt.ui.views.common.drawing import LEFT, RIGHT, draw_card, draw_text
from bowlingqt.ui.views.common.theme import Theme, mix, sized, theme_of
from bowlingqt.ui.views.odds.chances import draw_bar
from bowlingqt.ui.views.sheet.pin_deck import pin_rect
from bowlingqt.ui.views.statistics.figure_card import side_colour
from bowlingqt.ui.wording import practice_words
from bowlingqt.ui.wording.statistics_words import UNKNOWN, leave_made, pins_lost
from bowlingqt.ui.wording.translation import tr


class LeaveList(QListView):
    def __init__(self, model: LeavesModel) -> None:
        super().__init__(uniformItemSizes=True)
        self.setModel(model)
        self.setItemDelegate(_Row(model, self))
        self.setAccessibleName(tr("Leaves, by the pins that they cost"))
        self.setFrameShape(QListView.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)


class _Row(QStyledItemDelegate):
    def __init__(self, model: LeavesModel, view: QListView) -> None:
        super().__init__(view)
        self._model, self._view = model, view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, round(self._view.fontMetrics().height() * 3.3))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        leave, rates = self._model.rows[index.row()]
        theme, font = theme_of(self._view), self._view.font()
        line, row = self._view.fontMetrics().height(), QRect(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_HasFocus:
            draw_card(painter, row, theme.card, QPen(theme.accent, 1.5), 6)
        draw_leave(painter, QRectF(row.left() + 4, row.top(), line * 3, row.height()), leave, theme)
        rest = row.adjusted(line * 4, 0, -8, 0)
        middle, width = rest.center().y(), rest.width() * 36 // 100
        name = QRect(rest.left(), middle - line, width, line)
        draw_text(painter, name, leave_name(leave), sized(font, line * 0.88, True), theme.ink, LEFT)
        if first := rates[0]:
            small, ink = sized(font, line * 0.7), theme.accent if len(rates) > 1 else theme.muted
            draw_text(painter, name.translated(0, line), pins_lost(first), small, ink, LEFT)
        trend = self._model.trend(leave) if len(rates) == 1 else None
        if trend:
            place = QRect(name.right() + 6, middle + 2, rest.right() - name.right() - 6, line)
            inks = {Direction.BETTER: theme.accent, Direction.WORSE: theme.alert}
            small, colour = sized(font, line * 0.7), inks.get(trend.direction, theme.muted)
            draw_text(painter, place, practice_words.trend(trend), small, colour, RIGHT)
        for side, rate in enumerate(rates):
            top = middle + round((side - (len(rates) + bool(trend)) / 2) * line * 1.15)
            place = QRect(name.right() + 6, top, rest.right() - name.right() - 6, line)
            _draw_rate(painter, place, rate, side, font, theme)
        painter.restore()


def draw_leave(painter: QPainter, area: QRectF, leave: Leave, theme: Theme) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for pin in ALL_PINS:
        painter.setBrush(theme.accent if pin in leave else mix(theme.rule, theme.card, 0.3))
        painter.drawEllipse(pin_rect(pin, area).adjusted(0.6, 0.6, -0.6, -0.6))


def _draw_rate(
    painter: QPainter, place: QRect, leave: LeaveRate | None, side: int, font: QFont, theme: Theme
) -> None:
    thick = place.height() * 7 // 10
    bar = QRect(place.left(), place.center().y() - thick // 2, place.width() // 3, thick)
    if leave:
        share = leave.rate.made / leave.rate.tried
        draw_bar(painter, bar, share, theme._replace(accent=side_colour(theme, side)))
    text = leave_made(leave) if leave else UNKNOWN
    beside = place.adjusted(bar.width() + 6, 0, 0, 0)
    draw_text(painter, beside, text, sized(font, place.height() * 0.8), theme.ink, RIGHT)
