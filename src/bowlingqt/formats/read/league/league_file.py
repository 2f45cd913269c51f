"""A file read for a league: its tables, or a whole league, with what was made of its columns."""

import io
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import BinaryIO, NamedTuple

from bowlingqt.domain.league.imported_tables import Tables
from bowlingqt.domain.league.league import League
from bowlingqt.formats.items import Progress
from bowlingqt.formats.league_tables import FORMAT_KEY
from bowlingqt.formats.plain import unguarded
from bowlingqt.formats.problems import Kind, Problem
from bowlingqt.formats.read.any_file import opened
from bowlingqt.formats.read.league import league_rows, whole_league
from bowlingqt.formats.read.league.league_cells import Cells
from bowlingqt.formats.read.league.league_columns import Field, Layout, TableKind, layout_of
from bowlingqt.formats.read.photo.photo_kinds import is_photo
from bowlingqt.formats.read.source_file import SourceFile
from bowlingqt.formats.read.tables import delimited, json_games, workbook
from bowlingqt.formats.read.tables.dates import Order, read_days
from bowlingqt.formats.read.tables.games import is_ruled
from bowlingqt.formats.read.tables.json_values import damaged
from bowlingqt.formats.read.tables.table import Row, Table
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import Phrase, joined, phrase

MOST_ROWS = 500_000


class TableRead(NamedTuple):
    worksheet: str
    layout: Layout
    """Its kind, and each column's title and use."""
    rows: int


@dataclass
class LeagueFile:
    tables: Tables = field(default_factory=Tables)
    whole: League | None = None
    """For our own export. Its ids mean nothing to the book."""
    read: list[TableRead] = field(default_factory=list)
    passed_over: dict[str, Phrase] = field(default_factory=dict)
    """By worksheet, why it is none of a league's tables."""
    problems: list[Problem] = field(default_factory=list)
    unclear_date: str = ""
    """An example, if neither the file nor the user has told days from months."""


def read_league_file(
    source: str | os.PathLike[str] | BinaryIO,
    dates: Order | None = None,
    progress: Progress | None = None,
) -> LeagueFile:
    """Raises UnreadableError. While `unclear_date` is set, ask, and read it again."""
    with opened(source, progress) as file:
        if is_photo(file.first_bytes):
            raise UnreadableError(phrase("A league can't be read from a picture or a PDF."))
        if file.is_json and FORMAT_KEY in file.start:
            return LeagueFile(whole=whole_league.of_json(_json(file)))
        tables = [(table, _rows(table)) for table in _tables(file)]
    if whole_league.is_export(tables[0][1] if tables else []):
        return LeagueFile(whole=whole_league.of_rows({x.name: rows for x, rows in tables}))
    found, sheets = LeagueFile(), []
    for table, rows in tables:
        layout = layout_of(rows)
        if table.hidden:
            found.passed_over[table.name] = phrase("It is hidden.")
        elif not rows:
            found.passed_over[table.name] = phrase("It is empty.")
        elif layout.kind is None:
            found.passed_over[table.name] = layout.refusal
        elif data := _data(layout, rows):
            sheets.append((table.name, layout, data))
        else:
            found.passed_over[table.name] = phrase("It has no rows below its header.")
    if not sheets:
        reasons = islice(dict.fromkeys(found.passed_over.values()), 3)
        raise UnreadableError(joined(" ", [phrase("It holds no table of a league."), *reasons]))
    columns = {name: _dates(layout, data) for name, layout, data in sheets}
    days, unclear, _ = read_days(columns, dates)
    found.unclear_date = "" if dates else unclear
    for name, layout, data in sheets:
        own = {cell: days[name, cell] for cell in columns[name]}
        place = Problem(Kind.BAD_CELL, worksheet=name if len(tables) > 1 else "")
        cells = [Cells(layout, row, own, place._replace(line_number=line)) for line, row in data]
        found.read.append(TableRead(name, layout, _take(found.tables, layout, cells)))
        found.problems += [problem for row in cells for problem in row.problems]
    return found


def read_text(text: str) -> LeagueFile:
    """As a file, for what is pasted."""
    return read_league_file(io.BytesIO(text.encode(errors="replace")))


def _tables(file: SourceFile) -> Iterator[Table]:
    if file.is_workbook:
        yield from workbook.tables_of(file.chunks, file.progress)
    elif file.is_json:
        yield json_games.table_of(file.pieces)
    else:

        def understood(delimiter: str) -> int:
            rows: list[Row] = []
            with suppress(UnreadableError):  # It is met again when the table is read.
                rows += islice(delimited.table_of([file.start], delimiter).rows, 40)
            return sum(map(bool, layout_of(rows).uses))

        yield delimited.table_of(file.pieces, max(delimited.DELIMITERS, key=understood))


def _rows(table: Table) -> list[Row]:
    rows = list(islice(table.rows, MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise UnreadableError(phrase("A league's table has at most {most:,} rows.", most=MOST_ROWS))
    return [(line, list(map(unguarded, cells))) for line, cells in rows] if table.guarded else rows


def _json(file: SourceFile) -> object:
    try:
        return json.loads("".join(file.pieces))
    except (json.JSONDecodeError, RecursionError) as error:
        raise damaged(getattr(error, "lineno", 1)) from None


def _data(layout: Layout, rows: list[Row]) -> list[Row]:
    """Without the header, which may come again on each page, and without ruled lines."""
    headers = [list(filter(None, cells)) for _, cells in rows[: layout.end]]
    return [
        (line, cells)
        for line, cells in rows[layout.end :]
        if list(filter(None, cells)) not in headers and not is_ruled(cells)
    ]


def _dates(layout: Layout, rows: list[Row]) -> list[str]:
    column = [at for at, use in enumerate(layout.uses) if use == (Field.DATE, 0)]
    return list(dict.fromkeys(row[at] for at in column for _, row in rows if at < len(row)))


def _take(tables: Tables, layout: Layout, rows: list[Cells]) -> int:
    """Counts the rows taken."""
    before = tables.size
    match layout.kind:
        case TableKind.SCORES:
            tables.scores += league_rows.score_rows(rows)
        case TableKind.SCHEDULE:
            tables.schedule += league_rows.schedule_rows(rows)
        case TableKind.ROSTER:
            tables.roster += league_rows.roster_rows(rows)
        case _:
            tables.adjustments += league_rows.adjustment_rows(rows)
    return tables.size - before
