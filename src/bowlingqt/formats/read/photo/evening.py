"""Photos as nights: which belong together, in what order, and which show the same game."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from bowlingqt.domain.sheet.record import name_key
from bowlingqt.formats.read.photo import same_game
from bowlingqt.formats.read.photo.readings import Photo, PhotoLine, PhotoPage

LONGEST_PAUSE = datetime.timedelta(hours=6)
"""Photos further apart than this are of two evenings."""

_LONGEST_INITIALS = 2
"""Twice on one screen, so short a name is two bowlers'. A longer one is a bowler's series."""


class Sighting(NamedTuple):
    """A line of a photo: `photos[photo].pages[page].lines[line]`."""

    photo: int
    page: int
    line: int


class EveningLine(NamedTuple):
    """A bowler's game, however many photos show it."""

    reading: PhotoLine
    """The fullest photo's, with what the others settle."""
    source: Sighting
    """Where that reading, and so its strip, is from."""
    number: int
    """Which game of the series it was, from 1."""
    repeats: tuple[Sighting, ...] = ()
    """Where else it was seen."""


class Evening(NamedTuple):
    date: datetime.date | None
    """The day on which it began."""
    photos: tuple[int, ...]
    """Their places among those given, in the order taken."""
    lines: tuple[EveningLine, ...]
    """In the order in which they were first seen."""


def evenings(photos: Sequence[Photo]) -> list[Evening]:
    """The earliest first. Undated photos join the only evening, or else make a last one."""
    found = []
    for date, members in _grouped(photos):
        games: list[_Game] = []
        for at in members:
            _add_photo(games, at, photos[at])
        found.append(Evening(date, tuple(members), tuple(game.line for game in games)))
    return found


def _grouped(photos: Sequence[Photo]) -> list[tuple[datetime.date | None, list[int]]]:
    dated = sorted((photo.taken, at) for at, photo in enumerate(photos) if photo.taken)
    groups: list[tuple[datetime.date, list[int]]] = []
    last = None
    # A printout has a day and no time, and follows that day's photos.
    for taken, at in sorted(dated, key=lambda each: each[0].time() == datetime.time()):
        if taken.time() == datetime.time():
            joined = [members for day, members in groups if day == taken.date()]
        else:
            joined = [groups[-1][1]] if last and taken - last <= LONGEST_PAUSE else []
            last = taken
        if joined:
            joined[-1].append(at)
        else:
            groups.append((taken.date(), [at]))
    groups.sort(key=lambda group: group[0])
    undated = [at for at, photo in enumerate(photos) if not photo.taken]
    if len(groups) == 1:
        groups[0][1].extend(undated)
    elif undated:
        return [*groups, (None, undated)]
    return [*groups]


class _Row(NamedTuple):
    """A line in its screen or printed game."""

    reading: PhotoLine
    source: Sighting
    seat: tuple[int, int]
    """Which of the screens side by side, and which row of it."""

    @property
    def who(self) -> str | tuple[int, int]:
        return name_key(self.reading.name) or self.seat


@dataclass(eq=False)
class _Game:
    first: _Row
    line: EveningLine

    def join(self, row: _Row) -> None:
        kept, source, number, repeats = self.line
        other, repeat = row.reading, row.source
        if same_game.fullness(other) > same_game.fullness(kept):
            kept, source, other, repeat = other, repeat, kept, source
        reading = same_game.settled_by(kept, other)
        self.line = EveningLine(reading, source, number, (*repeats, repeat))


def _add_photo(games: list[_Game], at: int, photo: Photo) -> None:
    # Lines of one photo are never the same game, so each earlier game is taken once at most.
    free = list(games)
    for page_at, page in enumerate(photo.pages):
        for rows in _grids(at, page_at, page):
            known = _recognised(rows, free)
            number = max((game.line.number for game in known.values()), default=0)
            number = number or 1 + max(_last_number(games, row) for row in rows)
            before = list(games)
            for row in rows:
                if game := known.get(row.source):
                    game.join(row)
                    continue
                initials = 0 < len(row.reading.name) <= _LONGEST_INITIALS
                own = max(number, 1 + _last_number(before if initials else games, row))
                games.append(_Game(row, EveningLine(row.reading, row.source, own)))


def _grids(photo: int, page_at: int, page: PhotoPage) -> Iterator[list[_Row]]:
    spans: list[tuple[float, float]] = []
    in_order = sorted(enumerate(page.lines), key=lambda each: each[1].grid)
    for _, group in groupby(in_order, key=lambda each: each[1].grid):
        lines = list(group)
        heights = [down for _, line in lines for _, down in line.corners]
        middle = (min(heights) + max(heights)) / 2
        beside = sum(top < middle < bottom for top, bottom in spans)
        spans.append((min(heights), max(heights)))
        yield [
            _Row(line, Sighting(photo, page_at, at), (beside, row))
            for row, (at, line) in enumerate(lines)
        ]


def _last_number(games: list[_Game], row: _Row) -> int:
    def is_theirs(game: _Game) -> bool:
        if row.reading.name and game.line.reading.name:
            return name_key(game.line.reading.name) == row.who
        return game.first.seat == row.seat

    return max((game.line.number for game in games if is_theirs(game)), default=0)


def _recognised(rows: list[_Row], free: list[_Game]) -> dict[Sighting, _Game]:
    """The earlier games that these rows show again. They leave `free`."""
    pairs = [
        (shared, row, game)
        for row in rows
        for game in reversed(free)
        if (shared := _shared(row.reading, game.line.reading)) is not None
    ]
    pairs.sort(key=lambda pair: (pair[0], _same_place(*pair[1:])), reverse=True)
    known: dict[Sighting, _Game] = {}
    for shared, row, game in pairs:
        if row.source in known or game not in free:
            continue
        # A few frames, or none, prove little without the rest of the screen or the order of play.
        beside_known = any(_same_screen(game, other) for other in known.values())
        if shared >= same_game.TELLING_FRAMES or (
            _same_place(row, game) and (beside_known or _goes_on(game.line.reading, row.reading))
        ):
            known[row.source] = game
            free.remove(game)
    return known


def _shared(one: PhotoLine, other: PhotoLine) -> int | None:
    if not same_game.may_be_one_bowler(one.name, other.name):
        return None
    return same_game.shared_frames(one.game, other.game, one.doubts | other.doubts)


def _same_place(row: _Row, game: _Game) -> bool:
    if row.reading.name and game.line.reading.name:
        return name_key(row.reading.name) == name_key(game.line.reading.name)
    return row.seat[1] == game.first.seat[1]


def _same_screen(one: _Game, other: _Game) -> bool:
    def screen(row: _Row) -> tuple[int, int, int]:
        return row.source.photo, row.source.page, row.reading.grid

    return screen(one.first) == screen(other.first)


def _goes_on(earlier: PhotoLine, later: PhotoLine) -> bool:
    """Whether the earlier is a game just begun, mostly sure, and the later is no shorter."""
    length = earlier.game.length
    return length <= later.game.length and 2 * len(earlier.doubts) <= length
