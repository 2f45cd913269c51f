"""A row of choices that picks games from the book."""

import datetime
from collections.abc import Sequence

from PySide6.QtCore import QDate, QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QWidget

from bowlingqt.domain.game.rules import RULES
from bowlingqt.ui.models.filters import Choices, Filters, Period, period_titles
from bowlingqt.ui.views.common.fields import date_edit, date_of
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self, any_rules: bool = True) -> None:
        super().__init__()
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self.lists = {
            "bowler": self._combo(tr("Bowler"), tr("All bowlers")),
            "team": self._combo(tr("Team"), tr("All teams")),
            "label": self._combo(tr("League or event"), tr("All leagues", "and events")),
        }
        self.period = self._combo(tr("Dates"), *period_titles().values())
        today = datetime.date.today()
        self.first, self.last = date_edit(today.replace(month=1, day=1)), date_edit(today)
        for edit, name in ((self.first, tr("From", "a date")), (self.last, tr("To", "a date"))):
            edit.setAccessibleName(name)
            edit.setKeyboardTracking(False)
            edit.dateChanged.connect(self._chosen)
            self._row.addWidget(edit)
            edit.hide()
        self.rules = self._combo(tr("Rules"), *([tr("All rules")] if any_rules else []))
        for rules in RULES.values():
            self.rules.addItem(words.rules_name(rules), rules.name)
        self.lists["centre"] = self._combo(tr("Centre"), tr("All centres"))
        self.lists["oil"] = self._combo(tr("Oil pattern"), tr("All patterns"))
        self.lists["ball"] = self._combo(
            tr("Ball", "the bowling ball"), tr("All balls", "bowling balls")
        )
        self._row.addStretch()
        for combo in (*self.lists.values(), self.period, self.rules):
            combo.currentIndexChanged.connect(self._chosen)

    def offer(self, found: Choices) -> None:
        """Fill the lists, keeping what is chosen. A list with nothing to choose is hidden."""
        for name, combo in self.lists.items():
            _fill(combo, found.get(name, []))

    def chosen(self) -> Filters:
        return Filters(
            names={name: combo.currentData() for name, combo in self.lists.items()},
            rules=RULES.get(self.rules.currentData()),
            period=Period(self.period.currentIndex()),
            between=(date_of(self.first), date_of(self.last)),
        )

    def choose(self, filters: Filters) -> None:
        for name, combo in self.lists.items():
            combo.setCurrentIndex(max(0, combo.findData(filters.names[name])))
        self.rules.setCurrentIndex(
            max(0, self.rules.findData(filters.rules and filters.rules.name))
        )
        for edit, day in zip((self.first, self.last), filters.between, strict=True):
            edit.setDate(QDate(day.year, day.month, day.day))
        self.period.setCurrentIndex(filters.period)

    def title(self) -> str:
        """What is chosen, in the row's own words."""
        return " · ".join(filter(None, (self.lists["bowler"].currentText(), self.scope())))

    def scope(self) -> str:
        """The title without the bowler."""
        _, *details = self.lists.values()
        parts = []
        parts += [each.currentText() for each in (*details, self.rules) if each.currentIndex() > 0]
        if self.period.currentIndex() == Period.BETWEEN:
            parts.append(f"{self.first.text()} – {self.last.text()}")
        elif self.period.currentIndex() != Period.ANY:
            parts.append(self.period.currentText())
        return " · ".join(parts)

    def _combo(self, name: str, *items: str) -> QComboBox:
        combo = QComboBox(maxVisibleItems=20)
        combo.setAccessibleName(name)
        combo.addItems(items)
        combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        combo.setMinimumContentsLength(9)
        combo.setMinimumWidth(self.fontMetrics().height() * 3)
        self._row.addWidget(combo)
        return combo

    def _chosen(self) -> None:
        for edit in (self.first, self.last):
            edit.setVisible(self.period.currentIndex() == Period.BETWEEN)
        self.changed.emit()


def _fill(combo: QComboBox, texts: Sequence[str]) -> None:
    chosen, any_text = combo.currentData(), combo.itemText(0)
    with QSignalBlocker(combo):
        combo.clear()
        combo.addItem(any_text)
        for text in texts:
            combo.addItem(text, text)
        combo.setCurrentIndex(max(0, combo.findData(chosen)))
    combo.setVisible(bool(texts))
    if view := combo.view():
        view.setMinimumWidth(min(view.sizeHintForColumn(0) + 32, 480))
