"""What to practise: the leaves by kind, under the one to start with."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QHBoxLayout, QTabBar, QVBoxLayout

from bowlingqt.domain.statistics.practice import Kind, advice, kind_of
from bowlingqt.ui.models.plots import Side
from bowlingqt.ui.models.statistics_models import LeavesModel
from bowlingqt.ui.views.common.card import Card
from bowlingqt.ui.views.common.drawing import LEFT
from bowlingqt.ui.views.common.label import Label, heading
from bowlingqt.ui.views.common.styles import FlatButton
from bowlingqt.ui.views.statistics.chart_panel import notice_label
from bowlingqt.ui.views.statistics.figure_card import PADDING
from bowlingqt.ui.views.statistics.leave_list import LeaveList
from bowlingqt.ui.wording import practice_words
from bowlingqt.ui.wording.translation import tr

_KINDS = list(Kind)


class PracticeCard(Card):
    leave_chosen = Signal(object, object)
    """With the leave, and the tries at it."""

    def __init__(self) -> None:
        super().__init__()
        self._sides: Sequence[Side] = ()
        self._picked = False
        self._model = LeavesModel()
        self._model.setParent(self)
        self.advice = Label(self, LEFT, bold=True)
        self.games = FlatButton(tr("Show ga&mes…"))
        self.games.setToolTip(tr("The games in which the chosen leave was left"))
        self.kinds = QTabBar(drawBase=False, expanding=False)
        self.kinds.setAccessibleName(tr("Kind of leave"))
        for kind in _KINDS:
            self.kinds.addTab(practice_words.kind_title(kind))
        self.summary, self._hint = Label(self, LEFT, muted=True), Label(self, LEFT, muted=True)
        self._hint.setText(practice_words.about_splits())
        self.leaves = LeaveList(self._model)
        self.no_leaves = notice_label(
            tr("Mark the pins left standing on the sheet's pin deck to see which leaves cost most")
        )
        self.kinds.currentChanged.connect(self._pick)
        self.leaves.activated.connect(self._choose)
        self.games.clicked.connect(self._choose)

        top = QHBoxLayout()
        top.addWidget(heading(tr("What to practise")), 1)
        top.addWidget(self.games)
        column = QVBoxLayout(self)
        column.setContentsMargins(PADDING, 7, 7, 6)
        column.setSpacing(4)
        column.addLayout(top)
        for widget in (self.advice, self.kinds, self.summary, self._hint):
            column.addWidget(widget)
        column.addWidget(self.leaves, 1)
        column.addWidget(self.no_leaves, 1)

    def show_sides(self, sides: Sequence[Side]) -> None:
        self._sides, leaves = sides, sides[0].figures.leaves
        kinds = [kind for kind in Kind if any(kind in side.practice.kinds for side in sides)]
        wanted = _KINDS[self.kinds.currentIndex()]
        if not self._picked:
            wanted = kind_of(worst.leave) if (worst := advice(leaves)) else Kind.SINGLE
        if kinds:
            with QSignalBlocker(self.kinds):
                for at in range(len(_KINDS)):
                    self.kinds.setTabVisible(at, True)
                self.kinds.setCurrentIndex(_KINDS.index(wanted if wanted in kinds else kinds[0]))
                for at, kind in enumerate(_KINDS):
                    self.kinds.setTabVisible(at, kind in kinds)
        self.advice.setText(practice_words.what_to_practise(leaves))
        self.advice.setVisible(bool(self.advice.text()))
        for widget in (self.games, self.kinds, self.leaves):
            widget.setVisible(bool(kinds))
        self.no_leaves.setVisible(not kinds)
        self._show_kind()

    def _pick(self) -> None:
        self._picked = True
        self._show_kind()

    def _show_kind(self) -> None:
        kind = _KINDS[self.kinds.currentIndex()]
        self._model.show(self._sides, kind)
        self.leaves.setCurrentIndex(self._model.index(0, 0))
        tries = self._sides[0].practice.kinds.get(kind)
        self.summary.setText(practice_words.summary(tries) if tries else "")
        self.summary.setVisible(bool(tries))
        self._hint.setVisible(bool(tries) and kind is Kind.SPLIT)

    def _choose(self) -> None:
        if (row := self.leaves.currentIndex().row()) >= 0:
            leave, _ = self._model.rows[row]
            known = (side.practice.leaves for side in self._sides)
            self.leave_chosen.emit(leave, next(each[leave] for each in known if leave in each))
