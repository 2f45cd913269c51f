"""The games of a file's tables."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice

from bowlingqt.domain.game.rules import FRAMES, Rules
from bowlingqt.formats.items import Item
from bowlingqt.formats.plain import printable
from bowlingqt.formats.problems import Problem, cause, place
from bowlingqt.formats.read.tables.columns import GAMES, Columns
from bowlingqt.formats.read.tables.header import HEADER_ROWS, find_header
from bowlingqt.formats.read.tables.meaning import UNUSED, Role
from bowlingqt.formats.read.tables.rows import RowReader
from bowlingqt.formats.read.tables.table import Column, Row, Survey, Table
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import joined, phrase

SAMPLE_ROWS = 200
_MOST_EARLY_PROBLEMS = 1000
_RULED = re.compile(r"[-=_:+]{3,}")
_NO_COLUMN = phrase('No column holds balls, frames, marks or totals, such as "Frame 1" or "Score".')


App = Callable[[list[str], Table, Rules, Survey], Iterator[Item] | None]


def read_tables(
    tables: Iterable[Table], rules: Rules, survey: Survey | None, apps: Sequence[App] = ()
) -> Iterator[Item]:
    """Raises UnreadableError, with the reason, if none holds a game."""
    survey = survey or Survey()
    early: list[Problem] | None = []  # Those before the first game wait for it.
    for table in tables:
        survey.worksheets.append(table.name)
        if survey.worksheet not in (None, table.name):
            continue
        if table.hidden and survey.worksheet is None:
            survey.refused[table.name] = phrase("It is hidden.")
            continue
        for item in _read(table, rules, survey, apps):
            if early is None:
                yield item
            elif not isinstance(item, Problem):
                yield item
                yield from early
                early = None
            elif len(early) < _MOST_EARLY_PROBLEMS:
                early.append(item)
            else:
                raise _refusal(survey, early)
    if early is not None:
        raise _refusal(survey, early)


def _refusal(survey: Survey, problems: list[Problem]) -> UnreadableError:
    reasons = list(survey.refused.values())
    if problems:
        reasons = [
            phrase("At {place}, {cause}.", place=place(problems[0]), cause=cause(problems[0]))
        ]
    elif len(reasons) > 1:
        reasons = [
            phrase("{worksheet}: {reason}", worksheet=printable(name), reason=reason)
            for name, reason in islice(survey.refused.items(), 3)
        ]
    return UnreadableError(joined(" ", [phrase("The table holds no games."), *reasons]))


def _read(table: Table, rules: Rules, survey: Survey, apps: Sequence[App]) -> Iterator[Item]:
    top = list(islice(table.rows, HEADER_ROWS + SAMPLE_ROWS))
    for app in apps if top else ():
        whole = table._replace(rows=chain(top, table.rows))
        if (games := app(top[0][1], whole, rules, survey)) is not None:
            yield from games
            return
    header = find_header(top)
    below = top[header.end :]
    rows: Iterable[Row] = chain(below, table.rows)
    if _spills(header.titles, below):
        last = len(header.titles) - 1
        rows = ((line, [*cells[:last], " ".join(cells[last:]).strip()]) for line, cells in rows)
        below = list(islice(rows, SAMPLE_ROWS))
        rows = chain(below, rows)
    columns = Columns(header, [cells for _, cells in below])
    _correct(columns, table.name, survey)
    if not below or not columns.at(*GAMES):
        empty = phrase("It has no rows below its header.") if top else phrase("It is empty.")
        survey.refused[table.name] = (columns.refusal or _NO_COLUMN) if below else empty
        return
    if table.typed and "ball_bowlers" in columns.titles:
        table = table._replace(guarded=True)  # Our own CSV, saved as a workbook.
    reader = RowReader(columns, table, table.name, rules)
    width = len(columns.meanings)
    headers = [[*cells, *[""] * (width - len(cells))] for _, cells in top[: header.end][-2:]]
    passed_over = survey.passed_over.setdefault(table.name, [])
    found = False
    for line_number, cells in rows:
        if len(cells) != width:
            cells = cells[:width] + [""] * (width - len(cells))
        is_data = cells not in headers and any(cells) and not is_ruled(cells)
        if is_data and (items := reader.read(line_number, [*cells, ""])):
            found = True
            yield from items
        else:
            passed_over.append(line_number)
    if not found:
        survey.refused[table.name] = phrase("Its rows are all blank or summaries.")


def is_ruled(cells: list[str]) -> bool:
    """Whether a row is a line drawn across the table. One cell of dashes may be a gutter game."""
    if cells[0] and cells[0][0] not in "-=_:+":  # Nearly every row.
        return False
    filled = list(filter(None, cells))
    return len(filled) > 1 and all(map(_RULED.fullmatch, filled))


def _spills(titles: list[str], rows: list[Row]) -> bool:
    """Whether the last title stands over a game whose balls each took a cell."""
    long = sum(sum(map(bool, cells[len(titles) :])) >= FRAMES - 1 for _, cells in rows)
    return bool(titles) and 2 * long > len(rows)


def _correct(columns: Columns, worksheet: str, survey: Survey) -> None:
    """Put in the user's corrections, and tell the survey how the columns then stand."""
    meanings = columns.meanings
    for (name, at), meaning in survey.corrections.items():
        if name == worksheet and at < len(meanings):
            if meaning.role is not Role.OWN_TOTAL:
                meanings[:] = [UNUSED if old == meaning else old for old in meanings]
            meanings[at] = meaning
    survey.columns[worksheet] = [
        Column(title, meaning, next((row[at] for row in columns.sample if row[at]), ""))
        for at, (title, meaning) in enumerate(zip(columns.titles, meanings, strict=True))
    ]
