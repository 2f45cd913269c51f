"""Games out of the book for a long export, during which the sheet must still be saved."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bowlingqt.domain.sheet.record import Record
from bowlingqt.storage import backups, reading
from bowlingqt.storage.book import BOOK_NAME, reading_book
from bowlingqt.storage.errors import explained
from bowlingqt.storage.selection import GAMES, KEPT, Selection


def count_kept(db: sqlite3.Connection, selection: Selection) -> int:
    where = selection.where(KEPT)
    query = f"SELECT count(*) FROM {GAMES} WHERE {where.sql}"
    return int(db.execute(query, where.values).fetchone()[0])


@contextmanager
def kept_records(home: Path, selection: Selection) -> Iterator[tuple[int, Iterator[Record]]]:
    """How many games are chosen, and the games, oldest first.

    They come from a copy, since a reader keeps every writer out of the book.
    """

    def records() -> Iterator[Record]:
        with explained(home / BOOK_NAME):
            yield from reading.records(copy, selection.where(KEPT))

    with closing(sqlite3.connect(":memory:")) as copy:
        with reading_book(home) as db:
            count = count_kept(db, selection)
            backups.transfer(db, copy)
        # Sorting must not need the system's disk, which may be the full one.
        copy.execute("PRAGMA temp_store = MEMORY")
        yield count, records()
