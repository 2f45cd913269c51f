"""The walk through JSON, which gives each record what it inherits from above."""

import re
from dataclasses import dataclass, field
from itertools import islice

from bowlingqt.formats.read.source_file import MOST_TABLES, check_limits
from bowlingqt.formats.read.tables import nesting
from bowlingqt.formats.read.tables.by_content import may_be_a_name
from bowlingqt.formats.read.tables.cells import is_date, is_game
from bowlingqt.formats.read.tables.columns import A_NIGHT
from bowlingqt.formats.read.tables.dates import days_of
from bowlingqt.formats.read.tables.json_shapes import (
    CONTAINERS,
    NUMBERED,
    are_totals,
    as_columns,
    facts_by_id,
    holds_games,
    is_data,
    is_flat,
    is_grid,
    is_part,
    keyed_balls,
    paired,
    rows_of,
    unwrapped,
)
from bowlingqt.formats.read.tables.json_values import (
    Cells,
    Record,
    balls_of,
    cell_of,
)
from bowlingqt.formats.read.tables.meaning import Role
from bowlingqt.formats.read.tables.nesting import SCORES, qualified, role_of
from bowlingqt.formats.read.tables.table import MOST_COLUMNS
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import phrase

_MOST_IN_A_SERIES = 12
_MOST_INHERITED = 100
_LONGEST_KEY = 19
"""A longer one that is no name is an id."""
NAMED_BY_KEY = "Name"
_KINDS_OF_NIGHT = re.compile(
    "(?:practice|open|casual|league|tournament)(?:play|games|bowling)?s?", re.IGNORECASE
)
_SUMS = frozenset((Role.TOTAL, Role.SERIES, Role.POINTS))


@dataclass
class _Rows:
    rows: list[tuple[int, Cells]] = field(default_factory=list)
    titles: dict[str, object] = field(default_factory=dict)
    nested: bool = False

    def resolve(self, listed: dict[str, dict[str, Cells]]) -> None:
        """Add what is listed apart for each "sessionId", or for an id under "player"."""
        for title in list(self.titles)[:MOST_COLUMNS]:
            known = listed.get(nesting.kind_of(title), {})
            for _, row in self.rows if known else ():
                for fact, cell in known.get(row.get(title, ""), {}).items():
                    if role_of(fact) is role_of(title):
                        row[title] = cell
                    elif not row.get(fact):
                        row[fact] = self.titles[fact] = cell
                        self.nested = True


class Walk:
    def __init__(self) -> None:
        self.tables: dict[tuple[str, ...], _Rows] = {}
        self.grids: list[list[list[str]]] = []
        """Lists of rows, which are tables as they stand."""
        self.listed: dict[str, dict[str, Cells]] = {}
        """For bowlers, nights and the like that are listed apart, what is said of each id."""
        self.named_by_key = False
        self._count = 0

    @property
    def _bowlers(self) -> dict[str, Cells]:
        """By their ids, which may be the keys of their scores."""
        return self.listed.get("Bowler", {})

    def visit(self, value: object, path: tuple[str, ...], above: Cells, line: int) -> None:
        """`path` has the keys above that are not themselves names or dates."""
        if isinstance(value, Record):
            self._record(value, path, above)
        elif isinstance(value, list):
            self._list(value, path, above, line)
        elif value is not None:
            cell = cell_of(value)
            self._add(path, above | {"Marks" if is_game(cell) else "Score": cell}, line)

    def _add(self, path: tuple[str, ...], cells: Cells, line: int) -> None:
        self._count += 1
        check_limits(games=self._count // 2)  # Some records are no games.
        if path not in self.tables:
            self.tables[path] = _Rows()
        self.tables[path].rows.append((line, cells))
        self.tables[path].titles.update(cells)
        if len(self.tables) + len(self.grids) > MOST_TABLES:
            raise UnreadableError(
                phrase(
                    "The JSON has more than the limit of {most} kinds of list.", most=MOST_TABLES
                )
            )

    def _list(self, items: list[object], path: tuple[str, ...], above: Cells, line: int) -> None:
        if balls := balls_of("", items):
            self._add(path, above | balls, line)
        elif is_grid(items) and above:
            for cells in rows_of(items):
                self._add(path, above | cells, line)
        elif is_grid(items):
            self.grids.append([list(map(cell_of, row)) for row in items if isinstance(row, list)])
        elif are_totals(items) and len(items) <= _MOST_IN_A_SERIES:
            games = {f"Game {at}": cell_of(item) for at, item in enumerate(items, 1)}
            self._add((*path, "[]"), above | games, line)  # Apart, for their other columns.
        else:
            above = {title: x for title, x in above.items() if role_of(title) not in _SUMS}
            for item in items:
                self.visit(item, path, above, line)

    def _record(self, record: Record, path: tuple[str, ...], above: Cells) -> None:
        if not (above or self._bowlers) and is_flat(
            tuple(record), tuple(map(type, record.values())), path
        ):
            self._add(
                path, {key: cell_of(x) for key, x in record.items() if x is not None}, record.line
            )
            return
        own: Cells = {}
        below: list[tuple[str, object]] = []
        outer = path[-1] if path else ""
        if NAMED_BY_KEY in above and nesting.owner_of(outer) in above:
            outer = ""  # The team has its name, and this record lies under a further key.
        self._sort(record, outer, own, below)
        if Role.DATE in map(role_of, own):
            above = {title: x for title, x in above.items() if role_of(title) is not Role.DATE}
        if NAMED_BY_KEY in above and _names_a_bowler(own):
            # The key was a group's, such as "juniors".
            above = {"Key" if title == NAMED_BY_KEY else title: x for title, x in above.items()}
        if not below:
            self._add(path, above | own, record.line)
            return
        if not path:  # Such a date tells when the file was made.
            own = {t: x for t, x in own.items() if role_of(t) is Role.DATE or not is_date(x)}
        facts = {
            title: cell
            for title, cell in islice(own.items(), _MOST_INHERITED)
            if role_of(title) not in SCORES - _SUMS
        }
        if any(role_of(title) in SCORES - _SUMS and own[title] for title in own):
            self._add(path, above | own, record.line)
        alone = sum(is_data(key) for key, _ in below) < 2
        for key, value in below:
            inner, cells = self._inherited(key, path, above | facts, alone)
            if len(below) > 1 or not isinstance(value, list):
                cells = {title: x for title, x in cells.items() if role_of(title) not in _SUMS}
            self.visit(value, inner, cells, record.line)

    def _sort(
        self,
        record: Record,
        outer: str,
        own: Cells,
        below: list[tuple[str, object]],
        depth: int = 0,
    ) -> None:
        """A record's values, into its own cells and those that hold further games."""
        if columns := as_columns(record):
            self.grids.append(columns)
            return
        for key, value in paired(record).items():
            value = unwrapped(value)
            title = qualified(outer, key) if depth or role_of(key) is Role.BOWLER else key
            if not isinstance(value, CONTAINERS):
                if (key[:1].isalnum() and is_date(key)) or key in self._bowlers:
                    below.append((key, value))
                elif value is not None:
                    own[title] = cell_of(value)
            elif (
                isinstance(value, list) and (balls := balls_of(key, value)) and not is_data(key)
            ) or (balls := keyed_balls(key, value)):
                own |= balls
            elif not holds_games(key, value):
                if facts := facts_by_id(key, value):
                    self.listed.setdefault(nesting.kind_of(key), {}).update(facts)
                elif isinstance(value, Record):
                    self._sort(value, title, own, [], depth + 1)
                elif any(isinstance(item, Record) for item in value):
                    continue
                elif value:  # Several names are not one bowler's.
                    several = len(value) > 1 and role_of(title) is Role.BOWLER
                    own[title + " list" * several] = ", ".join(map(cell_of, value[:50]))
            elif isinstance(value, Record) and is_part(key, value):
                self._sort(value, title, own, below, depth + 1)
            else:
                below.append((key, value))

    def _inherited(
        self, key: str, path: tuple[str, ...], above: Cells, alone: bool
    ) -> tuple[tuple[str, ...], Cells]:
        """A key may be a date, a game's number or a name, or only hold things together."""
        owner = nesting.owner_of(path[-1]) if path else ""
        if key in self._bowlers:
            return path, above | self._bowlers[key]
        if part := _in_year(above.get("Key", ""), key):
            if not is_date(part):
                return path, above | {"Key": part}
            key = part
        if is_date(key):
            others = {title: x for title, x in above.items() if role_of(title) is not Role.DATE}
            return path, others | {"Date": key}
        if NUMBERED.fullmatch(key):
            return path, above | ({"Game": key} if key[0].isalpha() else {})
        coded = (
            any(map(str.isdigit, key))
            or not key[:1].isalpha()
            or (len(key) > _LONGEST_KEY and " " not in key)
        )
        # A small word is taken for a name only among others, or where names are due.
        word = key.isascii() and key.islower() and alone and not (owner or "Date" in above)
        named = (is_data(key) and not word) or (owner and "_" in key)
        if _KINDS_OF_NIGHT.fullmatch(key) or not (coded or named):
            return (*path, key), above
        if owner and not above.get(owner):
            return path, above | {owner: key}
        if coded or not may_be_a_name(key):
            return path, above | {"Key": key}
        self.named_by_key = True
        outer = {"Key": above[NAMED_BY_KEY]} if NAMED_BY_KEY in above else {}
        return path, above | outer | {NAMED_BY_KEY: key}


def _names_a_bowler(cells: Cells) -> bool:
    names = (cell for title, cell in cells.items() if role_of(title) is Role.BOWLER)
    return any(name[:1].isalpha() and not A_NIGHT.fullmatch(name) for name in names)


def _in_year(outer: str, key: str) -> str:
    """A date, or its start, from keys within keys.

    >>> _in_year("2024", "February"), _in_year("2024-02", "5"), _in_year("2024", "Avery")
    ('2024-02', '2024-02-05', '')
    """
    if not re.fullmatch("(?:19|20)[0-9]{2}(?:-[0-9]{2})?", outer):
        return ""
    if "-" in outer:
        return f"{outer}-{key.zfill(2)}" if is_date(f"{outer}-{key.zfill(2)}") else ""
    day = days_of(f"{outer}-{key}-28" if key.isdigit() else f"28 {key} {outer}")[0]
    return f"{day:%Y-%m}" if day else ""
