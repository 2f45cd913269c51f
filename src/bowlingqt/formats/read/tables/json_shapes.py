"""What a key or a value of JSON looks like: a name, a list of totals, a table as it stands."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import zip_longest

from bowlingqt.domain.game.rules import FRAMES, PERFECT_FRAME
from bowlingqt.formats.read.tables import nesting
from bowlingqt.formats.read.tables.by_content import names_a_figure
from bowlingqt.formats.read.tables.cells import is_date, is_game, is_likely_total, whole
from bowlingqt.formats.read.tables.json_values import (
    Record,
    balls_of,
    cell_of,
)
from bowlingqt.formats.read.tables.meaning import Role
from bowlingqt.formats.read.tables.nesting import SCORES, qualified, role_of

NUMBERED = re.compile(r"(?:game|gm|g)?[ _#-]*[0-9]{1,2}", re.IGNORECASE)
CONTAINERS = (dict, list)


def is_data(key: str) -> bool:
    """Whether a key is a name or a date, and no word of the file's layout."""
    word = nesting.is_wrapper(key) or nesting.owner_of(key) or nesting.is_summary(key)
    numbered = NUMBERED.fullmatch(key)
    coded = "_" in key or (key[:1].islower() and not key.islower())
    return bool(numbered) or not (
        word or coded or role_of(key) is not Role.UNUSED or names_a_figure(key)
    )


@lru_cache(256)
def is_flat(keys: tuple[str, ...], kinds: tuple[type, ...], path: tuple[str, ...]) -> bool:
    """Whether a record is a row as it stands, as most are."""
    renamed = any(is_date(key) or qualified(path[-1] if path else "", key) != key for key in keys)
    return not (renamed or Record in kinds or list in kinds)


def listed(key: str, value: list[object] | dict[str, object]) -> list[object]:
    """Frames may also be an object, with their numbers for keys."""
    if isinstance(value, list):
        return value
    return list(value.values()) if key == "frames" else []


def is_part(key: str, record: Record) -> bool:
    """Whether an object only groups some of its parent's values, as "score": {"total": 150}."""
    flat = not any(isinstance(value, Record) for value in record.values())
    return flat and not is_data(key) and not any(map(is_date, record)) and not as_columns(record)


def are_totals(items: list[object]) -> bool:
    if not items or any(isinstance(item, CONTAINERS) for item in items[:50]):
        return False
    return any((whole(cell_of(item)) or 0) > PERFECT_FRAME for item in items[:50])


def holds_games(key: str, value: object) -> bool:
    if isinstance(value, Record):
        return any(holds_games(*each) for each in value.items())
    if isinstance(value, list):
        if are_totals(value):
            return nesting.is_wrapper(key) or role_of(key) in SCORES or not names_a_figure(key)
        return (
            bool(balls_of(key, value)) or is_grid(value) or any(holds_games(key, x) for x in value)
        )
    cell = cell_of(value)
    if role_of(key) in SCORES:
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


def names_by_id(key: str, items: Iterable[object]) -> dict[str, str]:
    """From a list such as "players": [{"id": 1, "name": "Avery"}]."""
    return {
        cell_of(item["id"]): cell_of(value)
        for item in items
        if isinstance(item, Record) and "id" in item
        for title, value in item.items()
        if qualified(key, title) == nesting.owner_of(key)
    }


def paired(record: Record) -> dict[str, object]:
    """With a list of bowlers and a list of as many scores made one object."""
    lists = {role_of(key): key for key, value in record.items() if isinstance(value, list)}
    if Role.BOWLER not in lists or Role.TOTAL not in lists:
        return record
    names, scores = record[lists[Role.BOWLER]], record[lists[Role.TOTAL]]
    if len(names) != len(scores) or not all(isinstance(name, str) for name in names):
        return record
    games = [
        Record(bowler=x, scores=y if isinstance(y, list) else [y])
        for x, y in zip(names, scores, strict=True)
    ]
    for game in games:
        game.line = record.line
    return record | {lists[Role.BOWLER]: None, lists[Role.TOTAL]: games}
