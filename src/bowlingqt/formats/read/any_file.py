"""The one way in for a file of games, of any kind."""

import os
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING, BinaryIO

from bowlingqt.domain.game.rules import TEN_PIN, Rules
from bowlingqt.formats.items import Item, Progress
from bowlingqt.formats.problems import Problem
from bowlingqt.formats.read.ball_file import read_ball_file
from bowlingqt.formats.read.decoding import blocks_of, decoded
from bowlingqt.formats.read.layout import NO_GAMES, Layout, layout_of
from bowlingqt.formats.read.lines import read_lines
from bowlingqt.formats.read.unreadable import UnreadableError

if TYPE_CHECKING:
    from bowlingqt.formats.read.tables.table import Survey

MOST_GAMES = 1_000_000
MOST_BYTES = 200_000_000
CHUNK_BYTES = 1 << 16
SAMPLE_LINES = 300

_HEADER_CHARACTERS = 4000
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx and ods are zip files; xls is older.
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')


def read_games(
    source: str | os.PathLike[str] | BinaryIO,
    rules: Rules = TEN_PIN,
    progress: Progress | None = None,
    survey: "Survey | None" = None,
) -> Iterator[Item]:
    """The games of a path or a binary stream, one by one, and any problem of the file itself.

    Raises UnreadableError, as a rule before the first game. Its sentence leaves out the file's
    name. Memory does not grow with a text file. A `survey` corrects and describes a table.
    """
    try:
        if isinstance(source, str | os.PathLike):
            with open(source, "rb") as stream:  # noqa: PTH123 - pathlib is slow to import.
                yield from _read(stream, rules, progress, survey)
        else:
            yield from _read(source, rules, progress, survey)
    except FileNotFoundError:
        raise UnreadableError("There is no such file.") from None
    except OSError as error:
        # Windows calls a folder a matter of permission.
        if isinstance(source, str | os.PathLike) and os.path.isdir(source):  # noqa: PTH112
            raise UnreadableError("That is a folder, not a file.") from None
        raise UnreadableError(f"The file can't be read: {error.strerror or error}.") from None


def is_table(path: str | os.PathLike[str]) -> bool:
    """Whether a file begins like a workbook, JSON or CSV. False if it can't be read."""
    from bowlingqt.formats.read.tables.delimited import delimiter_of

    try:
        if not os.path.isfile(path):  # noqa: PTH113
            return False
        with open(path, "rb") as stream:  # noqa: PTH123
            first = stream.read(CHUNK_BYTES)
        if first.startswith(_WORKBOOKS):
            return True
        start = "".join(decoded([first] if first else []))
    except (OSError, UnreadableError):
        return False
    return bool(_JSON.match(start) or (_may_be_table(start) and delimiter_of(start)))


def _read(
    stream: BinaryIO, rules: Rules, progress: Progress | None, survey: "Survey | None"
) -> Iterator[Item]:
    size = _size(stream)
    _check_limits(size=size or 0)
    games = 0
    for item in _read_any(stream, size, rules, progress, survey):
        if not isinstance(item, Problem):
            games += 1
            if games > MOST_GAMES:
                _check_limits(games=games)
        elif not games:
            break
        yield item
    if not games:
        raise UnreadableError(NO_GAMES)


def _read_any(
    stream: BinaryIO,
    size: int | None,
    rules: Rules,
    progress: Progress | None,
    survey: "Survey | None",
) -> Iterator[Item]:
    """The readers of tables are imported only for tables, to keep the start short."""
    chunks = _chunks(stream, size, progress)
    first = list(islice(chunks, 1))
    if first and first[0].startswith(_WORKBOOKS):
        from bowlingqt.formats.read.tables import games, workbook

        return games.read_tables(workbook.tables_of(chain(first, chunks), progress), rules, survey)
    pieces = decoded(chain(first, chunks))
    head = list(islice(pieces, 3))  # Enough to hold all of a small file, to its last line.
    start, pieces = "".join(head), chain(head, pieces)
    if _JSON.match(start):
        from bowlingqt.formats.read.tables import games, json_games

        if size and size > 10 * MOST_GAMES:
            _check_limits(games=_count_ahead(stream, size, json_games.GAME))
        return games.read_tables([json_games.table_of(pieces)], rules, survey)
    if _may_be_table(start):
        from bowlingqt.formats.read.tables import delimited, games

        if delimiter := delimited.delimiter_of(start):
            if size and size > 3 * MOST_GAMES:
                _check_limits(
                    games=_count_ahead(stream, size, delimited.ROW) - delimited.SAMPLE_ROWS
                )
            return games.read_tables([delimited.table_of(pieces, delimiter)], rules, survey)
    blocks = blocks_of(pieces)
    top = list(islice(blocks, 3))
    layout = layout_of(islice(filter(str.strip, chain.from_iterable(top)), SAMPLE_LINES))
    if size and size > 10 * MOST_GAMES:  # A smaller file has no room for so many whole games.
        _check_limits(games=_count_ahead(stream, size, layout.value))
    if layout is Layout.BALL_FILE:
        return read_ball_file(chain(top, blocks), rules)
    return read_lines(chain.from_iterable(chain(top, blocks)), rules)


def _may_be_table(start: str) -> bool:
    """False for the usual ball file, at next to no cost."""
    top = start[:_HEADER_CHARACTERS].lower()
    return any(sign in top for sign in (*",;|\t", "score", "total", "game", "marks", "pin"))


def _size(stream: BinaryIO) -> int | None:
    """None for a pipe or a terminal, and for a file that something else has begun to read."""
    if not stream.seekable() or stream.isatty() or stream.tell():
        return None
    size = stream.seek(0, os.SEEK_END)
    stream.seek(0)
    return size or None


def _chunks(stream: BinaryIO, size: int | None, progress: Progress | None) -> Iterator[bytes]:
    done = 0
    while chunk := stream.read(CHUNK_BYTES):
        done += len(chunk)
        _check_limits(size=done)
        if progress:
            progress(done, size)
        yield chunk
        if len(chunk) < CHUNK_BYTES and stream.isatty():
            break  # One Ctrl+D is enough.


def _count_ahead(stream: BinaryIO, size: int | None, game: re.Pattern[str]) -> int:
    """About how many games there are, so that too many are refused before any is scored."""
    place = stream.tell()
    stream.seek(0)
    games = 0
    rest = ""
    for piece in decoded(_chunks(stream, size, None)):
        whole_lines, _, rest = (rest[:CHUNK_BYTES] + piece).rpartition("\n")
        games += len(game.findall(whole_lines))
        if games > 2 * MOST_GAMES:
            break
    stream.seek(place)
    return games


def _check_limits(size: int = 0, games: int = 0) -> None:
    if size > MOST_BYTES:
        raise UnreadableError(f"The file is larger than the limit of {MOST_BYTES // 10**6} MB.")
    if games > MOST_GAMES:
        raise UnreadableError(f"The file holds more than the limit of {MOST_GAMES:,} games.")
