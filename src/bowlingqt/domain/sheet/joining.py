"""Games that join another night: their numbers, seats and lanes there."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby

from bowlingqt.domain.sheet.lanes import lanes_in_game
from bowlingqt.domain.sheet.record import Line, Night, Record, name_key

_Who = tuple[object, ...]


def joined(
    night: Night,
    settled: Sequence[Record],
    arriving: Sequence[Record],
    live: Collection[int] = (),
    deleted: Collection[int] = (),
    later: bool = False,
) -> list[Record]:
    """All these games as one night's. Those `arriving` are in the order bowled.

    The `settled` keep their numbers. The `live` sheet's lines keep their seats, and come after
    their bowlers' other games. A game that is `deleted` takes no number from another.
    Games known to be `later` than the settled ones fill no gap between those.
    """
    sheet = [record for record in (*settled, *arriving) if record.line.id in live]
    settled, arriving = ([x for x in each if x.line.id not in live] for each in (settled, arriving))
    numbers, seats = _Numbers(deleted, later), _Seats()
    for record in settled:
        numbers.take([record], record.number)
    places = [(record, record.number) for record in settled]
    for _, own in groupby(arriving, lambda record: record.night.id):
        number = 0
        for game in _games(own, deleted):
            # A game that was all deleted shares its number with the one bowled in its place.
            after, number = number, numbers.free(game, number)
            numbers.take(game, number)
            places += [(record, number) for record in game]
            number = after if all(x.line.id in deleted for x in game) else number
    placed = []
    if sheet:
        others = [(x, n) for x, n in places if (x.night.id, n) != (sheet[0].night.id, x.number)]
        keys = _keys(sheet)
        taken = [n for x, n in others if x.line.id not in deleted and keys & _keys([x])]
        number = max(sheet[0].number, max(taken, default=0) + 1)
        placed = [_moved(x, night, number, seats.keep(x, number)) for x in sheet]
    for at, (record, number) in enumerate(places):
        if record.line.id in deleted:
            seat = record.line.seat
        elif at < len(settled) and seats.allows(record):
            seat = seats.keep(record, number)
        else:
            seat = seats.find(record, number)
        placed.append(_moved(record, night, number, seat))
    return placed


def with_teammates(chosen: Collection[int], night: Sequence[Record]) -> list[Record]:
    """Those of a night's games that are chosen, or are part of one team's game with them."""
    games = {
        (x.number, name_key(x.line.team)) for x in night if x.line.id in chosen and x.line.team
    }
    return [x for x in night if x.line.id in chosen or (x.number, name_key(x.line.team)) in games]


def merged(kept: Night, gone: Night) -> Night:
    """The details of one night, with the other's where it has none, and both notes."""
    league = kept if kept.label or not gone.label else gone
    return replace(
        with_note(kept, gone.note),
        date=kept.date or gone.date,
        label=league.label,
        terms=league.terms,
        centre=kept.centre or gone.centre,
        oil=kept.oil or gone.oil,
    )


def with_note(night: Night, note: str) -> Night:
    return night if note in night.note else replace(night, note=f"{night.note} {note}".strip())


def _moved(record: Record, night: Night, number: int, seat: int) -> Record:
    """A game that was bowled stays on the lanes where it was."""
    lanes = record.line.lanes
    if record.line.begun and not lanes and record.lanes != lanes_in_game(night.lanes, number):
        lanes = record.lanes
    return Record(night, number, replace(record.line, seat=seat, lanes=lanes))


def _who(line: Line) -> _Who:
    key = name_key(line.starter)
    return (key,) if key else (name_key(line.team), line.seat)


def _keys(records: Iterable[Record]) -> set[_Who]:
    """All who have this game's number once these lines do: their bowlers and their teams."""
    keys: set[_Who] = set()
    for _, _, line in records:
        keys |= {_who(line), *((name_key(name),) for name in line.bowlers if name)}
        keys |= {(name_key(line.team), None)} if line.team else set()
    return keys


def _games(records: Iterable[Record], deleted: Collection[int]) -> Iterator[list[Record]]:
    """One night's lines by number. A bowler's second game under one number comes after it."""
    for _, lines in groupby(records, lambda record: record.number):
        games: dict[int, list[Record]] = defaultdict(list)
        times: dict[_Who, int] = defaultdict(int)
        for record in lines:
            who, kept = _who(record.line), record.line.id not in deleted
            games[times[who] * kept].append(record)
            times[who] += kept
        yield from games.values()


class _Numbers:
    def __init__(self, deleted: Collection[int], later: bool) -> None:
        self._deleted, self._later = deleted, later
        self._taken: dict[_Who, set[int]] = defaultdict(set)
        self._highest = 0

    def take(self, game: Iterable[Record], number: int) -> None:
        for key in _keys(x for x in game if x.line.id not in self._deleted):
            self._taken[key].add(number)
            self._highest = max(self._highest, number)

    def free(self, game: Sequence[Record], after: int) -> int:
        """Its own if that is free and skips none, and otherwise the first that is free."""
        own, taken = game[0].number, {n for key in _keys(game) for n in self._taken[key]}
        after = max([after, *taken]) if self._later else after
        if after < own <= self._highest + 1 and own not in taken:
            return own
        return next(number for number in count(after + 1) if number not in taken)


class _Seats:
    """A seat is one bowler's all night, unless two shared it on the night that they come from."""

    def __init__(self) -> None:
        self._owners: dict[int, tuple[int, _Who]] = {}
        self._seats: dict[_Who, int] = {}
        self._taken: set[tuple[int, int]] = set()
        self._highest = 0

    def allows(self, record: Record) -> bool:
        own = record.night.id, _who(record.line)
        night, who = self._owners.get(record.line.seat, own)
        return night == own[0] or who == own[1]

    def keep(self, record: Record, number: int) -> int:
        return self._give(record, number, record.line.seat)

    def find(self, record: Record, number: int) -> int:
        own = record.line.seat if self.allows(record) else None
        wishes = (self._seats.get(_who(record.line)), own)
        free = (seat for seat in wishes if seat and (number, seat) not in self._taken)
        return self._give(record, number, next(free, self._highest + 1))

    def _give(self, record: Record, number: int, seat: int) -> int:
        self._owners.setdefault(seat, (record.night.id, _who(record.line)))
        self._seats.setdefault(_who(record.line), seat)
        self._taken.add((number, seat))
        self._highest = max(self._highest, seat)
        return seat
