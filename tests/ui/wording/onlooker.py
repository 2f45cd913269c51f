"""Reads all that the window shows, paints or tells a screen reader, and finds the English in it."""

import re

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QPainter
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from bowlingqt.ui.jobs import Job
from tests.ui.wording.mnemonics import clashes, mnemonic_groups

_PROPERTIES = (
    *("text", "title", "windowTitle", "placeholderText", "prefix", "suffix", "iconText"),
    *("toolTip", "statusTip", "whatsThis", "accessibleName", "accessibleDescription"),
    *("informativeText", "detailedText", "specialValueText"),
)
_ROLES = (
    Qt.ItemDataRole.DisplayRole,
    Qt.ItemDataRole.ToolTipRole,
    Qt.ItemDataRole.AccessibleTextRole,
)
_MOST_ROWS = 60
_NOT_ENGLISH = re.compile(
    r"""\b[XF\d]+\b  # bowling marks
    | \(&\w\)  # a mnemonic
    | \((Ctrl\+|Shift\+)*\w\d?\)  # a shortcut, as Qt writes it
    | \(Alt\+\w+\)  # one with an arrow, whose name Qt translates
    | </?p\b[^>]*> | &\#?\w+;  # a tool tip's markup
    | (\w+\ )?\(\*[^)]*\)  # a file pattern
    | [\w-]*\.(csv|dat|json|log|pdf|png|sqlite|txt|xlsx)\b  # a file's name
    | ^bowlingqt$ | ^OK$  # the same in Qt's own translation""",
    re.VERBOSE,
)


class Onlooker:
    """The user's own text must have no Latin letters, and paths must lie in `folder`."""

    def __init__(self, monkeypatch, folder):
        self.texts, self.kinds, self.pages = {}, set(), set()
        self._paths = re.compile(rf"{re.escape(str(folder))}\S*")
        self._excused = set()
        self.clashes = set()
        """Texts that share a key for Alt while both can be reached."""
        draw = QPainter.drawText

        def watched(painter, *arguments):
            self.note("painted", *arguments)
            return draw(painter, *arguments)

        monkeypatch.setattr(QPainter, "drawText", watched)

    def note(self, where, *texts):
        self.texts |= {text: where for text in texts if isinstance(text, str)}

    def excuse(self, text):
        """For a report and the manual, which stay in English, and for a file's own words."""
        self._excused.add(text)

    def english(self):
        return {
            text: where
            for text, where in self.texts.items()
            if text not in self._excused
            and re.search("[A-Za-z]", _NOT_ENGLISH.sub("", self._paths.sub("", text)))
        }

    def look(self, ui):
        """Once the window has come to rest."""
        QApplication.processEvents()
        ui.qtbot.waitUntil(
            lambda: not any(job.running for job in ui.window.findChildren(Job)), timeout=200_000
        )
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.pages.add(ui.window.page)
        self.read(ui.window)
        for texts in mnemonic_groups(ui.window):
            self.clashes |= clashes(texts)

    def read(self, widget):
        where = type(widget).__name__
        if widget.isVisible():
            self.kinds.update(type(widget).__mro__)
        if isinstance(widget, QFileDialog):  # The rest is Qt's, and the user's folders.
            self.note(where, widget.windowTitle(), *widget.nameFilters())
            return
        if isinstance(widget, QPrintDialog):
            return
        for owner in (widget, *widget.actions()):
            self.note(where, *map(owner.property, _PROPERTIES))
        if isinstance(widget, QTabBar):
            for at in range(widget.count()):
                self.note(where, widget.tabText(at), widget.tabToolTip(at))
        elif isinstance(widget, QPlainTextEdit):
            self.note(where, widget.toPlainText())
        elif isinstance(widget, QAbstractItemView | QComboBox) and widget.model():
            self._read_model(where, widget.model())
        for child in widget.children():
            if isinstance(child, QWidget):
                self.read(child)

    def _read_model(self, where, model):
        # A list's columnCount is private.
        columns = next(at for at in range(99) if not model.hasIndex(0, at))
        for column in range(columns):
            if columns > 1:
                self.note(where, model.headerData(column, Qt.Orientation.Horizontal))
            for row in range(min(model.rowCount(), _MOST_ROWS)):
                self.note(where, *map(model.index(row, column).data, _ROLES))
