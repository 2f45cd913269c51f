"""Puts every change on disk before the next key, and says so plainly when it can't."""

from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.storage import open_sheet
from bowlingqt.storage.errors import BookError, NewerBookError
from bowlingqt.storage.sheet_saver import SheetSaver
from bowlingqt.ui.models.sheet_change import Change
from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr

T = TypeVar("T")

_WATCH_MS = 500


class BookController(QObject):
    """The window's way to the book."""

    book_changed = Signal()
    """By the sheet, by History, or by another program."""
    reread = Signal()
    """The same, but not by the sheet's own keys."""
    damage_found = Signal()

    def __init__(self, window: MainWindow, model: SheetModel, saver: SheetSaver) -> None:
        super().__init__(window)
        self.saver = saver
        self._window, self._model = window, model
        # While the book's own sheet is unknown, an empty one must not take its place.
        self._awaited = saver.fault is not None
        self._seen: int | None = None
        self.unreadable: BookError | None = None
        """Why the last `read` gave nothing."""
        self.reread.connect(self.book_changed)
        model.changed.connect(self._save)
        self._timer = QTimer(self, interval=_WATCH_MS)
        self._timer.timeout.connect(self.watch)
        self._timer.start()

    def read(self, query: Callable[[Connection], T], otherwise: T) -> T:
        """A quick look in the book. Scoring never waits for one that can't be read."""
        try:
            with self.saver.reading() as db:
                self.unreadable = None
                return query(db)
        except BookError as error:
            self.unreadable, self._seen = error, None  # So that pages look again.
            return otherwise

    def write(self, change: Callable[[Connection], object]) -> bool:
        """A change made beside the sheet, which ends the sheet's undo history."""
        try:
            with self.saver.writing() as db:
                change(db)
        except BookError as error:
            self._window.warn(tr("Nothing was changed. {reason}", reason=error))
            return False
        self.reload()
        return True

    def reload(self) -> None:
        """Show the sheet as the book now has it. A book without one takes the sheet on screen."""
        with suppress(BookError):
            sheet = self.saver.load()
            self._awaited = False
            self._model.load(sheet or self._model.sheet)
            if sheet is None:
                self._write_whole()
        self.reread.emit()
        self.report()

    def save_whole(self) -> None:
        """Write the sheet into a book that has taken another's place."""
        self._write_whole()
        self.reread.emit()
        self.report()

    def watch(self) -> None:
        """Try again what has failed, and notice what other programs have written."""
        if self._awaited and not self.saver.unsaved:
            with suppress(BookError):
                self.saver.outside_changes()
                self.reload()
        elif self.saver.fault:
            if self._write():
                self.reread.emit()
        else:
            with suppress(BookError):
                seen, self._seen = self._seen, self.saver.outside_changes()
                if seen != self._seen:
                    self.reread.emit()
        self.report()

    def stop(self) -> None:
        self._timer.stop()
        self.saver.close()

    def report(self) -> None:
        fault = self.saver.fault
        if self.saver.damage:
            self.damage_found.emit()
        if fault is None:
            self._window.notices.withdraw("unsaved")
            self._window.saved.setText(tr("Saved") if self._model.sheet.begun else "")
            return
        text = tr("Games are not saved. {reason} You can go on scoring", reason=fault)
        again = "." if isinstance(fault, NewerBookError) else tr("; saving is tried again.")
        self._window.notices.post("unsaved", text + again)
        self._window.saved.setText(tr("Not saved"))

    def _write_whole(self) -> None:
        self.saver.note(self._model.sheet, self._model.sheet, undone=False)
        self._write()

    def _write(self) -> bool:
        if not self._awaited:
            return self.saver.save()
        displaced = self.read(open_sheet.load, None)
        self._awaited = not self.saver.save()
        if displaced and displaced.begun and not self._awaited:
            text = tr("The book was out of reach at the start, so this sheet replaces its last. ")
            text += f"{words.put_aside(displaced.lines)}."
            self._window.notices.tell("displaced", text)
        return not self._awaited

    def _save(self, change: Change) -> None:
        if change.after == change.before:
            return
        self.saver.note(change.before, change.after, change.undone)
        if self.saver.unsaved or not self._awaited:
            self._write()
        self.report()
        if change.after.lines != change.before.lines or change.after.night != change.before.night:
            self.book_changed.emit()


def last_sheet(saver: SheetSaver) -> Sheet | None:
    """The sheet to start with. If the book can't be read, the saver's fault says why."""
    try:
        return saver.load()
    except BookError as error:
        saver.fault = error
        return None
