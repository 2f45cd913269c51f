"""JSON of any nesting as tables: a row for each record, with what it inherits from above."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from bowlingqt.domain.game.rules import FRAMES, PERFECT_FRAME
from bowlingqt.formats.problems import RecordNumber
from bowlingqt.formats.read.source_file import MOST_TABLES, check_limits
from bowlingqt.formats.read.tables import nesting
from bowlingqt.formats.read.tables.by_content import is_name, names_a_figure
from bowlingqt.formats.read.tables.cells import is_date, is_game, is_likely_total, whole
from bowlingqt.formats.read.tables.json_values import (
    Cells,
    Record,
    balls_of,
    cell_of,
    check_size,
    loaded,
)
from bowlingqt.formats.read.tables.meaning import UNUSED, Meaning, Role, meaning_of
from bowlingqt.formats.read.tables.nesting import SCORES, qualified, role_of
from bowlingqt.formats.read.tables.table import MOST_COLUMNS, Table
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import phrase

_MOST_IN_A_SERIES = 12
_LONGEST_KEY = 19
"""A longer one that is no name is an id."""
_NAMED_BY_KEY = "Name"
_NUMBERED = re.compile(r"(?:game|gm|g)?[ _#-]*[0-9]{1,2}", re.IGNORECASE)
_KINDS_OF_NIGHT = re.compile(
    "(?:practice|open|casual|league|tournament)(?:play|games|bowling)?s?", re.IGNORECASE
)
_CONTAINERS = (dict, list)
_SUMS = frozenset((Role.TOTAL, Role.SERIES, Role.POINTS))


@dataclass
class _Rows:
    rows: list[tuple[int, Cells]] = field(default_factory=list)
    titles: dict[str, object] = field(default_factory=dict)
    summary: bool = False


def tables_of(pieces: Iterator[str], size: int | None) -> Iterator[Table]:
    """A table for each place in the nesting that has records."""
    check_size(size or 0)
    walk = _Walk()
    walk.visit(loaded(pieces), (), {}, 1)
    if not walk.tables and not walk.grids:
        raise UnreadableError(phrase("The file is JSON, but has no list of games."))
    several = len(walk.tables) + len(walk.grids) > 1
    for path, found in walk.tables.items():
        titles = _merged(list(found.titles)[:MOST_COLUMNS], [row for _, row in found.rows])
        lines = [line for line, _ in found.rows]
        if len(set(lines)) < len(lines):
            lines = list(map(RecordNumber, range(1, len(lines) + 1)))
        cells = ([row.get(title, "") for title in titles] for _, row in found.rows)
        yield Table(
            iter([(lines[0], titles), *zip(lines, cells, strict=True)]),
            (".".join(path) or "JSON") * several,
            keyed=True,
            guessed=frozenset([_NAMED_BY_KEY] * walk.named_by_key),
            unread=phrase("It is a summary.") if found.summary else None,
        )
    for number, grid in enumerate(walk.grids, 1):
        rows = ((RecordNumber(at), cells) for at, cells in enumerate(grid, 1) if any(cells))
        yield Table(rows, f"[{number}]" * several)


def _merged(titles: list[str], rows: list[Cells]) -> list[str]:
    """Keys of one meaning that no record has together, as "score" and "total", make one column."""
    first: dict[Meaning, str] = {}
    for title in list(titles):
        meaning = meaning_of(title)[0]
        other = title if meaning == UNUSED else first.setdefault(meaning, title)
        if other != title and not any(title in row and other in row for row in rows):
            titles.remove(title)
            for row in rows:
                if title in row:
                    row[other] = row[title]
    return titles


class _Walk:
    def __init__(self) -> None:
        self.tables: dict[tuple[str, ...], _Rows] = {}
        self.grids: list[list[list[str]]] = []
        """Lists of rows, which are tables as they stand."""
        self.named_by_key = False
        self._count = 0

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
            self.tables[path] = _Rows(summary=any(map(nesting.is_summary, path)))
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
        elif _is_grid(items):
            self.grids.append([list(map(cell_of, row)) for row in items if isinstance(row, list)])
        elif _are_totals(items) and len(items) <= _MOST_IN_A_SERIES:
            games = {f"Game {at}": cell_of(item) for at, item in enumerate(items, 1)}
            self._add(path, above | games, line)
        else:
            if _are_totals(items):
                path = (*path, "[]")  # Apart from the series, which have other columns.
            above = {title: x for title, x in above.items() if role_of(title) not in _SUMS}
            for item in items:
                self.visit(item, path, above, line)

    def _record(self, record: Record, path: tuple[str, ...], above: Cells) -> None:
        own: Cells = {}
        below: list[tuple[str, object]] = []
        self._sort(record, path[-1] if path else "", own, below)
        if Role.DATE in map(role_of, own):
            above = {title: x for title, x in above.items() if role_of(title) is not Role.DATE}
        if not below:
            self._add(path, above | own, record.line)
            return
        if not path:  # Such a date tells when the file was made.
            own = {t: x for t, x in own.items() if role_of(t) is Role.DATE or not is_date(x)}
        facts = {title: cell for title, cell in own.items() if role_of(title) not in SCORES - _SUMS}
        if any(role_of(title) in SCORES - _SUMS and own[title] for title in own):
            self._add(path, above | own, record.line)
        for key, value in below:
            inner, cells = self._inherited(key, path, above | facts, len(below) == 1)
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
        if columns := _as_columns(record):
            self.grids.append(columns)
            return
        for key, value in record.items():
            title = qualified(outer, key) if depth or role_of(key) is Role.BOWLER else key
            if not isinstance(value, _CONTAINERS):
                if key[:1].isalnum() and is_date(key):
                    below.append((key, value))
                elif value is not None:
                    own[title] = cell_of(value)
            elif (
                isinstance(value, list) and (balls := balls_of(key, value)) and not _is_data(key)
            ) or (
                key == "frames"
                and isinstance(value, Record)
                and (balls := balls_of(key, [*value.values()]))
            ):
                own |= balls
            elif not _holds_games(key, value):
                if isinstance(value, Record):
                    self._sort(value, title, own, [], depth + 1)
                elif value:
                    own[title] = ", ".join(cell_of(item) for item in value[:50])
            elif isinstance(value, Record) and _is_part(key, value):
                self._sort(value, title, own, below, depth + 1)
            else:
                below.append((key, value))

    def _inherited(
        self, key: str, path: tuple[str, ...], above: Cells, alone: bool
    ) -> tuple[tuple[str, ...], Cells]:
        """A key may be a date, a game's number or a name, or only hold things together."""
        owner = nesting.owner_of(path[-1]) if path else ""
        if is_date(key):
            others = {title: x for title, x in above.items() if role_of(title) is not Role.DATE}
            return path, others | {"Date": key}
        if _NUMBERED.fullmatch(key):
            return path, above | ({"Game": key} if key[0].isalpha() else {})
        coded = (
            any(map(str.isdigit, key))
            or not key[:1].isalpha()
            or (len(key) > _LONGEST_KEY and " " not in key)
        )
        # A small word is taken for a name only among others, or where names are due.
        word = key.isascii() and key.islower() and alone and not (owner or "Date" in above)
        named = (_is_data(key) and not word) or (owner and "_" in key)
        if _KINDS_OF_NIGHT.fullmatch(key) or not (coded or named):
            return (*path, key), above
        if owner and not above.get(owner):
            return path, above | {owner: key}
        if coded or not is_name(key):
            return path, above | {"Key": key}
        self.named_by_key = True
        outer = {"Key": above[_NAMED_BY_KEY]} if _NAMED_BY_KEY in above else {}
        return path, above | outer | {_NAMED_BY_KEY: key}


def _is_data(key: str) -> bool:
    """Whether a key is a name or a date, and no word of the file's layout."""
    word = nesting.is_wrapper(key) or nesting.owner_of(key) or nesting.is_summary(key)
    numbered = _NUMBERED.fullmatch(key)
    coded = "_" in key or (key[:1].islower() and not key.islower())
    return bool(numbered) or not (
        word or coded or role_of(key) is not Role.UNUSED or names_a_figure(key)
    )


def _listed(key: str, value: list[object] | dict[str, object]) -> list[object]:
    """Frames may also be an object, with their numbers for keys."""
    if isinstance(value, list):
        return value
    return list(value.values()) if key == "frames" else []


def _is_part(key: str, record: Record) -> bool:
    """Whether an object only groups some of its parent's values, as "score": {"total": 150}."""
    flat = not any(isinstance(value, Record) for value in record.values())
    return flat and not _is_data(key) and not any(map(is_date, record)) and not _as_columns(record)


def _are_totals(items: list[object]) -> bool:
    if not items or any(isinstance(item, _CONTAINERS) for item in items[:50]):
        return False
    return any((whole(cell_of(item)) or 0) > PERFECT_FRAME for item in items[:50])


def _holds_games(key: str, value: object) -> bool:
    if isinstance(value, Record):
        return any(_holds_games(*each) for each in value.items())
    if isinstance(value, list):
        if _are_totals(value):
            return nesting.is_wrapper(key) or role_of(key) in SCORES or not names_a_figure(key)
        return (
            bool(balls_of(key, value))
            or _is_grid(value)
            or any(_holds_games(key, x) for x in value)
        )
    cell = cell_of(value)
    if role_of(key) in SCORES:
        return bool(cell)
    return is_game(cell) or (is_likely_total(cell) and not names_a_figure(key))


def _is_grid(items: list[object]) -> bool:
    """Whether a list is of rows, with words or dates among their cells."""
    rows = [row for row in items[:FRAMES] if isinstance(row, list)]
    cells = [cell for row in rows for cell in row]
    words = [
        x
        for x in cells
        if isinstance(x, str) and (is_date(x) or (x[:3].isalpha() and x.strip("XxFf")))
    ]
    flat = not any(isinstance(cell, _CONTAINERS) for cell in cells)
    return (
        len(rows) == len(items[:FRAMES]) and flat and bool(words) and not any(map(is_game, words))
    )


def _as_columns(record: Record) -> list[list[str]]:
    """The table of an object that has a list for each column, or a header beside its rows."""
    titles, rows = (
        record.get("columns") or record.get("headers"),
        record.get("data") or record.get("rows"),
    )
    if (
        isinstance(titles, list)
        and isinstance(rows, list)
        and all(isinstance(x, list) for x in rows)
    ):
        return [list(map(cell_of, row)) for row in (titles, *rows)]
    if len(record) < 2 or not all(isinstance(value, _CONTAINERS) for value in record.values()):
        return []
    if not any(role_of(key) in (Role.DATE, Role.BOWLER) for key in record):
        return []
    lists = [
        x if isinstance(x, list) else [x[key] for key in x if key.isdigit()]
        for x in record.values()
    ]
    if (
        len(set(map(len, lists))) > 1
        or not lists[0]
        or any(isinstance(x[0], _CONTAINERS) for x in lists)
    ):
        return []
    return [list(record), *(list(map(cell_of, row)) for row in zip_longest(*lists))]
