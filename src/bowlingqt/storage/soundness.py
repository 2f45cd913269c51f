"""The one judge of whether a file is a sound book: for backups made and restored alike."""

import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

from bowlingqt.phrases import phrase
from bowlingqt.storage.errors import DamagedBookError, NewerBookError, explained
from bowlingqt.storage.migrating import Migrations, migrate
from bowlingqt.storage.schema import APPLICATION_ID, MIGRATIONS


def connect(
    path: Path | str = ":memory:", wait: float = 5, uri: bool = False
) -> sqlite3.Connection:
    """A connection that begins no transaction by itself, and that one bad letter can't stop."""
    db = sqlite3.connect(path, timeout=wait, isolation_level=None, uri=uri)
    db.text_factory = partial(str, encoding="utf-8", errors="replace")
    return db


def blank(migrations: Migrations = MIGRATIONS) -> sqlite3.Connection:
    """An empty book in memory."""
    db = connect()
    migrate(db, migrations, Path())
    return db


def format_of(db: sqlite3.Connection, path: Path, migrations: Migrations = MIGRATIONS) -> int:
    """0 for an empty file. Raises if it is no book that this release can open."""
    version, owner, tables = db.execute(
        """SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)
        FROM pragma_user_version, pragma_application_id"""
    ).fetchone()
    if version > len(migrations):
        raise NewerBookError(path)
    if (version or tables) and (version < 1 or owner != APPLICATION_ID):
        raise DamagedBookError(path, phrase("it holds something else"))
    return int(version)


def check_tables(db: sqlite3.Connection, path: Path, migrations: Migrations = MIGRATIONS) -> None:
    """The quick part of `check`. SQLite itself does not notice a misspelt column."""
    with explained(path):
        version = format_of(db, path, migrations)
        if not version:
            raise DamagedBookError(path, phrase("the file is empty"))
        with closing(blank(migrations[:version])) as model:
            if not definitions(model) <= definitions(db):
                raise DamagedBookError(path, phrase("its tables are not those of its format"))


def check(db: sqlite3.Connection, path: Path, migrations: Migrations = MIGRATIONS) -> None:
    """Raises DamagedBookError. A game that can't be read is no damage: it is named, and left."""
    check_tables(db, path, migrations)
    with explained(path):
        (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
        # No query could find such a game, even to name it.
        astray = db.execute(
            """SELECT 1 FROM line WHERE sheet_id NOT IN
            (SELECT id FROM sheet WHERE night_id IN (SELECT id FROM night)) LIMIT 1"""
        ).fetchone()
    if verdict != "ok":
        raise DamagedBookError(path, verdict.splitlines()[-1])
    if astray:
        raise DamagedBookError(path, phrase("a game has lost its night"))


def definitions(db: sqlite3.Connection) -> set[str]:
    """Without quotes and spaces, which depend on the SQLite that last altered a table."""
    found = db.execute("SELECT sql FROM sqlite_master WHERE typeof(sql) = 'text'")
    return {"".join(sql.replace('"', "").split()) for (sql,) in found}
