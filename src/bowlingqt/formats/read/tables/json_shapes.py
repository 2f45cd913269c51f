"""What a key or a value of JSON looks like: a name, a list of totals, a table as it stands."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import count, zip_longest

from bowlingqt.domain.game.rules import FRAMES, PERFECT_FRAME
from bowlingqt.formats.read.tables import nesting
from bowlingqt.formats.read.tables.by_content import may_be_a_name, names_a_figure
from bowlingqt.formats.read.tables.cells import is_date, is_game, is_likely_total, whole
from bowlingqt.formats.read.tables.json_values import (
    Cells,
    Record,
    balls_of,
    cell_of,
)
from bowlingqt.formats.read.tables.meaning import Role, meaning_of
from bowlingqt.formats.read.tables.nesting import SCORES, qualified, role_of

NUMBERED = re.compile(r"(?:game|gm|g)?[ _#-]*[0-9]{1,2}", re.IGNORECASE)
CONTAINERS = (dict, list)

_WRAPS = re.compile(r"raw|v|value|_?seconds|\$(?:date|number.*)|(?:string|integer|timestamp)Value")
_FACTS = (Role.BOWLER, Role.TEAM, Role.DATE, Role.LABEL, Role.CENTRE, Role.OIL, Role.BALL_USED)


def is_data(key: str) -> bool:
    """Whether a key is a name or a date, and no word of the file's layout."""
    word = nesting.is_wrapper(key) or nesting.owner_of(key) or nesting.is_summary(key)
    numbered = NUMBERED.fullmatch(key)
    coded = "_" in key or (key[:1].islower() and not key.islower())
    return bool(numbered) or not (
        word or coded or role_of(key) is not Role.UNUSED or _is_a_figure(key)
    )


@lru_cache(4096)
def _is_a_figure(key: str) -> bool:
    return names_a_figure(key) and not may_be_a_name(key)


@lru_cache(256)
def is_flat(keys: tuple[str, ...], kinds: tuple[type, ...], path: tuple[str, ...]) -> bool:
    """Whether a record is a row as it stands, as most are."""
    renamed = any(is_date(key) or qualified(path[-1] if path else "", key) != key for key in keys)
    return not (renamed or Record in kinds or list in kinds)


def unwrapped(value: object) -> object:
    """The one value of {"$date": ...} and the like, as databases and spreadsheets export it."""
    if isinstance(value, Record) and len(value) <= 3:
        key = next(filter(_WRAPS.fullmatch, value), None)
        if key and not any(role_of(other) is not Role.UNUSED for other in value if other != key):
            return unwrapped(value[key]) if not isinstance(value[key], list) else value
    return value


def is_part(key: str, record: Record) -> bool:
    """Whether an object only groups some of its parent's values, as "score": {"total": 150}."""
    flat = not any(isinstance(value, Record) for value in record.values())
    under_an_id = any(map(str.isdigit, key)) and Role.DATE in map(role_of, record)
    apart = under_an_id or is_data(key) or any(map(is_date, record)) or as_columns(record)
    return flat and not apart


def are_totals(items: list[object]) -> bool:
    if not items or any(isinstance(item, CONTAINERS) for item in items[:50]):
        return False
    return any((whole(cell_of(item)) or 0) > PERFECT_FRAME for item in items[:50])


def keyed_balls(key: str, value: object) -> Cells:
    """The cells of a game's frames or balls that stand under their numbers, and not in a list."""
    if role_of(key) is not Role.MARKS or not isinstance(value, Record):
        return {}
    if key != "frames" and not all(map(str.isdecimal, value)):
        return {}
    # Where the keys were sorted as text, "10" stands before "2".
    in_order = sorted(value, key=lambda each: meaning_of(each)[0].number)
    return balls_of(key, [value[each] for each in in_order])


def holds_games(key: str, value: object) -> bool:
    value = unwrapped(value)
    if isinstance(value, Record):
        return bool(keyed_balls(key, value)) or any(holds_games(*each) for each in value.items())
    if isinstance(value, list):
        if are_totals(value):
            return nesting.is_wrapper(key) or role_of(key) in SCORES or not _is_a_figure(key)
        return (
            bool(balls_of(key, value)) or is_grid(value) or any(holds_games(key, x) for x in value)
        )
    cell = cell_of(value)
    if role_of(key) in SCORES - {Role.MARKS}:
        return bool(cell)
    return is_game(cell) or (is_likely_total(cell) and not names_a_figure(key))


def is_grid(items: list[object]) -> bool:
    """Whether a list is of rows, with words or dates among their cells."""
    rows = [row for row in items[:FRAMES] if isinstance(row, list)]
    cells = [cell for row in rows for cell in row]
    words = [
        x
        for x in cells
        if isinstance(x, str) and (is_date(x) or (x[:3].isalpha() and x.strip("XxFf")))
    ]
    flat = not any(isinstance(cell, CONTAINERS) for cell in cells)
    return (
        len(rows) == len(items[:FRAMES]) and flat and bool(words) and not any(map(is_game, words))
    )


def rows_of(grid: list[object]) -> Iterator[Cells]:
    """Titled by its first row, or else by the look of each cell."""
    rows = [list(map(cell_of, row)) for row in grid if isinstance(row, list)]
    titles = [] if any(x[:1].isdigit() for x in rows[0]) else rows.pop(0)
    for row in rows:
        looks = ("Date" if is_date(x) else "Name" if x[:1].isalpha() else "" for x in row)
        numbers = count(1)
        yield dict(zip(titles or (x or f"Game {next(numbers)}" for x in looks), row, strict=False))


def as_columns(record: Record) -> list[list[str]]:
    """The table of an object that has a list for each column, or a header beside its rows."""
    titles, rows = (
        record.get("columns") or record.get("headers"),
        record.get("data") or record.get("rows"),
    )
    if (
        isinstance(titles, list)
        and isinstance(rows, list)
        and all(isinstance(x, list) for x in rows)
    ):
        return [list(map(cell_of, row)) for row in (titles, *rows)]
    if len(record) < 2 or not all(isinstance(value, CONTAINERS) for value in record.values()):
        return []
    if not any(role_of(key) in (Role.DATE, Role.BOWLER) for key in record):
        return []
    lists = [
        x if isinstance(x, list) else [x[key] for key in x if key.isdigit()]
        for x in record.values()
    ]
    if (
        len(set(map(len, lists))) > 1
        or not lists[0]
        or any(isinstance(x[0], CONTAINERS) for x in lists)
    ):
        return []
    return [list(record), *(list(map(cell_of, row)) for row in zip_longest(*lists))]


def facts_by_id(key: str, value: list[object] | dict[str, object]) -> dict[str, Cells]:
    """From "players": [{"id": 1, "name": "Avery"}], or an object with the ids for keys."""
    items = (
        value.items()
        if isinstance(value, dict)
        else ((item.get("id"), item) for item in value if isinstance(item, Record))
    )
    found = {
        cell_of(given): {
            title: cell_of(x)
            for title, x in ((qualified(key, inner), x) for inner, x in item.items())
            if role_of(title) in _FACTS and not isinstance(x, CONTAINERS)
        }
        for given, item in items
        if given is not None and isinstance(item, Record)
    }
    coded = isinstance(value, list) or all(any(map(str.isdigit, given)) for given in found)
    return found if coded and any(found.values()) else {}


def paired(record: Record) -> dict[str, object]:
    """With a list of bowlers and a list of as many scores made one object."""
    lists = {role_of(key): key for key, value in record.items() if isinstance(value, list)}
    scores_key = lists.get(Role.TOTAL) or lists.get(Role.TALLY)
    if Role.BOWLER not in lists or not scores_key:
        return record
    names, scores = record[lists[Role.BOWLER]], record[scores_key]
    by_game = Role.TOTAL not in lists or len(names) != len(scores)
    if by_game and all(isinstance(x, list) and len(x) == len(names) for x in scores):
        scores = list(map(list, zip(*scores, strict=True)))
    plain = not any(isinstance(x, Record) for x in scores)
    if len(names) != len(scores) or not (plain and all(isinstance(x, str) for x in names)):
        return record
    games = [
        Record(bowler=x, scores=y if isinstance(y, list) else [y])
        for x, y in zip(names, scores, strict=True)
    ]
    for game in games:
        game.line = record.line
    return record | {lists[Role.BOWLER]: None, scores_key: games}
