"""The counted games of a selection, summed from their tallies."""

import datetime
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from sqlite3 import Connection

from bowlingqt.domain.game.rules import FRAMES, TEN_PIN, Rules
from bowlingqt.domain.statistics.figures import Score, Statistics, Tallies, statistics_of
from bowlingqt.storage import ball_text, tallies
from bowlingqt.storage.errors import GarbledError
from bowlingqt.storage.selection import COUNTED, Selection, Where

Look = Callable[[], AbstractContextManager[Connection]]

_BATCH = 1000
_IDS = (-(2**63), 2**63 - 1)
# In this order and by id alone, or SQLite would walk a whole label or bowler for every batch.
_GAMES = """line NOT INDEXED
    CROSS JOIN sheet ON sheet.id = line.sheet_id
    CROSS JOIN night ON night.id = sheet.night_id"""
_TALLIED = f"{_GAMES} LEFT JOIN tally ON tally.line_id = line.id"
_SCORE = """ifnull(night.date, ''), night.id, sheet.number, line.id,
    coalesce(line.bowler_id, 'team ' || line.team_id, -line.seat), line.total"""
_FRAME_SUMS = ", ".join(f"sum(frame_{number + 1})" for number in range(FRAMES))
_SUMS = f"group_concat(racks, ' '), sum(clean), max(strike_run), {_FRAME_SUMS}"


def gather(look: Look, selection: Selection) -> tuple[Statistics, list[Score]]:
    """The figures and their games, oldest first. Rules are never mixed: without any, ten-pin.

    A reader keeps a ball from being saved, so the book is read in many short looks.
    """
    rules = selection.rules or TEN_PIN
    chosen = selection._replace(rules=rules).where(COUNTED)
    scores: list[Score] = []
    total, words = Tallies(), Counter[str]()
    done, end = _IDS
    while done < end:
        with look() as db, _legible():
            query = "SELECT id FROM line WHERE id > ? ORDER BY id LIMIT 1 OFFSET ?"
            (last,) = db.execute(query, (done, _BATCH - 1)).fetchone() or (end,)
            where = Where(
                f"line.id > ? AND line.id <= ? AND {chosen.sql}", (done, last, *chosen.values)
            )
            query = f"SELECT {_SCORE} FROM {_GAMES} WHERE {where.sql}"
            scores += map(Score._make, db.execute(query, where.values))
            words.update(_add_tallies(db, where, rules, total))
        done = last
    # This look reads nothing, so it takes no lock. It is there to name the book if it is garbled.
    with look(), _legible():
        total.racks.update({tallies.read_rack(word): count for word, count in words.items()})
        for day in {score.day for score in scores} - {""}:
            datetime.date.fromisoformat(day)
        scores.sort()
        return statistics_of(scores, total, rules), scores


@contextmanager
def _legible() -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError) as error:
        raise GarbledError(f"a game can't be read: {error}") from error


def _add_tallies(db: Connection, where: Where, rules: Rules, total: Tallies) -> list[str]:
    """Add these games to the total, all but their racks, which are returned as they are spelt."""
    source = f"FROM {_TALLIED} WHERE {where.sql} AND line.state = 'finished'"
    query = f"SELECT count(*), count(racks), {_SUMS} {source}"
    games, tallied, *sums = db.execute(query, where.values).fetchone()
    rows = [sums] if tallied else []
    if tallied < games:
        lacking = db.execute(f"SELECT balls {source} AND racks IS NULL", where.values)
        rows += [list(tallies.row(ball_text.read(balls, rules))) for (balls,) in lacking]
    total.games += games
    words: list[str] = []
    for racks, clean, run, *frames in rows:
        words += racks.split()
        total.clean += clean
        total.strike_run = max(total.strike_run, run)
        total.frames = [before + pins for before, pins in zip(total.frames, frames, strict=True)]
    return words
