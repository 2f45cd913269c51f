"""The one way in for a file of games, of any kind."""

import os
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import BinaryIO

from bowlingqt.domain.rules import TEN_PIN, Rules
from bowlingqt.formats.ball_file import read_ball_file
from bowlingqt.formats.entry import Item
from bowlingqt.formats.errors import UnreadableError
from bowlingqt.formats.layout import NO_GAMES, Layout, layout_of
from bowlingqt.formats.lines import read_lines
from bowlingqt.formats.problems import Problem
from bowlingqt.formats.text import blocks_of, decoded

MOST_GAMES = 1_000_000
MOST_BYTES = 200_000_000
CHUNK_BYTES = 1 << 16
SAMPLE_LINES = 300

Progress = Callable[[int, int | None], object]
"""Told the bytes read so far, and the size where it is known. It may raise, to stop the work."""


def read_games(
    source: str | os.PathLike[str] | BinaryIO,
    rules: Rules = TEN_PIN,
    progress: Progress | None = None,
) -> Iterator[Item]:
    """The games of a path or a binary stream, one by one, and any problem of the file itself.

    Raises UnreadableError, as a rule before the first game. Its sentence leaves out the file's
    name. Memory does not grow with the file.
    """
    try:
        if isinstance(source, str | os.PathLike):
            with open(source, "rb") as stream:  # noqa: PTH123 - pathlib is slow to import.
                yield from _read(stream, rules, progress)
        else:
            yield from _read(source, rules, progress)
    except FileNotFoundError:
        raise UnreadableError("There is no such file.") from None
    except OSError as error:
        # Windows calls a folder a matter of permission.
        if isinstance(source, str | os.PathLike) and os.path.isdir(source):  # noqa: PTH112
            raise UnreadableError("That is a folder, not a file.") from None
        raise UnreadableError(f"The file can't be read: {error.strerror or error}.") from None


def _read(stream: BinaryIO, rules: Rules, progress: Progress | None) -> Iterator[Item]:
    size = _size(stream)
    _check_limits(size=size or 0)
    games = 0
    for item in _read_text(stream, size, rules, progress):
        if not isinstance(item, Problem):
            games += 1
            if games > MOST_GAMES:
                _check_limits(games=games)
        elif not games:
            break
        yield item
    if not games:
        raise UnreadableError(NO_GAMES)


def _read_text(
    stream: BinaryIO, size: int | None, rules: Rules, progress: Progress | None
) -> Iterator[Item]:
    blocks = blocks_of(decoded(_chunks(stream, size, progress)))
    head = list(islice(blocks, 3))  # Enough to hold all of a small file, to its last line.
    layout = layout_of(islice(filter(str.strip, chain.from_iterable(head)), SAMPLE_LINES))
    if size and size > 10 * MOST_GAMES:  # A smaller file has no room for so many whole games.
        _check_limits(games=_count_ahead(stream, size, layout))
    if layout is Layout.BALL_FILE:
        return read_ball_file(chain(head, blocks), rules)
    return read_lines(chain.from_iterable(chain(head, blocks)), rules)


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


def _count_ahead(stream: BinaryIO, size: int, layout: Layout) -> int:
    """About how many games there are, so that too many are refused before any is scored."""
    place = stream.tell()
    stream.seek(0)
    games = 0
    rest = ""
    for piece in decoded(_chunks(stream, size, None)):
        whole_lines, _, rest = (rest[:CHUNK_BYTES] + piece).rpartition("\n")
        games += len(layout.value.findall(whole_lines))
        if games > MOST_GAMES:
            break
    stream.seek(place)
    return games


def _check_limits(size: int = 0, games: int = 0) -> None:
    if size > MOST_BYTES:
        raise UnreadableError(f"The file is larger than the limit of {MOST_BYTES // 10**6} MB.")
    if games > MOST_GAMES:
        raise UnreadableError(f"The file holds more than the limit of {MOST_GAMES:,} games.")
