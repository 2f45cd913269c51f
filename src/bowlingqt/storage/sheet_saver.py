"""Keeps the book in step with the live sheet, and holds on to what it can't write yet."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from bowlingqt.domain.sheet.record import NewId, Record
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.storage import open_sheet, reading, recovery, writing
from bowlingqt.storage.errors import BookError, DamagedBookError
from bowlingqt.storage.live_book import Cause, LiveBook, Loss
from bowlingqt.storage.selection import KEPT, Where

T = TypeVar("T")

# Seconds to wait for a lock: long enough for a backup's step, too short to be felt at a key.
_AT_A_KEY = 0.1
_AT_THE_START = 1.0


class SheetSaver:
    def __init__(self, home: Path, new_id: NewId) -> None:
        self.book, self._new_id = LiveBook(home), new_id
        self.fault: BookError | None = None
        """Why the last save failed; None while all is saved."""
        self.overtaken = False
        """Whether a newer copy of the book has other balls for the live sheet, to `load`."""
        self._sheet: Sheet | None = None
        self._unsaved: dict[int, Record | None] = {}
        self._saved: dict[int, Record] = {}
        """The games that this window has written, in case the book is lost."""
        self._edited: set[int] = set()
        """The games that the window itself has changed."""
        self._whole = True
        """Whether the book may lack even what has not changed."""
        self._losses = 0
        self._outlived_loss = False
        """Whether the live sheet was in use before the book was lost, and so is no older copy's."""
        self._stamps: range | None = None
        """What the book's stamp can be, if it is the book that was written to."""

    @property
    def unsaved(self) -> list[Record]:
        """The games that the book may lack."""
        if self._sheet is None or self.fault is None:
            return []
        games = {**self._unsaved, **_games(self._sheet)}
        return [record for record in games.values() if record and record.line.begun]

    @property
    def owes_games(self) -> bool:
        """Whether the book has been lost since the last save."""
        return self._losses < self.book.losses

    def load(self) -> open_sheet.Loaded:
        """The sheet that the book holds. Raises BookError if that can't be known."""
        loaded, stamp = _despite_damage(self._read_sheet)
        if self._stamps is None and stamp < (later := recovery.newest_stamp(self.book.home)):
            if not loaded.rebuilt:
                self.book.note(Loss(Cause.REPLACED))
            self._stamps = range(stamp, later + 1)
        else:
            self._stamps = range(stamp, max(stamp + 1, self._stamps.stop if self._stamps else 0))
        self._sheet, self._unsaved, self.fault, self.overtaken = loaded.sheet, {}, None, False
        self._whole = loaded.sheet is None or loaded.rebuilt or bool(loaded.unreadable)
        return loaded

    def note(self, before: Sheet, after: Sheet, undone: bool = False) -> None:
        """Take note of a change, to be written by `save`."""
        self._sheet = after
        earlier_too = before.earlier is not after.earlier
        old, new = _games(before, earlier_too), _games(after, earlier_too)
        # A game that leaves on the way forward is put aside; on the way back it never was.
        changes = {each: None for each in old.keys() - new.keys() if undone} | {
            each: record for each, record in new.items() if old.get(each) != record
        }
        self._edited.update(changes)
        _append(self._unsaved, {**old, **changes} if self._whole else changes)

    def save(self) -> bool:
        """Write all that is noted. If that fails, `fault` says why, and nothing is forgotten."""
        if self._sheet is None:
            return True
        try:
            _despite_damage(partial(self._write, self._sheet))
        except BookError as error:
            # The next try opens the file anew, as it may have been moved or made writable.
            self.book.close()
            self.fault, self._whole = error, True
        else:
            self.fault = None
        return self.fault is None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.book.using(self._patience()) as book, book.reading() as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """For changes beside the sheet. Refused while the sheet's own can't be saved."""
        if not self.save() and self.fault:
            raise self.fault
        with self.book.using(_AT_THE_START) as book, book.writing() as db:
            yield db

    def outside_changes(self) -> int:
        """A number that changes whenever another program writes, or replaces the book."""
        with self.book.using(0) as book, book.reading() as db:
            self._check_stamp(db)
            return book.outside_changes()

    def restore(self, backup: Path, after: Cause | None) -> None:
        """Make a backup the book. `after` a loss, the games that the book has now are kept.

        So is the live sheet then, unless it is empty or an older copy's. Follow with `load`.
        """
        merge = after and partial(recovery.merge, backup_is_newer=after is Cause.REPLACED)

        def restore() -> None:
            with self.book.using(_AT_THE_START) as book:
                try:
                    book.restore(backup, merge)
                except DamagedBookError as error:
                    # A damaged backup is no reason to set the book aside.
                    raise error if error.path == book.path else BookError(*error.args) from None

        _despite_damage(restore)
        self._whole, self._stamps = True, range(self._next_stamp())
        if after and (sheet := self._sheet) and (sheet.begun or sheet.earlier):
            with self.reading() as db:
                stale = recovery.is_stale(db, sheet.lines, self._edited)
            if (self._outlived_loss or not stale) and not self.save() and self.fault:
                raise self.fault

    def _read_sheet(self) -> tuple[open_sheet.Loaded, int]:
        with self.book.using(_AT_THE_START) as book:
            with suppress(BookError):  # An older book can be read as it is. Saving says why not.
                book.upgrade()
            with book.reading() as db:
                if not self.owes_games:  # History may have changed them.
                    kept = reading.records(db, reading.with_ids(list(self._saved)) & Where(KEPT))
                    self._saved = {record.line.id: record for record in kept}
                return open_sheet.load(db, self._new_id), open_sheet.stamp_of(db)

    def _write(self, sheet: Sheet) -> None:
        with self.book.using(self._patience()) as book, book.writing() as db:
            self._check_stamp(db)
            losses, stamp = self.book.losses, self._next_stamp()
            changes: dict[int, Record | None] = {**self._saved} if self.owes_games else {}
            _append(changes, self._unsaved)
            if self._whole or self.owes_games:
                _append(changes, _games(sheet))
            if self.owes_games and self._stamps and open_sheet.stamp_of(db) >= self._stamps.stop:
                theirs = recovery.give_way(db, changes, self._unsaved.keys(), self._new_id)
                changes = {each: changes[each] for each in changes if each not in theirs}
                self.overtaken = not theirs.isdisjoint(_games(sheet))
            # A commit that fails may have reached the disk all the same.
            self._stamps = range(self._stamps.start if self._stamps else 0, stamp + 1)
            rest = {each: x for each, x in changes.items() if not self._stored_balls(db, sheet, x)}
            open_sheet.save(db, sheet, rest, stamp)
        self._outlived_loss |= self.owes_games and bool(self._saved)
        for each, record in changes.items():
            self._saved.pop(each, None)
            if record and record.line.begun:
                self._saved[each] = record
        self._unsaved, self._whole, self._losses = {}, False, losses
        self._stamps = range(stamp, stamp + 1)

    def _stored_balls(self, db: Connection, sheet: Sheet, record: Record | None) -> bool:
        """Most keys change nothing but a live line's balls, and need no more written."""
        if record is None or self._whole or self.owes_games or record.line not in sheet.lines:
            return False
        old = self._saved.get(record.line.id)
        if old is None or old.line.typed_total is not None:
            return False
        same = record == old._replace(line=replace(old.line, game=record.line.game))
        return same and writing.store_balls(db, record.line)

    def _check_stamp(self, db: Connection) -> None:
        """A copy written over the book in place is the same file, with another stamp."""
        if self._stamps and not self.owes_games and open_sheet.stamp_of(db) not in self._stamps:
            self.book.note(Loss(Cause.REPLACED))

    def _next_stamp(self) -> int:
        return max(self._stamps.stop if self._stamps else 0, time.time_ns() // 1_000_000)

    def _patience(self) -> float:
        return 0 if self.fault else _AT_A_KEY


def _despite_damage(work: Callable[[], T]) -> T:
    try:
        return work()
    except DamagedBookError:
        return work()  # In the book that has taken the damaged one's place.


def _append(games: dict[int, Record | None], more: Mapping[int, Record | None]) -> None:
    """The newest last, for its night's details to win."""
    for each, record in more.items():
        games.pop(each, None)
        games[each] = record


def _games(sheet: Sheet, earlier_too: bool = True) -> dict[int, Record]:
    records = sheet.earlier + sheet.records if earlier_too else sheet.records
    return {record.line.id: record for record in records}
