"""Finding past games, deleting and restoring them, and renaming bowlers."""

import datetime
from collections.abc import Collection
from sqlite3 import Connection
from typing import Literal, NamedTuple

from bowlingqt.domain.sheet.record import NewId, name_key, tidy
from bowlingqt.storage import open_sheet, reading, writing
from bowlingqt.storage.selection import GAMES, NAMED_GAMES, OF_A_TEAM, OWNER_KEY, Where, balls_used

Order = Literal["date", "label", "number", "bowler", "score", "centre", "team"]
Detail = Literal["label", "centre", "oil", "ball"]

_WITHIN_NIGHT = "sheet.number, line.seat"
_NEWEST_FIRST = f"night.date DESC, night.id DESC, {_WITHIN_NIGHT}"
_ORDERS: dict[Order, str] = {
    "date": f"night.date {{0}}, night.id {{0}}, {_WITHIN_NIGHT}",
    "label": f"night.label_key {{0}}, {_NEWEST_FIRST}",
    "number": f"sheet.number {{0}}, {_NEWEST_FIRST}",
    "bowler": f"{OWNER_KEY} {{0}}, {_NEWEST_FIRST}",
    "team": f"team.key {{0}}, {_NEWEST_FIRST}",
    "score": f"line.total {{0}}, {_NEWEST_FIRST}",
    "centre": f"night.centre COLLATE NOCASE {{0}}, {_NEWEST_FIRST}",
}


class NightRow(NamedTuple):
    id: int
    date: datetime.date | None
    label: str
    centre: str
    games: int


def game_ids(db: Connection, where: Where, order: Order, descending: bool) -> list[int]:
    by = _ORDERS[order].format("DESC" if descending else "ASC")
    query = f"SELECT line.id FROM {NAMED_GAMES} WHERE {where.sql} ORDER BY {by}"
    return [each for (each,) in db.execute(query, where.values)]


def nights(db: Connection, where: Where) -> list[NightRow]:
    """The nights that have such games, newest first."""
    query = f"""SELECT night.id, night.date, CAST(night.label AS TEXT),
        CAST(night.centre AS TEXT), count(*) FROM {GAMES}
        WHERE {where.sql} GROUP BY night.id ORDER BY night.date DESC, night.id DESC"""
    rows = db.execute(query, where.values)
    return [NightRow(each, reading.date_of(day), *rest) for each, day, *rest in rows]


def bowlers(db: Connection) -> list[str]:
    """Those who are in a league, or have a game, deleted or not, or a shared ball."""
    query = """SELECT CAST(name AS TEXT) FROM bowler
        WHERE EXISTS (SELECT 1 FROM line WHERE bowler_id = bowler.id AND state != 'empty')
        OR EXISTS (SELECT 1 FROM league_bowler WHERE bowler_id = bowler.id)
        OR EXISTS (SELECT 1 FROM ball_bowler WHERE bowler_id = bowler.id) ORDER BY key"""
    return [name for (name,) in db.execute(query)]


def teams(db: Connection) -> list[str]:
    """Those that have a game of their own."""
    query = f"""SELECT CAST(name AS TEXT) FROM team WHERE EXISTS
        (SELECT 1 FROM line WHERE team_id = team.id AND {OF_A_TEAM}) ORDER BY key"""
    return [name for (name,) in db.execute(query)]


def spelling(db: Connection, name: str) -> str:
    """The name as the book has it."""
    row = db.execute("SELECT name FROM bowler WHERE key = ?", (name_key(name),)).fetchone()
    return str(row[0]) if row else tidy(name)


def used(db: Connection, detail: Detail) -> list[str]:
    """The labels, centres, oil patterns or balls in the book, each in one spelling."""
    query = f"SELECT DISTINCT CAST({detail} AS TEXT) FROM night WHERE {detail} != ''"
    texts = balls_used(db) if detail == "ball" else [text for (text,) in db.execute(query)]
    spellings = {name_key(text): text for text in texts}
    return [spellings[key] for key in sorted(spellings)]


def choices(db: Connection) -> dict[str, list[str]]:
    """What the filters have to choose from."""
    details: tuple[Detail, ...] = ("label", "centre", "oil", "ball")
    query = """SELECT CAST(name AS TEXT) FROM team WHERE EXISTS
        (SELECT 1 FROM line WHERE team_id = team.id AND state != 'empty') ORDER BY key"""
    names = {"bowler": bowlers(db) + teams(db), "team": [name for (name,) in db.execute(query)]}
    return names | {detail: used(db, detail) for detail in details}


def count(db: Connection, where: Where) -> int:
    query = f"SELECT count(*) FROM {GAMES} WHERE {where.sql}"
    return int(db.execute(query, where.values).fetchone()[0])


def delete(db: Connection, ids: Collection[int], new_id: NewId) -> None:
    open_sheet.release(db, set(ids), new_id)
    writing.mark_deleted(db, ids)


def restore(db: Connection, ids: Collection[int]) -> None:
    db.executemany("UPDATE line SET deleted = 0 WHERE id = ?", zip(ids))


def rename_bowler(db: Connection, old: str, new: str) -> None:
    """Rename a bowler in every game and league. If the new name is another's, the two are merged.

    In a league that has both, the details of the one whose name stays come first.
    """
    if not name_key(new):
        raise ValueError("a bowler needs a name")
    find = "SELECT id FROM bowler WHERE key = ?"
    source, target = (db.execute(find, (name_key(name),)).fetchone() for name in (old, new))
    if source is None:
        return
    if target in (None, source):
        db.execute(
            "UPDATE bowler SET name = ?, key = ? WHERE id = ?", (tidy(new), name_key(new), *source)
        )
        return
    db.execute(
        """UPDATE league_bowler AS kept
        SET entering_average = ifnull(kept.entering_average, gone.entering_average),
        handicap_cap = ifnull(kept.handicap_cap, gone.handicap_cap),
        group_name = iif(kept.group_name = '', gone.group_name, kept.group_name)
        FROM league_bowler AS gone
        WHERE kept.bowler_id = ? AND gone.bowler_id = ? AND gone.league_id = kept.league_id""",
        (*target, *source),
    )
    db.execute(
        """DELETE FROM league_bowler WHERE bowler_id = ?2
        AND league_id IN (SELECT league_id FROM league_bowler WHERE bowler_id = ?1)""",
        (*target, *source),
    )
    for table in writing.NAMING_BOWLERS:
        db.execute(f"UPDATE {table} SET bowler_id = ? WHERE bowler_id = ?", (*target, *source))
    db.execute("DELETE FROM bowler WHERE id = ?", source)
