"""Fields that several dialogs have."""

import datetime
import re

from PySide6.QtCore import QDate, QSignalBlocker, Qt
from PySide6.QtGui import QFocusEvent, QGuiApplication, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QComboBox, QDateEdit, QToolTip

from bowlingqt.domain.game.rules import RULES
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr

_BREAKS = "-/. "
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_AltGr)


def rules_combo() -> QComboBox:
    combo = QComboBox()
    combo.setAccessibleName(tr("Rules"))
    for rules in RULES.values():
        combo.addItem(words.rules_name(rules), rules.name)
    return combo


class DateEdit(QDateEdit):
    """Takes a date as typed, year first, wherever the cursor stands.

    Qt's own field moves on by itself after a year, so that the dash then skips the month.
    """

    def __init__(self, date: datetime.date) -> None:
        super().__init__(QDate(date.year, date.month, date.day))
        self._typed = ""
        self.setCalendarPopup(True)
        self.setDisplayFormat("yyyy-MM-dd")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = event.key(), event.text()
        if event.matches(QKeySequence.StandardKey.Paste):
            self._typed = re.sub("[/. ]", "-", QGuiApplication.clipboard().text().strip()[:20])
            self._take()
        elif re.fullmatch("[0-9]", text):
            # A dash that is left out is understood.
            whole = re.fullmatch("[0-9]{4}(-[0-9]{2})?", self._typed)
            self._type(f"{self._typed}{'-' if whole else ''}{text}")
        elif self._typed and text and text in _BREAKS:
            self._type(f"{self._typed.removesuffix('-')}-")
        elif self._typed and key == Qt.Key.Key_Backspace:
            self._type(self._typed[:-1])
        elif self._typed and key == Qt.Key.Key_Escape:
            self._type("")
        elif key in _MODIFIERS or self._take():
            super().keyPressEvent(event)

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> object:
        """An input method would keep the digits to itself."""
        return query != Qt.InputMethodQuery.ImEnabled and super().inputMethodQuery(query)

    def focusNextPrevChild(self, forward: bool) -> bool:
        self._take()
        return super().focusNextPrevChild(forward)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._take()
        super().focusOutEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._take()
        super().mousePressEvent(event)

    def _type(self, typed: str) -> None:
        self._typed = typed
        with QSignalBlocker(self.lineEdit()):
            self.lineEdit().setText(typed)
        if not typed:
            self.setDate(self.date())
        elif re.search("-.*-..", typed):
            self._take()

    def _take(self) -> bool:
        """False if what was typed is no date. One number alone is for the part at the cursor."""
        typed, self._typed = self._typed, ""
        if not typed:
            return True
        old, date = self.date(), QDate()
        if whole := re.fullmatch("([0-9]{4})-?([0-9]{1,2})-?([0-9]{1,2})", typed):
            date = QDate(*map(int, whole.groups())) if typed.count("-") != 1 else date
        elif re.fullmatch("[0-9]{1,4}", typed):
            parts = [old.year(), old.month(), old.day()]
            parts[0 if len(typed) == 4 else self.currentSectionIndex()] = int(typed)
            date = QDate(*parts)
        legal = date.isValid() and date >= self.minimumDate()
        self.setDate(date if legal else old)
        if whole:  # So that Tab goes on to the next field.
            self.setCurrentSection(QDateEdit.Section.DaySection)
        if not legal:
            text = tr("That is no date. Type the year, month and day, such as 2025-03-26")
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), text, self)
        return legal


def date_edit(date: datetime.date) -> QDateEdit:
    return DateEdit(date)


def date_of(edit: QDateEdit) -> datetime.date:
    date = edit.date()
    return datetime.date(date.year(), date.month(), date.day())
