"""Keeps the book in step with the live sheet, and holds on to what it can't write yet."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from bowlingqt.domain.sheet.record import Record
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.storage import backups, open_sheet, reading, writing
from bowlingqt.storage.book import BOOK_NAME, Book
from bowlingqt.storage.errors import BookError, DamagedBookError
from bowlingqt.storage.selection import DELETED, KEPT, Where

# Seconds to wait for a lock: long enough for a backup's step, too short to be felt at a key.
_AT_A_KEY = 0.1
_AT_THE_START = 1.0


class Damage(NamedTuple):
    set_aside: Path | None
    """None if the book is simply gone."""
    backup: backups.Backup | None


class SheetSaver:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.fault: BookError | None = None
        """Why the last save failed; None while all is saved."""
        self.damage: Damage | None = None
        """Set when a damaged or lost book gives way to a new one."""
        self._replacing = False
        self._book: Book | None = None
        self._sheet: Sheet | None = None
        self._unsaved: dict[int, Record | None] = {}
        self._in_step = False

    @property
    def unsaved(self) -> list[Record]:
        """The games that the book may lack."""
        if self._sheet is None or self.fault is None:
            return []
        games = {**self._unsaved, **_games(self._sheet)}
        return [record for record in games.values() if record and record.line.begun]

    def load(self) -> Sheet | None:
        """The sheet that the book holds. Raises BookError if that can't be known."""
        try:
            with self._using(_AT_THE_START) as book, book.reading() as db:
                sheet = open_sheet.load(db)
        except DamagedBookError:
            return None  # It has been set aside.
        self._sheet, self._unsaved, self.fault = sheet, {}, None
        self._in_step = sheet is not None
        return sheet

    def note(self, before: Sheet, after: Sheet, undone: bool) -> None:
        """Take note of a change, to be written by `save`."""
        self._sheet = after
        whole = before.earlier is not after.earlier
        old, new = _games(before, whole), _games(after, whole)
        # A game that leaves on the way forward is put aside; on the way back it never was.
        changes = {each: None for each in old.keys() - new.keys() if undone} | {
            each: record for each, record in new.items() if old.get(each) != record
        }
        if not self._in_step:
            changes = {**old, **changes}
        for each, record in changes.items():
            self._unsaved.pop(each, None)  # The newest last, for its night's details to win.
            self._unsaved[each] = record

    def save(self) -> bool:
        """Write all that is noted. If that fails, `fault` says why, and nothing is forgotten."""
        if self._sheet is None:
            return True
        try:
            try:
                self._write(self._sheet)
            except DamagedBookError:
                self._write(self._sheet)  # Into the new book.
        except BookError as error:
            # The next try opens the file anew, as it may have been moved or made writable.
            self.close()
            self.fault = error
        else:
            self.fault = None
        return self.fault is None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._using(self._patience()) as book, book.reading() as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """For changes beside the sheet. Refused while the sheet's own are not saved."""
        if self.fault and not self.save():
            raise self.fault
        with self._using(_AT_THE_START) as book, book.writing() as db:
            yield db

    def outside_changes(self) -> int:
        with self._using(0) as book:
            return book.outside_changes()

    def restore(self, backup: Path, keep_games: bool) -> None:
        """Make a backup the book. Follow with `load`, or with `save` to keep the live sheet."""
        book = self._open(_AT_THE_START)
        kept: list[Record] = []
        deleted: list[Record] = []
        if keep_games:
            with book.reading() as db:
                kept += reading.records(db, Where(KEPT))
                deleted += reading.records(db, Where(DELETED))
        book.restore(backup)
        self._in_step = False
        with book.writing() as db:
            writing.store(db, kept + deleted)
            db.executemany(
                "UPDATE line SET deleted = 1 WHERE id = ?", [(each.line.id,) for each in deleted]
            )

    def set_aside(self) -> None:
        """Start a new book in place of a damaged one."""
        self.close()
        self.damage = Damage(backups.set_aside(self.home / BOOK_NAME), backups.rescue(self.home))
        self._replacing = True

    def close(self) -> None:
        if self._book:
            self._book.close()
        self._book, self._in_step = None, False

    def _write(self, sheet: Sheet) -> None:
        with self._using(self._patience()) as book, book.writing() as db:
            changes = self._unsaved
            if not self._in_step:
                games = _games(sheet)
                changes = {each: changes[each] for each in changes if each not in games} | games
            open_sheet.save(db, sheet, changes)
        self._unsaved, self._in_step = {}, True

    def _patience(self) -> float:
        return 0 if self.fault else _AT_A_KEY

    def _open(self, wait: float) -> Book:
        if not os.path.lexists(self.home / BOOK_NAME):
            self.close()
            if not self._replacing and (backup := backups.rescue(self.home)):
                self.damage = Damage(None, backup)
            self._replacing = True
        self._book = self._book or Book(self.home, wait)
        self._replacing = False
        self._book.wait_for_locks(wait)
        return self._book

    @contextmanager
    def _using(self, wait: float) -> Iterator[Book]:
        try:
            yield self._open(wait)
        except DamagedBookError:
            self.set_aside()
            raise


def _games(sheet: Sheet, earlier_too: bool = True) -> dict[int, Record]:
    records = sheet.earlier + sheet.records if earlier_too else sheet.records
    return {record.line.id: record for record in records}
