"""What a night's games add up to, and those games laid out as its sheets."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import MOST_LINES, Line, Record, name_key
from bowlingqt.domain.sheet.sheet import Sheet

USUAL_GAMES = 3
"""In a series."""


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
    return [*(record.line for record in sheet.so_far if record.line.who == who), line]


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
        pages = _pages([record.line for record in games])
        for lines in pages:
            # Where a game fills several sheets, each adds up its own bowlers and teams alone.
            here = {name_key(line.team) or line.who for line in lines}
            earlier = [
                x
                for x in finished
                if len(pages) == 1 or (name_key(x.line.team) or x.line.who) in here
            ]
            sheet = Sheet.of(*lines, night=games[0].night, number=number)
            sheets.append(replace(sheet, earlier=tuple(earlier)))
        finished += [record for record in games if record.line.finished]
    return sheets


def _pages(lines: list[Line]) -> list[list[Line]]:
    """A team stays together, on a sheet with one other at most.

    A Baker game is no sixth bowler, though release 1.0.0 gave it a team game's number.
    """
    teams: dict[tuple[bool, str], list[Line]] = {}
    for line in lines:
        teams.setdefault((line.baker and bool(line.team), name_key(line.team)), []).append(line)
    pages: list[list[Line]] = []
    for (_, team), own in sorted(teams.items(), key=lambda each: each[0][0]):
        there = {name_key(line.team) for line in pages[-1]} if pages else {team}
        if len(there) == 1 and team not in there and len(pages[-1]) + len(own) <= MOST_LINES:
            pages[-1] += own
        else:
            pages += [own[start : start + MOST_LINES] for start in range(0, len(own), MOST_LINES)]
    return pages


def over_average(lines: Iterable[Line], average: int | None) -> int | None:
    """By how many pins a bowler's finished games beat their average, or fall short of it."""
    totals = [line.total for line in lines if line.enters_averages]
    return sum(totals) - average * len(totals) if totals and average is not None else None
