"""Adds games up, each part for the group that it counts for."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Generic, NamedTuple, TypeVar

from bowlingqt.domain.game.rules import FRAMES, TENTH, Rules
from bowlingqt.domain.sheet.record import name_key
from bowlingqt.domain.statistics.credit import Credit
from bowlingqt.domain.statistics.figures import Racks, Score, Statistics, Tallies, statistics_of
from bowlingqt.domain.statistics.tally import Outcome

Rack = TypeVar("Rack", bound=Hashable)
"""An Outcome, or anything that stands for one and is quicker to count."""


class Group(NamedTuple):
    name: str
    figures: Statistics
    scores: list[Score]
    """Oldest first."""


class RackLedger(Generic[Rack]):
    def __init__(self, read: Callable[[Rack], Outcome]) -> None:
        self._read = read
        self._names: dict[str, str] = {}
        self._scores = defaultdict[str, list[Score]](list)
        self._tallies = defaultdict[str, Tallies](Tallies)
        # Each by the groups of the first ball and of the spare try.
        self._racks = defaultdict[tuple[str, str], Counter[Rack]](Counter)
        self._extras = defaultdict[tuple[str, str], Counter[Rack]](Counter)
        self._parted: set[str] = set()

    def add_scores(self, credit: Credit, scores: Iterable[Score]) -> None:
        if credit.game:
            self._scores[self._key(credit.game)] += scores

    def add_games(
        self, credit: Credit, games: int, clean: int, strike_run: int, frames: Iterable[int]
    ) -> None:
        """The sums of games whose balls are known."""
        if credit.game:
            total = self._tallies[self._key(credit.game)]
            total.games += games
            total.clean += clean
            total.strike_run = max(total.strike_run, strike_run)
            total.frames = [sum(pair) for pair in zip(total.frames, frames, strict=True)]

    def add_racks(self, credit: Credit, games: Sequence[Sequence[Rack]]) -> None:
        """Each game is its fresh racks, in order."""
        if min(map(len, games)) < FRAMES:
            raise ValueError("a game has a rack in every frame")
        places = set(credit.racks)
        if len(places) == 1:
            self._racks[credit.racks[0]].update(chain.from_iterable(games))
        else:
            self._parted.update(*places)
            for names, column in zip(
                credit.racks[:FRAMES], zip(*games, strict=False), strict=False
            ):
                if any(names):
                    self._racks[names].update(column)
        second, third = credit.racks[FRAMES:]
        if second == third:
            extras = {second: [rack for game in games for rack in game[FRAMES:]]}
        else:
            extras = {second: [], third: []}
            for game in games:
                for names, rack in _extras(credit, game, self._read):
                    extras[names].append(rack)
        for names, racks in extras.items():
            self._extras[names].update(racks)
            if len(places) > 1:
                self._racks[names].update(racks)

    def groups(self, rules: Rules) -> list[Group]:
        """By name, and numbers by size. The ledger is spent."""
        for (opener, closer), pile in self._racks.items():
            racks = self._listed(pile)
            if opener and racks:
                total = self._tallies[self._key(opener)]
                total.racks += racks
                total.extras += self._listed(self._extras[opener, closer])
            if closer and (tries := [each for each in racks if each[0].second is not None]):
                self._tallies[self._key(closer)].tries += tries
        # A leave's cost sums floats, whose last digit must not hang on how games were parted.
        for key in {*map(name_key, self._parted)} & self._names.keys():
            self._tallies[key].tries.sort(key=lambda each: each[0].second or 0)
        groups = []
        for key in sorted(self._names, key=lambda key: key.zfill(9) if key.isdigit() else key):
            scores = sorted(self._scores[key])
            figures = statistics_of(scores, self._tallies[key], rules)
            groups.append(Group(self._names[key], figures, scores))
        return groups

    def _listed(self, pile: Counter[Rack]) -> Racks:
        return list(zip(map(self._read, pile), pile.values(), strict=True))

    def _key(self, name: str) -> str:
        self._names.setdefault(key := name_key(name), name)
        return key


def credited(
    credit: Credit, game: Sequence[Rack], read: Callable[[Rack], Outcome]
) -> Iterator[tuple[tuple[str, str], Rack]]:
    """Each rack of a game, after the groups of its first ball and of its spare try."""
    yield from zip(credit.racks, game[:FRAMES], strict=False)
    yield from _extras(credit, game, read)


def _extras(
    credit: Credit, game: Sequence[Rack], read: Callable[[Rack], Outcome]
) -> Iterator[tuple[tuple[str, str], Rack]]:
    """After a spare in the tenth, the next rack is met in its third box."""
    places = credit.racks[FRAMES if read(game[TENTH]).strike else -1 :]
    return zip(places, game[FRAMES:], strict=False)
