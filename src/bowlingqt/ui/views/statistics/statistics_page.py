"""The Statistics tab: filters, the main figures, a chart or a breakdown, and the leaves."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QGridLayout,
    QHBoxLayout,
    QHeaderView,
    QSizePolicy,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from bowlingqt.ui.models.plots import Side
from bowlingqt.ui.models.statistics_models import FiguresModel
from bowlingqt.ui.views.common import styles
from bowlingqt.ui.views.common.card import Card
from bowlingqt.ui.views.common.filter_bar import FilterBar
from bowlingqt.ui.views.common.row_table import row_table
from bowlingqt.ui.views.common.styles import FlatButton
from bowlingqt.ui.views.common.theme import theme_of
from bowlingqt.ui.views.statistics.breakdown_panel import BreakdownPanel
from bowlingqt.ui.views.statistics.chart_panel import ChartPanel, notice_label
from bowlingqt.ui.views.statistics.figure_card import FigureCard, Swatch
from bowlingqt.ui.views.statistics.practice_card import PracticeCard
from bowlingqt.ui.views.window.main_window import MARGIN
from bowlingqt.ui.wording.statistics_words import (
    card_titles,
    good_games,
    good_games_title,
    headlines,
)
from bowlingqt.ui.wording.translation import tr

_GAP = 10
ALL_FIGURES, BREAKDOWN = 4, 5
"""The views that follow the charts."""


class StatisticsPage(QWidget):
    shown = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.filters = (FilterBar(any_rules=False), FilterBar(any_rules=False))
        self._swatches = (Swatch(0), Swatch(1))
        self.compare = QCheckBox(tr("&Compare"))
        self.compare.setToolTip(tr("Two bowlers, or two periods, side by side"))
        self.shared = QCheckBox(tr("Sha&red frames"))
        self.shared.setChecked(True)
        self.shared.setToolTip(tr("Count a bowler's frames in Baker and other shared games"))
        self.shared.hide()
        self.cards = [FigureCard(title) for title in card_titles()]
        self.good_games = FigureCard(good_games_title())
        self.views = QTabBar(drawBase=False, expanding=False)
        self.views.setAccessibleName(tr("Chart"))
        for title in (
            tr("Games"),
            tr("Spread", "of scores"),
            tr("By frame", "the average"),
            tr("By game"),
            tr("All figures"),
            tr("Breakdown"),
        ):
            self.views.addTab(title)
        self.save = FlatButton(tr("&Save picture…"))
        self.save.setEnabled(False)
        self.print = FlatButton(tr("&Print…"))
        self.print.setToolTip(tr("This page, or a report for each bowler"))
        self.panel, self.breakdown, self.practice = ChartPanel(), BreakdownPanel(), PracticeCard()
        self._figures = FiguresModel()
        self.table = row_table(self._figures, tr("All figures"), ())
        self.table.setFrameShape(self.table.Shape.NoFrame)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.notice, self._body = notice_label(), QWidget()

        top = QGridLayout()
        for side, bar in enumerate(self.filters):
            top.addWidget(self._swatches[side], side, 0)
            top.addWidget(bar, side, 1)
        top.addWidget(self.shared, 0, 2)
        top.addWidget(self.compare, 0, 3)
        top.setColumnStretch(1, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(MARGIN, 8, MARGIN, 4)
        column.setSpacing(_GAP)
        column.addLayout(top)
        column.addWidget(self.notice, 1)
        column.addWidget(self._body, 1)
        self._lay_out_body()
        self.compare.toggled.connect(self._show_second)
        self._show_second(False)
        self.setFocusProxy(self.views)
        self.show_notice("")

    def show_notice(self, text: str) -> None:
        """In place of the figures."""
        self.notice.setText(text)
        self._body.hide()
        self.notice.show()

    def show_sides(self, sides: Sequence[Side]) -> None:
        names = [side.name for side in sides]
        figures = zip(*(headlines(side.figures) for side in sides), strict=True)
        for card, each in zip(self.cards, figures, strict=True):
            card.show_figures(names, each)
        self.good_games.show_figures(names, [good_games(side.figures) for side in sides])
        self.good_games.setVisible(any(side.figures.good_games.made for side in sides))
        self._figures.show(sides)
        self.practice.show_sides(sides)
        self._below.setStretch(0, 17 if any(side.figures.leaves for side in sides) else 32)
        self.notice.hide()
        self._body.show()

    def show_view(self, index: int) -> None:
        """A breakdown takes the whole width."""
        self.panel.setVisible(index < ALL_FIGURES)
        self.table.setVisible(index == ALL_FIGURES)
        self.breakdown.setVisible(index == BREAKDOWN)
        self.practice.setVisible(index != BREAKDOWN)
        self.save.setVisible(index < ALL_FIGURES)

    def sizeHint(self) -> QSize:
        return QSize(60, 32) * self.fontMetrics().height()

    def showEvent(self, event: QShowEvent) -> None:
        self._restyle()
        self.shown.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._restyle()

    def _restyle(self) -> None:
        theme = theme_of(self)
        focus = f"QTabBar::tab:selected:focus {{ background: {theme.wash.name()}; }}"
        narrow = "QTabBar::tab { padding-left: 9px; padding-right: 9px; }"
        for tabs in (self.views, self.practice.kinds):
            tabs.setStyleSheet(styles.tabs(theme, 2) + focus + narrow)

    def _show_second(self, comparing: bool) -> None:
        for widget in (*self._swatches, self.filters[1]):
            widget.setVisible(comparing)

    def _lay_out_body(self) -> None:
        cards = QHBoxLayout()
        for figure in (*self.cards[:2], self.good_games, *self.cards[2:]):
            cards.addWidget(figure, 6 if figure is self.cards[0] else 5)
        charts = Card()
        choice = QHBoxLayout()
        choice.addWidget(self.views, 1)
        for button in (self.save, self.print):
            choice.addWidget(button, 0, Qt.AlignmentFlag.AlignVCenter)
        left = QVBoxLayout(charts)
        left.setContentsMargins(3, 4, 3, 4)
        left.addWidget(self.panel, 1)
        left.addWidget(self.table, 1)
        left.addWidget(self.breakdown, 1)
        # Seen together, even for a moment, they would stretch the window.
        self.table.hide()
        self.breakdown.hide()
        below = self._below = QHBoxLayout()
        for card in (charts, self.practice):
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
            below.addWidget(card, 10)
        body = QVBoxLayout(self._body)
        body.setContentsMargins(0, 0, 0, 0)
        body.setSpacing(_GAP)
        body.addLayout(cards)
        lower = QVBoxLayout()
        lower.setSpacing(4)
        lower.addLayout(choice)
        lower.addLayout(below, 1)
        body.addLayout(lower, 1)
