"""A database's tables, each row with the names and dates that its keys point to."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from bowlingqt.formats.problems import RecordNumber
from bowlingqt.formats.read.database import Database, quoted
from bowlingqt.formats.read.source_file import check_limits
from bowlingqt.formats.read.tables.meaning import Role, squashed
from bowlingqt.formats.read.tables.nesting import SCORES, is_wrapper, owner_of, qualified, role_of
from bowlingqt.formats.read.tables.table import ELSEWHERE, MOST_COLUMNS, Row, Survey, Table
from bowlingqt.phrases import phrase

_FARTHEST = 3
_MOST_LINKS = 20
_LONGEST_CELL = 100_000
_KEY = re.compile("(?:id|fk)?(.*?)(?:id|fk|key|pk)?")
_OWN_KEYS = ("id", "pk", "uuid")
_NUMBER = ("number", "no", "num", "index")
_CORE_DATA = "Z_PK"
_CORE_DATA_EPOCH = 978_307_200


class _Link(NamedTuple):
    column: int
    table: str
    key: int
    """The place of the column that it points to."""


def tables_of(database: Database, survey: Survey) -> Iterator[Table]:
    joined = _Joined(database)
    # A game's frames are read before the game, which they then stand for.
    for name in sorted(database.tables, key=joined.depth, reverse=True):
        yield Table(joined.rows(name, survey), name, keyed=True, detail=joined.is_detail(name))
        joined.settle(gave_games=name in survey.columns and name not in survey.refused)
    for name in database.unread:
        yield Table(iter(()), name, unread=phrase("It is a view, with no rows of its own."))


class _Joined:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._columns = {name: each[:MOST_COLUMNS] for name, each in database.tables.items()}
        self._titles = {name: _plain(each) for name, each in self._columns.items()}
        self._stems = {
            _stem(name.removeprefix("Z" * (_CORE_DATA in each))): name
            for name, each in self._columns.items()
        }
        # A key of its own name, such as "uid", is known by that in other tables' further columns.
        self._keyed = {
            each[0].lower(): name
            for name, each in reversed(self._titles.items())
            if each and re.fullmatch(".+id", squashed(each[0][:60])) and each[0].lower() != "uuid"
        }
        self._links = {name: list(self._links_of(name))[:_MOST_LINKS] for name in self._titles}
        self._indexes: dict[tuple[str, int], dict[str, tuple[int, list[str]]]] = {}
        self._taken: dict[str, set[int]] = defaultdict(set)
        """The rows whose games another table has given."""
        self._pointed_to: dict[str, set[int]] = defaultdict(set)

    def settle(self, gave_games: bool) -> None:
        """After each table."""
        for table, rows in self._pointed_to.items() if gave_games else ():
            self._taken[table] |= rows
        self._pointed_to.clear()

    def depth(self, name: str) -> int:
        return max((len(path) for path in self._paths(name)), default=0)

    def is_detail(self, name: str) -> bool:
        titles = (title for path in self._paths(name) for title in self._titles[path[-1].table])
        return self._is_of_frames(name) and Role.TOTAL in map(role_of, titles)

    def _is_of_frames(self, name: str) -> bool:
        roles = map(role_of, (_thing(name), *self._titles[name]))
        return not {Role.FRAME_NUMBER, Role.BALL_NUMBER}.isdisjoint(roles)

    def rows(self, name: str, survey: Survey) -> Iterator[Row]:
        titles = list(self._titles[name])
        of_frames = self._is_of_frames(name)
        paths = self._paths(name)
        wanted = [self._wanted(name, path, titles, of_frames) for path in paths]
        if of_frames:  # The "number" of a table of frames is the frame's.
            titles = [f"{_thing(name)} {x}" if x in _NUMBER else x for x in titles]
        for at, *_ in self._links[name]:
            if role_of(titles[at]) is not Role.UNUSED:
                titles[at] += " id"  # "player" holds a key, and no name.
        yield RecordNumber(0), titles
        for number, cells in self._stored(name):
            if number in self._taken[name]:
                survey.pass_over(name, number, ELSEWHERE)
                continue
            found: dict[tuple[_Link, ...], Row | None] = {(): (number, cells)}
            for path, places in zip(paths, wanted, strict=True):
                link, child = path[-1], found[path[:-1]]
                found[path] = parent = child and self._index(link).get(child[1][link.column])
                cells.extend(parent[1][at] if parent else "" for at in places)
                if parent:
                    self._pointed_to[link.table].add(parent[0])
            yield number, cells

    def _wanted(
        self, name: str, path: tuple[_Link, ...], titles: list[str], of_frames: bool
    ) -> list[int]:
        """The places of a linked table's columns that say something new. They join `titles`."""
        table, places = path[-1].table, []
        child = path[-2].table if path[1:] else name
        outer = _KEY.fullmatch(squashed(self._titles[child][path[-1].column][:60]))
        keys = [link.column for link in self._links[table]]
        for at, column in enumerate(self._titles[table]):
            title = qualified(outer[1] if outer and outer[1][2:] else table, column)
            role = role_of(title)
            if at in keys:
                title, wanted = f"{_stem(column)} id", of_frames
            elif role in SCORES:
                wanted = of_frames and _stem(table) == "game" and role is Role.TOTAL
            elif role is Role.UNUSED:  # Perhaps a night's date, such as "created_at".
                wanted = is_wrapper(table) and _stem(column).endswith(("at", "on", "time", "date"))
            else:
                wanted = role is not Role.DATE or Role.DATE not in map(role_of, titles)
            if wanted:
                places.append(at)
                titles.append(title)
        return places

    def _paths(self, name: str) -> list[tuple[_Link, ...]]:
        """To each table that can be reached, by the shortest way."""
        paths: list[tuple[_Link, ...]] = [()]
        seen = {name}
        for path in paths:
            for link in self._links[path[-1].table if path else name]:
                if link.table not in seen and len(path) < _FARTHEST and len(paths) < _MOST_LINKS:
                    seen.add(link.table)
                    paths.append((*path, link))
        return paths[1:]

    def _links_of(self, name: str) -> Iterator[_Link]:
        """Those declared, and those that a name such as "player_id" shows."""
        for at, column in enumerate(self._titles[name]):
            table, key = self._database.links.get((name, column), ("", None))
            bare = not table and _stem(column) == squashed(column[:60]).removesuffix("s")
            if bare and not (owner_of(column) and self._holds_numbers(name, at)):
                continue
            keyed = self._keyed.get(column.lower()) if at else None
            parent = self._stems.get(_stem(table or column)) or keyed
            if parent and parent != name:
                words = [squashed(title[:60]) for title in self._titles[parent]]
                names = [squashed(key[:60])] if key else [squashed(column[:60]), *_OWN_KEYS]
                for word in [each for each in names if each in words][:1]:
                    yield _Link(at, parent, words.index(word))

    def _holds_numbers(self, name: str, at: int) -> bool:
        cells = [row[at] for _, row in islice(self._stored(name), _MOST_LINKS) if row[at]]
        return bool(cells) and all(map(str.isdigit, cells))

    def _index(self, link: _Link) -> dict[str, tuple[int, list[str]]]:
        if (link.table, link.key) not in self._indexes:
            rows = self._stored(link.table)
            self._indexes[link.table, link.key] = {
                x[1][link.key]: x for x in rows if x[1][link.key]
            }
        return self._indexes[link.table, link.key]

    def _stored(self, name: str) -> Iterator[Row]:
        columns = self._columns[name]
        values = list(map(quoted, columns))
        for at, title in enumerate(self._titles[name] if _CORE_DATA in columns else ()):
            if role_of(title) is Role.DATE:
                values[at] += f" + {_CORE_DATA_EPOCH}"
        query = f"SELECT {', '.join(values)} FROM {quoted(name)} NOT INDEXED"
        for number, row in enumerate(self._database.connection.execute(query), 1):
            check_limits(games=number // 2)
            yield RecordNumber(number), list(map(_cell, row))


def _plain(columns: list[str]) -> list[str]:
    """Without the Z that Apple's Core Data puts before each name."""
    return [x.removeprefix("Z").lower() for x in columns] if _CORE_DATA in columns else columns


def _stem(name: str) -> str:
    """
    >>> _stem("player_id"), _stem("Players"), _stem("matches")
    ('player', 'player', 'match')
    """
    match = _KEY.fullmatch(squashed(name[:60]).removeprefix("tbl"))
    return re.sub("(?<=ch)es$|s$", "", match[1]) if match else name


def _thing(table: str) -> str:
    """What a row is, without the app's name that some put first, as in "bowling_frame"."""
    return _stem(table.rpartition("_")[2])


def _cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None or isinstance(value, bytes) else str(value)[:_LONGEST_CELL].strip()
