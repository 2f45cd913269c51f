"""The counted games of a selection, summed from their tallies."""

from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager
from sqlite3 import Connection
from typing import Any, NamedTuple

from bowlingqt.domain.game.rules import FRAMES, PERFECT_GAME, RULES, TEN_PIN
from bowlingqt.domain.statistics.figures import Score, Statistics, Tallies, statistics_of
from bowlingqt.storage import reading, tallies
from bowlingqt.storage.reading import UnreadableGame
from bowlingqt.storage.selection import COUNTED, KEPT, Selection, Where

Look = Callable[[], AbstractContextManager[Connection]]

_BATCH = 1000
_IDS = (-(2**63), 2**63 - 1)
# In this order and by id alone, or SQLite would walk a whole label or bowler for every batch.
_TALLIED = """line NOT INDEXED
    CROSS JOIN sheet ON sheet.id = line.sheet_id
    CROSS JOIN night ON night.id = sheet.night_id
    LEFT JOIN tally ON tally.line_id = line.id"""
_SCORE = """ifnull(night.date, ''), night.id, sheet.number, line.id,
    coalesce(line.bowler_id, -line.seat), line.total"""
_FRAME_SUMS = ", ".join(f"sum(frame_{number + 1})" for number in range(FRAMES))
_SUMS = f"count(*), group_concat(racks, ' '), sum(clean), max(strike_run), {_FRAME_SUMS}"
# A game whose row is plausible, and which has the tally that it should. Any other is read in full.
_PLAIN = f"""line.rules IN {tuple(RULES)} AND line.total BETWEEN 0 AND {PERFECT_GAME}
    AND typeof(sheet.number) = 'integer'
    AND (night.date IS NULL OR night.date = date(night.date, '+0 days') AND night.date > '0001')
    AND (line.state = 'total' AND line.balls = '' OR line.state = 'finished' AND racks NOTNULL)"""


class Gathered(NamedTuple):
    figures: Statistics
    scores: list[Score]
    """Oldest first."""
    unreadable: list[UnreadableGame]
    """Left out of the figures."""


def gather(look: Look, selection: Selection) -> Gathered:
    """Rules are never mixed: without any, it is ten-pin.

    A reader keeps a ball from being saved, so the book is read in many short looks.
    """
    rules = selection.rules or TEN_PIN
    chosen = selection._replace(rules=rules).where(COUNTED)
    # A game whose state is garbled may be one of the chosen, too.
    possible = selection._replace(rules=rules).where(KEPT)
    count = _Count()
    done, end = _IDS
    while done < end:
        with look() as db:
            query = "SELECT id FROM line WHERE id > ? ORDER BY id LIMIT 1 OFFSET ?"
            (last,) = db.execute(query, (done, _BATCH - 1)).fetchone() or (end,)
            span = Where("line.id > ? AND line.id <= ?", (done, last))
            count.add(db, span & chosen, span & possible)
        done = last
    count.total.racks.update({tallies.read_rack(word): n for word, n in count.racks.items()})
    count.scores.sort()
    return Gathered(statistics_of(count.scores, count.total, rules), count.scores, count.unreadable)


class _Count:
    def __init__(self) -> None:
        self.scores: list[Score] = []
        self.total, self.racks = Tallies(), Counter[str]()
        self.unreadable: list[UnreadableGame] = []

    def add(self, db: Connection, chosen: Where, possible: Where) -> None:
        def select(columns: str, where: Where) -> list[Any]:
            query = f"SELECT {columns} FROM {_TALLIED} WHERE {where.sql}"
            return db.execute(query, where.values).fetchall()

        odd = [each for (each,) in select("line.id", possible & Where(f"({_PLAIN}) IS NOT TRUE"))]
        tallied = chosen & Where("line.state = 'finished'") & ~reading.with_ids(odd)
        if not self._add_sums(*select(_SUMS, tallied)[0]):
            odd += [each for (each,) in select("line.id", tallied)]
        lines = [each.line for each in reading.records(db, reading.with_ids(odd), self.unreadable)]
        unreadable = list({*odd} - {line.id for line in lines})
        scores = list(map(Score._make, select(_SCORE, chosen & ~reading.with_ids(unreadable))))
        self.scores += scores
        counted = {score.id for score in scores} if lines else ()
        for line in lines:
            if line.id in counted and line.typed_total is None:
                self._add_sums(1, *tallies.row(line.game))

    def _add_sums(self, games: int, racks: Any, *numbers: Any) -> bool:
        """False, with nothing added, if a tally among them is garbled."""
        if not games:
            return True
        words = Counter(racks.split())
        if not (all(map(tallies.is_rack, words)) and all(type(each) is int for each in numbers)):
            return False
        clean, run, *frames = numbers
        total = self.total
        self.racks.update(words)
        total.games += games
        total.clean += clean
        total.strike_run = max(total.strike_run, run)
        total.frames = [before + pins for before, pins in zip(total.frames, frames, strict=True)]
        return True
