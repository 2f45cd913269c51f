"""What a night's games add up to, and those games laid out as its sheets."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import MOST_LINES, Line, Record
from bowlingqt.domain.sheet.sheet import Sheet


class Totals(NamedTuple):
    games: int
    scratch: int
    with_handicap: int | None
    """None where nobody has a handicap."""


def totals_of(lines: Iterable[Line], terms: Terms | None) -> Totals:
    begun = [line for line in lines if line.begun]
    scratch = sum(line.total for line in begun)
    handicaps = [pins for line in begun if (pins := line.handicap(terms)) is not None]
    return Totals(len(begun), scratch, scratch + sum(handicaps) if handicaps else None)


def series_lines(sheet: Sheet, index: int) -> list[Line]:
    """A bowler's games tonight, the one on this line last."""
    line = sheet.lines[index]
    who = line.who
    return [*(record.line for record in sheet.earlier if record.line.who == who), line]


def counted_series(record: Record, night: Iterable[Record]) -> list[Line]:
    """The series that Statistics counts for this game's bowler and rules.

    Games without a date share a night only in that they came from one file, and have none.
    """
    own = record.line
    return [
        line
        for _, _, line in (night if record.night.date else ())
        if line.who == own.who and line.game.rules == own.game.rules and line.enters_averages
    ]


def sheets_of(records: Iterable[Record]) -> list[Sheet]:
    """One night's games as its sheets, in order, each with the finished games before it."""
    sheets = []
    finished: list[Record] = []
    in_order = sorted(records, key=lambda record: (record.number, record.line.seat))
    for number, group in groupby(in_order, lambda record: record.number):
        games = list(group)
        for start in range(0, len(games), MOST_LINES):
            lines = [record.line for record in games[start : start + MOST_LINES]]
            # Where a game fills several sheets, each adds up its own bowlers alone.
            here = {line.who for line in lines}
            earlier = [x for x in finished if len(games) <= MOST_LINES or x.line.who in here]
            sheet = Sheet.of(*lines, night=games[0].night, number=number)
            sheets.append(replace(sheet, earlier=tuple(earlier)))
        finished += [record for record in games if record.line.finished]
    return sheets
