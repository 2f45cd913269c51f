"""Reads the counted games of a selection from their tallies, bundled by their facts."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager
from itertools import islice
from sqlite3 import Connection
from typing import Any, NamedTuple

from bowlingqt.domain.game.game import BOXES
from bowlingqt.domain.game.rules import FRAMES, PERFECT_GAME, RULES
from bowlingqt.domain.sheet.bowling_order import Order
from bowlingqt.domain.sheet.equipment import equipment_of
from bowlingqt.domain.sheet.lanes import lanes_in_game, lanes_of
from bowlingqt.domain.statistics.credit import Facts
from bowlingqt.domain.statistics.figures import Score
from bowlingqt.storage import reading, tallies
from bowlingqt.storage.reading import UnreadableGame
from bowlingqt.storage.selection import COUNTED, KEPT, Selection, Where

Look = Callable[[], AbstractContextManager[Connection]]
Row = tuple[Any, ...]

_BATCH = 1000
_IDS = (-(2**63), 2**63 - 1)
# In this order and by id alone, or SQLite would walk a whole label or bowler for every batch.
_TALLIED = """line NOT INDEXED
    CROSS JOIN sheet ON sheet.id = line.sheet_id
    CROSS JOIN night ON night.id = sheet.night_id
    LEFT JOIN tally ON tally.line_id = line.id AND line.state = 'finished'"""
_SCORE = """ifnull(night.date, ''), night.id, sheet.number, line.id,
    coalesce(line.bowler_id, -line.seat), line.total"""
_SUMS = (
    *("group_concat(line.id)", "group_concat(ifnull(racks, ''), '|')"),
    *("sum(clean)", "max(strike_run)", *(f"sum(frame_{at + 1})" for at in range(FRAMES))),
)
# A game whose row is plausible, and which has the tally that it should. Any other is read in full.
_PLAIN = f"""line.rules IN {tuple(RULES)} AND line.total BETWEEN 0 AND {PERFECT_GAME}
    AND typeof(sheet.number) = 'integer'
    AND (night.date IS NULL OR night.date = date(night.date, '+0 days') AND night.date > '0001')
    AND (line.state = 'total' AND line.balls = '' OR line.state = 'finished' AND racks NOTNULL)"""

# A ball's bowler and its box are read as one number, which is much the quickest way.
_BOXES = 64
_PLACES = {(box.frame + 1) * 4 + box.ball + 1: at for at, box in enumerate(BOXES)}
_FACTS = {
    "bowler": ("line.bowler_id",),
    "team": ("line.team_id",),
    "bowlers": (
        f"""iif(line.shared, (SELECT group_concat(bowler_id * {_BOXES} + frame * 4 + ball)
        FROM ball_bowler WHERE line_id = line.id), NULL)""",
    ),
    "month": ("substr(night.date, 1, 7)",),
    "label": ("night.label",),
    "centre": ("night.centre",),
    "oil": ("night.oil",),
    "equipment": ("line.ball", "line.spare_ball", "line.ball_changes"),
    "lanes": ("line.game_lanes", "night.lanes", "sheet.number % 2"),
}


class Bundle(NamedTuple):
    """Games that are alike in their facts."""

    scores: list[Score]
    racks: list[str]
    """For each of the scores. Empty for a game without balls."""
    sums: Row
    """Clean games, the longest run of strikes, and each frame's score. None without any balls."""


class CountedGames:
    """Only the `facts` named are read. With `wary`, no tally or fact is taken on trust."""

    def __init__(
        self, look: Look, selection: Selection, facts: Collection[str], wary: bool = False
    ) -> None:
        self.bundles = defaultdict[Facts, list[Bundle]](list)
        self.unreadable: list[UnreadableGame] = []
        self._facts, self._wary = [each for each in _FACTS if each in facts], wary
        self._columns = [sql for fact in self._facts for sql in _FACTS[fact]]
        self._known: dict[tuple[str, Row], object] = {}
        # A game whose state is garbled may be one of the chosen, too.
        chosen, possible = selection.where(COUNTED), selection.where(KEPT)
        done, end = _IDS
        # A reader keeps a ball from being saved, so the book is read in many short looks.
        while done < end:
            with look() as db:
                query = "SELECT id FROM line WHERE id > ? ORDER BY id LIMIT 1 OFFSET ?"
                (last,) = db.execute(query, (done, _BATCH - 1)).fetchone() or (end,)
                span = Where("line.id > ? AND line.id <= ?", (done, last))
                self._db = db
                self._add(span & chosen, span & possible)
            done = last

    def _add(self, chosen: Where, possible: Where) -> None:
        if not self._wary:
            # First, since it rules nearly every game out.
            possible = Where(f"({_PLAIN}) IS NOT TRUE") & possible
        odd = [each for (each,) in self._select("line.id", possible)]
        scores = {row[3]: Score._make(row) for row in self._select(_SCORE, chosen)}
        places = ", ".join(str(len(_SUMS) + at) for at in range(1, len(self._columns) + 1))
        plain, columns = chosen & ~reading.with_ids(odd), ", ".join((*_SUMS, *self._columns))
        for row in self._select(columns, plain, places and f"GROUP BY {places}"):
            if row[0]:
                own = list(map(scores.__getitem__, map(int, row[0].split(","))))
                bundle = Bundle(own, row[1].split("|"), row[2 : len(_SUMS)])
                self.bundles[self._read_facts(row[len(_SUMS) :])].append(bundle)
        for _, _, line in reading.records(self._db, reading.with_ids(odd), self.unreadable):
            if line.id in scores:
                (row,) = self._select(", ".join(["1", *self._columns]), reading.with_ids([line.id]))
                racks, *sums = tallies.row(line.game) if line.typed_total is None else ("", None)
                bundle = Bundle([scores[line.id]], [str(racks)], tuple(sums))
                self.bundles[self._read_facts(row[1:])].append(bundle)

    def _select(self, columns: str, where: Where, grouping: str = "") -> list[Row]:
        query = f"SELECT {columns} FROM {_TALLIED} WHERE {where.sql} {grouping}"
        return self._db.execute(query, where.values).fetchall()

    def _read_facts(self, row: Row) -> Facts:
        values = iter(row)
        return Facts(
            **{fact: self._fact(fact, *islice(values, len(_FACTS[fact]))) for fact in self._facts}
        )

    def _fact(self, fact: str, *values: Any) -> Any:
        if (fact, values) not in self._known:
            self._known[fact, values] = self._new_fact(fact, *values)
        return self._known[fact, values]

    def _new_fact(self, fact: str, value: Any, *more: Any) -> object:
        if fact in ("bowler", "team"):
            query = f"SELECT CAST(name AS TEXT) FROM {fact} WHERE id = ?"
            return (self._db.execute(query, (value,)).fetchone() or ("",))[0]
        if fact == "bowlers":
            return self._order(value) if value else ()
        if fact == "equipment":
            spare, changes = more
            return equipment_of(_text(value), _text(spare), json.loads(changes) if changes else ())
        if fact == "lanes":
            night, number = more
            return lanes_of(value) or lanes_in_game(lanes_of(night), number)
        return _text(value or "")

    def _order(self, balls: str) -> Order:
        order = [""] * len(BOXES)
        for ball in map(int, balls.split(",")):
            if (at := _PLACES.get(ball % _BOXES)) is not None:
                order[at] = self._fact("bowler", ball // _BOXES)
        return tuple(order)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError("a column holds a value of the wrong kind")
    return value
