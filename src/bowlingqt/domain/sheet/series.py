"""One sheet after another: the next game of a series, Reset, and a new night."""

import datetime
from collections.abc import Collection
from dataclasses import replace

from bowlingqt.domain.sheet.lineup import put_aside
from bowlingqt.domain.sheet.record import Line, NewId, Night, Status
from bowlingqt.domain.sheet.sheet import Sheet

NIGHT_SECONDS = 6 * 60 * 60


def first_sheet(new_id: NewId) -> Sheet:
    return Sheet.of(Line(new_id()), night=Night(new_id()))


def reset(sheet: Sheet, now: float, new_id: NewId) -> Sheet:
    """Clear every score, and begin a new night with the same names and details.

    In the middle of a game that is not the series' first, restart only that game.
    """
    if is_over(sheet, now):
        return with_night(new_night(sheet, new_id), replace(sheet.night, id=new_id(), date=None))
    # An absent total is no game when nobody has finished one, so it is cleared, not put aside.
    bowled = any(line.finished and line.status.bowls for line in sheet.lines)
    cleared = _cleared(
        sheet, new_id, [] if bowled else [x.id for x in sheet.lines if not x.status.bowls]
    )
    if restarts_game(sheet, now):
        return cleared
    if sheet.last_ball is None and not (sheet.earlier or any(x.begun for x in sheet.lines)):
        return sheet.from_the_top()
    typed = _date_was_typed(sheet)
    night = replace(sheet.night, id=new_id(), date=sheet.night.date if typed else None)
    # A typed date holds for this sitting only, so the clock must go on counting.
    last_ball = sheet.last_ball if typed else None
    lines = tuple(map(_as_a_regular, cleared.lines))
    return replace(cleared, lines=lines, night=night, number=1, earlier=(), last_ball=last_ball)


def restarts_game(sheet: Sheet, now: float) -> bool:
    """Whether Reset would keep the series."""
    return sheet.number > 1 and sheet.begun and not sheet.finished and not is_over(sheet, now)


def next_game(sheet: Sheet, new_id: NewId) -> Sheet:
    """The series' next game with the same lines. An absent bowler's total is written again, and
    a score that was typed ahead takes its line.
    """
    cleared, number = _cleared(sheet, new_id), sheet.number + 1
    ahead = {x.line.seat: x.line for x in sheet.earlier if x.number == number}
    lines = []
    for old, new in zip(sheet.lines, cleared.lines, strict=True):
        again = replace(old, id=new.id, note="") if old.absent else new
        line = ahead.get(old.seat, again)
        if not (line.who == old.who or (old.team and line.team == old.team)):
            line = again
        lines.append(replace(line, lanes=old.lanes[::-1]))
    ids = {line.id for line in lines}
    earlier = tuple(record for record in cleared.earlier if record.line.id not in ids)
    return replace(cleared, lines=tuple(lines), number=number, earlier=earlier).from_the_top()


def new_night(sheet: Sheet, new_id: NewId) -> Sheet:
    """The same line-up on another night, with nothing else carried over."""
    # On a sheet not begun, the ids stay, so that an absent total written ahead is not kept.
    lines = (
        replace(afresh(line, new_id() if sheet.begun else line.id), seat=seat)
        for seat, line in enumerate(sheet.lines, 1)
    )
    new = Sheet.of(*lines, night=Night(new_id()))
    return replace(new, stay=sheet.stay, one_lane=sheet.one_lane)


def afresh(line: Line, line_id: int) -> Line:
    """A line for another night."""
    return replace(
        _as_a_regular(line.emptied(line_id)), average=None, average_typed=False, lanes=()
    )


def is_over(sheet: Sheet, now: float) -> bool:
    """Whether the sheet's night has ended. One in the future was bowled under a wrong clock."""
    return sheet.last_ball is not None and abs(now - sheet.last_ball) > NIGHT_SECONDS


def with_night(sheet: Sheet, night: Night) -> Sheet:
    if night == sheet.night:
        return sheet
    earlier = tuple(record._replace(night=night) for record in sheet.earlier)
    return replace(sheet, night=night, earlier=earlier)


def _as_a_regular(line: Line) -> Line:
    return replace(line, status=Status.BOWLED) if line.status.bowls else line


def _date_was_typed(sheet: Sheet) -> bool:
    if sheet.last_ball is None:
        return True
    # The night may have begun before midnight.
    times = (sheet.last_ball - NIGHT_SECONDS, sheet.last_ball)
    return sheet.night.date not in [datetime.date.fromtimestamp(time) for time in times]


def _cleared(sheet: Sheet, new_id: NewId, keep_ids: Collection[int] = ()) -> Sheet:
    """Empty lines in place of the sheet's, which are put aside unless they keep their ids."""
    aside, lines, out = sheet, [], set()
    for old in sheet.lines:
        keeps_id = old.id in keep_ids
        aside = aside if keeps_id else put_aside(aside, old)
        lines.append(old.emptied(old.id if keeps_id else new_id()))
        if old.id in sheet.sitting_out:
            out.add(lines[-1].id)
    # Somebody must be left to bowl.
    sitting_out = frozenset(out if len(out) < len(lines) else ())
    return replace(aside, lines=tuple(lines), sitting_out=sitting_out).from_the_top()
