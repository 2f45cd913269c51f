"""Games into the book. The caller holds the transaction."""

import json
from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache, partial
from itertools import repeat
from operator import attrgetter
from sqlite3 import Connection
from typing import Any, Literal, NamedTuple

from bowlingqt.domain.game.game import BOXES
from bowlingqt.domain.sheet.equipment import changes_of, choice_at
from bowlingqt.domain.sheet.lanes import spell_lanes
from bowlingqt.domain.sheet.record import Line, Night, Record, name_key, tidy
from bowlingqt.storage import ball_text, tallies
from bowlingqt.storage.selection import state_of

_NIGHT = (
    *("date", "label", "label_key", "centre", "oil", "note", "search_key"),
    *("base", "percent", "lanes"),
)
_BALLS = ("rules", "balls", "total", "state", "simulated")
_DETAILS = (
    *("counted", "status", "shared", "average", "average_typed", "typed_handicap"),
    *("team_handicap", "game_note", "game_lanes", "ball", "spare_ball", "ball_changes"),
)
LEAGUES_BOWLERS = ("league_bowler", "league_roster", "league_adjustment", "league_override")
NAMING_BOWLERS = ("line", "ball_bowler", *LEAGUES_BOWLERS)
"""The tables with a column `bowler_id`."""
CONTENT = (*_BALLS, *_DETAILS)
_LINE = ("sheet_id", "seat", "bowler_id", "team_id", *CONTENT)
_OF_DETAILS = attrgetter(
    *("counted", "status", "bowlers", "average", "average_typed", "typed_handicap"),
    *("team_handicap", "note", "lanes", "equipment"),
)


class Place(NamedTuple):
    """Where a game goes in the book, whatever its line says."""

    id: int
    night: int
    number: int
    seat: int


def store(db: Connection, records: Sequence[Record]) -> None:
    """Add games, or rewrite those whose ids are there. A night takes its last record's details."""
    ids = [record.line.id for record in records]
    held = _held_by(db, ids)
    store_nights(db, {record.night.id: record.night for record in records}.values())
    db.executemany("DELETE FROM ball_bowler WHERE line_id = ?", zip(ids))
    places = [Place(line.id, night.id, number, line.seat) for night, number, line in records]
    _store_lines(
        db, _upsert("line", _LINE), [record.line for record in records], places, repeat(())
    )
    _let_go(db, held - _held_by(db, ids))


def store_balls(db: Connection, line: Line) -> bool:
    """The short way for a key, where all else of the game is stored. False if that won't do."""
    query = f"UPDATE line SET {' = ?, '.join(_BALLS)} = ? WHERE id = ? AND NOT deleted"
    changed = db.execute(query, (*_balls(line), line.id)).rowcount
    if changed and state_of(line) == "finished":
        tallies.store(db, [(line.id, line.game)])
    return bool(changed)


def store_imported(
    db: Connection,
    lines: Sequence[Line],
    places: Sequence[Place],
    import_id: int,
    keys: Iterable[tuple[str, int | None]],
) -> None:
    """Add new games to nights that are there, each with its `import_key` and `arrival`."""
    columns = ("id", *_LINE, "import_key", "arrival")
    query = f"""INSERT INTO line (import_id, {", ".join(columns)})
        VALUES ({import_id:d}{", ?" * len(columns)})"""
    _store_lines(db, query, lines, places, keys)


def values_of(line: Line) -> tuple[object, ...]:
    """For the columns in CONTENT."""
    return _balls(line) + _details(*_OF_DETAILS(line))


def _store_lines(
    db: Connection,
    query: str,
    lines: Sequence[Line],
    places: Sequence[Place],
    further: Iterable[tuple[object, ...]],
) -> None:
    """`further` has each game's values for the query's last columns."""
    named = cache(partial(id_of, db))

    @cache
    def sheet(night: int, number: int) -> int:
        db.execute("INSERT OR IGNORE INTO sheet (night_id, number) VALUES (?, ?)", (night, number))
        query = "SELECT id FROM sheet WHERE night_id = ? AND number = ?"
        return int(db.execute(query, (night, number)).fetchone()[0])

    rows, finished, bowlers = [], [], []
    for line, (line_id, night, number, seat), more in zip(lines, places, further, strict=False):
        whose = (named("bowler", line.name), named("team", line.team))
        values = values_of(line)
        rows.append((line_id, sheet(night, number), seat) + whose + values + more)  # noqa: RUF005
        if values[3] == "finished":
            finished.append((line_id, line.game))
        if line.bowlers:
            bowlers += [
                (line_id, box.frame + 1, box.ball + 1, bowler)
                for box, name in zip(BOXES, line.bowlers, strict=True)
                if (bowler := named("bowler", name))
            ]
    db.executemany(query, rows)
    tallies.store(db, finished)
    db.executemany("INSERT INTO ball_bowler VALUES (?, ?, ?, ?)", bowlers)


def id_of(db: Connection, table: Literal["bowler", "team"], name: str) -> int | None:
    """A name that the book lacks is added. None for no name."""
    if not (key := name_key(name)):
        return None
    db.execute(f"INSERT OR IGNORE INTO {table} (name, key) VALUES (?, ?)", (tidy(name), key))
    return int(db.execute(f"SELECT id FROM {table} WHERE key = ?", (key,)).fetchone()[0])


def _balls(line: Line) -> tuple[object, ...]:
    game = line.game
    balls = ball_text.spell(game) if line.typed_total is None else ""
    return game.rules.name, balls, line.total, state_of(line), int("~" in balls)


@lru_cache(maxsize=1024)
def _details(*details: Any) -> tuple[object, ...]:
    """Most games have the same. SQLite is handed no booleans, which are slow to bind."""
    counted, status, bowlers, average, typed, handicap, of_team, note, lanes, equipment = details
    _, strike, spare = choice_at(equipment, 0)
    changes = changes_of(equipment)
    return (
        *(int(counted), status.value, int(bool(bowlers)), average, int(typed), handicap, of_team),
        *(note, spell_lanes(lanes), strike, spare),
        json.dumps(changes, ensure_ascii=False) if changes else "",
    )


def store_nights(db: Connection, nights: Iterable[Night]) -> None:
    rows = []
    for night in nights:
        date = night.date and night.date.isoformat()
        details = (night.centre, night.oil, night.note)
        search_key = name_key(" ".join((date or "", night.label, *details)))
        keyed = (night.id, date, night.label, name_key(night.label), *details, search_key)
        rows.append((*keyed, *(night.terms or (None, None)), spell_lanes(night.lanes)))
    db.executemany(_upsert("night", _NIGHT), rows)


def mark_deleted(db: Connection, ids: Iterable[int]) -> None:
    """History can bring these back."""
    db.executemany("UPDATE line SET deleted = 1 WHERE id = ?", zip(ids))


def erase(db: Connection, ids: Collection[int]) -> None:
    """Remove games without a trace: those that Undo, or taking back an import, has unmade."""
    held = _held_by(db, ids)
    db.executemany("DELETE FROM line WHERE id = ?", zip(ids))
    _let_go(db, held)


def let_bowlers_go(db: Connection, ids: Iterable[int | None]) -> None:
    """Those of them that nothing refers to any more."""
    _let_go(db, {(None, None, None, each) for each in ids})


@cache
def _upsert(table: str, columns: tuple[str, ...]) -> str:
    """A row that is the same is left alone, so that its pages need no writing."""
    updates = ", ".join(f"{each} = excluded.{each}" for each in columns)
    changed = " OR ".join(f"{each} IS NOT excluded.{each}" for each in columns)
    return f"""INSERT INTO {table} (id, {", ".join(columns)}) VALUES (?{", ?" * len(columns)})
        ON CONFLICT (id) DO UPDATE SET {updates} WHERE {changed}"""


def _held_by(db: Connection, ids: Iterable[int]) -> set[tuple[int | None, ...]]:
    """The sheets, nights, teams and bowlers that these games refer to."""
    query = """SELECT sheet_id, night_id, team_id, bowler_id
        FROM line JOIN sheet ON sheet.id = sheet_id WHERE line.id = ?1
        UNION SELECT NULL, NULL, NULL, bowler_id FROM ball_bowler WHERE line_id = ?1"""
    return {row for each in ids for row in db.execute(query, (each,))}


def _let_go(db: Connection, held: set[tuple[int | None, ...]]) -> None:
    """Remove those of them that nothing refers to any more, such as a name half typed."""
    users = {
        "sheet": ("line",),
        "night": ("sheet",),
        "team": ("line",),
        "bowler": NAMING_BOWLERS,
    }
    for column, (table, others) in enumerate(users.items() if held else ()):
        unused = [f"NOT EXISTS (SELECT 1 FROM {other} WHERE {table}_id = ?1)" for other in others]
        db.executemany(
            f"DELETE FROM {table} WHERE id = ?1 AND {' AND '.join(unused)}",
            zip({row[column] for row in held} - {None}),
        )
