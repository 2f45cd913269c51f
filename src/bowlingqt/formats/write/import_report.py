"""What an import found and did, as text."""

from collections.abc import Iterator
from itertools import groupby

from bowlingqt.formats.plain import counted, printable
from bowlingqt.formats.problems import cause, place
from bowlingqt.formats.read.import_contents import Contents
from bowlingqt.formats.read.tables.meaning import UNUSED
from bowlingqt.formats.read.tables.meaning_labels import label_of
from bowlingqt.formats.read.tables.table import HEADING, Column
from bowlingqt.formats.short_list import listed

MISJUDGED_ADVICE = "Give --column HEADER=MEANING, or --keep-problems to import it as it is read."

_ORDERS = {"mdy": "month first", "dmy": "day first", "ymd": "year first"}


def report(name: str, contents: Contents, duplicates: int, stored: bool) -> Iterator[str]:
    yield printable(name)
    for line in (*_reading(contents), *_outcome(contents, duplicates, stored)):
        yield f"  {printable(line)}"


def _reading(contents: Contents) -> Iterator[str]:
    survey = contents.survey
    for sheet in survey.worksheets:
        if sheet in survey.refused:
            yield f'Worksheet "{sheet}" is passed over. {survey.refused[sheet]}'
            continue
        if sheet:
            yield f'Worksheet "{sheet}"'
        if columns := survey.columns.get(sheet):
            yield f"Columns used: {', '.join(_used(columns))}"
            if unused := [x.header for x in columns if x.header and x.meaning == UNUSED]:
                yield f"Columns not used: {listed(unused)}"
        reasons = [(why, rows) for (name, why), rows in survey.passed.items() if name == sheet]
        if reasons := sorted(reasons, key=lambda each: each[0] == HEADING):
            yield f"Lines without a game: {'; '.join(f'{listed(x)} ({why})' for why, x in reasons)}"
    if survey.recalled:
        yield "Columns are read as you corrected them before. --column changes that."
    for guess in survey.guesses:
        yield f"A guess that nothing in the file confirms: {guess}"
    yield from contents.remarks
    if contents.order:
        yield f"Dates are read {_ORDERS[contents.order]}."


def _used(columns: list[Column]) -> Iterator[str]:
    """A run of columns of one kind is named by its ends."""
    used = [column for column in columns if column.meaning != UNUSED]
    for _, group in groupby(used, lambda column: column.meaning.role):
        run = list(map(_named, group))
        yield from run if len(run) <= 3 else [f"{run[0]} to {run[-1]}"]


def _named(column: Column) -> str:
    header, meaning = column.header, label_of(column.meaning).lower()  # Always in English here.
    return header if header.lower() == meaning else f"{header} ({meaning})".strip()


def _outcome(contents: Contents, duplicates: int, stored: bool) -> Iterator[str]:
    for problem in contents.problems:
        yield f"Problem at {place(problem)}: {cause(problem)} ({problem.kind})."
    if contents.misjudged:
        yield f"{contents.misjudged} {MISJUDGED_ADVICE}"
    yield (
        f"Found: {counted(len(contents.records) + contents.left_out, 'game')}, "
        f"{counted(len(contents.problems), 'problem')}, "
        f"{counted(contents.passed_rows, 'line')} passed over."
    )
    new = len(contents.records) - duplicates
    parts = [f"{counted(new, 'game')} {'imported' if stored else 'to import'}"]
    if duplicates:
        parts.append(f"{duplicates:,} already in the book")
    if contents.problems:
        parts.append(f"{counted(contents.faulty_rows, 'line')} with problems")
    yield f"{', '.join(parts)}."
    if undated := sum(record.night.date is None for record in contents.records):
        yield f"Without a date: {counted(undated, 'game')}."
    if contents.left_out:
        yield (
            f"Left out: {counted(contents.left_out, 'game')}. "
            '--keep-problems imports such games as "not counted".'
        )
    elif kept := sum(bool(entry.problems) for entry in contents.entries):
        yield f'Marked "not counted": {counted(kept, "game")}.'
