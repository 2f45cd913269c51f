"""The Statistics tab: filters, the main figures, a chart, and the leaves."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QEvent, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QPixmap, QRegion, QShowEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QGridLayout,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QSizePolicy,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from bowlingqt.ui.models.plots import Plot, Side
from bowlingqt.ui.models.statistics_models import FiguresModel, LeavesModel
from bowlingqt.ui.views.common import styles
from bowlingqt.ui.views.common.card import Card
from bowlingqt.ui.views.common.dialogs import plain_label
from bowlingqt.ui.views.common.drawing import CENTRE, LEFT
from bowlingqt.ui.views.common.filter_bar import FilterBar
from bowlingqt.ui.views.common.label import Label, heading
from bowlingqt.ui.views.common.row_table import row_table
from bowlingqt.ui.views.common.styles import FlatButton
from bowlingqt.ui.views.common.theme import theme_of
from bowlingqt.ui.views.statistics.figure_card import PADDING, FigureCard, Swatch
from bowlingqt.ui.views.statistics.leave_list import LeaveList
from bowlingqt.ui.views.window.main_window import MARGIN
from bowlingqt.ui.wording.statistics_words import card_titles, headlines
from bowlingqt.ui.wording.translation import tr

_GAP = 10


def _notice(text: str = "") -> QLabel:
    """Words in the middle of a space that has nothing to show."""
    label = plain_label(text)
    label.setAlignment(CENTRE)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return label


class ChartPanel(QWidget):
    """A chart with its title, key and note: all that a saved picture holds."""

    def __init__(self) -> None:
        super().__init__()
        self.title, self.note, self.notice = heading(), Label(self, LEFT, muted=True), _notice()
        self._key = [(Swatch(side), Label(self, LEFT, muted=True)) for side in range(2)]
        top = QHBoxLayout()
        top.addWidget(self.title)
        top.addStretch()
        for swatch, name in self._key:
            top.addWidget(swatch)
            top.addWidget(name)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(PADDING - 2, 6, PADDING - 2, 6)
        self._column.addLayout(top)
        self._column.addWidget(self.notice, 1)
        self._column.addWidget(self.note)

    def hold(self, chart: QWidget) -> None:
        self._column.insertWidget(1, chart, 1)

    def frame(self, plot: Plot, drawn: bool) -> None:
        self.title.setText(plot.title)
        for side, (swatch, name) in enumerate(self._key):
            swatch.setVisible(len(plot.layers) > 1)
            name.setText(plot.layers[side].name if side < len(plot.layers) else "")
        for label in (self.note, self.notice):
            label.setText(plot.note)
        self.note.setVisible(drawn and bool(plot.note))
        self.notice.setVisible(not drawn)

    def picture(self) -> bytes:
        """As a PNG file, twice as fine as an ordinary screen."""
        picture = QPixmap(self.size() * 2)
        picture.setDevicePixelRatio(2)
        picture.fill(theme_of(self).card)
        self.render(picture, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
        file = QBuffer()
        picture.save(file, "PNG")
        return bytes(file.data().data())


class StatisticsPage(QWidget):
    shown = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.filters = (FilterBar(any_rules=False), FilterBar(any_rules=False))
        self._swatches = (Swatch(0), Swatch(1))
        self.compare = QCheckBox(tr("&Compare"))
        self.compare.setToolTip(tr("Two bowlers, or two periods, side by side"))
        self.cards = [FigureCard(title) for title in card_titles()]
        self.views = QTabBar(drawBase=False, expanding=False)
        self.views.setAccessibleName(tr("Chart"))
        for title in (
            tr("Games"),
            tr("Spread", "of scores"),
            tr("By frame", "the average"),
            tr("By game"),
            tr("All figures"),
        ):
            self.views.addTab(title)
        self.save = FlatButton(tr("&Save picture…"))
        self.save.setEnabled(False)
        self.panel = ChartPanel()
        self._figures, self._leaves = FiguresModel(), LeavesModel()
        self.table = row_table(self._figures, tr("All figures"), ())
        self.table.setFrameShape(self.table.Shape.NoFrame)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.leaves = LeaveList(self._leaves)
        self.no_leaves = _notice(
            tr("Mark the pins left standing on the sheet's pin deck to see which leaves cost most")
        )
        self.notice, self._body = _notice(), QWidget()

        top = QGridLayout()
        for side, bar in enumerate(self.filters):
            top.addWidget(self._swatches[side], side, 0)
            top.addWidget(bar, side, 1)
        top.addWidget(self.compare, 0, 2)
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
        self._figures.show(sides)
        self._leaves.show(sides)
        self.leaves.setVisible(bool(self._leaves.rows))
        self.no_leaves.setVisible(not self._leaves.rows)
        self._below.setStretch(0, 17 if self._leaves.rows else 32)
        self.notice.hide()
        self._body.show()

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
        self.views.setStyleSheet(styles.tabs(theme, 2) + focus + narrow)

    def _show_second(self, comparing: bool) -> None:
        for widget in (*self._swatches, self.filters[1]):
            widget.setVisible(comparing)

    def _lay_out_body(self) -> None:
        cards = QHBoxLayout()
        for figure in self.cards:
            cards.addWidget(figure, 1)
        charts, leaves = Card(), Card()
        choice = QHBoxLayout()
        choice.setContentsMargins(0, 0, 4, 0)
        choice.addWidget(self.views, 1)
        choice.addWidget(self.save, 0, Qt.AlignmentFlag.AlignVCenter)
        left = QVBoxLayout(charts)
        left.setContentsMargins(3, 4, 3, 4)
        left.setSpacing(2)
        left.addLayout(choice)
        left.addWidget(self.panel, 1)
        left.addWidget(self.table, 1)
        right = QVBoxLayout(leaves)
        right.setContentsMargins(PADDING, 12, 6, 6)
        right.addWidget(heading(tr("Leaves that cost the most pins")))
        right.addWidget(self.leaves, 1)
        right.addWidget(self.no_leaves, 1)
        below = self._below = QHBoxLayout()
        for card in (charts, leaves):
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
            below.addWidget(card, 10)
        body = QVBoxLayout(self._body)
        body.setContentsMargins(0, 0, 0, 0)
        body.setSpacing(_GAP)
        body.addLayout(cards)
        body.addLayout(below, 1)
