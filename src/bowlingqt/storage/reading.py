"""Games out of the book, as the domain's records. One that can't be read stops no other."""

import datetime
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from sqlite3 import Connection
from typing import Any, NamedTuple

from bowlingqt.domain.game.game import Box, Game
from bowlingqt.domain.game.rules import RULES
from bowlingqt.domain.sheet import bowling_order
from bowlingqt.domain.sheet.equipment import Equipment, equipment_of
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.lanes import lanes_of
from bowlingqt.domain.sheet.record import Line, Night, Record, Status
from bowlingqt.phrases import Phrase, phrase
from bowlingqt.storage import ball_text
from bowlingqt.storage.selection import IN_ORDER, NAMED_GAMES, Where, state_of

MOST_TERMS = 10**6
_BATCH = 1000

# Each column with the types that it may have. SQLite itself takes any value anywhere.
_TEXT, _NUMBER, _NULL = (str,), (int,), (type(None),)
_COLUMNS = {
    "night.id": _NUMBER,
    "night.date": _TEXT + _NULL,
    "night.label": _TEXT,
    "night.centre": _TEXT,
    "night.oil": _TEXT,
    "night.note": _TEXT,
    "night.base": _NUMBER + _NULL,
    "night.percent": _NUMBER + _NULL,
    "night.lanes": _TEXT,
    "sheet.number": _NUMBER,
    "line.id": _NUMBER,
    "iif(line.bowler_id IS NULL, '', bowler.name)": _TEXT,
    "iif(line.team_id IS NULL, '', team.name)": _TEXT,
    "line.rules": _TEXT,
    "line.balls": _TEXT,
    "line.state": _TEXT,
    "line.total": _NUMBER,
    "line.counted": _NUMBER,
    "line.ball": _TEXT,
    "line.average": _NUMBER + _NULL,
    "line.average_typed": _NUMBER,
    "line.seat": _NUMBER,
    "line.shared": _NUMBER,
    "line.status": _TEXT,
    "line.typed_handicap": _NUMBER + _NULL,
    "line.team_handicap": _NUMBER,
    "line.spare_ball": _TEXT,
    "line.ball_changes": _TEXT,
    "line.game_lanes": _TEXT,
    "line.game_note": _TEXT,
}
_UNREADABLE = (ValueError, LookupError, TypeError, RecursionError)

_Bowled = Iterable[tuple[int, int, str]]
"""The frame, ball and bowler of each ball of a shared game."""


class UnreadableGame(NamedTuple):
    """A row that no release has written, as far as it can be told from others."""

    id: int
    who: str
    date: str
    number: str

    @property
    def message(self) -> Phrase:
        return phrase(
            "Game {number} of {bowler} ({date}, id {id}) can't be read, and is left as it is.",
            number=self.number,
            bowler=self.who or phrase("an unnamed bowler"),
            date=self.date or phrase("no date"),
            id=self.id,
        )


def games(db: Connection, where: Where, order: str = IN_ORDER) -> Iterator[Record | UnreadableGame]:
    """Oldest first, unless `order` says otherwise."""
    query = f"SELECT {', '.join(_COLUMNS)} FROM {NAMED_GAMES} WHERE {where.sql} ORDER BY {order}"
    bowled = partial(_bowled, db)
    for row in db.execute(query, where.values):
        try:
            record = _record(row, bowled)
        except _UNREADABLE:
            (number, line_id, name, team), date = row[9:13], row[1]
            yield UnreadableGame(line_id, str(name or team or ""), str(date or ""), str(number))
        else:
            yield record


def records(
    db: Connection, where: Where, unreadable: list[UnreadableGame] | None = None
) -> Iterator[Record]:
    """The games that can be read. The others are added to `unreadable`."""
    for game in games(db, where):
        if isinstance(game, Record):
            yield game
        elif unreadable is not None:
            unreadable.append(game)


def batches(ids: Sequence[int]) -> Iterator[Sequence[int]]:
    """Each is short enough for one statement."""
    return (ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH))


def with_ids(ids: Sequence[int]) -> Where:
    return Where(f"line.id IN ({', '.join('?' * len(ids))})", tuple(ids))


def games_by_id(db: Connection, ids: Sequence[int]) -> dict[int, Record | UnreadableGame]:
    found = games(db, with_ids(ids))
    return {(each.line.id if isinstance(each, Record) else each.id): each for each in found}


def records_by_id(db: Connection, ids: Sequence[int]) -> dict[int, Record]:
    return {record.line.id: record for record in records(db, with_ids(ids))}


def night_by_id(db: Connection, night_id: int) -> Night | None:
    return next((each.night for each in records(db, Where("night.id = ?", (night_id,)))), None)


def snapshot(db: Connection, line_id: int) -> str:
    """A readable game's columns and its night's, as JSON, to be kept while the game changes."""
    query = f"SELECT {', '.join(_COLUMNS)} FROM {NAMED_GAMES} WHERE line.id = ?"
    row = db.execute(query, (line_id,)).fetchone()
    return json.dumps([row, list(_bowled(db, line_id))], ensure_ascii=False)


def from_snapshot(text: str) -> Record | None:
    """None if it is garbled."""
    try:
        row, bowled = json.loads(text)
        return _record(tuple(row), lambda _: bowled)
    except _UNREADABLE:
        return None


def date_of(text: object) -> datetime.date | None:
    """None for what is no date, for lists that go on where `games` names the fault."""
    try:
        return _date(text) if isinstance(text, str) else None
    except ValueError:
        return None


def _record(row: tuple[Any, ...], bowled: Callable[[int], _Bowled]) -> Record:
    _check_types(tuple(map(type, row)))
    number, line_id, name, team, rules, balls, state, total = row[9:17]
    counted, strike, average, average_typed, seat, shared, status = row[17:24]
    typed_handicap, team_handicap, spare, changes, lanes, note = row[24:]
    game = ball_text.read(balls, RULES[rules])
    line = Line(
        id=line_id,
        name=name,
        game=game,
        typed_total=total if state == "total" else None,
        counted=bool(counted),
        team=team,
        equipment=_equipment(strike, spare, changes),
        average=average,
        average_typed=bool(average_typed),
        seat=seat,
        status=Status(status),
        bowlers=_bowlers(bowled(line_id), game) if shared else (),
        typed_handicap=typed_handicap,
        team_handicap=team_handicap,
        note=note,
        lanes=lanes_of(lanes),
    )
    # One wrong digit can make another legal game, but hardly one of the same score.
    if (line.total, state_of(line)) != (total, state):
        raise ValueError("the balls don't make the total")
    return Record(_night(*row[:9]), number, line)


@lru_cache(maxsize=64)
def _check_types(types: tuple[type, ...]) -> None:
    if not all(kind in legal for kind, legal in zip(types, _COLUMNS.values(), strict=True)):
        raise TypeError("a column holds a value of the wrong kind")


@lru_cache(maxsize=16)
def _night(
    night_id: int,
    date: str | None,
    label: str,
    centre: str,
    oil: str,
    note: str,
    base: int | None,
    percent: int,
    lanes: str,
) -> Night:
    if base is not None and not 0 <= min(base, percent) <= max(base, percent) < MOST_TERMS:
        raise ValueError("no handicap has such terms")
    return Night(
        id=night_id,
        date=_date(date) if date else None,
        label=label,
        centre=centre,
        oil=oil,
        note=note,
        terms=None if base is None else Terms(base, percent),
        lanes=lanes_of(lanes),
    )


def _date(text: str) -> datetime.date:
    date = datetime.date.fromisoformat(text)
    if date.isoformat() != text:  # Such as 2024-W03-1, which the filters would misplace.
        raise ValueError(f"{text!r} is not a date")
    return date


@lru_cache(maxsize=64)
def _equipment(strike: str, spare: str, changes: str) -> Equipment:
    return equipment_of(strike, spare, json.loads(changes) if changes else ())


def _bowled(db: Connection, line_id: int) -> _Bowled:
    query = """SELECT frame, ball, CAST(name AS TEXT) FROM ball_bowler
        JOIN bowler ON id = bowler_id WHERE line_id = ?"""
    return db.execute(query, (line_id,))


def _bowlers(rows: _Bowled, game: Game) -> bowling_order.Order:
    return bowling_order.completed(game, {Box(x - 1, ball - 1): name for x, ball, name in rows})
