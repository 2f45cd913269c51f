"""What the book knows that a bowler's odds need."""

import datetime
from collections.abc import Collection
from sqlite3 import Connection

from bowlingqt.domain.game.rules import PERFECT_GAME, TEN_PIN, Rules
from bowlingqt.domain.odds.form import RECENT_GAMES, Past
from bowlingqt.storage.reading import records_by_id
from bowlingqt.storage.selection import COUNTED, GAMES, IN_ORDER, Selection

_NEWEST_FIRST = ", ".join(f"{column} DESC" for column in IN_ORDER.split(", "))


def past_of(
    db: Connection, bowler: str, rules: Rules, day: datetime.date, without: Collection[int]
) -> Past:
    """A bowler's counted games up to a day, without those of the sheet in play."""

    def games(columns: str, rules: Rules, order: str = "") -> list[int]:
        where = Selection(bowler, rules=rules).where(COUNTED)
        rows = db.execute(
            f"""SELECT {columns} FROM {GAMES} WHERE {where.sql} AND ifnull(night.date, '') <= ?
            AND line.id NOT IN ({", ".join("?" * len(without))}) {order}""",
            (*where.values, day.isoformat(), *without),
        )
        return [value for (value,) in rows if value is not None]

    newest = f"ORDER BY {_NEWEST_FIRST} LIMIT {RECENT_GAMES}"
    ids = [
        each for kind in dict.fromkeys((rules, TEN_PIN)) for each in games("line.id", kind, newest)
    ]
    found = records_by_id(db, ids)
    best = max(games(f"max(iif(line.total <= {PERFECT_GAME}, line.total, 0))", rules), default=None)
    return Past(tuple(found[each].line for each in reversed(ids) if each in found), best)
