"""Tables as text: CSV with any of the usual separators."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

from bowlingqt.domain.game.rules import TEN_PIN
from bowlingqt.formats.read.ball_file import ENDS
from bowlingqt.formats.read.decoding import blocks_of
from bowlingqt.formats.read.lines import read_lines
from bowlingqt.formats.read.tables.cells import is_total
from bowlingqt.formats.read.tables.columns import Columns
from bowlingqt.formats.read.tables.dates import days_of
from bowlingqt.formats.read.tables.header import HEADER_ROWS, Header, find_header
from bowlingqt.formats.read.tables.long_rows import is_long
from bowlingqt.formats.read.tables.meaning import Role
from bowlingqt.formats.read.tables.sampled import BALLS, GAMES
from bowlingqt.formats.read.tables.table import MOST_COLUMNS, Row, Table
from bowlingqt.formats.read.tokens import words_of
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import phrase

DELIMITERS = ",;\t|"
LONGEST_ROW = 100_000
SAMPLE_ROWS = 2 * HEADER_ROWS
ROW = re.compile(r"[0-9].*")
"""Matches about once a row."""

# Its digits, dashes and slashes could pass for marks.
_DATE_CELL = re.compile(r"(?:^|[,;\t|]) *[0-9]{1,4}([-/])[0-9]{1,2}\1[0-9]{2,4} *(?:$|[,;\t|])")
_HEAD_THEN_TOTAL = re.compile(
    r"[-*• ]*(?:[0-9]+[-/.][0-9]+[-/.][0-9]+(?::| -)?|[^\d,;|\t:]+:) +[0-9]{2,3}\b(?!:)"
)
_DATE_THEN_FRAMES = re.compile(
    r"[0-9]+[-/.][0-9]+[-/.][0-9]+(?: [^\d,;|\t]*)? (?:[-0-9Xx/]{1,2}[|,;]){9}"
)
_SPACED = re.compile(r"\w  +[0-9]")


def delimiter_of(start: str) -> str | None:
    """What parts the cells, if the text begins like a table rather than like lines of games."""
    lines = list(islice(filter(str.strip, start.split("\n")), 4 * SAMPLE_ROWS))
    trials = []
    for delimiter in [each for each in DELIMITERS if each in start] or DELIMITERS[0]:
        rows: list[Row] = []
        with suppress(UnreadableError):  # It is met again when the table is read.
            rows.extend(islice(_rows(lines, delimiter), SAMPLE_ROWS))
        header = find_header(rows)
        trials.append(
            (header.weight, sum(len(cells) for _, cells in rows), delimiter, header, rows)
        )
    _, _, delimiter, header, rows = max(trials, key=lambda trial: trial[:2])
    below = [cells for _, cells in rows[header.end :]]
    columns = Columns(header, below)
    if header.weight > 2 and (columns.at(*GAMES) or columns.refusal or is_long(header, below)):
        return delimiter
    # Here one word, or none, is understood. It may be a name above a game.
    ended = any(words_of(line)[-1:] in ([end] for end in ENDS) for line in lines)
    if header.weight and columns.at(Role.TOTAL, Role.GAME) and not (ended or columns.at(*BALLS)):
        return delimiter
    if ended:
        return None
    if (
        columns.at(Role.MARKS)
        and (header.weight or len(header.titles) > 1)
        and _fits(header, below)
    ):
        return delimiter
    undated = (line[:1000] for line in lines[:SAMPLE_ROWS] if not _DATE_CELL.search(line))
    games = read_lines(undated, TEN_PIN)
    sound = sum(not entry.problems for entry in games)
    titled = sum(map(bool, header.titles)) > 1 and _fits(header, below)
    if sound > titled * len(below) // 4:  # Among many rows, one may be a game by chance.
        return None
    scores = sum(len(cells) > 1 and any(map(_is_day_or_total, cells)) for cells in below)
    return delimiter if titled or 2 * scores > len(below) else None


def is_parted(start: str, delimiter: str) -> bool:
    """Whether most lines have the delimiter, and not only those with a name or date that has it."""
    lines = list(islice(filter(str.strip, start.split("\n")), SAMPLE_ROWS))
    scored = [line for line in lines if any(map(str.isdigit, line))]
    for worded in (_HEAD_THEN_TOTAL, _DATE_THEN_FRAMES):
        if 2 * sum(map(bool, map(worded.match, scored))) > len(scored):
            return False
    spaced = sum(bool(_SPACED.search(line)) for line in scored)
    return 2 * sum(delimiter in line for line in scored) > len(scored) and (
        2 * spaced <= len(scored) or any(line.count(delimiter) > 1 for line in lines)
    )


def table_of(pieces: Iterable[str], delimiter: str) -> Table:
    lines = chain.from_iterable(blocks_of(pieces, LONGEST_ROW))
    return Table(_rows(lines, delimiter), guarded=True)


def _rows(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if reader.line_num > number:
                _check_quotes(cells, number, delimiter)
            cells = list(map(str.strip, cells[:MOST_COLUMNS]))
            if any(cells):
                yield number, cells
            number = reader.line_num + 1
    except csv.Error:
        raise _open_quote(number) from None


def _check_quotes(cells: list[str], number: int, delimiter: str) -> None:
    """A quote left open swallows the rows below it, which must not go in silence."""
    for cell in cells:
        for line in cell.split("\n")[1:]:
            parts = [part.strip() for part in line.split(delimiter)]
            if len(parts) >= len(cells) and any(map(str.isdigit, parts)):
                raise _open_quote(number)


def _open_quote(number: int) -> UnreadableError:
    return UnreadableError(
        phrase('Line {number} opens a quote (") that is not closed.', number=number)
    )


def _fits(header: Header, below: list[list[str]]) -> bool:
    """Whether most rows are as wide as the header."""
    return 2 * sum(len(cells) == len(header.titles) for cells in below) >= len(below)


def _is_day_or_total(cell: str) -> bool:
    return any(days_of(cell)) if len(cell) > 5 else len(cell) == 3 and is_total(cell)
