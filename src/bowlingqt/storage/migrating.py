"""Taking a book from one format to the next, whole or not at all."""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from bowlingqt.phrases import phrase
from bowlingqt.storage.errors import UpgradeError, result_code

Migrations = Sequence[Sequence[str]]
"""For each format, its statements. None of them may commit."""

# Any other code is a trouble of the disk or the file, not of the step.
_OF_THE_STEP = (0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH)


def migrate(db: sqlite3.Connection, migrations: Migrations, path: Path) -> None:
    """Run the migrations that this book lacks, in one transaction. `path` names it in errors."""
    # With foreign keys on, dropping a table to rebuild it would delete its children's rows.
    # They can't be switched within a transaction.
    db.execute("PRAGMA foreign_keys = OFF")
    try:
        db.execute("BEGIN IMMEDIATE")
        # Asked under the lock: another program may have been quicker.
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version < len(migrations):
            _run(db, [step for steps in migrations[version:] for step in steps], path)
            db.execute(f"PRAGMA user_version = {len(migrations)}")
        db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")
        db.execute("PRAGMA foreign_keys = ON")


def _run(db: sqlite3.Connection, steps: Sequence[str], path: Path) -> None:
    try:
        before = _orphans(db)
        for step in steps:
            db.execute(step)  # Not executescript, which would commit.
        orphaned = _orphans(db) - before
    except Exception as error:
        if result_code(error) not in _OF_THE_STEP:
            raise
        raise UpgradeError(path, error) from error
    if orphaned:
        cause = phrase("rows of {table} would lose what they belong to", table=min(orphaned))
        raise UpgradeError(path, cause)


def _orphans(db: sqlite3.Connection) -> Counter[str]:
    return Counter(table for table, *_ in db.execute("PRAGMA foreign_key_check"))
