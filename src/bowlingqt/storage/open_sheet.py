"""The sheet that lies open. Its games are in the book like any other; here is the rest of it."""

import json
from collections.abc import Collection, Mapping
from dataclasses import replace
from sqlite3 import Connection
from typing import Any, NamedTuple

from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.domain.sheet.cursor import open_places
from bowlingqt.domain.sheet.record import MOST_LINES, Line, NewId, Night, Record, name_key, tidy
from bowlingqt.domain.sheet.sheet import Place, Sheet, Turn
from bowlingqt.storage import reading, writing
from bowlingqt.storage.ids import seconds_of
from bowlingqt.storage.reading import UnreadableGame
from bowlingqt.storage.selection import FINISHED, Selection, Where

_LATEST_BALL = 2**35  # Seconds since 1970: far off, but within what every system can name.


class Loaded(NamedTuple):
    sheet: Sheet | None
    unreadable: list[UnreadableGame]
    """Of the sheet's night. One that was on the sheet has left an empty line there."""
    rebuilt: bool = False
    """Whether the stored sheet was garbled, so that this one is put together from its games."""


def save(
    db: Connection, sheet: Sheet, changes: Mapping[int, Record | None], stamp: int | None = None
) -> None:
    """Write the sheet, and the games that changed on the way to it. None unmakes a game.

    `stamp` rises with each save, and so tells an older copy of the book. Without it, it stays.
    """
    old, ids = _state(db), [line.id for line in sheet.lines]
    written = [record for record in changes.values() if record]
    left = {*_line_ids(old), *changes} - {*ids}
    if changes:
        writing.store(db, written)
        writing.erase(db, [each for each, record in changes.items() if record is None])
        db.executemany("UPDATE line SET deleted = 0 WHERE id = ? AND deleted", zip(changes))
        _respell(db, written)
    if left:
        _put_aside(db, left)
    state = {
        "lines": ids,
        "turn": sheet.turn,
        "other_turn": sheet.other_turn,
        "one_lane": sheet.one_lane,
        "cursor": sheet.cursor,
        "bowled": sheet.bowled,
        "sitting_out": sorted(sheet.sitting_out),
        "stay": sheet.stay,
        "last_ball": sheet.last_ball,
        "stamp": stamp or _stamp(old),
    }
    db.execute("INSERT OR REPLACE INTO desk VALUES (1, ?)", (json.dumps(state),))


def load(db: Connection, new_id: NewId) -> Loaded:
    """The sheet last saved, with its games as the book has them now."""
    if db.execute("SELECT 1 FROM desk").fetchone() is None:
        return Loaded(None, [])
    state, unreadable = _state(db), list[UnreadableGame]()
    try:
        ids = _line_ids(state)
        sheet = _with_state(_sheet_of(db, ids, new_id, unreadable), state)
        if sheet.turn and sheet.lines[sheet.turn.line].id not in ids:
            sheet = sheet.turn_from(sheet.turn.line).at_next_ball()
        return Loaded(_mended(sheet), unreadable)
    except (ValueError, LookupError, TypeError, OverflowError):
        return _rebuilt(db, new_id)


def stamp_of(db: Connection) -> int:
    """0 if there is none."""
    return _stamp(_state(db))


def release(db: Connection, ids: Collection[int], new_id: NewId) -> None:
    """Take these games off the open sheet, if they are on it, and leave empty lines there."""
    sheet = load(db, new_id).sheet
    if sheet is None or not any(line.id in ids for line in sheet.lines):
        return
    lines = tuple(line.emptied(new_id()) if line.id in ids else line for line in sheet.lines)
    turn = sheet.turn.line if sheet.turn else 0
    sheet = replace(sheet, lines=lines).turn_from(turn).at_next_ball()
    save(db, sheet, {record.line.id: record for record in sheet.records})


def _state(db: Connection) -> dict[str, Any]:
    """Empty if it is missing or garbled."""
    row = db.execute("SELECT sheet FROM desk").fetchone()
    try:
        state = json.loads(row[0]) if row else {}
    except (ValueError, TypeError, RecursionError):
        return {}
    return state if isinstance(state, dict) else {}


def _stamp(state: Mapping[str, Any]) -> int:
    stamp = state.get("stamp")
    return stamp if isinstance(stamp, int) else 0


def _line_ids(state: Mapping[str, Any]) -> list[int]:
    ids = state.get("lines")
    sound = isinstance(ids, list) and all(type(each) is int and abs(each) < 2**63 for each in ids)
    return list(dict.fromkeys(ids or ())) if sound else []


def _sheet_of(
    db: Connection, ids: list[int], new_id: NewId, unreadable: list[UnreadableGame]
) -> Sheet:
    found = reading.games_by_id(db, ids[: MOST_LINES + 1])
    games = [found[each] for each in ids]
    unreadable += [game for game in games if isinstance(game, UnreadableGame)]
    records = [game for game in games if isinstance(game, Record)]
    night, number = records[0][:2] if records else (Night(new_id()), 1)
    seats = (seat for seat in range(1, MOST_LINES + 1) if all(x.line.seat != seat for x in records))
    lines = [
        game.line if isinstance(game, Record) else Line(new_id(), game.who, seat=next(seats))
        for game in games
    ]
    where = Selection(night=night.id).where(FINISHED) & ~reading.with_ids(ids)
    earlier = tuple(reading.records(db, where, unreadable))
    return replace(Sheet.of(*lines, night=night, number=number), earlier=earlier)


def _with_state(sheet: Sheet, state: Mapping[str, Any]) -> Sheet:
    turn, cursor, last_ball = state["turn"], state["cursor"], state["last_ball"]
    lines = len(sheet.lines)
    if last_ball is not None and not 0 <= last_ball < _LATEST_BALL:
        raise ValueError("no ball was bowled then")
    return replace(
        sheet,
        turn=None if turn is None else Turn(*_within(turn, lines, FRAMES)),
        cursor=None if cursor is None else Place(*_within(cursor, lines, FRAMES, 3)),
        bowled=tuple((int(line), _within([frame], FRAMES)[0]) for line, frame in state["bowled"]),
        sitting_out=frozenset(map(int, state["sitting_out"])),
        other_turn=None if (seat := state.get("other_turn")) is None else int(seat),
        one_lane=bool(state.get("one_lane")),
        stay=bool(state["stay"]),
        last_ball=last_ball,
    )


def _within(numbers: list[Any], *limits: int) -> list[int]:
    if all(
        type(each) is int and 0 <= each < most for each, most in zip(numbers, limits, strict=True)
    ):
        return numbers
    raise ValueError("no sheet has such a place")


def _rebuilt(db: Connection, new_id: NewId) -> Loaded:
    """The sheet on which the newest line was typed, with the turn at whoever is furthest behind."""
    typed = "import_id IS NULL AND NOT deleted"
    rows = db.execute(
        f"""SELECT max(id) FROM line WHERE {typed} AND sheet_id =
        (SELECT sheet_id FROM line WHERE {typed} ORDER BY id DESC LIMIT 1)
        GROUP BY seat ORDER BY seat LIMIT {MOST_LINES}"""
    )
    ids, unreadable = [each for (each,) in rows], list[UnreadableGame]()
    try:
        sheet = _sheet_of(db, ids, new_id, unreadable)
    except (ValueError, LookupError):
        return Loaded(None, unreadable, rebuilt=True)
    owed = [index for index in range(len(ids)) if sheet.can_bowl(index)]
    behind = min(owed, key=lambda index: sheet.lines[index].game.newest_frame, default=0)
    sheet = replace(sheet, last_ball=seconds_of(max(ids)) if sheet.night.date else None)
    return Loaded(sheet.turn_from(behind).at_next_ball(), unreadable, rebuilt=True)


def _mended(sheet: Sheet) -> Sheet:
    """A game corrected in History may have left the turn or the cursor with nowhere to stand."""
    sound = sheet.with_sound_turn()
    cursor = sound.cursor
    if sound == sheet and (cursor is None or cursor in open_places(sheet, cursor.line)):
        return sheet
    return sound.at_next_ball()


def _put_aside(db: Connection, ids: set[int]) -> None:
    """A game that leaves the sheet stays if finished, and otherwise goes to the deleted games.

    One that can't be read is left as it is.
    """
    for each in ids:
        unfinished = Where("line.id = ? AND line.state IN ('begun', 'empty')", (each,))
        for _, _, line in list(reading.records(db, unfinished)):
            if line.begun:
                writing.mark_deleted(db, [each])
            else:
                writing.erase(db, [each])


def _respell(db: Connection, records: list[Record]) -> None:
    """A bowler who has no other game takes the spelling now typed."""
    db.executemany(
        """UPDATE bowler SET name = ?1 WHERE key = ?2 AND name != ?1
        AND NOT EXISTS (SELECT 1 FROM line WHERE bowler_id = bowler.id AND id != ?3)
        AND NOT EXISTS (SELECT 1 FROM ball_bowler WHERE bowler_id = bowler.id)""",
        [(tidy(line.name), name_key(line.name), line.id) for _, _, line in records],
    )
