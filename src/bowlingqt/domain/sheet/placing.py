"""A line on another seat, for imports, which place games by the thousand."""

from dataclasses import fields
from operator import attrgetter

from bowlingqt.domain.sheet.record import Line

_KEPT = [field.name for field in fields(Line) if field.name != "seat"]
_VALUES = attrgetter(*_KEPT)
_SETTERS = [getattr(Line, name).__set__ for name in ("seat", *_KEPT)]


def on_seat(line: Line, seat: int) -> Line:
    """As `replace`, in a third of its time: no seat can make a line illegal.

    >>> on_seat(Line(7, "Al", typed_total=150), 2) == Line(7, "Al", typed_total=150, seat=2)
    True
    """
    copy = object.__new__(Line)
    for put, value in zip(_SETTERS, (seat, *_VALUES(line)), strict=True):
        put(copy, value)
    return copy
