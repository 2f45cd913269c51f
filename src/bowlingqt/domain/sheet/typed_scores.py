"""Games known only by their totals, typed a night at a time."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bowlingqt.domain.sheet import lineup, series
from bowlingqt.domain.sheet.averages import BookAverage
from bowlingqt.domain.sheet.record import Line, NewId, Night, Record, name_key
from bowlingqt.domain.sheet.sheet import Sheet


class TypedSeries(NamedTuple):
    name: str
    totals: tuple[int | None, ...]
    """None for a game that they did not bowl."""


def is_of_the_sheet(sheet: Sheet, date: datetime.date, label: str, now: float) -> bool:
    """Whether scores of this date and label belong to the sheet's own night."""
    night = sheet.night
    own = night.date or datetime.date.fromtimestamp(now)
    return (own, name_key(night.label)) == (date, name_key(label)) and not series.is_over(
        sheet, now
    )


def records_of(
    night: Night, typed: Sequence[TypedSeries], new_id: NewId, look_up: BookAverage
) -> list[Record]:
    """A night of their own."""
    lines = [Line(name=each.name, seat=seat) for seat, each in enumerate(typed, 1)]
    return _records(Sheet(night=night), lines, typed, new_id, look_up)


def with_scores(
    sheet: Sheet, typed: Sequence[TypedSeries], now: float, new_id: NewId, look_up: BookAverage
) -> Sheet:
    """They join tonight's series: after a finished game, and before one that is not."""
    if sheet.finished:
        sheet = series.next_game(sheet, new_id)
    night = replace(sheet.night, date=sheet.night.date or datetime.date.fromtimestamp(now))
    sheet = series.with_night(sheet, night)
    known = [*sheet.lines, *(record.line for record in sheet.earlier)]
    free = [line for line in known if lineup.takes_name(line)]
    lines: list[Line] = []
    for each in typed:
        line = next((x for x in free if name_key(x.name) == name_key(each.name)), None)
        line = line or Line(name=each.name, seat=lineup.free_seat([*known, *lines], sheet))
        free = [other for other in free if other.who != line.who]
        lines.append(line)
    records = _records(sheet, lines, typed, new_id, look_up)
    number = max((record.number + 1 for record in records), default=sheet.number)
    return replace(sheet, earlier=(*sheet.earlier, *records), number=number, last_ball=now)


def _records(
    sheet: Sheet,
    lines: list[Line],
    typed: Sequence[TypedSeries],
    new_id: NewId,
    look_up: BookAverage,
) -> list[Record]:
    records = []
    for line, each in zip(lines, typed, strict=True):
        if line.average is None and sheet.night.terms:
            line = replace(line, average=look_up(line, sheet.night))
        for number, total in enumerate(each.totals, sheet.number):
            if total is not None:
                game = replace(line.emptied(new_id()), typed_total=total, lanes=())
                records.append(Record(sheet.night, number, game))
    return sorted(records, key=lambda record: record.number)
