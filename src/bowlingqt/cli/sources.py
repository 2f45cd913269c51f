"""A FILE of the command line, where `-` is standard input."""

import sys
from typing import BinaryIO

from bowlingqt.formats.read.unreadable import UnreadableError

STANDARD_INPUT = "-"


def name_of(file: str) -> str:
    return "standard input" if file == STANDARD_INPUT else file


def source_of(file: str) -> str | BinaryIO:
    if file != STANDARD_INPUT:
        return file
    if sys.stdin is None:
        raise UnreadableError("There is none to read.")
    return sys.stdin.buffer
