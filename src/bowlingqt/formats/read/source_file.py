"""A file being read: how it begins, its bytes or its text, and the limits on its size."""

import os
import re
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, islice
from typing import BinaryIO

from bowlingqt.formats.items import Progress
from bowlingqt.formats.read.decoding import decoded
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import phrase

MOST_GAMES = 1_000_000
MOST_BYTES = 200_000_000
MOST_TABLES = 500
CHUNK_BYTES = 1 << 16

_HEADER_CHARACTERS = 4000
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx and ods are zip files; xls is older.
_DATABASE = b"SQLite format 3\0"
# One list on one line is a game, as are its frames in brackets.
_JSON = re.compile(
    r'[\s[]*\{\s*"|\s*\[\s*(?:\[\s*){2}|\s*\[[\s[]*"[^"]{4}'
    r"|\s*\[ *(?:\n|[0-9]{3}|\[[0-9, ]{20})"
)
_YAML = re.compile(
    r"^(?: *- +[a-z_]+:(?: |$)|[^\s:#][^:\n]{0,40}: *\n +"
    r"(?:- +(?:[Xx]|\S\S)|[a-z_]+:(?: |$))|%YAML"
    r"|[a-z_]+:(?: *\n- +\S\S| +\[[0-9]{3}))",
    re.MULTILINE,
)
_TOTAL_OR_DATE = re.compile(r"[0-9]{3}|[0-9][/.-][0-9]+[/.-][0-9]|[^\W\d] +[0-9]{2}|ス|点")


class SourceFile:
    """Read a workbook, database or photo from `chunks`, and text from `pieces`, `start` too."""

    def __init__(
        self, stream: BinaryIO, size: int | None = None, progress: Progress | None = None
    ) -> None:
        self._stream, self.size, self.progress = stream, size, progress
        chunks = _chunks(stream, size, progress)
        first = list(islice(chunks, 1))
        self.is_workbook = bool(first) and first[0].startswith(_WORKBOOKS)
        # Some apps put bytes of their own before a database.
        self.database_at = first[0].find(_DATABASE) if first and not self.is_workbook else -1
        self.is_database = self.database_at >= 0
        name = getattr(stream, "name", "")
        self.path = name if isinstance(name, str) else ""
        self.chunks = chain(first, chunks)
        self.first_bytes = b"".join(first)

    @cached_property
    def _text(self) -> tuple[str, Iterator[str]]:
        """Not decoded until it is asked for, since a photo would be refused as binary."""
        pieces = iter(()) if self.is_workbook or self.is_database else decoded(self.chunks)
        head = list(islice(pieces, 3))  # Enough to hold all of a small file, to its last line.
        return "".join(head), chain(head, pieces)

    @property
    def start(self) -> str:
        return self._text[0]

    @property
    def pieces(self) -> Iterator[str]:
        return self._text[1]

    @property
    def is_json(self) -> bool:
        return bool(_JSON.match(self.start))

    @property
    def is_yaml(self) -> bool:
        top = self.start[:_HEADER_CHARACTERS]
        # A table's quoted note may hold anything.
        return (
            not self.is_json
            and ":" in top.lstrip("-\n").partition(",")[0]
            and bool(_YAML.search(top))
        )

    @property
    def may_be_table(self) -> bool:
        """False for the usual ball file, at next to no cost."""
        if self.is_workbook or self.is_database or self.is_json:
            return True
        top = self.start[:_HEADER_CHARACTERS].lower()
        signs = (*",;|\t", "score", "total", "game", "marks", "pin")
        return any(sign in top for sign in signs) or bool(_TOTAL_OR_DATE.search(top))

    def count_ahead(self, game: re.Pattern[str], least_bytes: int) -> int:
        """About how many games there are, so that too many are refused before any is scored.

        0 where the file has no room for too many, at `least_bytes` each.
        """
        if not self.size or self.size <= least_bytes * MOST_GAMES:
            return 0
        place = self._stream.tell()
        self._stream.seek(0)
        games = 0
        rest = ""
        for piece in decoded(_chunks(self._stream, self.size, None)):
            whole_lines, _, rest = (rest[:CHUNK_BYTES] + piece).rpartition("\n")
            games += len(game.findall(whole_lines))
            if games > 2 * MOST_GAMES:
                break
        self._stream.seek(place)
        return games


def check_limits(size: int = 0, games: int = 0) -> None:
    if size > MOST_BYTES:
        raise UnreadableError(
            phrase("The file is larger than the limit of {most} MB.", most=MOST_BYTES // 10**6)
        )
    if games > MOST_GAMES:
        raise UnreadableError(
            phrase("The file holds more than the limit of {most:,} games.", most=MOST_GAMES)
        )


def size_of(stream: BinaryIO) -> int | None:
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
        check_limits(size=done)
        if progress:
            progress(done, size)
        yield chunk
        if len(chunk) < CHUNK_BYTES and stream.isatty():
            break  # One Ctrl+D is enough.
