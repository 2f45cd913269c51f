"""Games for which an import took the file's version, and putting the book's own back."""

from collections.abc import Sequence
from dataclasses import replace
from sqlite3 import Connection

from bowlingqt.domain.sheet.record import Record
from bowlingqt.domain.sheet.versions import Difference, lines_differ, nights_differ
from bowlingqt.storage import reading, writing
from bowlingqt.storage.import_nights import Nights


def take(db: Connection, taken: Sequence[Difference], nights: Nights, import_id: int) -> None:
    """Where the night differs, either that is corrected or the game moves to another."""
    ids = [each.offered.line.id for each in taken]
    before = [reading.snapshot(db, each) for each in ids]
    staying, moving = [], []
    for _, kept, offered, *_ in taken:
        own, number, _ = kept.record
        if not nights_differ(own, offered.night):
            staying.append(Record(own, number, offered.line))
        elif nights.is_the_files(own):
            staying.append(Record(replace(offered.night, id=own.id), number, offered.line))
        else:
            moving.append(offered)
    writing.store(db, staying)
    for at, record in enumerate(moving):
        night, number, seat = nights.place(record)
        moving[at] = Record(night, number, replace(record.line, seat=seat))
    writing.store(db, moving)
    db.executemany("UPDATE line SET deleted = 0 WHERE id = ?", zip(ids))
    db.executemany(
        "INSERT INTO replacement VALUES (?, ?, ?, ?, ?)",
        [
            (import_id, game, each.kept.deleted, old, reading.snapshot(db, game))
            for game, each, old in zip(ids, taken, before, strict=True)
        ],
    )


def put_back(db: Connection, import_id: int) -> int:
    """What has been changed again since stays as it is. Counts the games put back."""
    query = "SELECT line_id, was_deleted, was, became FROM replacement WHERE import_id = ?"
    records, deleted = [], []
    for game, was_deleted, *texts in db.execute(query, (import_id,)).fetchall():
        was, became = map(reading.from_snapshot, texts)
        now = reading.records_by_id(db, [game]).get(game)
        # Taking back a later import must not bring this one's version again.
        db.execute(
            """UPDATE replacement SET was = ?1, was_deleted = ?3
            WHERE was = ?2 AND line_id = ?4 AND import_id > ?5""",
            (*texts, was_deleted, game, import_id),
        )
        if was and became and now and (back := _undone(db, was, became, now)):
            records.append(back)
            deleted += [game] * bool(was_deleted and back.line == was.line)
    writing.store(db, records)
    db.executemany("UPDATE line SET deleted = 1 WHERE id = ?", zip(deleted))
    return len(records)


def _undone(db: Connection, was: Record, became: Record, now: Record) -> Record | None:
    if now.night.id != became.night.id:  # A league has taken it over, or another import.
        return None
    night, number = now.night, now.number
    if was.night.id != night.id:
        night, number = reading.night_by_id(db, was.night.id) or was.night, was.number
    elif not nights_differ(night, became.night):
        night = was.night
    line = now.line if lines_differ(now.line, became.line) else was.line
    back = Record(night, number, replace(line, seat=was.line.seat))
    return None if back == now else back
