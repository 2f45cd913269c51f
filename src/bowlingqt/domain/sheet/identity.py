"""What a game is known by, from one book to another."""

import re
import zlib
from typing import NamedTuple

from bowlingqt.domain.sheet.duplicates import Key

# A spreadsheet rounds a long number, and counts on from a last digit. No vowels make no words.
_DIGITS, _LETTERS = "0123456789abcdef", "bcdfghjkmnpqrstv"
_SPELL, _READ = str.maketrans(_DIGITS, _LETTERS), str.maketrans(_LETTERS, _DIGITS)
_ID = re.compile(f"[{_LETTERS[:8]}][{_LETTERS}]{{17}}")


class Identity(NamedTuple):
    id: int = 0
    """Its id in the book that exported it. 0 if the file gives none."""
    night: int = 0
    others: tuple[int, ...] = ()
    """Its ids in books that came by it on their own."""
    imported_as: Key | None = None
    """What it was when it was first imported, if it has changed since."""
    checksum: str = ""
    """Only if it is still as that book last received it."""


NO_IDENTITY = Identity()


def checksum_of(key: Key) -> str:
    """Short, and broken by any change to the game in a spreadsheet."""
    return f"{zlib.crc32(str(key).encode()):08x}".translate(_SPELL)


def spell_id(given: int) -> str:
    """Eighteen letters, of which two check the rest. Empty for no id.

    >>> spell_id(2**62 + 7), read_id(spell_id(7).upper())
    ('gbbbbbbbbbbbbbbkdk', 7)
    """
    if given <= 0:
        return ""
    return f"{given:016x}{zlib.crc32(given.to_bytes(8)) & 255:02x}".translate(_SPELL)


def read_id(text: str) -> int:
    """Raises ValueError for what `spell_id` would not write."""
    if _ID.fullmatch(letters := text.lower()):
        data = bytes.fromhex(letters.translate(_READ))
        if zlib.crc32(data[:8]) & 255 == data[8] and (given := int.from_bytes(data[:8])):
            return given
    raise ValueError(f"{text!r} is not an id")
