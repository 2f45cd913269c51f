"""The sheet that lies open. Its games are in the book like any other; here is the rest of it."""

import json
from collections.abc import Collection, Mapping
from sqlite3 import Connection

from bowlingqt.domain.sheet.cursor import open_places
from bowlingqt.domain.sheet.record import Record, name_key, tidy
from bowlingqt.domain.sheet.series import NewId
from bowlingqt.domain.sheet.sheet import Place, Sheet, Turn
from bowlingqt.storage import reading, writing
from bowlingqt.storage.errors import GarbledError
from bowlingqt.storage.selection import FINISHED, Selection


def save(db: Connection, sheet: Sheet, changes: Mapping[int, Record | None]) -> None:
    """Write the sheet, and the games that changed on the way to it. None unmakes a game."""
    ids = [line.id for line in sheet.lines]
    written = [record for record in changes.values() if record]
    left = {*line_ids(db), *changes} - {*ids}
    if changes:
        writing.store(db, written)
        writing.erase(db, [each for each, record in changes.items() if record is None])
        db.executemany("UPDATE line SET deleted = 0 WHERE id = ?", zip(changes))
        _respell(db, written)
    if left:
        _put_aside(db, left)
    state = {
        "lines": ids,
        "turn": sheet.turn,
        "cursor": sheet.cursor,
        "bowled": sheet.bowled,
        "sitting_out": sorted(sheet.sitting_out),
        "stay": sheet.stay,
        "last_ball": sheet.last_ball,
    }
    db.execute("INSERT OR REPLACE INTO desk VALUES (1, ?)", (json.dumps(state),))


def load(db: Connection) -> Sheet | None:
    """The sheet last saved, with its games as the book has them now."""
    row = db.execute("SELECT sheet FROM desk").fetchone()
    if row is None:
        return None
    try:
        state = json.loads(row[0])
        records = reading.records_by_id(db, state["lines"])
        night, number, _ = records[state["lines"][0]]
        finished = reading.records(db, Selection(night=night.id).where(FINISHED))
        sheet = Sheet(
            lines=tuple(records[each].line for each in state["lines"]),
            turn=state["turn"] and Turn(*state["turn"]),
            cursor=state["cursor"] and Place(*state["cursor"]),
            bowled=tuple((line, frame) for line, frame in state["bowled"]),
            sitting_out=frozenset(state["sitting_out"]),
            stay=state["stay"],
            night=night,
            number=number,
            earlier=tuple(record for record in finished if record.line.id not in records),
            last_ball=state["last_ball"],
        )
        return _mended(sheet)
    except (ValueError, LookupError, TypeError) as error:
        raise GarbledError(f"the open sheet can't be read: {error}") from error


def line_ids(db: Connection) -> list[int]:
    row = db.execute("SELECT sheet FROM desk").fetchone()
    try:
        return list(json.loads(row[0])["lines"]) if row else []
    except (ValueError, LookupError, TypeError) as error:
        raise GarbledError(f"the open sheet can't be read: {error}") from error


def release(db: Connection, ids: Collection[int], new_id: NewId) -> None:
    """Take these games off the open sheet, if they are on it, and leave empty lines there."""
    sheet = load(db)
    if sheet is None:
        return
    changes = {}
    for index, line in enumerate(sheet.lines):
        if line.id in ids:
            empty = line.emptied(new_id())
            sheet = sheet.with_line(index, empty)
            changes[empty.id] = Record(sheet.night, sheet.number, empty)
    if changes:
        turn = sheet.turn.line if sheet.turn else 0
        save(db, sheet.turn_from(turn).at_next_ball(), changes)


def _mended(sheet: Sheet) -> Sheet:
    """A game corrected in History may have left the turn or the cursor with nowhere to stand."""
    sound = sheet.with_sound_turn()
    cursor = sound.cursor
    if sound == sheet and (cursor is None or cursor in open_places(sheet, cursor.line)):
        return sheet
    return sound.at_next_ball()


def _put_aside(db: Connection, ids: set[int]) -> None:
    """A game that leaves the sheet stays if finished, and otherwise goes to the deleted games."""
    db.executemany("UPDATE line SET deleted = 1 WHERE id = ? AND state = 'begun'", zip(ids))
    query = "SELECT 1 FROM line WHERE id = ? AND state = 'empty'"
    writing.erase(db, [each for each in ids if db.execute(query, (each,)).fetchone()])


def _respell(db: Connection, records: list[Record]) -> None:
    """A bowler who has no other game takes the spelling now typed."""
    db.executemany(
        """UPDATE bowler SET name = ?1 WHERE key = ?2 AND name != ?1
        AND NOT EXISTS (SELECT 1 FROM line WHERE bowler_id = bowler.id AND id != ?3)
        AND NOT EXISTS (SELECT 1 FROM ball_bowler WHERE bowler_id = bowler.id)""",
        [(tidy(line.name), name_key(line.name), line.id) for _, _, line in records],
    )
