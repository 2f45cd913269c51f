"""The breakdown: what it is by, its table, and what the differences in it mean."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QRect, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from bowlingqt.domain.statistics.chance import main_measure
from bowlingqt.domain.statistics.credit import By
from bowlingqt.ui.models.breakdown_model import NAME, Breakdown, BreakdownModel, Column
from bowlingqt.ui.models.sheet_model import Index
from bowlingqt.ui.views.common.dialogs import plain_label
from bowlingqt.ui.views.common.drawing import CENTRE, LEFT, RIGHT, draw_text
from bowlingqt.ui.views.common.label import Label
from bowlingqt.ui.views.common.row_table import row_table
from bowlingqt.ui.views.common.theme import sized, theme_of
from bowlingqt.ui.views.statistics.figure_card import PADDING
from bowlingqt.ui.wording.breakdown_words import way_title
from bowlingqt.ui.wording.translation import tr

_SMALL = 0.64
_UP, _DOWN = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder
_IN_ORDER = {By.SEASON: _DOWN, By.MONTH: _DOWN, By.LANE: _UP, By.SIDE: _UP}
"""These begin sorted by name, and the others with the best first."""


class BreakdownPanel(QWidget):
    changed = Signal()
    group_chosen = Signal(str, str)
    """With what the breakdown is by, and the group's name."""

    def __init__(self) -> None:
        super().__init__()
        self.by = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.by.setAccessibleName(tr("Break down by"))
        self.by.currentIndexChanged.connect(self._pick)
        self.picked: By | None = None
        """What the user chose to break down by. It holds whatever the filters leave."""
        label = QLabel(tr("Break &down by"))
        label.setBuddy(self.by)
        self._scope = Label(self, RIGHT, muted=True)
        self.model = BreakdownModel()
        table = self.table = row_table(self.model, tr("Breakdown"), ())
        table.setItemDelegate(_Cells(self.model, table))
        table.setFrameShape(QTableView.Shape.NoFrame)
        table.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * 2.2))
        header = table.horizontalHeader()
        header.setDefaultAlignment(CENTRE)
        header.setFont(sized(self.font(), self.fontMetrics().height() * 0.72))
        table.setSortingEnabled(True)
        header.sectionClicked.connect(self._click)
        header.sortIndicatorChanged.connect(self._sort)
        self.sort_by = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.sort_by.setAccessibleName(tr("Sort by"))
        self.sort_by.activated.connect(self._sort_best_first)
        sort_label = QLabel(tr("S&ort by"))
        sort_label.setBuddy(self.sort_by)
        self._sorted: tuple[Column, Qt.SortOrder] | None = None
        self._fresh = False
        self.verdict, self._remarks = plain_label(), Label(self, LEFT, muted=True)
        table.selectionModel().currentRowChanged.connect(self._judge)
        table.activated.connect(self._choose)

        top = QHBoxLayout()
        for widget in (label, self.by, sort_label, self.sort_by):
            top.addWidget(widget)
            top.addSpacing(4 if isinstance(widget, QLabel) else PADDING)
        top.addWidget(self._scope, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(PADDING - 2, 6, PADDING - 2, 6)
        column.setSpacing(6)
        column.addLayout(top)
        column.addWidget(table, 1)
        column.addWidget(self.verdict)
        column.addWidget(self._remarks)

    def show_breakdown(self, ways: Sequence[By], breakdown: Breakdown | None, scope: str) -> None:
        with QSignalBlocker(self.by):
            self.by.clear()
            for by in ways:
                self.by.addItem(way_title(by), by.value)
            self.by.setCurrentIndex(ways.index(breakdown.by) if breakdown else -1)
        if breakdown is None:
            return
        model, header = self.model, self.table.horizontalHeader()
        kept = self._sorted if breakdown.by is model.breakdown.by else None
        model.show(breakdown)
        self._scope.setText(scope)
        self._remarks.setText(model.remarks())
        self._remarks.setVisible(bool(self._remarks.text()))
        self.sort_by.clear()
        for at in range(model.columnCount()):
            self.sort_by.addItem(str(model.headerData(at, Qt.Orientation.Horizontal)))
        header.setMinimumSectionSize(self.fontMetrics().height() * 3)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self._fit()
        if kept and kept[0] in model.columns:
            column, order = kept
        elif breakdown.by in _IN_ORDER:
            column, order = NAME, _IN_ORDER[breakdown.by]
        else:
            column, order = main_measure(breakdown.groups), _DOWN
        self._sort(model.columns.index(column) if column in model.columns else 0, order)

    def notes(self) -> list[str]:
        return [text for text in (self.verdict.text(), self._remarks.text()) if text]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Each column has room for its title and figures, and they share what is left."""
        header, line = self.table.horizontalHeader(), self.fontMetrics().height()
        small, widths = QFontMetrics(sized(self.font(), line * _SMALL)), []
        for at in range(self.sort_by.count()):
            details = (self.model.cell(row, at).detail for row in range(min(self.model.size(), 20)))
            title = header.fontMetrics().horizontalAdvance(self.sort_by.itemText(at)) + line
            widths.append(max(title, 12 + max(map(small.horizontalAdvance, details), default=0)))
        if widths:
            widths[0] = max(widths[0], 7 * line)
            bar = self.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent)
            spare = max(0, self.width() - 2 * PADDING - bar - sum(widths))
            for at, width in enumerate(widths):
                header.resizeSection(at, width + spare * (1 if at else 2) // (len(widths) + 1))

    def _pick(self) -> None:
        self.picked = By(self.by.currentData())
        self.changed.emit()

    def _click(self, column: int) -> None:
        if self._fresh:
            self._sort_best_first(column)

    def _sort_best_first(self, column: int) -> None:
        self._sort(column, _DOWN if column else _UP)

    def _sort(self, column: int, order: Qt.SortOrder) -> None:
        if not 0 <= column < len(self.model.columns):
            return
        kind, header = self.model.columns[column], self.table.horizontalHeader()
        self._fresh = not self._sorted or self._sorted[0] != kind
        self._sorted = (kind, order)
        with QSignalBlocker(header):
            header.setSortIndicator(column, order)
        self.sort_by.setCurrentIndex(column)
        self.model.sort(column, order)
        self._judge()

    def _judge(self) -> None:
        self.verdict.setText(self.model.verdict(max(0, self.table.currentIndex().row())))

    def _choose(self, index: QModelIndex) -> None:
        self.group_chosen.emit(self.model.breakdown.by.value, self.model.group(index.row()).name)


class _Cells(QStyledItemDelegate):
    """A figure over what it is made of."""

    def __init__(self, model: BreakdownModel, view: QTableView) -> None:
        super().__init__(view)
        self._model, self._view = model, view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        figure, detail = self._model.cell(index.row(), index.column())
        theme, font = theme_of(self._view), self._view.font()
        line, place = self._view.fontMetrics().height(), QRect(option.rect)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(place, theme.wash)
        place.adjust(6, 0, -6, 0)
        if detail:
            below = QRect(place.left(), place.center().y() + 1, place.width(), line * 9 // 10)
            draw_text(painter, below, detail, sized(font, line * _SMALL), theme.muted)
            place.setBottom(below.top() + 1)
        bold = index.column() in (0, self._view.horizontalHeader().sortIndicatorSection())
        align = CENTRE if index.column() else LEFT
        draw_text(painter, place, figure, sized(font, line * 0.78, bold), theme.ink, align)
        painter.restore()
