"""The last columns of our own exports, which no other file has: written, and read back."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from bowlingqt.domain.game.game import BOXES, Box
from bowlingqt.domain.sheet import bowling_order
from bowlingqt.domain.sheet.duplicates import Key
from bowlingqt.domain.sheet.equipment import changes_of, choice_at, equipment_of
from bowlingqt.domain.sheet.identity import NO_IDENTITY, Identity, read_id, spell_id
from bowlingqt.domain.sheet.lanes import lanes_of, spell_lanes
from bowlingqt.domain.sheet.record import MOST_TEAM_PINS, Line, Record, Status
from bowlingqt.formats.items import Entry
from bowlingqt.formats.plain import plain_name
from bowlingqt.formats.problems import Kind, Problem

FURTHER = (
    *("ball_bowlers", "bowling_order", "shared", "status", "game_note", "lanes", "game_lanes"),
    *("spare_ball", "ball_changes", "typed_handicap", "team_handicap"),
    *("id", "night_id", "other_ids", "imported_as", "checksum"),
)
"""They are read in this order too."""

_DEEPEST = 400
_USUAL = {("shared", "false"), ("status", "bowled")}


def cells_of(record: Record, identity: Identity) -> tuple[str | int | bool | None, ...]:
    """Lists are JSON, since a name may hold any sign."""
    night, _, line = record
    bowled: dict[Box, str] = {}
    order: bowling_order.Order = ()
    if any(line.bowlers):
        bowled = bowling_order.of_balls(line.bowlers, line.game)
        order = line.bowlers * (line.bowlers != bowling_order.completed(line.game, bowled))
    return (
        *(_json([*bowled.values()]), _json(order), bool(line.bowlers), line.status.value),
        *(line.note, spell_lanes(night.lanes), spell_lanes(line.lanes)),
        *(choice_at(line.equipment, 0).spare, _json(changes_of(line.equipment))),
        *(line.typed_handicap, line.team_handicap or None),
        *(spell_id(identity.id), spell_id(identity.night) if identity.id else ""),
        *(" ".join(map(spell_id, identity.others)), str(identity.imported_as or "")),
        identity.checksum,
    )


class FurtherColumns:
    """Reads those that a table has. `places` gives each one's place in a row, by its name."""

    def __init__(self, places: Mapping[str, int], text: Callable[[str], str]) -> None:
        self._text = text
        self._details = [name for name in places if name not in _OF_IDENTITY]
        self._places = [places[name] for name in self._details]
        self._ids = [(name, places[name]) for name in _OF_IDENTITY if name in places]
        self._telling = lru_cache(maxsize=256)(self._find_telling)

    def read(self, entry: Entry, row: Sequence[str]) -> Entry:
        """A cell that `cells_of` would not write is a problem."""
        line, night, problems = entry.line, entry.night, entry.problems
        for name, cell in self._telling(bool(line.bowlers), *[row[at] for at in self._places]):
            try:
                if name == "lanes":
                    night = replace(night, lanes=lanes_of(cell))
                else:
                    line = _READERS[name](line, cell)
            except ValueError:
                problems += (Problem(Kind.BAD_CELL, values=(cell, name)),)
        ids: list[Any] = [*NO_IDENTITY]
        for name, at in self._ids:
            if cell := row[at]:
                place, read = _OF_IDENTITY[name]
                try:
                    ids[place] = read(cell)
                except ValueError:
                    problems += (Problem(Kind.BAD_CELL, values=(cell, name)),)
        return entry._replace(line=line, night=night, problems=problems, identity=Identity(*ids))

    def _find_telling(self, shared: bool, *cells: str) -> list[tuple[str, str]]:
        """Most rows say only that the game is one bowler's, which it is taken for anyway."""
        given = [
            (x, self._text(cell)) for x, cell in zip(self._details, cells, strict=True) if cell
        ]
        usual = all((name, cell.lower()) in _USUAL for name, cell in given)
        return [] if usual and not shared else given


def _json(items: Sequence[object]) -> str:
    return json.dumps(items, ensure_ascii=False) if items else ""


def _parsed(cell: str) -> object:
    return json.loads(cell) if cell.count("[") + cell.count("{") < _DEEPEST else None


def _names(cell: str, count: int) -> bowling_order.Order:
    names = _parsed(cell)
    if not isinstance(names, list) or len(names) != count:
        raise ValueError(cell)
    return tuple(plain_name(str(name)) for name in names)


def _with_ball_bowlers(line: Line, cell: str) -> Line:
    boxes = [box for box in BOXES if line.game.ball_at(box)]
    known = dict(zip(boxes, _names(cell, len(boxes)), strict=True))
    return _shared(line, bowling_order.completed(line.game, known))


def _shared(line: Line, order: bowling_order.Order) -> Line:
    # Release 1.0.0 let a shared game be given to a bowler, whose it then was.
    return line if line.name else replace(line, bowlers=order)


def _with_shared(line: Line, cell: str) -> Line:
    if cell.lower() in ("false", "0", "no"):
        return replace(line, bowlers=())
    return _shared(line, line.bowlers or bowling_order.UNKNOWN)


def _with_status(line: Line, cell: str) -> Line:
    status = Status(cell.lower())
    return replace(line, status=status, counted=line.counted and status.bowls)


def _with_equipment(line: Line, spare: str | None = None, changes: object = ()) -> Line:
    first = choice_at(line.equipment, 0)
    return replace(line, equipment=equipment_of(first.strike, spare or first.spare, changes))


def _pins(cell: str) -> int:
    if not abs(pins := float(cell)) <= MOST_TEAM_PINS or not pins.is_integer():
        raise ValueError(cell)
    return int(pins)


_OF_IDENTITY: Mapping[str, tuple[int, Callable[[str], object]]] = {
    "id": (0, read_id),
    "night_id": (1, lru_cache(maxsize=64)(read_id)),
    "other_ids": (2, lambda cell: tuple(map(read_id, cell.split()))),
    "imported_as": (3, Key.read),
    "checksum": (4, str),
}
_READERS: Mapping[str, Callable[[Line, str], Line]] = {
    "ball_bowlers": _with_ball_bowlers,
    "bowling_order": lambda line, cell: _shared(line, _names(cell, len(BOXES))),
    "shared": _with_shared,
    "status": _with_status,
    "game_note": lambda line, cell: replace(line, note=cell),
    "game_lanes": lambda line, cell: replace(line, lanes=lanes_of(cell)),
    "spare_ball": _with_equipment,
    "ball_changes": lambda line, cell: _with_equipment(line, changes=_parsed(cell)),
    "typed_handicap": lambda line, cell: replace(line, typed_handicap=_pins(cell)),
    "team_handicap": lambda line, cell: replace(line, team_handicap=_pins(cell)),
}
