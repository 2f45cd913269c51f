"""The book: one SQLite file, seen at the newest format, and used a transaction at a time."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bowlingqt.phrases import phrase
from bowlingqt.storage import backups, soundness
from bowlingqt.storage.errors import (
    BookError,
    DamagedBookError,
    MissingBookError,
    explained,
    result_code,
)
from bowlingqt.storage.migrating import Migrations, migrate
from bowlingqt.storage.schema import MIGRATIONS
from bowlingqt.storage.selection import KEPT

BOOK_NAME = "book.sqlite"
PATIENT = 60.0
"""Seconds that a command, or work in the background, waits for another program's lock."""


class Book:
    """Each thread opens its own. Whatever goes wrong is raised as a BookError.

    A book of an older format is upgraded by the first writing. Reading never changes it.
    """

    def __init__(
        self,
        home: Path,
        wait: float = PATIENT,
        migrations: Migrations = MIGRATIONS,
        begin_anew: bool = False,
    ) -> None:
        """Only with `begin_anew` is a book made beside backups, which it would hide."""
        self.home, self.path = home, home / BOOK_NAME
        self._migrations, self._wait = migrations, wait
        with explained(self.path):
            existed = self.path.exists() if begin_anew else exists(home)
            home.mkdir(parents=True, exist_ok=True)
            # SQLite would take an emptied file for a new book.
            if existed and not self.path.stat().st_size and backups.listed(home):
                raise DamagedBookError(self.path, phrase("the file is empty"))
            self._db = soundness.connect(self.path, wait)
            try:
                # The default journal, not WAL: a copy of this one file must be the whole book.
                self._db.executescript(f"{backups.DURABLE}; PRAGMA foreign_keys = ON")
                if not self._format():
                    migrate(self._db, migrations, self.path)
                self._file = self.path.stat()
            except BaseException:
                self._db.close()
                if not existed and not self.path.stat().st_size:
                    self.path.unlink()  # Or it would pass for an emptied book next time.
                raise

    def __enter__(self) -> "Book":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._db.close()

    @property
    def displaced(self) -> bool:
        """Whether the file that is open has been deleted, or another has taken its name."""
        try:
            return not os.path.samestat(self._file, self.path.stat())
        except (FileNotFoundError, NotADirectoryError):
            return True
        except OSError:
            return False

    def wait_for_locks(self, seconds: float) -> None:
        if seconds != self._wait:
            with explained(self.path):
                self._db.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")
            self._wait = seconds

    def upgrade(self) -> None:
        with explained(self.path):
            if self._format() < len(self._migrations):
                self.back_up("before-upgrade")
                migrate(self._db, self._migrations, self.path)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One steady view of the book."""
        with self._transaction("BEGIN"):
            if self._format() == len(self._migrations):
                yield self._db
            else:
                with closing(self._upgraded_copy(self._db, self.path)) as copy:
                    yield copy

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All that is written within is on disk afterwards, or none of it."""
        while True:
            with self._transaction("BEGIN IMMEDIATE"):
                # Asked every time, since the file may have been upgraded or replaced meanwhile.
                if self._format() == len(self._migrations):
                    yield self._db
                    return
            self.upgrade()

    def outside_changes(self) -> int:
        """A number that changes whenever another connection writes."""
        with explained(self.path):
            return int(self._db.execute("PRAGMA data_version").fetchone()[0])

    def back_up(self, reason: str) -> Path:
        """Add to the automatic backups. Finds out, on the way, if the book is damaged."""
        with explained(self.path):
            (cache,) = self._db.execute("PRAGMA cache_size").fetchone()
            self._db.execute(backups.NO_CACHE)
            try:
                return backups.make(self._db, self.path, reason, self._migrations)
            finally:
                self._db.execute(f"PRAGMA cache_size = {cache}")

    def copy_to(self, target: Path) -> None:
        with explained(target):
            refuse_own_file(self.home, target)
            backups.copy(self._db, self.path, target, self._migrations)

    def restore(
        self,
        backup: Path,
        merge: Callable[[sqlite3.Connection, sqlite3.Connection], object] | None = None,
    ) -> None:
        """Take a backup's content, after backing up the present one.

        `merge` is given the present book and the backup's content, to add the one to the other.
        """
        # Held in memory, as the next backup may thin this one away.
        with explained(backup), closing(backups.peek(backup)) as source:
            held = self._upgraded_copy(source, backup, checked=True)
        with closing(held):
            self.back_up("before-restore")
            if merge:
                with self.reading() as present:
                    held.execute("BEGIN")
                    merge(present, held)
                    held.execute("COMMIT")
            with explained(self.path):
                backups.transfer(held, self._db)

    def _upgraded_copy(
        self, db: sqlite3.Connection, path: Path, checked: bool = False
    ) -> sqlite3.Connection:
        copy = soundness.connect()
        try:
            backups.transfer(db, copy)
            if checked:
                # Release 1.0.0 accepted backups whose indexes were wrong. They can be made again.
                with suppress(sqlite3.Error):
                    copy.execute("REINDEX")
            check = soundness.check if checked else soundness.check_tables
            check(copy, path, self._migrations)
            migrate(copy, self._migrations, path)
        except BaseException:
            copy.close()
            raise
        return copy

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        with explained(self.path):
            self._db.execute(begin)
            try:
                try:
                    yield
                    self._db.execute("COMMIT")
                finally:
                    if self._db.in_transaction:
                        self._db.execute("ROLLBACK")
            except sqlite3.DatabaseError as error:
                # A statement can be at fault as well as the book, so the book is examined.
                if result_code(error) in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT):
                    soundness.check(self._db, self.path, self._migrations)
                raise

    def _format(self) -> int:
        return soundness.format_of(self._db, self.path, self._migrations)


def exists(home: Path) -> bool:
    """False if there is no book yet. Raises MissingBookError if there has been one."""
    path = home / BOOK_NAME
    with explained(home):
        if path.exists():
            return True
    if backups.listed(home) or backups.last_set_aside(home):
        raise MissingBookError(path)
    return False


@contextmanager
def reading_book(home: Path, wait: float = PATIENT) -> Iterator[sqlite3.Connection]:
    """One look into the book. Where there is none yet, it is an empty one, and none is made."""
    if exists(home):
        with Book(home, wait) as book, book.reading() as db:
            yield db
    else:
        with closing(soundness.blank()) as db:
            yield db


def back_up_if_due(home: Path, wait: float = 5) -> None:
    if backups.is_due(home / BOOK_NAME):
        with Book(home, wait) as book:
            with book.reading() as db:
                query = f"SELECT 1 FROM line WHERE {KEPT} UNION ALL SELECT 1 FROM league LIMIT 1"
                worth_it = db.execute(query).fetchone()
            if worth_it:
                book.back_up("automatic")


def refuse_own_file(home: Path, target: Path) -> None:
    """Raises BookError if writing there would destroy the book or a backup, by any link."""
    kept = [home / BOOK_NAME, *(backup.path for backup in backups.listed(home))]
    with suppress(OSError):
        kept += home.glob("damaged-*")
    for own in kept:
        with suppress(OSError):
            if os.path.realpath(target) == os.path.realpath(own) or target.samefile(own):
                raise BookError(
                    phrase("{path} is the book itself, or one of its backups.", path=target)
                )
