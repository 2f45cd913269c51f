"""Users' text stays text: on a terminal, and in a spreadsheet."""

import unicodedata

_CONTROLS = dict.fromkeys(
    (
        *range(0x20),
        *range(0x7F, 0xA0),
        *range(0x2028, 0x202F),  # Line ends, and overrides of the writing direction.
        *range(0x2066, 0x206A),
    ),
    "\ufffd",
) | {ord("\t"): " "}
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")
_GUARD = "'"


def printable(text: str) -> str:
    r"""The text on one line, with nothing that a terminal would obey.

    >>> printable("Zoë\x1b[2J")
    'Zoë�[2J'
    """
    if text.isprintable():
        return text
    return storable(text.translate(_CONTROLS))


def storable(text: str) -> str:
    """Without the half characters that JSON can spell, or a command line's stray bytes become."""
    return text.encode(errors="replace").decode()


def plain_name(text: str) -> str:
    """A name as read from a file: single spaces, and accents composed whichever system typed it."""
    return printable(unicodedata.normalize("NFC", " ".join(text.split())))


def guarded(cell: str) -> str:
    """A CSV cell that no spreadsheet takes for a formula.

    >>> guarded("-8 X"), unguarded(guarded("'=1+1"))
    ("'-8 X", "'=1+1")
    """
    return _GUARD + cell if cell.lstrip("' ").startswith(_FORMULA_STARTS) else cell


def unguarded(cell: str) -> str:
    """The text that `guarded` was given."""
    return cell[1:] if cell.startswith(_GUARD) and guarded(cell[1:]) == cell else cell


def counted(count: int, thing: str) -> str:
    """
    >>> counted(1, "game"), counted(1200, "row")
    ('1 game', '1,200 rows')
    """
    return f"{count:,} {thing}{'s' * (count != 1)}"
