"""Which leagues the book has. This loads none of their rules, so the start can afford to ask."""

from sqlite3 import Connection
from typing import NamedTuple

from bowlingqt.domain.sheet.record import name_key


class Listed(NamedTuple):
    id: int
    name: str


def leagues(db: Connection) -> list[Listed]:
    rows = db.execute("SELECT id, ifnull(CAST(name AS TEXT), '') FROM league ORDER BY key")
    return list(map(Listed._make, rows))


def league_named(db: Connection, name: str) -> int | None:
    return next((each.id for each in leagues(db) if name_key(each.name) == name_key(name)), None)


def league_of_night(db: Connection, night_id: int) -> int | None:
    """The league whose match that night is."""
    row = db.execute("SELECT league_id FROM league_match WHERE id = ?", (night_id,)).fetchone()
    return int(row[0]) if row else None


def matches_bowled(db: Connection, league_id: int) -> int:
    """Or at least begun."""
    query = "SELECT count(*) FROM league_match JOIN night USING (id) WHERE league_id = ?"
    return int(db.execute(query, (league_id,)).fetchone()[0])
