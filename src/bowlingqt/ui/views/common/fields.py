"""Fields that several dialogs have."""

import datetime

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QComboBox, QDateEdit

from bowlingqt.domain.game.rules import RULES
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr


def rules_combo() -> QComboBox:
    combo = QComboBox()
    combo.setAccessibleName(tr("Rules"))
    for rules in RULES.values():
        combo.addItem(words.rules_name(rules), rules.name)
    return combo


def date_edit(date: datetime.date) -> QDateEdit:
    edit = QDateEdit(QDate(date.year, date.month, date.day))
    edit.setCalendarPopup(True)
    edit.setDisplayFormat("yyyy-MM-dd")
    return edit


def date_of(edit: QDateEdit) -> datetime.date:
    date = edit.date()
    return datetime.date(date.year(), date.month(), date.day())
