"""Games known only by their totals, typed a night at a time."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bowlingqt.domain.sheet import lineup, series
from bowlingqt.domain.sheet.averages import BookAverage
from bowlingqt.domain.sheet.lineup import Member
from bowlingqt.domain.sheet.record import Line, NewId, Night, Record, name_key
from bowlingqt.domain.sheet.sheet import Sheet


class TypedSeries(NamedTuple):
    member: Member
    totals: Mapping[int, int]
    """By the game's number in the night."""


Bowled = dict[tuple[str, int], int]
"""The games that a night has already: by the name's key and the number, the score."""


def bowled_in(records: Iterable[Record]) -> Bowled:
    return {
        (name_key(name), number): line.total
        for _, number, line in records
        if line.begun
        for name in line.bowlers or [line.name]
    }


def sheet_for(
    sheet: Sheet, date: datetime.date, label: str, now: float, new_id: NewId
) -> Sheet | None:
    """The sheet that scores of this date and label join, if they are of its night.

    A finished one from an earlier night makes way for today's, as it would for the next ball.
    """
    today = datetime.date.fromtimestamp(now)
    if series.is_over(sheet, now):
        if sheet.begun and not sheet.finished:
            return None
        sheet = series.reset(sheet, now, new_id)
    night = replace(sheet.night, date=sheet.night.date or today)
    same = (night.date, name_key(night.label)) == (date, name_key(label))
    return series.with_night(sheet, night) if same else None


def records_of(
    night: Night,
    known: Sequence[Line],
    typed: Sequence[TypedSeries],
    new_id: NewId,
    look_up: BookAverage,
) -> list[Record]:
    """`known` are the night's lines so far, newest first, whose seats and teams hold."""
    records, seats = [], {line.seat for line in known}
    free = [line for line in known if lineup.takes_name(line)]
    for member, totals in typed:
        line = next((x for x in free if name_key(x.name) == name_key(member.name)), None)
        line = line or Line(name=member.name, seat=max(seats, default=0) + 1)
        free = [other for other in free if other.who != line.who]
        seats.add(line.seat)
        if member.says_handicap:
            line = replace(line, typed_handicap=member.handicap)
        if line.average is None and night.terms:
            line = replace(line, average=look_up(line, night))
        for number, total in totals.items():
            game = replace(line.emptied(new_id()), typed_total=total, lanes=())
            records.append(Record(night, number, game))
    return sorted(records, key=lambda record: record.number)


def with_scores(
    sheet: Sheet, typed: Sequence[TypedSeries], now: float, new_id: NewId, look_up: BookAverage
) -> Sheet:
    """They join the sheet's series. A sheet that is not begun goes on with the game after them."""
    known = [*sheet.lines, *(record.line for record in reversed(sheet.earlier))]
    in_play, earlier = sheet.begun, list(sheet.earlier)
    for record in records_of(sheet.night, known, typed, new_id, look_up):
        rows = [row for row, line in enumerate(sheet.lines) if line.who == record.line.who]
        if in_play and rows and record.number == sheet.number:
            line = replace(
                record.line, id=sheet.lines[rows[0]].id, lanes=sheet.lines[rows[0]].lanes
            )
            sheet = lineup.revise(sheet, rows[0], line)
        else:
            earlier.append(record)
    earlier.sort(key=lambda record: record.number)
    number = sheet.number if in_play else max(sheet.number, earlier[-1].number + 1)
    return replace(sheet, earlier=tuple(earlier), number=number, last_ball=now)
