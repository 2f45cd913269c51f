"""Imports into the book: what is new, storing it in one transaction, and taking it back."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from bowlingqt.domain.sheet.identity import Identity
from bowlingqt.domain.sheet.record import NewId, Record
from bowlingqt.domain.sheet.versions import Difference, Exchange
from bowlingqt.storage import backups, exchange, reading, replacements, soundness, writing
from bowlingqt.storage.book import BOOK_NAME, Book, reading_book
from bowlingqt.storage.errors import explained
from bowlingqt.storage.exchange import Plan
from bowlingqt.storage.exchange import Source as Source
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.import_nights import Nights
from bowlingqt.storage.selection import KEPT, Selection, Where

Progress = Callable[[int, int], object]
"""Told the games stored so far, and of how many. If it raises, nothing is stored."""
Choice = Callable[[Identity, Difference], bool]
"""Whether to take the file's version of a game."""


class PastImport(NamedTuple):
    id: int
    source: str
    made: datetime.datetime | None
    games: int
    """Those that it added, and those of which it brought another version."""


class Outcome(NamedTuple):
    duplicates: list[set[int]]
    """For each source, the places of the games that are in the book, in any version."""
    unreadable: list[reading.UnreadableGame]
    """The book's games of those days with which they could not be compared."""
    exchanges: list[Exchange]
    """For each source."""


def preview(home: Path, sources: Sequence[Source], take: Choice = lambda *_: False) -> Outcome:
    """What `carry_out` would find."""
    # A long reading would keep the sheet from being saved, and a later file may repeat an earlier.
    with closing(soundness.connect()) as copy:
        with reading_book(home) as db:
            backups.transfer(db, copy)
        with explained(home / BOOK_NAME):
            copy.execute("BEGIN")
            return _run(copy, sources, take, lambda *_: None, len(sources) - 1)


def carry_out(
    home: Path, sources: Sequence[Source], progress: Progress, take: Choice = lambda *_: False
) -> Outcome:
    """Store the new games and the chosen versions, all or none."""
    with Book(home) as book:
        book.back_up("before-import")
        with book.writing() as db:
            # Readers are kept out from the first page that spills to disk, so let none spill.
            db.execute("PRAGMA cache_spill = OFF")
            return _run(db, sources, take, progress, len(sources))


def games_like(home: Path, days: Sequence[datetime.date], totals: Sequence[int]) -> list[Record]:
    """The games of these days, or else the undated ones with such a total or none that counts."""
    if days:
        where = Selection(first=min(days), last=max(days)).where(KEPT)
    else:
        like = f"line.total IN ({', '.join('?' * len(totals))}) OR NOT line.counted"
        where = Where(KEPT) & Where(f"night.date IS NULL AND ({like})", tuple(totals))
    with reading_book(home) as db:
        return list(reading.records(db, where))


def past(db: Connection) -> list[PastImport]:
    """Newest first."""
    query = """SELECT import.id, CAST(source AS TEXT), datetime(made), count(*) FROM import
        JOIN (SELECT import_id FROM line UNION ALL SELECT import_id FROM replacement)
        ON import_id = import.id GROUP BY import.id ORDER BY import.id DESC"""
    return [
        PastImport(each, source, _moment(made), games)
        for each, source, made, games in db.execute(query)
    ]


def _moment(text: str | None) -> datetime.datetime | None:
    try:
        return datetime.datetime.fromisoformat(text or "")
    except ValueError:
        return None


def take_back(home: Path, import_id: int) -> int:
    """Remove an import's games, corrected and deleted ones too, and forget it. Counts them.

    Where it brought another version of a game, the book's own comes back.
    """
    with Book(home) as book:
        book.back_up("before-take-back")
        with book.writing() as db:
            query = "SELECT id FROM line WHERE import_id = ?"
            ids = {each for (each,) in db.execute(query, (import_id,))}
            writing.erase(db, ids)
            restored = replacements.put_back(db, import_id)
            db.execute("DELETE FROM import WHERE id = ?", (import_id,))
    return len(ids) + restored


def _run(
    db: Connection, sources: Sequence[Source], take: Choice, progress: Progress, to_store: int
) -> Outcome:
    """Each source meets the book as those before it have left it."""
    duplicates, exchanges, doubtful = [], [], set()
    new_id, done, total = IdSource(), 0, sum(len(source.records) for source in sources)
    for at, source in enumerate(sources):
        plan = exchange.plan_for(db, source)
        taken = [x for x in plan.differences if not x.hold and take(plan.identities[x.at], x)]
        duplicates.append(plan.known)
        places = frozenset(each.at for each in taken)
        exchanges.append(
            Exchange(plan.differences, places, plan.copies, plan.repeats, bool(plan.aliases))
        )
        doubtful |= plan.doubtful
        total -= len(plan.known)
        for count in _store(db, source, plan, taken, new_id) if at < to_store else ():
            done += count
            progress(done, total)
    return Outcome(duplicates, exchange.unreadable(db, doubtful), exchanges)


def _store(
    db: Connection, source: Source, plan: Plan, taken: list[Difference], new_id: NewId
) -> Iterator[int]:
    """Yields the size of each batch of new games."""
    new = [at for at in range(len(source.records)) if at not in plan.known]
    if not (new or taken or plan.aliases):
        return
    import_id, made = new_id(), datetime.datetime.now().isoformat(timespec="seconds")
    db.execute("INSERT INTO import VALUES (?, ?, ?)", (import_id, source.name, made))
    nights, aliases = Nights(db, source, plan, new_id), list(plan.aliases.items())
    replacements.take(db, taken, nights, import_id)
    for batch in reading.batches(new):
        places, keys = [], []
        for at in batch:
            given, _, others, first, _ = plan.identities[at]
            night, number, seat = nights.place(source.records[at])
            places.append(writing.Place(given or new_id(), night.id, number, seat))
            keys.append((str(first if given and first else plan.keys[at]), at if given else None))
            if given and others:
                aliases += [(each, given) for each in others]
        nights.store()
        lines = [source.records[at].line for at in batch]
        writing.store_imported(db, lines, places, import_id, keys)
        yield len(batch)
    db.executemany(
        """INSERT OR IGNORE INTO alias SELECT ?1, ?2, ?3
        WHERE NOT EXISTS (SELECT 1 FROM line WHERE id = ?1)""",
        [(*each, import_id) for each in aliases],
    )
