"""Games out of the book, as the domain's records. One that can't be read stops no other."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from sqlite3 import Connection
from typing import Any, NamedTuple

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import RULES
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import Line, Night, Record
from bowlingqt.phrases import Phrase, phrase
from bowlingqt.storage import ball_text
from bowlingqt.storage.selection import IN_ORDER, NAMED_GAMES, Where, state_of

MOST_TERMS = 10**6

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
    "EXISTS (SELECT 1 FROM ball_bowler WHERE line_id = line.id)": _NUMBER,
}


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
    for row in db.execute(query, where.values):
        try:
            record = _record(db, row)
        except (ValueError, LookupError, TypeError):
            (number, line_id, name, team), date = row[8:12], row[1]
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


def with_ids(ids: Sequence[int]) -> Where:
    return Where(f"line.id IN ({', '.join('?' * len(ids))})", tuple(ids))


def games_by_id(db: Connection, ids: Sequence[int]) -> dict[int, Record | UnreadableGame]:
    found = games(db, with_ids(ids))
    return {(each.line.id if isinstance(each, Record) else each.id): each for each in found}


def records_by_id(db: Connection, ids: Sequence[int]) -> dict[int, Record]:
    return {record.line.id: record for record in records(db, with_ids(ids))}


def date_of(text: object) -> datetime.date | None:
    """None for what is no date, for lists that go on where `games` names the fault."""
    try:
        return _date(text) if isinstance(text, str) else None
    except ValueError:
        return None


def _record(db: Connection, row: tuple[Any, ...]) -> Record:
    _check_types(tuple(map(type, row)))
    number, line_id, name, team, rules, balls, state, total = row[8:16]
    counted, equipment, average, average_typed, seat, shared = row[16:]
    game = ball_text.read(balls, RULES[rules])
    line = Line(
        id=line_id,
        name=name,
        game=game,
        typed_total=total if state == "total" else None,
        counted=bool(counted),
        team=team,
        equipment=equipment,
        average=average,
        average_typed=bool(average_typed),
        seat=seat,
    )
    # One wrong digit can make another legal game, but hardly one of the same score.
    if (line.total, state_of(line)) != (total, state):
        raise ValueError("the balls don't make the total")
    if shared:
        line = replace(line, game=_with_bowlers(db, line_id, game))
    return Record(_night(*row[:8]), number, line)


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
    )


def _date(text: str) -> datetime.date:
    date = datetime.date.fromisoformat(text)
    if date.isoformat() != text:  # Such as 2024-W03-1, which the filters would misplace.
        raise ValueError(f"{text!r} is not a date")
    return date


def _with_bowlers(db: Connection, line_id: int, game: Game) -> Game:
    balls = [list(frame.balls) for frame in game.frames]
    query = """SELECT frame, ball, CAST(name AS TEXT) FROM ball_bowler
        JOIN bowler ON id = bowler_id WHERE line_id = ?"""
    for frame, ball, name in db.execute(query, (line_id,)):
        balls[frame - 1][ball - 1] = balls[frame - 1][ball - 1]._replace(bowler=name)
    return game.with_balls(balls)
