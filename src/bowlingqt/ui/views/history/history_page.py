"""The History tab: filters, nights, games, and the chosen game beneath."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QSplitter,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from bowlingqt.ui.models.history_models import ORDERS, TEAM_COLUMN, GamesModel, NightsModel
from bowlingqt.ui.views.common.drawing import LEFT
from bowlingqt.ui.views.common.filter_bar import FilterBar
from bowlingqt.ui.views.common.label import Label
from bowlingqt.ui.views.common.row_table import day_width, row_table
from bowlingqt.ui.views.common.styles import FlatButton
from bowlingqt.ui.views.sheet.preview import Preview
from bowlingqt.ui.views.window.main_window import MARGIN
from bowlingqt.ui.wording.translation import tr


class HistoryPage(QWidget):
    shown = Signal()

    def __init__(self, nights: NightsModel, games: GamesModel) -> None:
        super().__init__()
        line = self.fontMetrics().height()
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search bowlers, teams, leagues, notes, dates and scores"))
        self.search.setMinimumWidth(line * 7)
        self.filters = FilterBar()
        self.deleted = QCheckBox(tr("Deleted games"))
        self.shared = QCheckBox(tr("Shared games"))
        self.shared.setChecked(True)
        self.shared.setToolTip(
            tr("Baker games, and those with a substitute, that the bowler was in")
        )
        self.shared.hide()
        self.nights = row_table(nights, tr("Nights"), (0, 3.2))
        self.nights.horizontalHeader().setStretchLastSection(False)
        self.nights.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.games = row_table(games, tr("Games"), (0, 7.6, 5.5, 3.3, 7, 3.3, 4, 5))
        self.games.setColumnWidth(0, day_width(self.games))
        self.games.horizontalHeader().moveSection(TEAM_COLUMN, ORDERS.index("bowler"))
        self.games.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.games.horizontalHeader().setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        self.games.horizontalHeader().setSortIndicatorShown(True)
        self.caption = Label(self, LEFT, muted=True)
        self.particulars = Label(self, LEFT, muted=True)
        self.preview = Preview()
        self.correct, self.remove = FlatButton(tr("&Correct…")), FlatButton()
        self.print, self.bowlers = FlatButton(tr("&Print…")), FlatButton(tr("Re&name or merge…"))
        self.move_games, self.merge = FlatButton(tr("&Move…")), FlatButton(tr("Merge nigh&ts…"))

        top = QHBoxLayout()
        top.addWidget(self.search, 1)
        top.addWidget(self.filters, 4)
        top.addWidget(self.shared)
        top.addWidget(self.deleted)
        lists = QSplitter(childrenCollapsible=False)
        lists.addWidget(self.nights)
        lists.addWidget(self.games)
        lists.setSizes([line * 16, line * 48])
        buttons = QHBoxLayout()
        for button in (self.correct, self.move_games, self.remove, self.print):
            buttons.addWidget(button)
        buttons.addStretch()
        buttons.addWidget(self.merge)
        buttons.addWidget(self.bowlers)
        column = QVBoxLayout(self)
        column.setContentsMargins(MARGIN, 8, MARGIN, 4)
        column.addLayout(top)
        column.addWidget(lists, 1)
        column.addWidget(self.caption)
        column.addWidget(self.particulars)
        column.addWidget(self.preview)
        column.addLayout(buttons)

    def sizeHint(self) -> QSize:
        return QSize(60, 32) * self.fontMetrics().height()

    def showEvent(self, event: QShowEvent) -> None:
        self.shown.emit()
