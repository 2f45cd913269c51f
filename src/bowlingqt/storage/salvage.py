"""A sound book out of all the rows that a damaged one still gives."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from bowlingqt.storage import backups, soundness
from bowlingqt.storage.errors import DamagedBookError, explained
from bowlingqt.storage.schema import MIGRATIONS

_BROKEN = (sqlite3.Error, UnicodeDecodeError, MemoryError, OverflowError)
# The bytes of SQLite's header that are the same in every book.
_FIXED_HEADER = (slice(0, 24), slice(44, 60))
_BLANKS = {"TEXT": "''"}


def salvage(damaged: Path, target: Path) -> None:
    """Write it whole or not at all, in the damaged one's format. That one is not changed."""
    with (
        explained(target),
        closing(_opened(damaged)) as source,
        closing(soundness.blank(MIGRATIONS[: _format_of(source)])) as sound,
    ):
        sound.execute("PRAGMA foreign_keys = OFF")
        for (table,) in sound.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            _copy_table(source, sound, table)
        _join_twin_sheets(source, sound)
        _drop_orphans(sound)
        with suppress(DamagedBookError):  # Then the book begins empty.
            backups.copy(sound, target, target)


def _opened(damaged: Path) -> sqlite3.Connection:
    source = backups.peek(damaged)
    if not _has_tables(source):
        source.close()
        source, data = soundness.connect(), bytearray(damaged.read_bytes())
        with closing(soundness.blank()) as model:
            header = model.serialize()
        for part in _FIXED_HEADER:
            data[part] = header[part]
        with suppress(*_BROKEN):
            source.deserialize(data)
        _has_tables(source)
    return source


def _has_tables(source: sqlite3.Connection) -> bool:
    with suppress(*_BROKEN):
        source.execute("PRAGMA writable_schema = ON")  # Passes over a garbled definition.
        return bool(source.execute("SELECT 1 FROM sqlite_master").fetchall())
    return False


def _format_of(source: sqlite3.Connection) -> int:
    """By its tables, since the header may be what is damaged."""

    def likeness(version: int) -> tuple[int, int]:
        with suppress(*_BROKEN), closing(soundness.blank(MIGRATIONS[:version])) as model:
            return len(soundness.definitions(model) & soundness.definitions(source)), version
        return 0, version

    return max(range(1, len(MIGRATIONS) + 1), key=likeness)


def _copy_table(source: sqlite3.Connection, sound: sqlite3.Connection, table: str) -> None:
    # One column that has lost its value must not cost a whole row.
    query = 'SELECT "notnull" AND NOT pk, type FROM pragma_table_info(?)'
    values = [
        f"ifnull(?, {_BLANKS.get(kind, 0)})" if needed else "?"
        for needed, kind in sound.execute(query, (table,))
    ]
    insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join(values)})"
    for row in _rows(source, sound, table):
        with suppress(*_BROKEN):
            sound.execute(insert, row)


def _rows(source: sqlite3.Connection, sound: sqlite3.Connection, table: str) -> Iterator[Any]:
    """Most come twice. A bad cell ends a scan, and misleads a search, so both are tried."""
    scan = f"SELECT * FROM {table} NOT INDEXED"
    columns = [name for (name,) in sound.execute("SELECT name FROM pragma_table_info(?)", (table,))]
    queries = [f"SELECT rowid FROM {table} NOT INDEXED ORDER BY rowid {x}" for x in ("ASC", "DESC")]
    for (index,) in _as_far_as_it_goes(source, "SELECT name FROM pragma_index_list(?)", table):
        queries.append(f'SELECT rowid FROM {table} INDEXED BY "{index}"')

    def find(what: str, rowid: int) -> Any:
        query = f"SELECT {what} FROM {table} WHERE rowid = ?"
        return next(_as_far_as_it_goes(source, query, rowid), None)

    for (rowid,) in {row for query in queries for row in _as_far_as_it_goes(source, query)}:
        if (row := find("*", rowid)) and len(row) == len(columns):
            yield row
        elif find("rowid", rowid):
            yield [(find(column, rowid) or [None])[0] for column in columns]
    yield from _as_far_as_it_goes(source, scan)


def _as_far_as_it_goes(source: sqlite3.Connection, query: str, *values: object) -> Iterator[Any]:
    with suppress(*_BROKEN):
        yield from source.execute(query, values)


def _join_twin_sheets(source: sqlite3.Connection, sound: sqlite3.Connection) -> None:
    """A sheet whose number has become another's could not be copied, but its games can stay."""
    query = """UPDATE line SET sheet_id = twin.id FROM sheet AS twin
        WHERE sheet_id = ?1 AND twin.night_id = ?2 AND twin.number = ?3 AND twin.id != ?1"""
    for row in _rows(source, sound, "sheet"):
        with suppress(*_BROKEN):
            sound.execute(query, row[:3])


def _drop_orphans(sound: sqlite3.Connection) -> None:
    """A game without its import stays. One without its night or bowler is left to the backup."""
    sound.execute("UPDATE line SET import_id = NULL WHERE import_id NOT IN (SELECT id FROM import)")
    links = sound.execute(
        """SELECT child.name, link."from", link."table" FROM sqlite_master AS child,
        pragma_foreign_key_list(child.name) AS link WHERE child.type = 'table'"""
    ).fetchall()
    # Dropping a sheet orphans its games, and dropping those their tallies.
    while sound.execute("PRAGMA foreign_key_check").fetchall():
        for child, column, parent in links:
            sound.execute(
                f"""DELETE FROM {child} WHERE {column} NOTNULL
                AND NOT EXISTS (SELECT 1 FROM {parent} WHERE rowid = {child}.{column})"""
            )
