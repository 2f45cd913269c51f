"""Imports into the book: what is new, storing it in one transaction, and taking it back."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from bowlingqt.domain.game.rules import RULES
from bowlingqt.domain.sheet.duplicates import Key, Known, already_known, key_marks
from bowlingqt.domain.sheet.record import NewId, Night, Record, name_key
from bowlingqt.domain.sheet.seating import Seating
from bowlingqt.storage import ball_text, reading, writing
from bowlingqt.storage.book import Book, reading_book
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.selection import KEPT, NAMED_GAMES, OWNER_KEY, Selection, Where

_BATCH = 1000

Progress = Callable[[int, int], object]
"""Told the games stored so far, and of how many. If it raises, nothing is stored."""


class Source(NamedTuple):
    name: str
    records: Sequence[Record]
    """Nights are told apart by their ids, which mean nothing to the book."""


class PastImport(NamedTuple):
    id: int
    source: str
    made: datetime.datetime | None
    games: int


class Outcome(NamedTuple):
    duplicates: list[set[int]]
    """For each source, the places of the games that are in the book."""
    unreadable: list[reading.UnreadableGame]
    """The book's games of those days with which they could not be compared."""


def preview(home: Path, sources: Sequence[Source]) -> Outcome:
    """What `carry_out` would find."""
    keys = [list(map(Key.of, source.records)) for source in sources]
    with reading_book(home) as db:
        rows = _known_rows(db, keys)
    duplicates, doubtful = _duplicates(keys, rows)
    with reading_book(home) as db:
        return Outcome(duplicates, _unreadable(db, doubtful))


def carry_out(home: Path, sources: Sequence[Source], progress: Progress) -> Outcome:
    """Store the new games, all or none."""
    keys = [list(map(Key.of, source.records)) for source in sources]
    with Book(home) as book:
        book.back_up("before-import")
        with book.writing() as db:
            # Readers are kept out from the first page that spills to disk, so let none spill.
            db.execute("PRAGMA cache_spill = OFF")
            duplicates, doubtful = _duplicates(keys, _known_rows(db, keys))
            done, total = 0, sum(map(len, keys)) - sum(map(len, duplicates))
            new_id = IdSource()
            for source, own_keys, known in zip(sources, keys, duplicates, strict=True):
                new = [at for at in range(len(own_keys)) if at not in known]
                for count in _add(db, source, own_keys, new, new_id):
                    done += count
                    progress(done, total)
            return Outcome(duplicates, _unreadable(db, doubtful))


def past(db: Connection) -> list[PastImport]:
    """Newest first."""
    query = """SELECT import.id, CAST(source AS TEXT), datetime(made), count(*) FROM import
        JOIN line ON import_id = import.id GROUP BY import.id ORDER BY import.id DESC"""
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
    """Remove an import's games, corrected and deleted ones too, and forget it. Counts them."""
    with Book(home) as book:
        book.back_up("before-take-back")
        with book.writing() as db:
            query = "SELECT id FROM line WHERE import_id = ?"
            ids = {each for (each,) in db.execute(query, (import_id,))}
            writing.erase(db, ids)
            db.execute("DELETE FROM import WHERE id = ?", (import_id,))
    return len(ids)


_KnownRow = tuple[str, int, str, str, str, str, int, str | None, int | None, int]


def _known_rows(db: Connection, keys: list[list[Key]]) -> list[_KnownRow]:
    """The games that have, or were imported with, a date within the files' span.

    A league's match counts as an import, so that its games are known even without a date.
    """
    dates = {key.date for each in keys for key in each}
    query = f"""SELECT ifnull(night.date, '') AS day, line.total, line.state, line.rules,
        line.balls, {OWNER_KEY}, line.deleted, line.import_key,
        ifnull(line.import_id, (SELECT id FROM league_match WHERE id = night.id)),
        line.id FROM {NAMED_GAMES}
        WHERE (({KEPT}) OR line.deleted) AND (day BETWEEN ?1 AND ?2
        OR substr(line.import_key, 1, instr(line.import_key, '|') - 1) BETWEEN ?1 AND ?2)
        ORDER BY line.id"""
    return db.execute(query, (min(dates), max(dates))).fetchall() if dates else []


def _duplicates(keys: list[list[Key]], rows: list[_KnownRow]) -> tuple[list[set[int]], list[int]]:
    """And the ids of the games in the book that could not be compared as they are now."""
    known = list(map(_known, rows))
    doubtful = [row[-1] for row, each in zip(rows, known, strict=True) if each.now is None]
    duplicates = []
    for number, games in enumerate(keys, 1):
        duplicates.append(found := already_known(games, known))
        if number < len(keys):  # A later file may repeat this one.
            known += [Known(key, key, -number) for at, key in enumerate(games) if at not in found]
    return duplicates, doubtful


def _unreadable(db: Connection, ids: list[int]) -> list[reading.UnreadableGame]:
    found = (
        game
        for start in range(0, len(ids), _BATCH)
        for game in reading.games(db, reading.with_ids(ids[start : start + _BATCH]) & Where(KEPT))
    )
    return [game for game in found if isinstance(game, reading.UnreadableGame)]


def _known(row: _KnownRow) -> Known:
    day, total, state, rules, balls, who, deleted, imported, origin, _ = row
    now = first = None
    # A game that can't be read is still known by what it was when it came in.
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        first = Key.read(imported) if imported else None
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        game = ball_text.read(balls, RULES[rules])
        if not deleted and (state == "total" or game.total == total):
            now = Key(day, total, "" if state == "total" else key_marks(game), who)
    return Known(now, first, origin)


def _add(
    db: Connection, source: Source, keys: list[Key], new: list[int], new_id: NewId
) -> Iterator[int]:
    """Yields the size of each batch stored."""
    if not new:
        return
    import_id, made = new_id(), datetime.datetime.now().isoformat(timespec="seconds")
    db.execute("INSERT INTO import VALUES (?, ?, ?)", (import_id, source.name, made))
    nights = _Nights(db, new_id)
    for start in range(0, len(new), _BATCH):
        batch = new[start : start + _BATCH]
        records = [nights.placed(source.records[at]) for at in batch]
        nights.store()
        writing.store_imported(db, records, import_id, [str(keys[at]) for at in batch])
        yield len(batch)


class _Nights:
    """Finds a file's night in the book, where an earlier import began it, or else makes it."""

    def __init__(self, db: Connection, new_id: NewId) -> None:
        self._db, self._new_id = db, new_id
        self._found: dict[int, tuple[Night, Seating | None]] = {}
        self._unstored: list[Night] = []
        # Nights typed on the sheet are left alone.
        query = """SELECT date, label_key, CAST(centre AS TEXT), CAST(oil AS TEXT), night.id
            FROM night JOIN sheet ON night_id = night.id JOIN line ON sheet_id = sheet.id
            WHERE date IS NOT NULL GROUP BY night.id HAVING count(import_id) = count(*)"""
        self._imported = {
            (date, label, name_key(centre), name_key(oil)): night
            for date, label, centre, oil, night in db.execute(query)
        }

    def placed(self, record: Record) -> Record:
        """The game with the ids that it has in the book."""
        given, number, old = record
        if given.id not in self._found:
            self._found[given.id] = self._find(given)
        night, seating = self._found[given.id]
        number, seat = seating.place(old, number) if seating else (number, old.seat)
        return Record(night, number, replace(old, id=self._new_id(), seat=seat))

    def store(self) -> None:
        writing.store_nights(self._db, self._unstored)
        self._unstored.clear()

    def _find(self, given: Night) -> tuple[Night, Seating | None]:
        label, centre, oil = map(name_key, (given.label, given.centre, given.oil))
        if earlier := self._imported.pop((str(given.date), label, centre, oil), None):
            records = list(reading.records(self._db, Selection(night=earlier).where("1")))
            night, seating = records[0].night if records else None, Seating()
            if night and _agree(given, night):
                for _, number, line in records:
                    seating.place(line, number)
                return night, seating
        night = replace(given, id=self._new_id())
        self._unstored.append(night)
        return night, None


def _agree(given: Night, known: Night) -> bool:
    """Whether a file says nothing of a night that the book's lacks."""
    same = given.terms in (None, known.terms) and given.lanes in ((), known.lanes)
    return same and given.note in known.note
