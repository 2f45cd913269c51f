"""The window's way to the book. It puts every change on disk, or says plainly that it can't."""

import datetime
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from bowlingqt.domain.sheet import averages, series
from bowlingqt.domain.sheet.equipment import Equipment
from bowlingqt.domain.sheet.night_rules import apply_night_rules
from bowlingqt.domain.sheet.record import Line, NewId, Night, tidy
from bowlingqt.domain.sheet.sheet import Edit, Sheet
from bowlingqt.storage import history, labels, open_sheet
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.reading import UnreadableGame
from bowlingqt.storage.recovery import has_changed
from bowlingqt.storage.sheet_saver import SheetSaver
from bowlingqt.ui.models.sheet_change import Change
from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import book_words, sheet_words, words
from bowlingqt.ui.wording.translation import tr

T = TypeVar("T")

_WATCH_MS = 500


class BookController(QObject):
    changed = Signal()
    """By History, an import or another program: by anything but the sheet's own keys."""
    lost = Signal(object)
    """With the Loss, once the sheet has been written again."""

    def __init__(
        self, window: MainWindow, saver: SheetSaver, clock: Callable[[], float], new_id: NewId
    ) -> None:
        super().__init__(window)
        self.saver, self.home, self.new_id = saver, saver.book.home, new_id
        self._window, self.clock = window, clock
        self._seen: int | None = None
        self._cursor_moved = False
        self.matches_shown: set[int] = set()
        """The nights of the leagues' matches that have been on the sheet."""
        self.match_rules: Callable[[Sheet, Sheet], Sheet] = lambda before, after: after
        """What a league adds to each edit, once one of its matches has been on the sheet."""
        self.league_unsaved = False
        """Whether the League tab holds scores that it could not write."""
        self.read_fault: BookError | None = None
        """Why the last `read` gave nothing."""
        try:
            sheet = self._load()
        except BookError as error:
            sheet, saver.fault = None, error
        # While the book's own sheet is unknown, an empty one must not take its place.
        self._awaited = saver.fault is not None
        self.model = SheetModel(
            sheet or series.first_sheet(new_id), window, self._apply, self._save
        )
        """The live sheet."""
        self.model.changed.connect(self.report)
        self._timer = QTimer(self, interval=_WATCH_MS)
        self._timer.timeout.connect(self.watch)
        self._timer.start()

    def finish_start(self) -> None:
        """Say what the start found, now that there is somebody to hear it."""
        if self.saver.book.loss:
            self.write_again()
        self.report()

    def read(self, query: Callable[[Connection], T], otherwise: T) -> T:
        """A quick look in the book. Scoring never waits for one that can't be read."""
        try:
            with self.saver.reading() as db:
                self.read_fault = None
                return query(db)
        except BookError as error:
            self.read_fault, self._seen = error, None  # So that pages look again.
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
            sheet = self._load()
            self._awaited = False
            self.model.load(sheet or self.model.sheet)
        self.write_again()

    def write_again(self) -> None:
        """After the book has changed under the sheet."""
        self.stamp()
        self.note_change()
        self.report()

    def stamp(self) -> None:
        """Save the sheet, even an empty one: its stamp tells the book from an older copy."""
        if not self._awaited:
            self.saver.note(self.model.sheet, self.model.sheet)
            self.saver.save()

    def note_change(self) -> None:
        sheet = averages.with_missing(self.model.sheet, self.average)
        if sheet != self.model.sheet:
            self.model.amend(sheet)
        self.changed.emit()

    def average(self, line: Line, night: Night) -> int | None:
        today = datetime.date.fromtimestamp(self.clock())
        return self.read(lambda db: labels.average_before(db, line, night, today), None)

    def bowlers(self) -> list[str]:
        return self.read(history.bowlers, [])

    def spelling(self, name: str) -> str:
        return self.read(lambda db: history.spelling(db, name), tidy(name))

    def usual_balls(self, name: str) -> Equipment:
        # Not needed for the first paint.
        from bowlingqt.storage.habits import usual_balls

        return self.read(lambda db: usual_balls(db, name), ())

    def name_unreadable(self, games: list[UnreadableGame]) -> None:
        if games:
            self._window.notices.tell("unreadable", book_words.unreadable(games), alert=True)

    def watch(self) -> None:
        """Write what has waited or failed, and notice what other programs have written."""
        if self._awaited and not self.saver.unsaved:
            with suppress(BookError):
                self.saver.outside_changes()
                self.reload()
        elif self.saver.fault:
            if self._write():
                self.note_change()
        elif not self._cursor_moved or self._write():
            with suppress(BookError):
                seen, self._seen = self._seen, self.saver.outside_changes()
                if seen != self._seen:
                    if seen is not None:
                        self.saver.save()  # A new stamp, or a copy from before would pass unseen.
                    if self._is_outdated():
                        self.reload()
                    else:
                        self.note_change()
        if self.saver.book.loss:
            self.write_again()
        self.report()

    def stop(self) -> None:
        self._timer.stop()
        if self._cursor_moved and not self._awaited:
            self.saver.save()
        self.saver.book.close()

    def report(self) -> None:
        if self.saver.overtaken:
            self.saver.overtaken = False
            self.reload()
        book, fault = self.saver.book, self.saver.fault
        if book.loss and not (fault or self.saver.owes_games):
            loss, book.loss, self._seen = book.loss, None, None
            self.lost.emit(loss)
        if fault:
            self._window.notices.post("unsaved", book_words.not_saved(fault))
            self._window.saved.setText(tr("Not saved"))
        else:
            self._window.notices.withdraw("unsaved")
            saved = tr("Saved") if self.model.sheet.begun else ""
            self._window.saved.setText(tr("Not saved") if self.league_unsaved else saved)

    def _is_outdated(self) -> bool:
        """Whether an import has brought another version of one of tonight's games."""
        if self.saver.fault or self.saver.book.loss:
            return False
        games = self.model.sheet.earlier + self.model.sheet.records
        return self.read(lambda db: has_changed(db, games), False)

    def _load(self) -> Sheet | None:
        sheet, unreadable, rebuilt = self.saver.load()
        self.name_unreadable(unreadable)
        if rebuilt:
            text = tr(
                "The open sheet could not be read, and is put together from its games. "
                "Check whose turn it is."
            )
            self._window.notices.tell("rebuilt", text, alert=True)
        return sheet

    def _apply(self, sheet: Sheet, edit: Edit) -> Sheet:
        after = apply_night_rules(sheet, edit, self.clock(), self.new_id, self.average)
        return self.match_rules(sheet, after)

    def _save(self, change: Change) -> None:
        before, after = change.before, change.after
        if after == before:
            return
        self.saver.note(before, after, change.undone)
        if replace(after, cursor=before.cursor) == before:
            self._cursor_moved = True  # No ball depends on it, so it can wait for `watch`.
            return
        if self.saver.unsaved or not self._awaited:
            self._write()

    def _write(self) -> bool:
        self._cursor_moved = False
        if not self._awaited:
            return self.saver.save()
        displaced = self.read(lambda db: open_sheet.load(db, self.new_id).sheet, None)
        self._awaited = not self.saver.save()
        if displaced and displaced.begun and not self._awaited:
            text = tr("The book was out of reach at the start, so this sheet replaces its last.")
            note = sheet_words.put_aside(displaced.lines)
            self._window.notices.tell("displaced", words.sentences(text, note))
        return not self._awaited
