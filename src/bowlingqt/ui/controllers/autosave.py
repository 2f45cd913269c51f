"""Puts every change on disk before the next key, and says so plainly when it can't."""

from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from bowlingqt.domain.sheet import Sheet
from bowlingqt.storage.errors import BookError, NewerBookError
from bowlingqt.storage.keeper import Keeper
from bowlingqt.ui.models.sheet_change import Change
from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.views.main_window import MainWindow
from bowlingqt.ui.words import tr

T = TypeVar("T")

_WATCH_MS = 500


class Autosave(QObject):
    """The window's way to the book."""

    book_changed = Signal()
    """By the sheet, by History, or by another program."""
    damage_found = Signal()

    def __init__(self, window: MainWindow, model: SheetModel, keeper: Keeper) -> None:
        super().__init__(window)
        self.keeper = keeper
        self._window, self._model = window, model
        # While the book's own sheet is unknown, an empty one must not take its place.
        self._awaited = keeper.fault is not None
        self._seen: int | None = None
        model.changed.connect(self._save)
        self._timer = QTimer(self, interval=_WATCH_MS)
        self._timer.timeout.connect(self.watch)
        self._timer.start()

    def read(self, query: Callable[[Connection], T], otherwise: T) -> T:
        """A quick look in the book. Scoring never waits for one that can't be read."""
        try:
            with self.keeper.reading() as db:
                return query(db)
        except BookError:
            self._seen = -1  # So that pages look again.
            return otherwise

    def write(self, change: Callable[[Connection], object]) -> bool:
        """A change made beside the sheet, which ends the sheet's undo history."""
        try:
            with self.keeper.writing() as db:
                change(db)
        except BookError as error:
            self._window.warn(tr("Nothing was changed. {reason}").format(reason=error))
            return False
        self.reload()
        return True

    def reload(self) -> None:
        """Show the sheet as the book now has it."""
        with suppress(BookError):
            self._model.load(self.keeper.load() or self._model.sheet)
            self._awaited = False
        self.book_changed.emit()
        self.report()

    def save_whole(self) -> None:
        """Write the sheet into a book that has taken another's place."""
        self.keeper.note(self._model.sheet, self._model.sheet, undone=False)
        self.keeper.save()
        self.book_changed.emit()
        self.report()

    def watch(self) -> None:
        """Try again what has failed, and notice what other programs have written."""
        if self._awaited:
            with suppress(BookError):
                self.keeper.outside_changes()
                self.reload()
        elif self.keeper.fault:
            if self.keeper.save():
                self.book_changed.emit()
        else:
            with suppress(BookError):
                seen, self._seen = self._seen, self.keeper.outside_changes()
                if seen not in (None, self._seen):
                    self.book_changed.emit()
        self.report()

    def stop(self) -> None:
        self._timer.stop()
        self.keeper.close()

    def report(self) -> None:
        fault = self.keeper.fault
        if self.keeper.damage:
            self.damage_found.emit()
        if fault is None:
            self._window.notices.withdraw("unsaved")
            self._window.saved.setText(tr("Saved") if self._model.sheet.begun else "")
            return
        text = tr("Games are not saved. {reason} You can go on scoring").format(reason=fault)
        again = "." if isinstance(fault, NewerBookError) else tr("; saving is tried again.")
        self._window.notices.post("unsaved", text + again)
        self._window.saved.setText(tr("Not saved"))

    def _save(self, change: Change) -> None:
        if change.after == change.before or (self._awaited and not change.after.begun):
            return
        self._awaited = False
        self.keeper.note(change.before, change.after, change.undone)
        self.keeper.save()
        self.report()
        if change.after.lines != change.before.lines or change.after.night != change.before.night:
            self.book_changed.emit()


def last_sheet(keeper: Keeper) -> Sheet | None:
    """The sheet to start with. If the book can't be read, the keeper's fault says why."""
    try:
        return keeper.load()
    except BookError as error:
        keeper.fault = error
        return None
