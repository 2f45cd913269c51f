"""A night's date, label, centre, lanes, oil pattern, note and handicap."""

import datetime
from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QGroupBox,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.domain.sheet.handicap import USUAL_TERMS, Terms
from bowlingqt.domain.sheet.record import Night, name_key, tidy
from bowlingqt.ui.views.common.completion import complete_from
from bowlingqt.ui.views.common.dialogs import FormDialog, plain_label
from bowlingqt.ui.views.common.fields import date_edit, date_of
from bowlingqt.ui.views.sheet.number_edits import LanesEdit
from bowlingqt.ui.wording.translation import tr


class NightDialog(FormDialog):
    def __init__(
        self,
        parent: QWidget,
        night: Night,
        labels: Mapping[str, Night],
        centres: list[str],
        oils: list[str],
    ) -> None:
        super().__init__(parent, tr("Night details"))
        self._night, self._labels = night, labels
        self._shown_date = night.date or datetime.date.today()
        self.date = date_edit(self._shown_date)
        self.label = QLineEdit(night.label, placeholderText=tr("A league, a tournament, practice"))
        self.centre, self.oil = QLineEdit(night.centre), QLineEdit(night.oil)
        self.note = QLineEdit(night.note)
        self.lanes = LanesEdit(night.lanes, tr("7, or 7-8 for a pair"))
        self.clear_names = QCheckBox(tr("&Clear the names"))
        self.clear_names.hide()
        self._warning = plain_label()
        complete_from(self.label, [each.label for each in labels.values()])
        complete_from(self.centre, centres)
        complete_from(self.oil, oils)
        self.handicap = QGroupBox(tr("&Handicap"), checkable=True)
        self.base = QSpinBox(minimum=1, maximum=PERFECT_GAME)
        self.percent = QSpinBox(minimum=1, maximum=100, suffix="%")
        self._show_terms(night.terms)

        form = QFormLayout()
        form.addRow(tr("&League or event"), self.label)
        form.addRow(tr("&Date"), self.date)
        form.addRow(tr("C&entre"), self.centre)
        form.addRow(tr("L&anes"), self.lanes)
        form.addRow(tr("O&il pattern"), self.oil)
        form.addRow(tr("&Note"), self.note)
        terms = QFormLayout(self.handicap)
        terms.addRow(tr("&Base"), self.base)
        terms.addRow(tr("&Percent"), self.percent)
        terms.addRow(
            plain_label(tr("Averages come from this league's earlier games, or Bowler > Details."))
        )
        by_hand = plain_label(tr("To give pins by hand, type them after a name: Lily +40."))
        self.column.addLayout(form)
        self.column.addWidget(self.handicap)
        self.column.addWidget(by_hand)
        self.column.addWidget(self.clear_names)
        self.column.addWidget(self._warning)
        self.lanes.textChanged.connect(self._check_lanes)
        self._check_lanes()
        self.setMinimumWidth(self.fontMetrics().height() * 26)
        self.label.textChanged.connect(self._recall)
        self.handicap.clicked.connect(self._need_label)
        self.label.setFocus()

    def night(self) -> Night:
        date = date_of(self.date)
        terms = Terms(self.base.value(), self.percent.value())
        known = self._labels.get(name_key(self.label.text()))
        return replace(
            self._night,
            # Left alone, a date that is not known yet stays so.
            date=self._night.date if date == self._shown_date else date,
            label=known.label if known else tidy(self.label.text()),
            centre=tidy(self.centre.text()),
            oil=tidy(self.oil.text()),
            note=self.note.text().strip(),
            lanes=self.lanes.lanes or (),
            terms=terms if self.handicap.isChecked() else None,
        )

    def _check_lanes(self) -> None:
        legal = self.lanes.lanes is not None
        self.ok.setEnabled(legal)
        self._warning.setText(self.lanes.advice())
        self._warning.setHidden(legal)

    def _show_terms(self, terms: Terms | None) -> None:
        self.handicap.setChecked(terms is not None)
        self.base.setValue((terms or USUAL_TERMS).base)
        self.percent.setValue((terms or USUAL_TERMS).percent)

    def _recall(self, label: str) -> None:
        """A label brings its handicap and its centre with it."""
        if known := self._labels.get(name_key(label)):
            if known.terms:
                self._show_terms(known.terms)
            self.centre.setText(self.centre.text() or known.centre)

    def _need_label(self, handicapped: bool) -> None:
        if handicapped and not self.label.text().strip():
            self.label.setText(tr("League"))
