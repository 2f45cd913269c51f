"""After the book was lost: which backup is best, and adding the games bowled since to it."""

import sqlite3
from collections import Counter
from collections.abc import Collection, Mapping, Sequence, Set
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from bowlingqt.domain.sheet.record import Line, NewId, Record
from bowlingqt.storage import backups, open_sheet, reading, soundness, writing
from bowlingqt.storage.errors import BookError, explained

# The book lost games on purpose after these, so what is older is not what it should be again.
_TURNING_POINTS = ("before-take-back", "before-league-deleted", "before-restore")


class Rescue(NamedTuple):
    backup: backups.Backup
    more: int
    """How many of its games the book lacks, or has less of."""


def progress_of_games(db: Connection) -> dict[int, int]:
    """By id, a number that grows with each ball, and is the same for all finished games."""
    query = """SELECT id, iif(state = 'begun', ifnull(length(balls), 0), 1000) FROM line
        WHERE state != 'empty'"""
    return dict(db.execute(query))


def best_backup(
    home: Path, present: Mapping[int, int], besides: Collection[Path] = ()
) -> Rescue | None:
    """The sound one that has most of the games which are not `present`; of equals, the newest."""
    ranked, outdated = [], False
    for age, backup in enumerate(backups.listed(home)):
        if backup.path in besides:
            continue
        outdated = outdated or (bool(age) and backup.reason in _TURNING_POINTS)
        with suppress(BookError), explained(backup.path), closing(backups.peek(backup.path)) as db:
            more = sum(got > present.get(each, -1) for each, got in progress_of_games(db).items())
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
    """Add the present book's games to the backup's, with their imports and leagues.

    Of a game that both have, the version that got further stays, or else the newer book's.
    """
    earlier = {each for (each,) in backup.execute("SELECT id FROM import")}
    backup.executemany(
        "INSERT OR IGNORE INTO import VALUES (?, ?, ?)", present.execute("SELECT * FROM import")
    )
    if present.execute("SELECT 1 FROM league").fetchone():
        # The window loads this module before its first paint, which no league may delay.
        from bowlingqt.storage.league_writing import merge_leagues

        merge_leagues(present, backup, backup_is_newer)
    ids = sorted(progress_of_games(present).keys() - _imported_again(present, backup))
    for batch in reading.batches(ids):
        theirs = reading.records_by_id(backup, batch)
        taken = [
            record
            for each, record in reading.records_by_id(present, batch).items()
            if _outranks(record, theirs.get(each), not backup_is_newer)
        ]
        writing.store(backup, [each for each in taken if each != theirs.get(each.line.id)])
        where = reading.with_ids([record.line.id for record in taken])
        query = f"SELECT deleted, import_key, arrival, import_id, id FROM line WHERE {where.sql}"
        rows = present.execute(query, where.values).fetchall()
        backup.executemany(
            """UPDATE line SET deleted = ?, import_key = ?, arrival = ?,
            import_id = (SELECT id FROM import WHERE id = ?) WHERE id = ?""",
            # A game that came home from an export is not that import's to take back.
            [row for row in rows if row[4] not in theirs or row[3] is None or row[3] in earlier],
        )
        backup.executemany("UPDATE line SET deleted = ?1 WHERE id = ?5", rows)
    for table, gaps in (("alias", "?, ?, ?"), ("replacement", "?, ?, ?, ?, ?")):
        for row in present.execute(f"SELECT line_id, import_id, * FROM {table}"):
            backup.execute(
                f"""INSERT OR IGNORE INTO {table} SELECT {gaps} FROM line, import
                WHERE line.id = ? AND import.id = ?""",
                (*row[2:], *row[:2]),
            )


def _imported_again(present: Connection, backup: Connection) -> set[int]:
    """The present book's games that the backup has from an earlier import of the same rows."""
    # Without a date, equal scores prove little unless the file's name is the same too.
    query = """SELECT line.id, import_key || iif(import_key LIKE '|%', source, '')
        FROM line JOIN import ON import.id = import_id ORDER BY line.id"""
    ours, theirs = dict(present.execute(query)), dict(backup.execute(query))
    twins = Counter(key for each, key in theirs.items() if each not in ours)
    again = set()
    for each, key in ours.items():
        if each not in theirs and twins[key]:
            twins[key] -= 1
            again.add(each)
    return again


def give_way(
    db: Connection, ours: Mapping[int, Record | None], edited: Set[int], new_id: NewId
) -> set[int]:
    """Those of our games of which a newer copy of the book has a version that is to stay.

    One that has just been `edited` here is written all the same. If the copy had got further
    with it, that version becomes a game of its own.
    """
    kept = set()
    for each, theirs in reading.records_by_id(db, list(ours)).items():
        own = ours[each]
        if own is None or own.line.game == theirs.line.game or _outranks(own, theirs, False):
            continue
        if each in edited:
            writing.store(db, [theirs._replace(line=replace(theirs.line, id=new_id()))])
        else:
            kept.add(each)
    return kept


def is_stale(db: Connection, lines: Sequence[Line], edited: Set[int]) -> bool:
    """Whether the merged book has a better version of one of these games.

    Of a game that the window has `edited`, only one that got further is better.
    """
    stored = reading.records_by_id(db, [line.id for line in lines])
    pairs = ((line, stored[line.id].line) for line in lines if line.id in stored)
    return any(
        _progress(kept) > _progress(own) if own.id in edited else kept.game != own.game
        for own, kept in pairs
    )


def has_changed(db: Connection, records: Sequence[Record]) -> bool:
    """Whether the book has another version of one of these saved games, as after an import."""
    # The window loads this module before its first paint.
    from bowlingqt.domain.sheet.versions import differ

    stored = reading.records_by_id(db, [record.line.id for record in records])
    return any(differ(own, stored.get(own.line.id, own)) for own in records)


def _outranks(ours: Record, theirs: Record | None, ours_is_newer: bool) -> bool:
    if theirs is None:
        return True
    own, other = _progress(ours.line), _progress(theirs.line)
    return own > other or (own == other and ours_is_newer)


def _progress(line: Line) -> tuple[bool, int]:
    return line.finished, 0 if line.finished else len(line.game.balls)
