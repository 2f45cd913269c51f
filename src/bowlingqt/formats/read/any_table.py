"""The way in to the readers of tables: which kind a file is, and its games."""

from collections.abc import Iterator
from pathlib import Path

from bowlingqt.domain.game.rules import Rules
from bowlingqt.formats.items import Item
from bowlingqt.formats.read import app_readers
from bowlingqt.formats.read.source_file import SourceFile, check_limits
from bowlingqt.formats.read.tables import delimited, json_games, workbook
from bowlingqt.formats.read.tables.games import read_tables
from bowlingqt.formats.read.tables.table import Survey
from bowlingqt.formats.read.unreadable import UnreadableError


def is_table(path: Path) -> bool:
    """Whether a file begins like a workbook, a database, JSON or CSV. False if it can't be read."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as stream:
            file = SourceFile(stream)
    except (OSError, UnreadableError):
        return False
    return file.is_workbook or file.is_database or file.is_json or bool(_delimiter(file))


def read_table(file: SourceFile, rules: Rules, survey: Survey | None) -> Iterator[Item] | None:
    """None, with nothing taken from the file, if it is no table after all."""
    survey = survey or Survey()
    if file.is_database:
        return _read_database(file, rules, survey)
    for reader in () if file.is_workbook else app_readers.OF_TEXTS:
        if (games := reader(file, rules, survey)) is not None:
            return games
    if file.is_workbook:
        return read_tables(
            workbook.tables_of(file.chunks, file.progress), rules, survey, app_readers.OF_TABLES
        )
    if file.is_json:
        check_limits(games=file.count_ahead(json_games.GAME, least_bytes=10))
        return read_tables([json_games.table_of(file.pieces)], rules, survey, app_readers.OF_TABLES)
    if delimiter := _delimiter(file):
        check_limits(games=file.count_ahead(delimited.ROW, least_bytes=3) - delimited.SAMPLE_ROWS)
        return read_tables(
            [delimited.table_of(file.pieces, delimiter)], rules, survey, app_readers.OF_TABLES
        )
    return None


def _read_database(file: SourceFile, rules: Rules, survey: Survey) -> Iterator[Item]:
    from bowlingqt.formats.read.database import opened_database

    with opened_database(file) as database:
        for reader in app_readers.OF_DATABASES:
            if (games := reader(database, rules, survey)) is not None:
                yield from games
                return


def _delimiter(file: SourceFile) -> str | None:
    return delimited.delimiter_of(file.start) if file.may_be_delimited else None
