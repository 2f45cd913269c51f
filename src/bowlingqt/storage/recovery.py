"""After the book was lost: which backup is best, and adding the games bowled since to it."""

import sqlite3
from collections.abc import Sequence, Set
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from bowlingqt.domain.sheet.record import Line, Record
from bowlingqt.storage import backups, open_sheet, reading, soundness, writing
from bowlingqt.storage.errors import BookError, explained

_BATCH = 500
# The book lost games on purpose after these, so what is older is not what it should be again.
_TURNING_POINTS = ("before-take-back", "before-restore")


class Rescue(NamedTuple):
    backup: backups.Backup
    more: int
    """How many of its games the book lacks."""


def game_ids(db: Connection) -> set[int]:
    return {each for (each,) in db.execute("SELECT id FROM line WHERE state != 'empty'")}


def best_backup(home: Path, present: Set[int]) -> Rescue | None:
    """The sound one that has most of the games which are not `present`; of equals, the newest."""
    ranked, outdated = [], False
    for age, backup in enumerate(backups.listed(home)):
        outdated = outdated or (bool(age) and backup.reason in _TURNING_POINTS)
        with suppress(BookError), explained(backup.path), closing(backups.peek(backup.path)) as db:
            more = len(game_ids(db) - present)
            rank = (outdated and backup.reason != backups.RESCUE, -more, age)
            ranked.append((rank, Rescue(backup, more)))
    for _, rescue in sorted(ranked):
        path = rescue.backup.path
        with suppress(BookError), explained(path), closing(backups.peek(path)) as db:
            soundness.check(db, path)
            return rescue
    return None


def newest_stamp(home: Path) -> int:
    """That of the open sheet in the newest backup. A book with a lower one has gone back."""
    for backup in backups.listed(home)[:1]:
        with (
            suppress(OSError, sqlite3.Error, UnicodeError),
            closing(backups.peek(backup.path)) as db,
        ):
            return open_sheet.stamp_of(db)
    return 0


def merge(present: Connection, backup: Connection, backup_is_newer: bool) -> None:
    """Add the present book's games to the backup's, with their imports.

    Of a game that both have, the version that got further stays, or else the newer book's.
    """
    backup.executemany(
        "INSERT OR IGNORE INTO import VALUES (?, ?, ?)", present.execute("SELECT * FROM import")
    )
    for table in ("bowler", "team"):
        for (name,) in present.execute(f"SELECT CAST(name AS TEXT) FROM {table} WHERE registered"):
            with suppress(ValueError):
                writing.register(backup, table, name)
    ids = sorted(game_ids(present))
    for start in range(0, len(ids), _BATCH):
        batch = ids[start : start + _BATCH]
        theirs = reading.records_by_id(backup, batch)
        taken = [
            record
            for each, record in reading.records_by_id(present, batch).items()
            if _outranks(record, theirs.get(each), not backup_is_newer)
        ]
        writing.store(backup, [each for each in taken if each != theirs.get(each.line.id)])
        where = reading.with_ids([record.line.id for record in taken])
        backup.executemany(
            """UPDATE line SET deleted = ?, import_key = ?,
            import_id = (SELECT id FROM import WHERE id = ?) WHERE id = ?""",
            present.execute(
                f"SELECT deleted, import_key, import_id, id FROM line WHERE {where.sql}",
                where.values,
            ),
        )


def is_behind(db: Connection, lines: Sequence[Line]) -> bool:
    """Whether the book has got further with any of these games."""
    stored = reading.records_by_id(db, [line.id for line in lines])
    return any(_progress(stored[x.id].line) > _progress(x) for x in lines if x.id in stored)


def _outranks(ours: Record, theirs: Record | None, ours_is_newer: bool) -> bool:
    if theirs is None:
        return True
    own, other = _progress(ours.line), _progress(theirs.line)
    return own > other or (own == other and ours_is_newer)


def _progress(line: Line) -> tuple[bool, int]:
    return line.finished, 0 if line.finished else len(line.game.balls)
