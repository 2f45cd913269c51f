"""Figures over many games."""

from sqlite3 import Connection
from typing import NamedTuple

from bowlingqt.domain import handicap
from bowlingqt.storage.selection import COUNTED, GAMES, Selection


class Summary(NamedTuple):
    games: int
    pinfall: int
    average: int | None
    high_game: int | None
    low_game: int | None


def summary(db: Connection, selection: Selection) -> Summary:
    where = selection.where(COUNTED)
    games, pinfall, high, low = db.execute(
        f"""SELECT count(*), ifnull(sum(line.total), 0), max(line.total), min(line.total)
        FROM {GAMES} WHERE {where.sql}""",
        where.values,
    ).fetchone()
    return Summary(games, pinfall, handicap.average(pinfall, games), high, low)
