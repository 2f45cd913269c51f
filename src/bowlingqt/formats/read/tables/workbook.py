"""Workbooks: xlsx, xls and ods.

The library that reads them takes whatever memory a file asks for, and aborts if there is none.
So it runs in a process of its own, under caps, and a bad file can't take the window with it.
"""

import json
import subprocess
import tempfile
import time
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import IO

from bowlingqt.formats.items import Progress
from bowlingqt.formats.read.child_process import child
from bowlingqt.formats.read.tables.table import UNPACK_OPTION, Row, Table
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import phrase

MOST_UNPACKED_BYTES = 1_000_000_000
DAMAGED = phrase(
    "The workbook is damaged, needs a password or too much memory, or is not a workbook."
)

# Real workbooks unpack to 10 to 100 times their size.
_MOST_GROWTH = 300
_SMALL_BYTES = 20_000_000
_BASE_SECONDS = 20
_BYTES_A_SECOND = 2_000_000
_BASE_MEMORY = 400_000_000
_MEMORY_A_BYTE = 8


def tables_of(chunks: Iterable[bytes], progress: Progress | None) -> Iterator[Table]:
    """Each worksheet. One must be done with before the next is taken."""
    with tempfile.TemporaryFile() as packed, tempfile.TemporaryFile() as unpacked:
        packed.writelines(chunks)
        _unpack(packed, unpacked, progress)
        size = unpacked.seek(0, 2)
        unpacked.seek(0)

        def rows_of(count: int) -> Iterator[Row]:
            for number, cells in map(json.loads, islice(unpacked, count)):
                if progress and number % 500 == 0:
                    progress(unpacked.tell(), size)
                yield number, cells

        while line := unpacked.readline():
            name, hidden, count = json.loads(line)
            rows = rows_of(count)
            yield Table(rows, name, typed=True, hidden=hidden)
            for _ in rows:
                pass


def _unpack(packed: IO[bytes], unpacked: IO[bytes], progress: Progress | None) -> None:
    size = _unpacked_size(packed)
    packed.flush()
    memory = _BASE_MEMORY + _MEMORY_A_BYTE * size
    deadline = time.monotonic() + _BASE_SECONDS + size / _BYTES_A_SECOND
    with child(["import", UNPACK_OPTION, str(memory), "-"], packed, unpacked) as process:
        while process.poll() is None and time.monotonic() < deadline:
            if progress:
                progress(0, None)
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.05)
    if process.returncode:
        raise UnreadableError(DAMAGED)


def _unpacked_size(packed: IO[bytes]) -> int:
    """What the file says that it holds. The caps are for one that lies."""
    size = packed.seek(0, 2)
    packed.seek(0)
    if packed.read(2) != b"PK":
        return size
    try:
        with zipfile.ZipFile(packed) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError):
        raise UnreadableError(DAMAGED) from None
    if unpacked > min(MOST_UNPACKED_BYTES, max(_SMALL_BYTES, _MOST_GROWTH * size)):
        raise UnreadableError(
            phrase(
                "The workbook unpacks to {size:,} MB, which is over the limit.",
                size=unpacked // 10**6,
            )
        )
    return unpacked
