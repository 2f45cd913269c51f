"""Moving games to another night, and merging two nights: first as a plan, to be shown."""

import datetime
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from bowlingqt.domain.sheet.joining import joined, merged, with_note, with_teammates
from bowlingqt.domain.sheet.record import NewId, Night, Record
from bowlingqt.phrases import Phrase, phrase
from bowlingqt.storage import history, open_sheet, reading, writing
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.league_list import league_of_night
from bowlingqt.storage.reading import UnreadableGame
from bowlingqt.storage.selection import GAMES, Where

MOST_GAMES = 5000
"""In all the nights concerned. More than that are a file's games without dates, not nights."""


class RefusedMoveError(BookError):
    """Its text says why."""


class Plan(NamedTuple):
    night: Night
    """Where the games end up."""
    records: list[Record]
    """All that changes, as it will be."""
    numbers: list[int]
    """The new number of each game that moves, deleted ones and empty lines aside."""
    teammates: int = 0
    """How many of those were not chosen, but are part of a team's game."""
    sheet_number: int | None = None
    """Of the live sheet, if it changes."""
    unreadable: Sequence[UnreadableGame] = ()
    """These stay where they are."""


def plan_move(db: Connection, ids: Collection[int], to: int | datetime.date, new_id: NewId) -> Plan:
    """To the night with this id, or to a new one on this date. Raises RefusedMoveError."""
    query = f"SELECT night.id FROM {GAMES} WHERE line.id = ?"
    sources = {night for each in ids for (night,) in db.execute(query, (each,))} - {to}
    if not sources:
        raise RefusedMoveError(phrase("The chosen games are in that night already."))
    nights = _Nights(db, [*sources, to] if isinstance(to, int) else [*sources], new_id)
    _refuse_matches(db, [*sources, to] if isinstance(to, int) else sources)
    chosen = set(ids)
    moving = {each: with_teammates(chosen, own) for each, own in nights.games.items() if each != to}
    arriving = [record for own in moving.values() for record in own]
    if not arriving:
        raise RefusedMoveError(_unreadable())
    if any(record.line.id in nights.live for record in arriving):
        raise RefusedMoveError(
            phrase(
                "A game that is on the sheet can't be moved. Go on to the next game first, "
                "or change the sheet's date under Night details."
            )
        )
    if isinstance(to, int):
        settled = nights.of(to)
        night = settled[0].night
    else:
        settled, night = [], _alike({record.night for record in arriving}, new_id(), to)
    for each, own in moving.items():
        if own and len(own) == len(nights.games[each]):
            night = with_note(night, own[0].night.note)
    plan = nights.plan(night, settled, arriving)
    teammates = sum(nights.is_game(x) and x.line.id not in chosen for x in arriving)
    return plan._replace(
        teammates=teammates, unreadable=[x for x in plan.unreadable if x.id in chosen]
    )


def plan_merge(db: Connection, gone: int, kept: int, new_id: NewId) -> Plan:
    """The earlier night's games come first, whichever is kept. Raises RefusedMoveError."""
    if gone == kept:
        raise RefusedMoveError(phrase("A night can't be merged with itself."))
    _refuse_matches(db, (gone, kept))
    nights = _Nights(db, [gone, kept], new_id)
    night = merged(nights.of(kept)[0].night, nights.of(gone)[0].night)
    earlier, later = nights.games.values()
    return nights.plan(night, earlier, later, later=True)


def carry_out(db: Connection, plan: Plan) -> None:
    """A game keeps its id, and with it the import that it came from. An emptied night goes."""
    writing.store(db, plan.records)


def _refuse_matches(db: Connection, nights: Iterable[int]) -> None:
    """A league knows its scores by their night, number and seat."""
    if any(league_of_night(db, night) for night in nights):
        raise RefusedMoveError(
            phrase(
                "A league's match keeps its games. Change its scores or its day in the League tab."
            )
        )


def _unreadable() -> Phrase:
    return phrase("Those games are gone, or can't be read.")


def _alike(nights: Iterable[Night], night_id: int, date: datetime.date) -> Night:
    """A new night, with the details that these have in common."""
    first, *others = nights
    for other in others:
        league = first if (first.label, first.terms) == (other.label, other.terms) else Night()
        first = Night(
            label=league.label,
            terms=league.terms,
            centre=first.centre if first.centre == other.centre else "",
            oil=first.oil if first.oil == other.oil else "",
        )
    return replace(first, id=night_id, date=date, note="")


class _Nights:
    """Every line of some nights, deleted or empty too, with the earliest night first."""

    def __init__(self, db: Connection, ids: Sequence[int], new_id: NewId) -> None:
        where = Where(f"night.id IN ({', '.join('?' * len(ids))})", tuple(ids))
        if len(ids) > MOST_GAMES or history.count(db, where) > MOST_GAMES:
            text = phrase("These nights have more than {most:,} games in all.", most=MOST_GAMES)
            raise RefusedMoveError(text)
        self._unreadable: list[UnreadableGame] = []
        self.games: dict[int, list[Record]] = {}
        for record in reading.records(db, where, self._unreadable):
            self.games.setdefault(record.night.id, []).append(record)
        query = f"SELECT line.id FROM {GAMES} WHERE line.deleted AND {where.sql}"
        self._deleted = {each for (each,) in db.execute(query, where.values)}
        sheet = open_sheet.load(db, new_id).sheet
        self.live = {line.id for line in sheet.lines} if sheet else set()

    def of(self, night: int) -> list[Record]:
        if night not in self.games:
            raise RefusedMoveError(_unreadable())
        return self.games[night]

    def is_game(self, record: Record) -> bool:
        return record.line.begun and record.line.id not in self._deleted

    def plan(
        self,
        night: Night,
        settled: Sequence[Record],
        arriving: Sequence[Record],
        later: bool = False,
    ) -> Plan:
        before = {record.line.id: record for record in (*settled, *arriving)}
        after = joined(night, settled, arriving, self.live, self._deleted, later)
        moved = {record.line.id for record in arriving}
        renumbered = (
            x.number
            for x in after
            if x.line.id in self.live and x.number != before[x.line.id].number
        )
        return Plan(
            night,
            [record for record in after if record != before[record.line.id]],
            sorted(x.number for x in after if x.line.id in moved and self.is_game(x)),
            sheet_number=next(renumbered, None),
            unreadable=self._unreadable,
        )
