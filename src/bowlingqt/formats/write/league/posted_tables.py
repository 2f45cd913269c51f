"""What a league's sheets are made of, for paper and for the web page alike."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import compress, groupby
from typing import NamedTuple

from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.league_settings import points_text
from bowlingqt.formats.plain import printable
from bowlingqt.phrases import Phrase, phrase

OVERRIDE = "*"
SEE_NOTE = "†"


class Entry(NamedTuple):
    value: object
    """A name, a Phrase, a number, or None for a blank."""
    mark: str = ""
    strong: bool = False


class Column(NamedTuple):
    title: str = ""
    words: bool = False
    """Whether it stands to the left, as names do."""
    over: str = ""
    """A title that it shares with its neighbours."""
    by_hand: bool = False
    """Whether it is left blank to be written in."""


class Group(NamedTuple):
    """Rows that belong together: a team, a match or a list."""

    rows: list[list[Entry]]
    title: str = ""
    details: Sequence[object] = ()
    whole: bool = True
    """Whether it stays on one page."""


class Table(NamedTuple):
    title: str
    columns: list[Column]
    groups: list[Group]
    details: Sequence[object] = ()
    notes: Sequence[str] = ()
    across: int = 1
    """How many groups may stand side by side."""

    @property
    def rows(self) -> Iterator[list[Entry]]:
        return (row for group in self.groups for row in group.rows)

    @property
    def has_titles(self) -> bool:
        return any(column.title for column in self.columns)

    @property
    def spans(self) -> list[tuple[str, int]]:
        """The shared titles from left to right, each with its number of columns."""
        return [(over, len(list(run))) for over, run in groupby(x.over for x in self.columns)]

    def has_mark(self, mark: str) -> bool:
        return any(entry.mark == mark for row in self.rows for entry in row)

    def trimmed(self) -> "Table":
        """Without the columns of figures that are blank all the way down."""
        used = [
            column.words or any(row[at].value is not None for row in self.rows)
            for at, column in enumerate(self.columns)
        ]
        groups = [x._replace(rows=[list(compress(y, used)) for y in x.rows]) for x in self.groups]
        return self._replace(columns=list(compress(self.columns, used)), groups=groups)


class Posting(NamedTuple):
    """A whole sheet."""

    title: str
    details: Sequence[object]
    tables: list[Table]


def english_day(date: datetime.date) -> str:
    """
    >>> english_day(datetime.date(2026, 9, 1))
    'Tue 1 Sep 2026'
    """
    weekday, month, *_ = date.ctime().split()
    return f"{weekday} {date.day} {month} {date.year}"


class Wording(NamedTuple):
    """How phrases and dates are said: by default in English."""

    say: Callable[[object], str] = str
    day: Callable[[datetime.date], str] = english_day

    def of(self, value: object) -> str:
        if isinstance(value, datetime.date):
            return self.day(value)
        if isinstance(value, float):
            return points_text(value)
        return "" if value is None else printable(self.say(value))

    def each_of(self, values: Iterable[object]) -> list[str]:
        """Blanks are left out."""
        return list(filter(None, map(self.of, values)))


def row_of(*values: object) -> list[Entry]:
    return [value if isinstance(value, Entry) else Entry(value) for value in values]


def marked(value: object, overridden: bool, strong: bool = False) -> Entry:
    return Entry(value, OVERRIDE if overridden and value is not None else "", strong)


def override_key() -> Phrase:
    return phrase("* Set by the secretary as an override, or worked out from one.")


def week_words(league: League, week: int) -> Phrase:
    if not week:
        return phrase("Before week 1")
    return phrase("Week {week} of {weeks}", week=week, weeks=len(league.weeks))


def pair_words(lane: int | None) -> str | None:
    return f"{lane}-{lane + 1}" if lane else None
