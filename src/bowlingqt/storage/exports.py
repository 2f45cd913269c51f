"""Games out of the book for a long export, during which the sheet must still be saved."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from bowlingqt.domain.sheet.duplicates import Key
from bowlingqt.domain.sheet.identity import Identity, checksum_of
from bowlingqt.domain.sheet.record import Record
from bowlingqt.storage import backups, history, reading, soundness
from bowlingqt.storage.book import BOOK_NAME, reading_book
from bowlingqt.storage.errors import explained
from bowlingqt.storage.exchange import received, stored_key
from bowlingqt.storage.selection import KEPT, Selection


class Export(NamedTuple):
    games: int
    records: Iterator[Record]
    """Oldest first."""
    unreadable: list[reading.UnreadableGame]
    """Those of the games that `records` has passed over so far."""
    identify: Callable[[Record], Identity]


@contextmanager
def kept_records(home: Path, selection: Selection) -> Iterator[Export]:
    """The chosen games. They come from a copy, since a reader keeps writers out of the book."""
    where, unreadable = selection.where(KEPT), list[reading.UnreadableGame]()

    def records() -> Iterator[Record]:
        with explained(home / BOOK_NAME):
            yield from reading.records(copy, where, unreadable)

    with closing(soundness.connect()) as copy:
        with reading_book(home) as db:
            backups.transfer(db, copy)
        # Damage can hide games without a word, and this export may replace a whole one.
        soundness.check(copy, home / BOOK_NAME)
        # Sorting must not need the system's disk, which may be the full one.
        copy.execute("PRAGMA temp_store = MEMORY")
        yield Export(history.count(copy, where), records(), unreadable, partial(_identity, copy))


def _identity(db: Connection, record: Record) -> Identity:
    query = """SELECT import_key, alias.id, line.id IN (SELECT line_id FROM replacement)
        FROM line LEFT JOIN alias ON line_id = line.id WHERE line.id = ? ORDER BY alias.id"""
    rows = db.execute(query, (record.line.id,)).fetchall()
    others, first = tuple(row[1] for row in rows if row[1]), stored_key(rows[0][0])
    last = received(db, record.line.id) if rows[0][2] else first
    now = last and Key.of(record)
    checksum = checksum_of(now) if now and now == last else ""
    return Identity(
        record.line.id, record.night.id, others, None if first == now else first, checksum
    )
