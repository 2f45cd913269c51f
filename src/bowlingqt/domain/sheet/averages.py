"""Whose average holds for a handicap: a typed one, the series' own, or the book's."""

import datetime
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bowlingqt.domain.sheet.handicap import average
from bowlingqt.domain.sheet.record import Line, Night, name_key
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.totals import series_lines

LONGEST_PAUSE = datetime.timedelta(days=90)
"""A longer one between a label's nights is a break, such as the summer."""

BookAverage = Callable[[Line, Night], int | None]
"""Looks up a line's average before a night."""


class Pinfall(NamedTuple):
    """A bowler's counted games of one day."""

    day: datetime.date | None
    pins: int
    games: int


def entering_average(own: Sequence[Pinfall], label_days: Iterable[datetime.date]) -> int | None:
    """The average over the last run of a label's nights in which the bowler has games.

    Breaks part the runs. Games without a date belong to the first.
    """
    last = max((each.day for each in own if each.day), default=datetime.date.min)
    start = last
    for day in sorted((day for day in label_days if day < last), reverse=True):
        if start - day > LONGEST_PAUSE:
            own = [each for each in own if each.day and each.day >= start]
            break
        start = day
    return average(sum(each.pins for each in own), sum(each.games for each in own))


def with_average(sheet: Sheet, index: int, average: int | None, typed: bool) -> Sheet:
    """Set the average behind a bowler's handicap, for the whole series."""
    who = sheet.lines[index].who

    def averaged(line: Line) -> Line:
        return replace(line, average=average, average_typed=typed) if line.who == who else line

    earlier = tuple(record._replace(line=averaged(record.line)) for record in sheet.earlier)
    return replace(sheet.with_line(index, averaged(sheet.lines[index])), earlier=earlier)


def after_edit(before: Sheet, after: Sheet, today: datetime.date, look_up: BookAverage) -> Sheet:
    """Settle the average of each line for which an edit has changed what it depends on."""

    def basis(line: Line, night: Night) -> tuple[object, ...]:
        details = (night.id, name_key(night.label), night.terms is None, night.date or today)
        return line.who, line.game.rules, line.average_typed, details

    old = {line.id: line for line in before.lines}
    for index, line in enumerate(after.lines):
        was = old.get(line.id)
        if was is line and before.night is after.night:
            continue
        if was is None or basis(was, before.night) != basis(line, after.night):
            same_night = basis(line, before.night) == basis(line, after.night)
            held = _of_the_series(after, index) if same_night else None
            after = held or _own(after, index, was, look_up)
    return after


def with_missing(sheet: Sheet, look_up: BookAverage) -> Sheet:
    """The book may have games now that it lacked, or could not show, when they were wanted."""
    for index, line in enumerate(sheet.lines):
        if sheet.night.terms and line.average is None:
            sheet = _of_the_series(sheet, index) or _own(sheet, index, line, look_up)
    return sheet


def _of_the_series(sheet: Sheet, index: int) -> Sheet | None:
    """With the average that the bowler's last game tonight had, if it had one."""
    *earlier, line = series_lines(sheet, index)
    if not earlier or (held := earlier[-1]).average is None:
        return None
    return sheet.with_line(
        index, replace(line, average=held.average, average_typed=held.average_typed)
    )


def _own(sheet: Sheet, index: int, was: Line | None, look_up: BookAverage) -> Sheet:
    line = sheet.lines[index]
    # A typed average stays with its line, unless it is that of another bowler's series.
    inherited = was and was.who != line.who and any(r.line.who == was.who for r in sheet.earlier)
    if line.average_typed and not inherited:
        return sheet
    found = look_up(line, sheet.night) if sheet.night.terms else None
    if (found, False) == (line.average, line.average_typed):
        return sheet
    return with_average(sheet, index, found, typed=False)
