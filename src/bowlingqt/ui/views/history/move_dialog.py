"""Asks for the night that games are to join, and says what would come of it."""

import datetime
from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from bowlingqt.ui.views.common.dialogs import FormDialog, plain_label
from bowlingqt.ui.views.common.fields import date_edit, date_of
from bowlingqt.ui.wording.translation import tr


class MoveDialog(FormDialog):
    chosen = Signal()

    def __init__(
        self,
        parent: QWidget,
        what: str,
        nights: Mapping[int, str],
        suggested: int | None,
        date: datetime.date | None,
    ) -> None:
        """With a `date` to begin from, a new night is offered too. Without, it is a merge."""
        super().__init__(parent, tr("Move to another night") if date else tr("Merge two nights"))
        self.ok.setText(tr("Move", "games, to another night") if date else tr("Merge"))
        self._ids: list[int | None] = [None, *nights] if date else [*nights]
        self.night = QComboBox(maxVisibleItems=20, minimumContentsLength=48)
        self.night.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.night.addItems([tr("A new night") if x is None else nights[x] for x in self._ids])
        self.night.setCurrentIndex(self._ids.index(suggested))
        self.date = date_edit(date or datetime.date.today())
        self.outcome = plain_label()
        self.outcome.setMinimumHeight(self.fontMetrics().lineSpacing() * 5)
        form = QFormLayout()
        form.addRow(tr("&To", "a night") if date else tr("&Into", "a night"), self.night)
        form.addRow(tr("&Date"), self.date)
        form.setRowVisible(self.date, date is not None)
        self.column.addWidget(plain_label(what))
        self.column.addLayout(form)
        self.column.addWidget(self.outcome)
        self.setMinimumWidth(self.fontMetrics().height() * 28)
        self.night.currentIndexChanged.connect(self.chosen)
        self.date.dateChanged.connect(self.chosen)
        self.night.setFocus()

    @property
    def night_id(self) -> int | None:
        return self._ids[self.night.currentIndex()]

    @property
    def target(self) -> int | datetime.date:
        """A night's id, or the date of a new one."""
        return date_of(self.date) if self.night_id is None else self.night_id

    def explain(self, outcome: str, possible: bool) -> None:
        self.date.setEnabled(self.night_id is None)
        self.outcome.setText(outcome)
        self.ok.setEnabled(possible)
