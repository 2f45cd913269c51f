"""The book: one SQLite file, opened at its newest format, and used a transaction at a time."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from bowlingqt.storage import backups
from bowlingqt.storage.errors import BookError, DamagedBookError, NewerBookError, explained
from bowlingqt.storage.schema import APPLICATION_ID, MIGRATIONS

BOOK_NAME = "book.sqlite"
PATIENT = 60.0
"""Seconds that a command, or work in the background, waits for another program's lock."""

Migrations = Sequence[Sequence[str]]


class Book:
    """Each thread opens its own. Whatever goes wrong is raised as a BookError."""

    def __init__(
        self, home: Path, wait: float = PATIENT, migrations: Migrations = MIGRATIONS
    ) -> None:
        self.home, self.path = home, home / BOOK_NAME
        self._migrations = migrations
        with explained(self.path):
            home.mkdir(parents=True, exist_ok=True)
            # SQLite would take an emptied file for a new book.
            existed = self.path.exists()
            if existed and not self.path.stat().st_size and backups.listed(home):
                raise DamagedBookError(self.path, "the file is empty")
            self._db = sqlite3.connect(self.path, timeout=wait, isolation_level=None)
            try:
                # The default journal, not WAL: a copy of this one file must be the whole book.
                self._db.execute("PRAGMA synchronous = FULL")
                self._db.execute("PRAGMA foreign_keys = ON")
                self._migrate()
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

    def wait_for_locks(self, seconds: float) -> None:
        self._db.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One steady view of the book."""
        with self._transaction("BEGIN"):
            yield self._db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All that is written within is on disk afterwards, or none of it."""
        with self._transaction("BEGIN IMMEDIATE"):
            self._format(self._db, self.path)  # A newer release may have upgraded it meanwhile.
            yield self._db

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
                return backups.make(self._db, self.path, reason)
            finally:
                self._db.execute(f"PRAGMA cache_size = {cache}")

    def copy_to(self, target: Path) -> None:
        if target.exists() and target.samefile(self.path):
            raise BookError(f"{target} is the book itself.")
        with explained(target):
            backups.copy(self._db, self.path, target)

    def restore(self, backup: Path) -> None:
        """Take a backup's content, after backing up the present one."""
        # Held in a temporary file, as the next backup may thin this one away.
        with closing(sqlite3.connect("")) as held:
            with explained(backup), closing(backups.open_sound(backup)) as source:
                if self._format(source, backup) == 0:
                    raise DamagedBookError(backup, "the file is empty")
                backups.transfer(source, held)
            self.back_up("before-restore")
            with explained(self.path):
                backups.transfer(held, self._db)
                self._migrate()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        with explained(self.path):
            self._db.execute(begin)
            try:
                yield
                self._db.execute("COMMIT")
            finally:
                if self._db.in_transaction:
                    self._db.execute("ROLLBACK")

    def _format(self, db: sqlite3.Connection, path: Path) -> int:
        version, owner, tables = db.execute(
            """SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)
            FROM pragma_user_version, pragma_application_id"""
        ).fetchone()
        if version > len(self._migrations):
            raise NewerBookError(path)
        if (version or tables) and (version < 1 or owner != APPLICATION_ID):
            raise DamagedBookError(path, "it holds something else")
        return int(version)

    def _migrate(self) -> None:
        version = self._format(self._db, self.path)
        if version == len(self._migrations):
            return
        if version:
            self.back_up("before-upgrade")
        with self.writing() as db:
            # Asked again under the lock: another program may have been quicker.
            _build(db, self._migrations[self._format(db, self.path) :])
            db.execute(f"PRAGMA user_version = {len(self._migrations)}")


@contextmanager
def reading_book(home: Path) -> Iterator[sqlite3.Connection]:
    """One look into the book. Where there is none yet, it is an empty one, and none is made."""
    with explained(home):
        exists = (home / BOOK_NAME).exists()
    if exists:
        with Book(home) as book, book.reading() as db:
            yield db
    else:
        with closing(sqlite3.connect(":memory:")) as db:
            _build(db, MIGRATIONS)
            yield db


def _build(db: sqlite3.Connection, migrations: Migrations) -> None:
    # Not executescript, which would commit.
    for statements in migrations:
        for statement in statements:
            db.execute(statement)
