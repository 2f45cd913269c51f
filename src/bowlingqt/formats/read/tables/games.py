"""The games of a file's tables."""

import re
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from itertools import chain, islice

from bowlingqt.domain.game.rules import Rules
from bowlingqt.formats.items import Item
from bowlingqt.formats.plain import printable
from bowlingqt.formats.problems import Problem, located
from bowlingqt.formats.read.tables import unused
from bowlingqt.formats.read.tables.facts import SHARED
from bowlingqt.formats.read.tables.header import HEADER_ROWS
from bowlingqt.formats.read.tables.plain_table import PlainTable
from bowlingqt.formats.read.tables.rows import RowReader
from bowlingqt.formats.read.tables.sampled import GAMES, SAMPLE_ROWS
from bowlingqt.formats.read.tables.table import (
    ELSEWHERE,
    HEADING,
    NO_SCORE,
    SUMMARY,
    Row,
    Survey,
    Table,
    padded,
)
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import Phrase, joined, phrase

_MOST_EARLY_PROBLEMS = 1000
_MOST_HEADERS = 200
_RULED = re.compile(r"[-=_:+]{3,}")
_NO_COLUMN = phrase('No column holds balls, frames, marks or totals, such as "Frame 1" or "Score".')


App = Callable[[list[Row], Table, Rules, Survey], Iterator[Item] | None]
"""Reads an app's own table, or gives None. It tells by the rows that it is handed."""


def read_tables(
    tables: Iterable[Table], rules: Rules, survey: Survey, app: App | None = None
) -> Iterator[Item]:
    """Raises UnreadableError, with the reason, if none holds a game."""
    early: list[Problem] | None = []  # Those before the first game wait for it.
    for item in _items(tables, rules, survey, app):
        if early is None:
            yield item
        elif not isinstance(item, Problem):
            yield item
            yield from early
            early = None
        elif len(early) < _MOST_EARLY_PROBLEMS:
            early.append(item)
        else:
            break
    if early is not None:
        raise _refusal(survey, early)


def _items(
    tables: Iterable[Table], rules: Rules, survey: Survey, app: App | None
) -> Iterator[Item]:
    """Named tables wait for one another, since one may only repeat the rest."""
    named = None
    for table in tables:
        survey.worksheets.append(table.name)
        if survey.worksheet not in (None, table.name):
            continue
        if table.name:
            from bowlingqt.formats.read.tables.repeats import NamedTables

            named = named or NamedTables(survey)
            named.add(table, _read(table, rules, survey, app))
        else:
            yield from _read(table, rules, survey, app)
    yield from named.items() if named else ()


def _refusal(survey: Survey, problems: list[Problem]) -> UnreadableError:
    reasons = list(survey.refused.values())
    if first := next((each for each in problems if each.kind not in unused.KINDS), None):
        reasons = [located(first)]
    elif len(reasons) > 1:
        reasons = [
            phrase("{worksheet}: {reason}", worksheet=printable(name), reason=reason)
            for name, reason in islice(survey.refused.items(), 3)
        ]
    return UnreadableError(joined(" ", [phrase("The table holds no games."), *reasons]))


def _read(table: Table, rules: Rules, survey: Survey, app: App | None) -> Iterator[Item]:
    top = list(islice(table.rows, HEADER_ROWS + SAMPLE_ROWS))
    if table.unread or not top:
        survey.refused[table.name] = table.unread or phrase("It is empty.")
        return
    table = table._replace(rows=chain(top, table.rows))
    hidden = table.hidden and survey.worksheet is None
    if app and not hidden and (games := app(top, table, rules, survey)) is not None:
        yield from games
        return
    plain = PlainTable(table, top, survey, further=False)
    columns = plain.columns
    if not columns.sample and (table.name, ELSEWHERE) in survey.passed:
        survey.refused[table.name] = phrase("It is read with the games of another table.")
        return
    if hidden or not columns.sample or not columns.at(*GAMES):
        reason = columns.refusal or _NO_COLUMN
        if hidden or not columns.sample:
            reason = (
                phrase("It is hidden.") if hidden else phrase("It has no rows below its header.")
            )
        survey.refused[table.name] = reason
        yield from unused.in_table(plain)
        return
    found = False
    for left in reversed(range(_MOST_HEADERS)):
        yield from unused.in_columns(plain)
        any_game, rest = yield from _games(plain, rules, survey, may_end=bool(left))
        found = found or any_game
        if not (top := list(islice(rest, SAMPLE_ROWS + 1))):
            break
        plain = PlainTable(table._replace(rows=chain(top, rest)), top, survey, further=True)
    if not found:
        survey.refused[table.name] = phrase("Its rows are all blank or summaries.")


def _games(
    plain: PlainTable, rules: Rules, survey: Survey, may_end: bool
) -> Generator[Item, None, tuple[bool, Iterator[Row]]]:
    """Returns whether it found any, and the rows from the next header on, if that is another."""
    table, columns = plain.table, plain.columns
    if table.typed and "ball_bowlers" in columns.titles:
        table = table._replace(guarded=True)  # Our own CSV, saved as a workbook.
    titles = [table.name, *(cell for _, cells in plain.above for cell in cells)]
    reader = RowReader(columns, table, rules, any(map(SHARED.search, titles)), plain.day)
    width, strays = len(columns.meanings), unused.Strays(plain)
    for line_number, cells in plain.title_rows:
        if problem := strays.in_title(line_number, cells):
            yield problem
        else:
            survey.pass_over(table.name, line_number, HEADING)
    headers = [padded(cells, width) for _, cells in plain.above[-2:]]
    found, rows, rest = False, iter(plain.rows), iter(list[Row]())
    title: list[str] = []
    for line_number, given in rows:
        cells = given if len(given) == width else padded(given, width)
        items: Sequence[Item] | Phrase = HEADING if any(cells) else NO_SCORE
        if items is HEADING and cells not in headers and not is_ruled(cells):
            items = reader.read(line_number, [*cells, ""])
            gameless = isinstance(items, Phrase) or isinstance(items[0], Problem)
            if gameless and may_end and items is not SUMMARY and plain.ends_at(given, title):
                rest = chain([(line_number, given)], rows)
                break
        title = given
        if cells is not given and (problem := strays.among(line_number, given[width:])):
            yield problem
        if not isinstance(items, Phrase):
            found = True
            yield from items
            if strays.later and (problem := strays.beside_games(line_number, cells)):
                yield problem
        elif items is NO_SCORE and (problem := strays.in_row(line_number, cells)):
            yield problem
        else:
            survey.pass_over(table.name, line_number, items)
    survey.guesses |= dict.fromkeys(plain.guesses() if found else ())
    if reader.carried:
        survey.guesses[phrase("An empty date or name is that of the row above.")] = None
    return found, rest


def is_ruled(cells: list[str]) -> bool:
    """Whether a row is a line drawn across the table. One cell of dashes may be a gutter game."""
    if cells[0] and cells[0][0] not in "-=_:+":  # Nearly every row.
        return False
    filled = list(filter(None, cells))
    return len(filled) > 1 and all(map(_RULED.fullmatch, filled))
