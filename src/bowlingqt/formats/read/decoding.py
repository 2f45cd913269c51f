"""Bytes into lines of text, whichever system and encoding saved them."""

import codecs
import re
from collections.abc import Iterable, Iterator
from io import IncrementalNewlineDecoder
from itertools import chain

from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import phrase

LONGEST_LINE = 10_000

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOS_END_OF_FILE = "\x1a"
# Control codes that no editor or terminal leaves in text.
_BINARY = [chr(code) for code in (*range(1, 7), *range(14, 26), *range(28, 32))]


def decoded(chunks: Iterable[bytes]) -> Iterator[str]:
    """The text of these bytes, piece by piece, with each line end as a line feed."""
    chunks = iter(chunks)
    head = next(chunks, b"")
    encoding = _encoding(head)
    errors = "surrogateescape" if encoding == "utf-8-sig" else "replace"
    decoder = IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)
    start = decoder.decode(head)
    if "\0" in start or sum(map(start.count, _BINARY)) > 2 + len(start) // 50:
        raise UnreadableError(phrase("The file is binary, not text."))
    # The empty chunk at the end flushes the decoder.
    rest = (decoder.decode(chunk, final=not chunk) for chunk in chain(chunks, [b""]))
    for piece in chain([start], rest):
        yield _with_windows_1252(piece).replace(_DOS_END_OF_FILE, "")


def blocks_of(pieces: Iterable[str], longest: int = LONGEST_LINE) -> Iterator[list[str]]:
    """Pieces of text as lists of whole lines."""
    done = 0
    rest = ""
    for piece in pieces:
        lines = (rest + piece).split("\n")
        if max(map(len, lines)) > longest:
            number = done + 1 + [len(line) > longest for line in lines].index(True)
            raise UnreadableError(
                phrase(
                    "Line {number} is longer than the limit of {most:,} characters.",
                    number=number,
                    most=longest,
                )
            )
        rest = lines.pop()
        done += len(lines)
        yield lines
    yield [rest]


def lines_of(text: str) -> Iterator[str]:
    """The lines of text that was typed or pasted."""
    return chain.from_iterable(blocks_of(["\n".join(text.splitlines())]))


def _encoding(head: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero in every other byte of digits and spaces.
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 and min(even, odd) <= len(head) / 20:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "cp932" if _is_japanese(head) else "utf-8-sig"


def _is_japanese(head: bytes) -> bool:
    """Whether it is Shift JIS, as Excel saves CSV in Japan: no UTF-8, and with Japanese words."""
    if head.isascii() or "\ufffd" not in head.decode(errors="replace")[:-1]:
        return False
    text = head.decode("cp932", "replace")[:-1]
    return "\ufffd" not in text and bool(re.search("[ぁ-ー]{2}|日付|名前|氏名|得点|点数", text))


def _with_windows_1252(text: str) -> str:
    """Bytes that were not UTF-8, read as Windows-1252. The first may come late in a long file."""
    if text.isascii():
        return text
    escaped = {char for char in set(text) if "\udc80" <= char <= "\udcff"}
    for char in escaped:
        text = text.replace(char, bytes([ord(char) & 0xFF]).decode("cp1252", "replace"))
    return text
