"""A file read for the book: its games as records, its problems, and what must be asked."""

import datetime
import os
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import BinaryIO, NamedTuple

from bowlingqt.domain.game.rules import TEN_PIN, Rules
from bowlingqt.domain.sheet import bowling_order
from bowlingqt.domain.sheet.identity import Identity
from bowlingqt.domain.sheet.placing import on_seat
from bowlingqt.domain.sheet.record import Night, Record, name_key
from bowlingqt.domain.sheet.seating import Seating, numbers_by_round
from bowlingqt.formats.items import Entry, Item, Progress
from bowlingqt.formats.plain import plain_name
from bowlingqt.formats.problems import Kind, Problem, cause, located
from bowlingqt.formats.read.any_file import read_games
from bowlingqt.formats.read.misjudged import misjudged
from bowlingqt.formats.read.tables.cells import NOTHING
from bowlingqt.formats.read.tables.dates import Order, days_of, read_days
from bowlingqt.formats.read.tables.table import Survey
from bowlingqt.phrases import Phrase, phrase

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
    remarks: list[str] = field(default_factory=list)
    """Sentences for the command's report."""

    misjudged: Phrase | None = None
    """The first problem of a table that is left out whole, since most of its rows have one."""

    @property
    def refusal(self) -> Phrase | None:
        """Why nothing is imported, if that is for a misjudged layout."""
        if not self.misjudged or self.records:
            return None
        first = next(each for each in self.problems if each.kind is Kind.MISJUDGED)
        return phrase("{cause}. {example}", cause=cause(first), example=self.misjudged)

    @property
    def passed_rows(self) -> int:
        return sum(map(len, self.survey.passed.values()))

    @property
    def faulty_rows(self) -> int:
        return len({(problem.worksheet, problem.line_number) for problem in self.problems})

    def recognise(self, known: Callable[[list[Record]], Collection[int]]) -> None:
        """Put the games that release 1.0.0 has imported as it read them, for them to be known.

        It filed a row with a team and no bowler under the team, and inferred no date.
        `known` gives the places of those records that are in the book.
        """
        if any(x.date_inferred or (x.line.team and not x.name) for x in self.entries):
            former = list(map(_as_released, self.records, self.entries))
            found = known(former)
            for at in found if len(found) > 1 else ():  # One score alone may match by chance.
                self.nameless -= bool(
                    former[at].line.bowlers
                    and not self.entries[at].name
                    and not self.entries[at].exported
                )
                self.records[at] = former[at]

    @property
    def identities(self) -> list[Identity]:
        return [entry.identity for entry in self.entries]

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
    items = read_games(source, answers.rules, progress, survey)
    return contents_of(items, answers, survey, progress)


def contents_of(
    items: Iterable[Item], answers: Answers, survey: Survey, progress: Progress | None = None
) -> Contents:
    contents = Contents(survey)
    entries = []
    for item in items:
        if isinstance(item, Problem):
            contents.problems.append(item)
        else:
            entries.append(item)
    days = _days(entries, answers, contents)
    for at, entry in enumerate(entries):
        if (
            entry.written_date.lower() not in NOTHING
            and not days[entry.worksheet, entry.written_date]
        ):
            entries[at] = entry._replace(problems=(*entry.problems, _bad_date(entry)))
    if not (answers.keep_problems or survey.certain or survey.app):
        entries = _well_judged(entries, contents)
    nights: dict[_NightKey, list[Entry]] = defaultdict(list)
    for entry in entries:
        day = days[entry.worksheet, entry.written_date]
        contents.problems += entry.problems
        if entry.problems and not answers.keep_problems:
            contents.left_out += 1
            continue
        contents.nameless += not (entry.line.name or entry.exported or entry.name)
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


def _well_judged(entries: list[Entry], contents: Contents) -> list[Entry]:
    """Without the tables in which most rows fail."""
    for problem, first in list(misjudged(entries, contents.problems)):
        sheet, count = problem.worksheet, len(entries)
        contents.problems = [*(x for x in contents.problems if x.worksheet != sheet), problem]
        contents.misjudged = contents.misjudged or located(first)
        entries = [entry for entry in entries if entry.worksheet != sheet]
        contents.left_out += count - len(entries)
    return entries


def _as_released(record: Record, entry: Entry) -> Record:
    night, number, line = record
    if entry.date_inferred:
        record = Record(replace(night, date=None), number, line)
    if line.team and not (entry.name or entry.exported):
        record = record._replace(line=replace(line, name="", bowlers=bowling_order.UNKNOWN))
    return record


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
    note = first.note if all(entry.night.note == first.note for entry in games) else ""
    label = plain_name(answers.label) or first.label
    return replace(first, id=number, date=day, label=label, note=note)


def _records(games: list[Entry], night: Night, answers: Answers) -> Iterator[Record]:
    seating, default = Seating(), plain_name(answers.bowler)
    # A column that counts on from night to night does not number the series.
    numbered = night.date and _starts_a_series(games)
    rounds = numbers_by_round([entry.line for entry in games] if night.date else ())
    for entry, of_round in zip_longest(games, rounds):
        line = entry.line
        if default and not (line.name or line.bowlers or entry.name):
            line = replace(line, name=default)
        if entry.night.note != night.note:
            line = replace(line, note="; ".join(filter(None, (line.note, entry.night.note))))
        if entry.problems:
            line = replace(line, counted=False)
        if entry.exported:
            number = entry.number or 1
        else:
            number, seat = seating.place(line, entry.number if numbered else of_round)
            if seat != line.seat:
                line = on_seat(line, seat)
        yield Record(night, number, line)


def _starts_a_series(games: list[Entry]) -> bool:
    numbers = (entry.number for entry in games if entry.number is not None)
    return 1 <= min(numbers, default=0) <= 3
