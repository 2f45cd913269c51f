"""What the book remembers for the sheet: line-ups, bowling balls, and the marks to beat."""

import datetime
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple

from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.domain.sheet.equipment import Equipment, carried_over
from bowlingqt.domain.sheet.feats import Mark
from bowlingqt.domain.sheet.handicap import average
from bowlingqt.domain.sheet.record import MOST_LINES, Line, Night, Record, name_key
from bowlingqt.domain.sheet.series import afresh
from bowlingqt.domain.sheet.sides import Side, refusal, sides_of
from bowlingqt.storage import labels, reading
from bowlingqt.storage.selection import COUNTED, GAMES, KEPT, Selection, Where

MOST_LINE_UPS = 20

# So that the cost does not grow with the book.
_SHEETS_SEARCHED = 120
_MOST_CHOICES = 100
_NEWEST_FIRST = "night.date DESC, night.id DESC, sheet.number DESC"


class LineUp(NamedTuple):
    sides: tuple[Side, ...]
    date: datetime.date | None


def line_ups(db: Connection) -> list[LineUp]:
    """Those of the newest sheets, each once. Lines without a name are left out."""
    query = f"""SELECT sheet.id FROM sheet JOIN night ON night.id = night_id
        ORDER BY {_NEWEST_FIRST} LIMIT {_SHEETS_SEARCHED}"""
    found: dict[tuple[Side, ...], LineUp] = {}
    for (sheet,) in db.execute(query).fetchall():
        where = Where(f"sheet.id = ? AND {KEPT}", (sheet,))
        records = list(islice(reading.records(db, where), MOST_LINES + 1))
        lines = [afresh(line, 0) for _, _, line in records]
        sides = tuple(sides_of(x for x in lines if x.owner or any(x.bowlers)))
        several = sum(len(side.members) for side in sides) > 1
        if several and len(sides) <= 2 and not refusal(sides) and all(map(_is_named, sides)):
            found.setdefault(sides, LineUp(sides, records[0].night.date))
            if len(found) == MOST_LINE_UPS:
                break
    return list(found.values())


def night_of(db: Connection, date: datetime.date, label: str) -> list[Record]:
    """The games of the newest night with this date and label."""
    where = Selection(label=label, first=date, last=date).where(KEPT)
    query = f"SELECT max(night.id) FROM {GAMES} WHERE {where.sql}"
    (night,) = db.execute(query, where.values).fetchone()
    return [] if night is None else list(reading.records(db, Selection(night=night).where(KEPT)))


def balls_of(db: Connection, bowler: str) -> list[str]:
    """A bowler's bowling balls, the one last used first."""
    names = (
        name for each in _equipment(db, bowler, _MOST_CHOICES) for x in each[::-1] for name in x[1:]
    )
    spellings: dict[str, str] = {}
    for name in filter(None, names):
        spellings.setdefault(name_key(name), name)
    return list(spellings.values())


def usual_balls(db: Connection, bowler: str) -> Equipment:
    """Those that a bowler last finished with."""
    return carried_over(next(iter(_equipment(db, bowler, 1)), ()))


def mark_of(db: Connection, line: Line, night: Night, today: datetime.date) -> Mark:
    """The average is the label's where there is one, and otherwise that of all their games."""
    where = Selection(line.name, rules=line.game.rules).where(COUNTED)
    pins, games, best = db.execute(
        f"""SELECT ifnull(sum(line.total), 0), count(*), max(line.total) FROM {GAMES}
        WHERE {where.sql} AND line.total BETWEEN 0 AND {PERFECT_GAME} AND line.bowler_id NOTNULL
        AND night.id != ? AND ifnull(night.date, '') <= ?""",
        (*where.values, night.id, (night.date or today).isoformat()),
    ).fetchone()
    of_label = labels.average_before(db, line, night, today) if night.label else None
    return Mark(average(pins, games) if of_label is None else of_label, best)


def _is_named(side: Side) -> bool:
    return len(side.names) == len(side.members)


def _equipment(db: Connection, bowler: str, most: int) -> list[Equipment]:
    query = f"""SELECT line.id FROM {GAMES} WHERE {KEPT}
        AND line.bowler_id = (SELECT id FROM bowler WHERE key = ?)
        AND (line.ball != '' OR line.spare_ball != '' OR line.ball_changes != '')
        GROUP BY line.ball, line.spare_ball, line.ball_changes
        ORDER BY max(printf('%s %020d %04d', night.date, night.id, sheet.number)) DESC LIMIT ?"""
    ids = [each for (each,) in db.execute(query, (name_key(bowler), most))]
    found = reading.records_by_id(db, ids)
    return [found[each].line.equipment for each in ids if each in found]
