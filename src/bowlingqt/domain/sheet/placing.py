"""A line under another id or on another seat, for imports, which place games by the thousand."""

from dataclasses import fields
from operator import attrgetter

from bowlingqt.domain.sheet.record import Line

_KEPT = [field.name for field in fields(Line) if field.name not in ("id", "seat")]
_VALUES = attrgetter(*_KEPT)
_SETTERS = [getattr(Line, name).__set__ for name in ("id", "seat", *_KEPT)]


def placed(line: Line, line_id: int, seat: int) -> Line:
    """As `replace`, in a third of its time: neither value can make a line illegal.

    >>> placed(Line(name="Al", typed_total=150), 7, 2) == Line(7, "Al", typed_total=150, seat=2)
    True
    """
    copy = object.__new__(Line)
    for put, value in zip(_SETTERS, (line_id, seat, *_VALUES(line)), strict=True):
        put(copy, value)
    return copy
