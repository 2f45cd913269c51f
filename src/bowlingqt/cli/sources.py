"""A FILE of the command line, where `-` is standard input."""

import os
import stat
import sys
from collections.abc import Iterable
from typing import BinaryIO, TextIO

from bowlingqt.formats.read.unreadable import UnreadableError

STANDARD_INPUT = "-"


def name_of(file: str) -> str:
    return "standard input" if file == STANDARD_INPUT else file


def source_of(file: str) -> str | BinaryIO:
    if _is_pattern(file):  # Windows would call it an invalid argument.
        raise UnreadableError("No file matches that.")
    if file != STANDARD_INPUT:
        return file
    if sys.stdin is None:
        raise UnreadableError("There is none to read.")
    return sys.stdin.buffer


def expanded(files: Iterable[str]) -> list[str]:
    """With `*` and `?` filled in on Windows, whose shells leave that to each program."""
    return [match for file in files for match in _matches(file) or [file]]


def receives(file: str, stream: TextIO | None) -> bool:
    """Whether what is written to `stream` lands in this file, by whatever name."""
    if stream is None or (file == STANDARD_INPUT and sys.stdin is None):
        return False
    try:
        written = os.fstat(stream.fileno())
        read = os.stat(sys.stdin.fileno() if file == STANDARD_INPUT else file)  # noqa: PTH116
    except (OSError, ValueError):
        return False
    # A terminal may well be both. Some network drives give every file the number 0.
    return stat.S_ISREG(read.st_mode) and read.st_ino != 0 and os.path.samestat(read, written)


def _is_pattern(file: str) -> bool:
    wild = "*" in file or "?" in file
    return wild and sys.platform == "win32" and not os.path.lexists(file)


def _matches(file: str) -> list[str]:
    if not _is_pattern(file):
        return []
    from glob import glob

    drive, rest = os.path.splitdrive(file)
    found = glob(drive + rest.replace("[", "[[]"))  # noqa: PTH207
    return sorted(filter(_is_input, found), key=str.casefold)


def _is_input(match: str) -> bool:
    """Not a folder, nor the file that the shell has just made for `*.csv > all.csv`."""
    if receives(match, sys.stdout) or receives(match, sys.stderr):
        return os.path.getsize(match) > 0  # noqa: PTH202
    return not os.path.isdir(match)  # noqa: PTH112
