"""A file read for the book: its games as records, its problems, and what must be asked."""

import datetime
import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import BinaryIO, NamedTuple

from bowlingqt.domain.game.rules import TEN_PIN, Rules
from bowlingqt.domain.sheet.record import Night, Record, name_key
from bowlingqt.domain.sheet.seating import Seating, numbers_by_round
from bowlingqt.formats.items import Entry, Progress
from bowlingqt.formats.plain import plain_name
from bowlingqt.formats.problems import Kind, Problem
from bowlingqt.formats.read.any_file import read_games
from bowlingqt.formats.read.tables.cells import NOTHING
from bowlingqt.formats.read.tables.dates import Order, days_of, read_days
from bowlingqt.formats.read.tables.table import Survey

_NightKey = tuple[datetime.date | None, str, str, str, tuple[str, int] | None]
"""What a night's games share: day, label, centre and oil, and in our own exports its number."""


class Answers(NamedTuple):
    """What the user says of a file."""

    bowler: str = ""
    """For the games that name none."""
    label: str = ""
    """For all the nights, in place of the file's own."""
    rules: Rules = TEN_PIN
    """For the games that name none."""
    dates: Order | None = None
    """For a column that can't tell."""
    keep_problems: bool = False


@dataclass
class Contents:
    survey: Survey
    records: list[Record] = field(default_factory=list)
    """The games to import. Their nights are numbered from 1, and their lines have no ids."""
    entries: list[Entry] = field(default_factory=list)
    """Where each of them came from."""
    problems: list[Problem] = field(default_factory=list)
    left_out: int = 0
    """Games that have problems, and are not to be kept."""
    nameless: int = 0
    """Games whose bowler the file does not name."""
    unclear_date: str = ""
    """An example, if the file does not tell days from months."""
    order: Order | None = None
    """How dates such as 3/4/24 are read, if there are any."""

    @property
    def faulty_rows(self) -> int:
        return len({(problem.worksheet, problem.line_number) for problem in self.problems})

    def lacks_bowler(self, answers: Answers) -> bool:
        return bool(self.nameless) and not plain_name(answers.bowler)

    def lacks_order(self, answers: Answers) -> bool:
        return bool(self.unclear_date) and answers.dates is None


def read_import(
    source: str | os.PathLike[str] | BinaryIO,
    answers: Answers,
    survey: Survey,
    progress: Progress | None = None,
) -> Contents:
    """Raises UnreadableError. Until `lacks_bowler` and `lacks_order` are false it is a preview."""
    contents = Contents(survey)
    entries = []
    for item in read_games(source, answers.rules, progress, survey):
        if isinstance(item, Problem):
            contents.problems.append(item)
        else:
            entries.append(item)
    days = _days(entries, answers, contents)
    nights: dict[_NightKey, list[Entry]] = defaultdict(list)
    for entry in entries:
        day = days[entry.worksheet, entry.written_date]
        if day is None and entry.written_date.lower() not in NOTHING:
            entry = entry._replace(problems=(*entry.problems, _bad_date(entry)))
        contents.problems += entry.problems
        if entry.problems and not answers.keep_problems:
            contents.left_out += 1
            continue
        contents.nameless += not (entry.name or entry.exported)
        night = entry.night
        own = (entry.worksheet, night.id) if entry.exported else None
        label = name_key(answers.label or night.label)
        nights[day, label, name_key(night.centre), name_key(night.oil), own].append(entry)
    for number, ((day, *_), games) in enumerate(nights.items(), 1):
        if progress and number % 100 == 0:
            progress(number, len(nights))
        contents.entries += games
        contents.records += _records(games, _night(number, day, games, answers), answers)
    # The games of one row share its problem.
    sheets = {name: at for at, name in enumerate(survey.worksheets)}
    contents.problems = sorted(
        dict.fromkeys(contents.problems),
        key=lambda each: (sheets.get(each.worksheet, 0), each.line_number),
    )
    return contents


def _days(
    entries: list[Entry], answers: Answers, contents: Contents
) -> dict[tuple[str, str], datetime.date | None]:
    """The day for each worksheet's date as written."""
    columns: dict[str, list[str]] = defaultdict(list)
    for sheet, cell in dict.fromkeys((each.worksheet, each.written_date) for each in entries):
        columns[sheet].append(cell)
    days, contents.unclear_date, contents.order = read_days(columns, answers.dates)
    return days


def _bad_date(entry: Entry) -> Problem:
    written = entry.written_date
    swapped = written.startswith(str(days_of(written)[0]))
    return Problem(
        kind=Kind.UNCLEAR_DATE if swapped else Kind.NOT_A_DATE,
        line_number=entry.line_number,
        values=(written,),
        bowler=entry.name,
        worksheet=entry.worksheet,
    )


def _night(number: int, day: datetime.date | None, games: list[Entry], answers: Answers) -> Night:
    first = games[0].night
    note = "; ".join(dict.fromkeys(entry.night.note for entry in games if entry.night.note))
    label = plain_name(answers.label) or first.label
    return replace(first, id=number, date=day, label=label, note=note)


def _records(games: list[Entry], night: Night, answers: Answers) -> Iterator[Record]:
    seating, default = Seating(), plain_name(answers.bowler)
    # A column that counts on from night to night does not number the series.
    numbered = night.date and _starts_a_series(games)
    rounds = numbers_by_round([entry.line for entry in games] if night.date else ())
    for entry, of_round in zip_longest(games, rounds):
        line = entry.line
        if default and not (entry.name or line.bowlers):
            line = replace(line, name=default)
        if entry.problems:
            line = replace(line, counted=False)
        if entry.exported:
            number = entry.number or 1
        else:
            number, seat = seating.place(line, entry.number if numbered else of_round)
            if seat != line.seat:
                line = replace(line, seat=seat)
        yield Record(night=night, number=number, line=line)


def _starts_a_series(games: list[Entry]) -> bool:
    numbers = (entry.number for entry in games if entry.number is not None)
    return 1 <= min(numbers, default=0) <= 3
