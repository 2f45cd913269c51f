"""What the book knows that a night's handicap needs."""

import datetime
from sqlite3 import Connection

from bowlingqt.domain.sheet import handicap
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import Line, Night, name_key
from bowlingqt.storage.selection import COUNTED, GAMES, Selection


def average_before(db: Connection, line: Line, night: Night) -> int | None:
    """A bowler's average over the label's games before this night, under the line's rules."""
    if not name_key(line.name):
        return None
    where = Selection(line.name, night.label, line.game.rules).where(COUNTED)
    date = (night.date or datetime.date.today()).isoformat()
    pinfall, games = db.execute(
        f"""SELECT ifnull(sum(line.total), 0), count(*) FROM {GAMES} WHERE {where.sql}
        AND night.id != ? AND (ifnull(night.date, ''), night.id) < (?, ?)""",
        (*where.values, night.id, date, night.id),
    ).fetchone()
    return handicap.average(pinfall, games)


def latest_of_labels(db: Connection) -> dict[str, Night]:
    """For each label's key, the centre and handicap terms that it was last used with."""
    rows = db.execute(
        """SELECT label_key, label, centre, base, percent FROM night WHERE label_key != ''
        ORDER BY base IS NOT NULL, date, id"""
    )
    return {
        key: Night(label=label, centre=centre, terms=None if base is None else Terms(base, percent))
        for key, label, centre, base, percent in rows
    }
