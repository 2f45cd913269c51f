"""Games out of the book, as the domain's records."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import replace
from sqlite3 import Connection

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import RULES
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import Line, Night, Record
from bowlingqt.storage import ball_text
from bowlingqt.storage.errors import GarbledError
from bowlingqt.storage.selection import IN_ORDER, NAMED_GAMES, Where

_COLUMNS = """night.id, night.date, night.label, night.centre, night.oil, night.note, night.base,
    night.percent, sheet.number, line.id, ifnull(bowler.name, ''), ifnull(team.name, ''),
    line.rules, line.balls, CASE line.state WHEN 'total' THEN line.total END, line.counted,
    line.ball, line.average, line.average_typed, line.seat,
    EXISTS (SELECT 1 FROM ball_bowler WHERE line_id = line.id)"""


def records(
    db: Connection, where: Where, order: str = IN_ORDER, limit: int = -1
) -> Iterator[Record]:
    """Oldest first, unless `order` says otherwise."""
    query = f"SELECT {_COLUMNS} FROM {NAMED_GAMES} WHERE {where.sql} ORDER BY {order} LIMIT ?"
    night = None
    for row in db.execute(query, (*where.values, limit)):
        night_id, date, label, centre, oil, note, base, percent, number = row[:9]
        line_id, name, team, rules, balls, total, counted, ball, average, typed, seat = row[9:-1]
        try:
            if night is None or night.id != night_id:
                day = datetime.date.fromisoformat(date) if date else None
                terms = None if base is None else Terms(base, percent)
                night = Night(night_id, day, label, centre, oil, note, terms)
            game = ball_text.read(balls, RULES[rules])
            line = Line(
                line_id, name, game, total, bool(counted), team, ball, average, bool(typed), seat
            )
            if row[-1]:
                line = replace(line, game=_with_bowlers(db, line_id, game))
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise GarbledError(f"a game can't be read: {error}") from error
        yield Record(night, number, line)


def records_by_id(db: Connection, ids: Sequence[int]) -> dict[int, Record]:
    where = Where(f"line.id IN ({', '.join('?' * len(ids))})", tuple(ids))
    return {record.line.id: record for record in records(db, where)}


def _with_bowlers(db: Connection, line_id: int, game: Game) -> Game:
    balls = [list(frame.balls) for frame in game.frames]
    for frame, ball, name in db.execute(
        "SELECT frame, ball, name FROM ball_bowler JOIN bowler ON id = bowler_id WHERE line_id = ?",
        (line_id,),
    ):
        balls[frame - 1][ball - 1] = balls[frame - 1][ball - 1]._replace(bowler=name)
    return game.with_balls(balls)
