"""Games out of the book for a long export, during which the sheet must still be saved."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from bowlingqt.domain.sheet.record import Record
from bowlingqt.storage import backups, history, reading, soundness
from bowlingqt.storage.book import BOOK_NAME, reading_book
from bowlingqt.storage.errors import explained
from bowlingqt.storage.selection import KEPT, Selection


class Export(NamedTuple):
    games: int
    records: Iterator[Record]
    """Oldest first."""
    unreadable: list[reading.UnreadableGame]
    """Those of the games that `records` has passed over so far."""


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
        yield Export(history.count(copy, where), records(), unreadable)
