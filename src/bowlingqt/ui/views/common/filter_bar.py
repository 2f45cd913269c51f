"""A row of choices that picks games from the book."""

import datetime
from collections.abc import Sequence
from sqlite3 import Connection

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QWidget

from bowlingqt.domain.game.rules import RULES
from bowlingqt.storage import history
from bowlingqt.storage.selection import Selection
from bowlingqt.ui.views.sheet.night_dialog import date_edit, date_of
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr

Choices = dict[str, list[str]]
_SEASON_MONTH = 8  # Leagues begin after the summer, and the season on the first of August.


def choices(db: Connection) -> Choices:
    """What the book has to choose from."""
    details: tuple[history.Detail, ...] = ("label", "centre", "oil", "ball")
    return {"bowler": history.bowlers(db) + history.teams(db)} | {
        detail: history.used(db, detail) for detail in details
    }


def _periods() -> list[tuple[str, datetime.date | None, datetime.date | None]]:
    today, day = datetime.date.today(), datetime.timedelta(days=1)
    season = datetime.date(today.year - (today.month < _SEASON_MONTH), _SEASON_MONTH, 1)
    return [
        (tr("Any date"), None, None),
        (tr("Last 30 days"), today - 30 * day, None),
        (tr("This season"), season, None),
        (tr("Last season"), season.replace(year=season.year - 1), season - day),
        (tr("This year"), today.replace(month=1, day=1), None),
    ]


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self, any_rules: bool = True) -> None:
        super().__init__()
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self.lists = {
            "bowler": self._combo(tr("Bowler"), tr("All bowlers")),
            "label": self._combo(tr("Label"), tr("All labels")),
        }
        self.period = self._combo(tr("Dates"), *(name for name, *_ in _periods()), tr("Between…"))
        today = datetime.date.today()
        self.first, self.last = date_edit(today.replace(month=1, day=1)), date_edit(today)
        for edit, name in ((self.first, tr("From")), (self.last, tr("To"))):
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
        self.lists["ball"] = self._combo(tr("Ball"), tr("All balls"))
        self._row.addStretch()
        for combo in (*self.lists.values(), self.period, self.rules):
            combo.currentIndexChanged.connect(self._chosen)

    def offer(self, found: Choices) -> None:
        """Fill the lists, keeping what is chosen. A list with nothing to choose is hidden."""
        for name, combo in self.lists.items():
            _fill(combo, found.get(name, []))

    def selection(self) -> Selection:
        periods, index = _periods(), self.period.currentIndex()
        between = (date_of(self.first), date_of(self.last))
        first, last = periods[index][1:] if index < len(periods) else between
        chosen = {name: combo.currentData() for name, combo in self.lists.items()}
        return Selection(
            **chosen, rules=RULES.get(self.rules.currentData()), first=first, last=last
        )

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
            edit.setVisible(self.period.currentIndex() == self.period.count() - 1)
        self.changed.emit()


def _fill(combo: QComboBox, texts: Sequence[str]) -> None:
    chosen, any_text = combo.currentData(), combo.itemText(0)
    combo.blockSignals(True)
    combo.clear()
    combo.addItem(any_text)
    for text in texts:
        combo.addItem(text, text)
    combo.setCurrentIndex(max(0, combo.findData(chosen)))
    combo.blockSignals(False)
    combo.setVisible(bool(texts))
    if view := combo.view():
        view.setMinimumWidth(min(view.sizeHintForColumn(0) + 32, 480))
