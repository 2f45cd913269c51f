"""Dates in any spelling. Whether the day or the month comes first is for the whole column."""

import datetime
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

Order = Literal["mdy", "dmy", "ymd"]
ORDERS: tuple[Order, ...] = ("mdy", "dmy", "ymd")

# In English, German, French, Spanish, Italian and Dutch.
_MONTHS = re.compile(
    r"\b(?:(jan|ene|gen)|(fe[bv])|(ma?r(?!di|tes|ted)|maa(?!n))|(a[pbv]r)|(ma[yig]|mei)"
    r"|(jun|juin|giu)|(jul|juil|lug)|(aug|aou|ago)|(se[pt])|(o[ckt]t)|(nov)|(de[cz]|dic))[a-z]*"
)
_TIME = re.compile(
    r"(?:(?<=[0-9])t|\b)[0-9]{1,2}:[0-9]{2}(?::[0-9]{2}(?:[.,][0-9]+)?)?\s*(?:[ap]\.?m\.?)?"
    r"\s*(?:z|utc|gmt)?(?:[-+][0-9]{2}:?[0-9]{2})?|\b[0-9]{1,2} ?[ap]m\b"
)
_SERIAL = re.compile(r"([2-6][0-9]{4})(?:[.,][0-9]+)?")
_UNIX = re.compile(r"(1[0-9]{9})(?:[0-9]{3})?(?:\.[0-9]+)?")
_OF_A_LABEL = re.compile(r"\b(?:game|gm|week|wk) ?#?[0-9]{1,2}(?![-/.]?[0-9])")
_COMPACT = re.compile(r"((?:19|20)[0-9]{2})([0-9]{2})([0-9]{2})")
# Without its zeros, a date that may begin with a month is taken not to begin with the year.
_THREE_PAIRS = re.compile(
    r"(?=[0-9]{2}(?:[-/.][0-9]{2}){2}|1[3-9]|2[0-9])"
    r"([0-9]{2})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})(?![0-9])"
)
_ERAS = {"令和": 2018, "r": 2018, "平成": 1988, "h": 1988, "": 2000}
"""What is added to a short year that stands first, in Japanese."""
_JAPANESE_YEAR = re.compile(r"^(?:(令和|r|平成|h) ?([0-9]{1,2}|元)(?=[-/.年])|'?([0-9]{2})(?=年))")
_SPREADSHEETS_DAY_0 = datetime.date(1899, 12, 30)
_LONGEST = 60
_DATES_KEPT = 8192
"""A column is gone through several times, so all of its dates should fit."""


@lru_cache(_DATES_KEPT)
def days_of(cell: str) -> tuple[datetime.date | None, datetime.date | None]:
    """The day that a cell names if months come first, and if days do.

    >>> [str(day) for day in days_of("2/3/24") + days_of("Oct 22nd, 2021 8:26 pm")]
    ['2024-02-03', '2024-03-02', '2021-10-22', '2021-10-22']
    """
    if serial := _SERIAL.fullmatch(cell):
        day = _SPREADSHEETS_DAY_0 + datetime.timedelta(int(serial[1]))
        return day, day
    if unix := _UNIX.fullmatch(cell):  # Seconds or milliseconds, without a zone.
        day = datetime.date.fromtimestamp(int(unix[1]))
        return day, day
    numbers, ordered = _parts(cell)
    if len(numbers) != 3:
        return None, None
    first, second, year = numbers
    return _day(year, first, second), _day(year, *(first, second)[:: 1 if ordered else -1])


class Days(NamedTuple):
    days: dict[tuple[str, str], datetime.date | None]
    """By worksheet and cell."""
    unclear: str
    """An example, if the file does not tell days from months."""
    order: Order | None
    """How dates such as 3/4/24 are read, if there are any."""


def read_days(columns: Mapping[str, Sequence[str]], given: Order | None) -> Days:
    """The days of each worksheet's column. The `given` order is for those that can't tell."""
    of_the_file = order_of(cell for cells in columns.values() for cell in cells)
    days: dict[tuple[str, str], datetime.date | None] = {}
    unclear, used = "", None
    for sheet, cells in columns.items():
        year_first, sure = _with_short_year_first(cells)
        if year_first and not sure:
            unclear, used = unclear or next(iter(year_first)), given
        if year_first and (sure or given == "ymd"):
            days |= {(sheet, cell): year_first.get(cell) for cell in cells}
            continue
        order = order_of(cells) or of_the_file
        if year_first and not given:
            order = None
        if twofold := [cell for cell in cells if len(set(days_of(cell))) > 1]:
            if order is None:
                either = (cell for cell in twofold if all(days_of(cell)))
                unclear = unclear or next(either, twofold[0])
            used = order = order or (None if given == "ymd" else given)
        for cell in cells:
            mdy, dmy = days_of(cell)
            days[sheet, cell] = (mdy, dmy)[ORDERS.index(order)] if order else mdy or dmy
        if sheet:
            days |= {(sheet, cell): None for cell in maybe_swapped(cells)}
    return Days(days, unclear, used)


def numbers_of_day(cell: str) -> tuple[int, ...]:
    """Month, day and any year, of a cell that can only be a date. The first two may be swapped.

    >>> numbers_of_day("2-Jul"), numbers_of_day("07/02/26"), numbers_of_day("7-2")
    ((7, 2), (7, 2, 26), ())
    """
    numbers, ordered = _parts(cell)
    padded = re.match(r"0[1-9][-/.][0-9]{2}[-/.][0-9]{2}|[0-9]+[-/.][0-9]+[-/.][1-9][1-9]", cell)
    dated = len(numbers) == 3 and any(days_of(cell)) and (padded or numbers[2] > 10)
    return numbers if ordered or dated else ()


def order_of(cells: Iterable[str]) -> Order | None:
    """What the column shows, or None where it can't tell."""
    readings = [days_of(cell) for cell in cells]
    only_mdy = any(mdy and not dmy for mdy, dmy in readings)
    only_dmy = any(dmy and not mdy for mdy, dmy in readings)
    return None if only_mdy == only_dmy else ORDERS[only_dmy]


def may_lead_with_year(cell: str) -> bool:
    return bool(_THREE_PAIRS.match(cell))


def _with_short_year_first(cells: Sequence[str]) -> tuple[dict[str, datetime.date], bool]:
    """The days of a column that may be such as 24-01-15, 24-01-22, and whether it surely is.

    It shows by its days lying far closer together than if the last number were the year.
    """
    days = {}
    for cell in cells:
        pairs = _THREE_PAIRS.match(cell)
        if pairs and (day := _day(*map(int, pairs.groups()))):
            days[cell] = day
        elif any(days_of(cell)):
            return {}, False
    others = [day for cell in days for day in days_of(cell) if day]
    if not others:
        return {}, False
    span, other_span = max(days.values()) - min(days.values()), max(others) - min(others)
    later = max(days.values()).year - max(others).year
    signs = {cell[2] for cell in days}
    # They may be those of an event that is held in the same month each year.
    yearly = signs == {"/"} and all(days_of(cell)[0] for cell in days)
    if len(set(days.values())) >= 3 and 4 * span < other_span and not yearly:
        return days, True
    # Too few to tell. The likelier reading is the more recent, and only dashes often lead with it.
    doubt = later > 2 if signs == {"/"} else later >= -2 and signs == {"-"}
    doubt = doubt or (4 * span < other_span and "." not in signs)
    last_is_year = span > 4 * other_span and len(days) > 1
    return days if doubt and not last_is_year else {}, False


def maybe_swapped(cells: Iterable[str]) -> set[str]:
    """A spreadsheet of another country takes 2/1/24 for the wrong date, and 13/1/24 for text.

    >>> maybe_swapped(["2024-02-01", "13/1/24"]), maybe_swapped(["2024-02-21", "13/1/24"])
    ({'2024-02-01'}, set())
    """
    days = {cell: days_of(cell) for cell in cells if any(days_of(cell))}
    real = {cell: day for cell, (day, _) in days.items() if day and cell.startswith(str(day))}
    texts = [readings for cell, readings in days.items() if cell not in real]
    if not texts or any(map(all, texts)) or any(day.day > 12 for day in real.values()):
        return set()
    return {cell for cell, day in real.items() if day.day != day.month}


@lru_cache(_DATES_KEPT)
def _parts(cell: str) -> tuple[tuple[int, ...], bool]:
    """The numbers with the year last, and whether the month is known to be the first."""
    if len(cell) > _LONGEST:
        return (), False
    text = _JAPANESE_YEAR.sub(_full_year, unicodedata.normalize("NFKD", cell).lower())
    text = text.encode("ascii", "replace").decode()
    text = _TIME.sub(" ", re.sub(r"(?<=[a-z])\?", "", text))
    text = _OF_A_LABEL.sub(" ", text)
    if compact := _COMPACT.fullmatch(text.strip()):
        text = "-".join(compact.groups())
    words = re.findall("[0-9]+", text)
    if any(len(word) not in (1, 2, 4) for word in words):
        return (), False
    year_first = bool(words) and len(words[0]) == 4
    numbers = tuple(map(int, words[1:] + words[:1] if year_first else words))
    # The last, since a weekday may look like a month.
    months = [each.lastindex for each in _MONTHS.finditer(re.sub("[0-9]", " ", text))]
    if months and months[-1] and len(numbers) in (1, 2):
        return (months[-1], *numbers), True
    return (numbers, year_first) if len(numbers) == 3 else ((), False)


def _full_year(match: re.Match[str]) -> str:
    return str(_ERAS[match[1] or ""] + int((match[2] or match[3]).replace("元", "1")))


def _day(year: int, month: int, day: int) -> datetime.date | None:
    if year < 100:
        year += 2000 if 2000 + year <= datetime.date.today().year + 1 else 1900
    try:
        return datetime.date(year, month, day)
    except ValueError:
        return None
