"""The one place where a file's kind is told, and where it becomes tables."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from bowlingqt.domain.game.rules import Rules
from bowlingqt.formats.items import Item
from bowlingqt.formats.read.apps.lightning_bowl import read_lightning_bowl
from bowlingqt.formats.read.source_file import SourceFile, check_limits
from bowlingqt.formats.read.tables import delimited
from bowlingqt.formats.read.tables.games import read_tables
from bowlingqt.formats.read.tables.table import Survey, Table
from bowlingqt.formats.read.unreadable import UnreadableError


def is_table(path: Path) -> bool:
    """Whether a file begins like a workbook, a database, JSON or text in columns."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as stream:
            file = SourceFile(stream)
            return file.may_be_table and (file.is_database or _tables(file) is not None)
    except (OSError, UnreadableError):
        return False


def read_table(file: SourceFile, rules: Rules, survey: Survey | None) -> Iterator[Item] | None:
    """None, with nothing taken from the file, if it is no table after all."""
    survey = survey or Survey()
    if file.is_database:
        return _read_database(file, rules, survey)
    tables = _tables(file, any(x.isdigit() or x in file.start[:1000] for x in survey.named))
    return None if tables is None else read_tables(tables, rules, survey, read_lightning_bowl)


def _tables(file: SourceFile, named: bool = False) -> Iterable[Table] | None:
    """`named` is whether the user has named one of its columns, which makes it a table."""
    # Each kind's reader is loaded only for its own files.
    if file.is_workbook:
        from bowlingqt.formats.read.tables import workbook

        return workbook.tables_of(file.chunks, file.progress)
    if file.is_json:
        from bowlingqt.formats.read.tables import json_games

        if json_games.is_ours(file.start):
            check_limits(games=file.count_ahead(json_games.GAME, least_bytes=10))
            return [json_games.table_of(file.pieces)]
        from bowlingqt.formats.read.tables import json_tables

        return json_tables.tables_of(file.pieces, file.size)
    delimiter = delimited.delimiter_of(file.start)
    if named and not delimiter:
        delimiter = max(delimited.DELIMITERS, key=file.start.count)
    if not (delimiter and delimited.is_parted(file.start, delimiter)):
        from bowlingqt.formats.read.tables import aligned

        if aligned.is_aligned(file.start):
            return _counted(file, aligned.table_of(file.pieces))
    return _counted(file, delimited.table_of(file.pieces, delimiter)) if delimiter else None


def _counted(file: SourceFile, table: Table) -> Iterator[Table]:
    check_limits(games=file.count_ahead(delimited.ROW, least_bytes=3) - delimited.SAMPLE_ROWS)
    yield table


def _read_database(file: SourceFile, rules: Rules, survey: Survey) -> Iterator[Item]:
    from bowlingqt.formats.read.apps.pinpal import read_pinpal
    from bowlingqt.formats.read.database import opened_database
    from bowlingqt.formats.read.tables.database_tables import tables_of

    with opened_database(file) as database:
        games = read_pinpal(database, rules, survey)
        yield from games or read_tables(tables_of(database, survey), rules, survey)
