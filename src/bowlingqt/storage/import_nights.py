"""The nights that an import's games go to: ones that the book has begun, or new ones."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from sqlite3 import Connection

from bowlingqt.domain.sheet.record import Line, NewId, Night, Record, name_key
from bowlingqt.domain.sheet.seating import Seating
from bowlingqt.domain.sheet.versions import nights_differ
from bowlingqt.storage import history, open_sheet, reading, writing
from bowlingqt.storage.exchange import Plan, Source
from bowlingqt.storage.selection import KEPT, Selection

_Place = Callable[[Line, int], tuple[int, int]]
"""Gives a game its number and seat."""


class Nights:
    def __init__(self, db: Connection, source: Source, plan: Plan, new_id: NewId) -> None:
        self._db, self._new_id = db, new_id
        self._found: dict[int, tuple[Night, _Place | None]] = {}
        self._places: dict[int, _Place] = {}
        self._unstored: dict[int, Night] = {}
        self._imported = _begun_by_imports(db)
        pairs = zip(source.records, plan.identities, strict=True)
        self._lasting = {record.night.id: each.night for record, each in pairs if each.night}
        self._homes: dict[int, dict[int, Night]] = defaultdict(dict)
        """For a night of the file, the book's nights that have games of it."""
        self._claims: dict[int, list[Night]] = defaultdict(list)
        """For a night of the book, the file's night of each of its games."""
        for at, kept in plan.kept.items():
            own, given = kept.record.night, source.records[at].night
            self._homes[given.id][own.id] = own
            self._claims[own.id].append(given)
        self._whole: dict[int, bool] = {}

    def is_the_files(self, night: Night) -> bool:
        """Whether the file's games of this night of the book's are of that night there too."""
        if night.id not in self._whole:  # Remembered, since games come and go.
            first, *others = claims = self._claims[night.id]
            lasting = self._lasting.get(first.id)
            games = history.count(self._db, Selection(night=night.id).where(KEPT))
            same = lasting == night.id or (games <= len(claims) and lasting not in self._claims)
            self._whole[night.id] = same and not any(nights_differ(first, x) for x in set(others))
        return self._whole[night.id]

    def place(self, record: Record) -> tuple[Night, int, int]:
        """The night, number and seat that a game has in the book."""
        given, number, line = record
        if given.id not in self._found:
            self._found[given.id] = self._find(given)
        night, place = self._found[given.id]
        return (night, *place(line, number)) if place else (night, number, line.seat)

    def store(self) -> None:
        writing.store_nights(self._db, self._unstored.values())
        self._unstored.clear()

    def _find(self, given: Night) -> tuple[Night, _Place | None]:
        lasting = self._lasting.get(given.id)
        if not lasting and given.id not in self._homes:
            return self._begun_by_an_import(given) or (self._made(given, self._new_id()), None)
        homes = [
            own.id
            for own in self._homes[given.id].values()
            if self.is_the_files(own) or not nights_differ(own, given)
        ]
        for night_id in (*homes, *filter(None, [lasting])):
            joinable = night_id in self._ids and night_id not in self._closed
            records = self._records(night_id) if joinable else []
            if records and (night_id in homes or _is_part_of(given, records[0].night)):
                return records[0].night, self._places.setdefault(night_id, _Places(records).place)
        if not lasting or lasting in self._ids or lasting in self._closed:
            lasting = self._new_id()
        self._ids.add(lasting)
        return self._made(given, lasting), _Places(()).place

    def _begun_by_an_import(self, given: Night) -> tuple[Night, _Place] | None:
        label, centre, oil = map(name_key, (given.label, given.centre, given.oil))
        earlier = self._imported.pop((str(given.date), label, centre, oil), None)
        records = self._records(earlier) if earlier else []
        if not records or not _agree(given, records[0].night):
            return None
        seating = Seating()
        for _, number, line in records:
            seating.place(line, number)
        return records[0].night, seating.place

    def _made(self, given: Night, night_id: int) -> Night:
        night = self._unstored[night_id] = replace(given, id=night_id)
        return night

    def _records(self, night_id: int) -> list[Record]:
        return list(reading.records(self._db, Selection(night=night_id).where("1")))

    @cached_property
    def _ids(self) -> set[int]:
        return {each for (each,) in self._db.execute("SELECT id FROM night")}

    @cached_property
    def _closed(self) -> set[int]:
        """A league fills its matches, and the open sheet numbers its own night's games."""
        ids = {each for (each,) in self._db.execute("SELECT id FROM league_match")}
        sheet = open_sheet.load(self._db, self._new_id).sheet
        return ids | ({sheet.night.id} if sheet else set())


class _Places:
    """Each game has the number and the seat that it came with, unless another game has both."""

    def __init__(self, records: Iterable[Record]) -> None:
        self._sheets: dict[int, dict[int, str]] = defaultdict(dict)
        for _, number, line in records:
            self._sheets[number][line.seat] = name_key(line.owner)
        self._last = max(self._sheets, default=0)

    def place(self, line: Line, number: int) -> tuple[int, int]:
        seat, who, seats = line.seat, name_key(line.owner), self._sheets[number]
        if seats.get(seat) == who:
            number = self._last + 1
        elif seat in seats:
            seat = max(seats) + 1
        self._sheets[number][seat], self._last = who, max(self._last, number)
        return number, seat


def _begun_by_imports(db: Connection) -> dict[tuple[str, str, str, str], int]:
    """Nights typed on the sheet are left alone."""
    query = """SELECT date, label_key, CAST(centre AS TEXT), CAST(oil AS TEXT), night.id
        FROM night JOIN sheet ON night_id = night.id JOIN line ON sheet_id = sheet.id
        WHERE date IS NOT NULL GROUP BY night.id HAVING count(import_id) = count(*)"""
    return {
        (date, label, name_key(centre), name_key(oil)): night
        for date, label, centre, oil, night in db.execute(query)
    }


def _is_part_of(given: Night, known: Night) -> bool:
    named = replace(given, terms=known.terms, lanes=known.lanes, note=known.note)
    return not nights_differ(named, known) and _agree(given, known)


def _agree(given: Night, known: Night) -> bool:
    """Whether a file says nothing of a night that the book's lacks."""
    same = given.terms in (None, known.terms) and given.lanes in ((), known.lanes)
    return same and given.note in known.note
