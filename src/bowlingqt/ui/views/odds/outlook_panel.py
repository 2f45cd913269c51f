"""The Outlook panel: a row a team and a bowler, what is needed, and the choice of target."""

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QMoveEvent,
)
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHBoxLayout,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.domain.odds.distribution import Distribution
from bowlingqt.domain.odds.forecast import Forecast
from bowlingqt.domain.odds.prospects import Aim
from bowlingqt.domain.odds.team_odds import Standing
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.ui.views.common.card import Card
from bowlingqt.ui.views.common.dialogs import plain_label
from bowlingqt.ui.views.common.drawing import LEFT, RIGHT
from bowlingqt.ui.views.common.label import Label, heading
from bowlingqt.ui.views.common.lifetime import discard
from bowlingqt.ui.views.odds.outlook_row import OutlookHeadings, OutlookRow
from bowlingqt.ui.views.odds.team_row import TeamRow
from bowlingqt.ui.wording import forecast_words, match_words
from bowlingqt.ui.wording.translation import tr

_FEWEST_ROWS = 3
_NARROWEST_SPREAD = 40
# In lines of text: a line of the sheet at its least, and all else on the page but our rows.
_SHEET_LINE, _THE_REST = 3.4, 13
_LEAVING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)


class _ScoreBox(QSpinBox):
    left = Signal()

    def __init__(self) -> None:
        super().__init__(minimum=1, maximum=PERFECT_GAME)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("Target score, without handicap"))

    def focusNextPrevChild(self, forward: bool) -> bool:
        self.left.emit()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _LEAVING:
            self.left.emit()
        else:
            super().keyPressEvent(event)


class _Rows(QScrollArea):
    """As tall as its rows where there is room. Where there isn't, the sheet comes first."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.rows: list[OutlookRow] = []
        self.fewest = _FEWEST_ROWS
        self.body = QWidget()
        self._column = QVBoxLayout(self.body)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addStretch()
        self.setWidget(self.body)
        self.body.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def match(self, count: int) -> None:
        if count == len(self.rows):
            return
        while len(self.rows) > count:
            self._column.removeWidget(self.rows[-1])
            discard(self.rows.pop())
        while len(self.rows) < count:
            self._column.insertWidget(len(self.rows), row := OutlookRow())
            self.rows.append(row)
            row.show()
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(0, sum(row.height() for row in self.rows))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, sum(row.height() for row in self.rows[: self.fewest]))


class OutlookPanel(Card):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Outlook"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.title, self.basis = heading(), Label(self, LEFT, muted=True)
        self.target = QComboBox(maxVisibleItems=15, minimumContentsLength=13)
        self.target.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.target.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.target.setAccessibleName(tr("Target"))
        self.score = _ScoreBox()
        self.series = QComboBox(maxVisibleItems=15)
        self.series.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.series.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.series.setAccessibleName(tr("Games in the series"))
        self.teams: list[TeamRow] = []
        self._team_rows = QVBoxLayout()
        self._team_rows.setSpacing(0)
        self._team_headings = OutlookHeadings()
        self._team_headings.hide()
        self._rows = _Rows()
        self.rows = self._rows.rows
        self._headings = OutlookHeadings(self._rows.body)
        # Always two lines, so that the sheet never moves with the length of the advice.
        self.advice = plain_label()
        self.advice.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        prompt = Label(self, RIGHT, muted=True)
        prompt.setText(tr("Target"))
        top = QHBoxLayout()
        top.setSpacing(6)
        top.addWidget(self.title, 1)
        for widget in (self.series, prompt, self.target, self.score):
            top.addWidget(widget)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 6, 12, 8)
        column.setSpacing(2)
        column.addLayout(top)
        column.addWidget(self._team_headings)
        column.addLayout(self._team_rows)
        column.addWidget(self._headings)
        column.addWidget(self._rows, 1)
        column.addWidget(self.advice)
        column.addWidget(self.basis)

    def show_forecast(self, forecast: Forecast | None, sheet: Sheet, current: bool) -> None:
        self._rows.match(len(sheet.lines))
        self._share_height()
        if forecast is None or not current:
            self.title.setText(self.title.text() or tr("Outlook"))
            self.advice.setText(tr("Working out the odds…"))
            self.basis.clear()
            for row in (*self.teams, *self.rows):
                row.grey()
            return
        self.title.setText(forecast_words.title(forecast))
        self._show_teams(forecast)
        by_frame = (
            "" if forecast.target is Aim.MATCH else tr("By frame", "how the chance has moved")
        )
        self._headings.name_chances(forecast_words.chance_heading(forecast), by_frame)
        scores = _scores(
            (odds.prospect.distribution, odds.added) for odds in forecast.odds.values()
        )
        for row, line in zip(self.rows, sheet.lines, strict=True):
            row.show_line(forecast, line, scores)
        self.advice.setText(forecast_words.advice(forecast, sheet))
        self.basis.setText(forecast_words.basis(forecast, sheet))
        for label in (self.advice, self.basis):
            label.setToolTip(f"<p>{escape(label.text())}</p>")
        if sheet.turn:
            self._rows.ensureWidgetVisible(self.rows[sheet.turn.line], 0, 0)

    def _show_teams(self, forecast: Forecast) -> None:
        while len(self.teams) > len(forecast.teams):
            self._team_rows.removeWidget(self.teams[-1])
            discard(self.teams.pop())
        while len(self.teams) < len(forecast.teams):
            self.teams.append(TeamRow())
            self._team_rows.addWidget(self.teams[-1])
        series = match_words.series_heading(forecast.games)
        self._team_headings.name_chances(tr("Chance to win this game"), series)
        self._team_headings.setVisible(bool(self.teams))
        match = forecast.target is Aim.MATCH
        self._headings.setVisible(not match)
        # Where a team is one line, as in a Baker match, that line's row would say the same again.
        self._rows.setVisible(not match or len(forecast.sheet.lines) > len(self.teams))
        games = (odds.game for odds in forecast.teams)
        scores = _scores((game.distribution, 0) for game in games if isinstance(game, Standing))
        for row, odds in zip(self.teams, forecast.teams, strict=True):
            row.show_team(forecast, odds, scores)
        self._share_height()

    def _share_height(self) -> None:
        """The sheet's lines get smaller to make room for our rows, but never scroll for them."""
        page, rows = self.parentWidget(), self.rows
        if page and rows:
            taken = self.fontMetrics().height() * (_SHEET_LINE * len(rows) + _THE_REST)
            # A team has a bar on the sheet, and a row here.
            room = int(page.height() - taken) // rows[0].height() - 2 * len(self.teams)
            fewest = max(1, _FEWEST_ROWS - len(self.teams), room)
            if fewest != self._rows.fewest:
                self._rows.fewest = fewest
                self._rows.updateGeometry()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._share_height()

    def hasHeightForWidth(self) -> bool:
        # The wrapped advice would have the layout take the height wished for as the least.
        return False


def _scores(finals: Iterable[tuple[Distribution, int]]) -> range:
    """One scale for everyone's picture, so that they can be compared by eye."""
    ends = [final.percentile(percent) + added for final, added in finals for percent in (1, 99)]
    low, high = min(ends, default=0), max(ends, default=0)
    margin = max(2, (_NARROWEST_SPREAD - (high - low)) // 2)
    # In tens, so that most balls leave the scale as it is.
    return range((low - margin) // 10 * 10, (high + margin) // 10 * 10 + 10)
