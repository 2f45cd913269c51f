"""Numbers, flags and pins, as tables spell them."""

import re
from functools import lru_cache

from bowlingqt.domain.game.pins import ALL_PINS, Leave
from bowlingqt.domain.game.rules import (
    CURRENT_FRAME,
    NO_TAP,
    PERFECT_FRAME,
    PERFECT_GAME,
    TEN_PIN,
    Rules,
)
from bowlingqt.formats.read.tables.dates import days_of, numbers_of_day

ERRORS = frozenset(("#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!", "#error"))
"""What a spreadsheet shows for a formula that failed. In place of a score it is a problem."""
NOTHING = ERRORS | {"", "-", "--", "–", "—", "n/a", "na", "nan", "null", "none"}
NOT_BOWLED = (NOTHING - ERRORS) | {"dnb", "dnp", "abs", "absent", "bye", "x"}

_LOW_GAME = 60
_WHOLE = re.compile(r"([0-9]{1,6}|[0-9]{1,3}(?:[,.' \xa0\u202f][0-9]{3}))(?:[.,]0{1,2})?")
_DRESSED = re.compile(r"-?[0-9]{1,3}\.0{1,2}|-?[0-9](?:\.[0-9]+)?[Ee]\+?0?[0-3]|[０-９]{1,4}")
_GAME = re.compile(r"(?:[\s,;|\[\]]*(?:[-–—0-9Xx×Ff/*_①-⑨]|[Ss]?\(?[0-9]\)?)){10}")
_YES = frozenset(("1", "true", "yes", "y", "x", "s", "split", "wahr", "ja", "vrai", "oui"))
_RULES = {
    **dict.fromkeys(("tenpin", "10pin", "standard", "traditional"), TEN_PIN),
    **dict.fromkeys(("notap", "9pinnotap", "ninepinnotap"), NO_TAP),
    **dict.fromkeys(("currentframe", "worldbowling"), CURRENT_FRAME),
}


@lru_cache(maxsize=4096)
def plain_number(cell: str) -> str:
    """A whole number without the dress that some programs give it. Other cells stay as they are.

    >>> [plain_number(cell) for cell in ("10.0", "1.13E+02", "７７", "7.2")]
    ['10', '113', '77', '7.2']
    """
    if _DRESSED.fullmatch(cell) and float(cell).is_integer():
        return str(int(float(cell)))
    return cell


@lru_cache(maxsize=4096)
def whole(cell: str) -> int | None:
    """
    >>> [whole(cell) for cell in ("155", "155.0", "1,012", "152.3", "")]
    [155, 155, 1012, None, None]
    """
    match = _WHOLE.fullmatch(plain_number(cell))
    return int(re.sub("[^0-9]", "", match[1])) if match else None


def is_total(cell: str) -> bool:
    return (number := whole(cell)) is not None and number <= PERFECT_GAME


def is_plainly_a_total(cell: str) -> bool:
    """Too high for a ball, a frame or the number of a game."""
    return (whole(cell) or 0) > PERFECT_FRAME


def is_likely_total(cell: str) -> bool:
    """As most games score, and few lanes, weeks and handicaps."""
    return _LOW_GAME <= (whole(cell) or 0) <= PERFECT_GAME


@lru_cache(maxsize=8192)
def is_date(cell: str) -> bool:
    return len(cell) > 5 and not cell.replace(".", "", 1).isdigit() and any(days_of(cell))


def is_game(cell: str) -> bool:
    """Whether a cell looks like the balls of a whole game, rather than a date or a long number."""
    if cell.isdigit():
        return len(cell) >= 2 * 10
    if len(cell) >= 200 or not _GAME.match(cell):
        return False
    day = numbers_of_day(cell)
    return not day or "x" in cell.lower() or (len(day) == 3 and not any(days_of(cell)))


@lru_cache(maxsize=64)
def is_yes(cell: str) -> bool:
    return plain_number(cell).lower() in _YES


@lru_cache(maxsize=64)
def rules_of(cell: str) -> Rules | None:
    return _RULES.get(re.sub(r"[\W_]", "", cell.lower()))


def leave_of(cell: str, count: int) -> Leave | None:
    """The `count` pins that a cell lists, even where a spreadsheet has made a date of them.

    >>> sorted(leave_of("2026-07-10", 2)), sorted(leave_of("2005-02-04", 3))
    ([7, 10], [2, 4, 5])
    """
    readings = [[int(pin) for pin in re.findall("10|[0-9]", plain_number(cell))]]
    if re.fullmatch(r"[1-9]\.1", cell):
        readings.append([int(cell[0]), 10])  # 7,10 as a number.
    if len(day := numbers_of_day(cell)) == 3:
        first, second, year = day[0], day[1], day[2] % 100
        # A day of 1 may be the spreadsheet's own, where it took 3-10 for March 2010.
        month = [first * second, year] if 1 in (first, second) else []
        readings += [[first, second, year], month, [first, second]]
    elif day:
        readings.append(list(day))
    for pins in readings:
        if len(pins) == len(set(pins)) == count and ALL_PINS.issuperset(pins):
            return frozenset(pins)
    return None
