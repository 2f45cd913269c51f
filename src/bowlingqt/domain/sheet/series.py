"""A night of games: one sheet after another, and the totals across them."""

import datetime
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.lineup import put_aside
from bowlingqt.domain.sheet.record import Line, Night, Record
from bowlingqt.domain.sheet.sheet import MOST_LINES, Sheet

NIGHT_SECONDS = 6 * 60 * 60

NewId = Callable[[], int]


class Totals(NamedTuple):
    games: int
    scratch: int
    with_handicap: int | None
    """None where nobody has a handicap."""


def totals(lines: Iterable[Line], terms: Terms | None) -> Totals:
    begun = [line for line in lines if line.begun]
    scratch = sum(line.total for line in begun)
    handicaps = [pins for line in begun if (pins := line.handicap(terms)) is not None]
    return Totals(len(begun), scratch, scratch + sum(handicaps) if handicaps else None)


def series_lines(sheet: Sheet, index: int) -> list[Line]:
    """A bowler's games tonight, the one on this line last."""
    line = sheet.lines[index]
    who = line.who
    return [*(record.line for record in sheet.earlier if record.line.who == who), line]


def sheets_of(records: Iterable[Record]) -> list[Sheet]:
    """One night's games as its sheets, in order, each with the finished games before it."""
    sheets = []
    earlier: tuple[Record, ...] = ()
    in_order = sorted(records, key=lambda record: (record.number, record.line.seat))
    for number, group in groupby(in_order, lambda record: record.number):
        games = list(group)
        for start in range(0, len(games), MOST_LINES):
            lines = [record.line for record in games[start : start + MOST_LINES]]
            sheet = Sheet.of(*lines, night=games[0].night, number=number)
            sheets.append(replace(sheet, earlier=earlier))
        earlier += tuple(record for record in games if record.line.finished)
    return sheets


def first_sheet(new_id: NewId) -> Sheet:
    return Sheet.of(Line(new_id()), night=Night(new_id()))


def reset(sheet: Sheet, new_id: NewId) -> Sheet:
    """Clear every score and keep the names. If a game was finished, the series moves on."""
    if not any(line.begun for line in sheet.lines):
        return sheet.turn_from(0).at_next_ball()
    if any(line.finished and not line.absent for line in sheet.lines):
        return replace(_cleared(sheet, new_id), number=sheet.number + 1)
    # An absent total is no game when nobody has finished one, so it is cleared, not put aside.
    kept = {line.id for line in sheet.lines if line.absent}
    return _cleared(sheet, new_id, kept)


def next_game(sheet: Sheet, new_id: NewId) -> Sheet:
    """The series' next game with the same lines. An absent bowler's total is written again."""
    cleared = _cleared(sheet, new_id)
    lines = tuple(
        replace(new, typed_total=old.typed_total, counted=False) if old.absent else new
        for old, new in zip(sheet.lines, cleared.lines, strict=True)
    )
    return replace(cleared, lines=lines, number=sheet.number + 1).turn_from(0).at_next_ball()


def new_night(sheet: Sheet, new_id: NewId) -> Sheet:
    """The same bowlers on another night, with nothing else carried over."""
    # On a sheet not begun, the ids stay, so that an absent total written ahead is not kept.
    lines = (
        Line(
            new_id() if sheet.begun else line.id,
            line.name,
            Game.of(rules=line.game.rules),
            equipment=line.equipment,
            seat=seat,
        )
        for seat, line in enumerate(sheet.lines, 1)
    )
    return replace(Sheet.of(*lines, night=Night(new_id())), stay=sheet.stay)


def is_over(sheet: Sheet, now: float) -> bool:
    """Whether the sheet's night has ended."""
    return sheet.last_ball is not None and now - sheet.last_ball > NIGHT_SECONDS


def tonight(sheet: Sheet, now: float, new_id: NewId) -> Sheet:
    """A sheet not yet begun belongs to a new night once the last one is over."""
    return new_night(sheet, new_id) if not sheet.begun and is_over(sheet, now) else sheet


def timed(before: Sheet, after: Sheet, now: float, new_id: NewId) -> Sheet:
    """Note the time of a ball just bowled. The night takes its date from the first."""
    if before.begun and after.begun and is_over(before, now):
        # Going on with an old sheet does not revive its night. A game pasted over it begins one.
        old = {line.id for line in before.lines if line.begun}
        if any(line.id in old for line in after.lines):
            return after
        after = replace(after, night=Night(new_id()), number=1, earlier=(), last_ball=None)
    first = after.last_ball is None and after.begun
    if not (first or _bowled_between(before, after)):
        return after
    night = after.night
    if night.date is None:
        night = replace(night, date=datetime.date.fromtimestamp(now))
    return replace(with_night(after, night), last_ball=now)


def with_night(sheet: Sheet, night: Night) -> Sheet:
    if night == sheet.night:
        return sheet
    earlier = tuple(record._replace(night=night) for record in sheet.earlier)
    return replace(sheet, night=night, earlier=earlier)


def with_average(sheet: Sheet, index: int, average: int | None, typed: bool) -> Sheet:
    """Set the average behind a bowler's handicap, for the whole series."""
    who = sheet.lines[index].who

    def averaged(line: Line) -> Line:
        return replace(line, average=average, average_typed=typed) if line.who == who else line

    earlier = tuple(record._replace(line=averaged(record.line)) for record in sheet.earlier)
    return replace(sheet.with_line(index, averaged(sheet.lines[index])), earlier=earlier)


def _bowled_between(before: Sheet, after: Sheet) -> bool:
    """Whether a ball was bowled, or a game begun. A correction does not prolong a night."""
    old = {line.id: line for line in before.lines}
    for index, line in enumerate(after.lines):
        if line.begun and not line.absent and not (line.id in old and old[line.id].begun):
            return True
        if line.id in old and before.turn and before.turn.line == index:
            frame = before.turn.frame
            if len(line.game.frames[frame].balls) > len(old[line.id].game.frames[frame].balls):
                return True
    return False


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
    return replace(aside, lines=tuple(lines), sitting_out=sitting_out).turn_from(0).at_next_ball()
