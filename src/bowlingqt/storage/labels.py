"""What the book knows of a label: its details, and the averages behind its handicap."""

import datetime
from sqlite3 import Connection

from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.domain.sheet.averages import Pinfall, entering_average
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import Line, Night, name_key
from bowlingqt.storage.reading import MOST_TERMS, date_of
from bowlingqt.storage.selection import COUNTED, FINISHED, GAMES, Selection


def average_before(db: Connection, line: Line, night: Night, today: datetime.date) -> int | None:
    """A bowler's average from the label's games before this night, under the line's rules."""
    if not name_key(line.name):
        return None
    where = Selection(line.name, night.label, line.game.rules).where(COUNTED)
    own = db.execute(
        f"""SELECT night.date, sum(line.total), count(*) FROM {GAMES} WHERE {where.sql}
        AND line.total BETWEEN 0 AND {PERFECT_GAME}
        AND night.id != ? AND (ifnull(night.date, ''), night.id) < (?, ?) GROUP BY night.date""",
        (*where.values, night.id, (night.date or today).isoformat(), night.id),
    ).fetchall()
    days = db.execute(
        f"""SELECT DISTINCT date FROM night WHERE label_key = ? AND EXISTS (SELECT 1 FROM sheet
        JOIN line ON sheet_id = sheet.id WHERE night_id = night.id AND {FINISHED})""",
        (name_key(night.label),),
    )
    return entering_average(
        [Pinfall(date_of(day), int(pins), games) for day, pins, games in own],
        [date for (day,) in days if (date := date_of(day))],
    )


def latest_of_labels(db: Connection) -> dict[str, Night]:
    """For each label's key, the centre and handicap terms that it was last used with."""
    rows = db.execute(
        f"""SELECT label_key, CAST(label AS TEXT), CAST(centre AS TEXT), base, percent,
        base BETWEEN 0 AND {MOST_TERMS} AND percent BETWEEN 0 AND {MOST_TERMS}
        FROM night WHERE label_key != '' ORDER BY base IS NOT NULL, date, id"""
    )
    return {
        key: Night(label=label, centre=centre, terms=Terms(base, percent) if has_terms else None)
        for key, label, centre, base, percent, has_terms in rows
    }
