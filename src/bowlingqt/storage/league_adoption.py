"""Games that the book had before a league imported them. They become the league's, not twins."""

from collections import defaultdict
from collections.abc import Container, Mapping
from sqlite3 import Connection
from typing import NamedTuple

from bowlingqt.domain.league.match import Score
from bowlingqt.domain.league.match_lines import Position
from bowlingqt.domain.sheet.record import Night, Record, name_key
from bowlingqt.storage import reading
from bowlingqt.storage.selection import COUNTED, NAMED_GAMES


class _Stray(NamedTuple):
    id: int
    total: int
    label: str


class Strays:
    """The counted games that are in no league."""

    def __init__(self, db: Connection) -> None:
        self._db = db
        self._games: dict[tuple[str, str], list[_Stray]] = defaultdict(list)
        query = f"""SELECT ifnull(night.date, ''), bowler.key, line.id, line.total, night.label_key
            FROM {NAMED_GAMES} WHERE {COUNTED} AND night.id NOT IN (SELECT id FROM league_match)
            ORDER BY line.id"""
        for day, bowler, *stray in db.execute(query):
            self._games[day, bowler].append(_Stray(*stray))

    def take(
        self, night: Night, scores: Mapping[Position, Score], held: Container[Position]
    ) -> dict[Position, Record]:
        """The games with the same bowler, date and total, for the places not `held` already."""
        series: dict[str, dict[Position, int]] = defaultdict(dict)
        for at in sorted(scores, key=lambda at: at[1]):
            if at not in held and (pins := scores[at].own_pins) is not None:
                series[name_key(scores[at].bowler)][at] = pins
        ids = {}
        for bowler, totals in series.items():
            strays = self._games.get((night.date.isoformat() if night.date else "", bowler), [])
            among = strays if night.date else _run(strays, [*totals.values()], night.label)
            for at, total in totals.items():
                if stray := next((x for x in among if x.total == total and x in strays), None):
                    strays.remove(stray)
                    ids[stray.id] = at
        found = reading.records_by_id(self._db, list(ids)) if ids else {}
        return {ids[each]: record for each, record in found.items()}


def _run(strays: list[_Stray], totals: list[int], label: str) -> list[_Stray]:
    """Without a date equal scores prove little: a whole series must come in order, or the label."""
    for start in range(len(strays)):
        run = strays[start : start + len(totals)]
        if [x.total for x in run] == totals and (len(run) > 1 or run[0].label == name_key(label)):
            return run
    return []
