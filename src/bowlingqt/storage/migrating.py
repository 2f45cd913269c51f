"""Taking a book from one format to the next, whole or not at all, and the steps that help."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from bowlingqt.phrases import phrase
from bowlingqt.storage.errors import UpgradeError, result_code

Step = str | Callable[[sqlite3.Connection], object]
"""SQL, or Python. Neither may commit, nor use code that later releases will change."""
Migrations = Sequence[Sequence[Step]]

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


def rebuild(table: str, definition: str) -> Step:
    """Give a table a new definition. It keeps its rows, indexes, triggers and children.

    `definition` is what follows the name in CREATE TABLE. Columns are matched by name.
    """

    def step(db: sqlite3.Connection) -> None:
        query = (
            "SELECT sql FROM sqlite_master WHERE tbl_name = ? AND type != 'table' AND sql NOTNULL"
        )
        attached = db.execute(query, (table,)).fetchall()
        db.execute(f"CREATE TABLE rebuilt {definition}")
        query = """SELECT group_concat(name, ', ') FROM pragma_table_info('rebuilt')
            WHERE name IN (SELECT name FROM pragma_table_info(?))"""
        (columns,) = db.execute(query, (table,)).fetchone()
        db.execute(f"INSERT INTO rebuilt ({columns}) SELECT {columns} FROM {table}")
        db.execute(f"DROP TABLE {table}")
        # Otherwise SQLite checks other tables' triggers, and finds that the table is missing.
        db.execute("PRAGMA legacy_alter_table = ON")
        try:
            db.execute(f"ALTER TABLE rebuilt RENAME TO {table}")
        finally:
            db.execute("PRAGMA legacy_alter_table = OFF")
        for (sql,) in attached:
            db.execute(sql)

    return step


def rewrite(
    table: str, target: str, sources: Sequence[str], convert: Callable[..., object]
) -> Step:
    """Set a column of each row to `convert` of its `sources`.

    A row that `convert` can't read is left as it is, so that one bad game stops no upgrade.
    """

    def step(db: sqlite3.Connection) -> None:
        for row, *values in db.execute(
            f"SELECT rowid, {', '.join(sources)} FROM {table}"
        ).fetchall():
            try:
                value = convert(*values)
            except (ValueError, LookupError, TypeError, AttributeError):
                continue
            db.execute(f"UPDATE {table} SET {target} = ? WHERE rowid = ?", (value, row))

    return step


def _run(db: sqlite3.Connection, steps: Sequence[Step], path: Path) -> None:
    try:
        before = _orphans(db)
        for step in steps:
            # Not executescript, which would commit.
            db.execute(step) if isinstance(step, str) else step(db)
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
