"""The counted games of a selection, summed from their tallies: as one, or broken down."""

from collections import defaultdict
from collections.abc import Callable, Collection
from functools import partial
from itertools import chain
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from bowlingqt.domain.game.rules import TEN_PIN
from bowlingqt.domain.sheet.record import name_key
from bowlingqt.domain.statistics.credit import ALL, By, Credit, Facts, Focus, credit_of
from bowlingqt.domain.statistics.figures import Score, Statistics, Tallies, statistics_of
from bowlingqt.domain.statistics.practice import Practice
from bowlingqt.domain.statistics.rack_ledger import Group, RackLedger, credited
from bowlingqt.storage.counted_games import Bundle, CountedGames, Look
from bowlingqt.storage.reading import UnreadableGame
from bowlingqt.storage.selection import Selection
from bowlingqt.storage.tallies import read_rack

T = TypeVar("T")

_BATCH = 1000
_FACTS = {By.SEASON: "month", By.BALL: "equipment", By.LANE: "lanes", By.SIDE: "lanes"}
_GARBLED = (ValueError, TypeError, AttributeError, LookupError, RecursionError)


class Gathered(NamedTuple):
    figures: Statistics
    scores: list[Score]
    """Oldest first."""
    unreadable: list[UnreadableGame]
    """Left out of the figures."""


class Breakdown(NamedTuple):
    by: By
    groups: list[Group]
    left_out: int
    """How many games are in no group, not even with one rack."""
    unreadable: list[UnreadableGame]


def any_shared(db: Connection) -> bool:
    """Whether the book has a shared game whose bowlers are known."""
    return bool(db.execute("SELECT 1 FROM ball_bowler LIMIT 1").fetchone())


def gather(look: Look, selection: Selection) -> Gathered:
    return examine(look, selection, (), Sums.whole)


def break_down(look: Look, selection: Selection, by: By) -> Breakdown:
    return examine(look, selection, [by], partial(Sums.breakdown, by=by))


def examine(
    look: Look, selection: Selection, ways: Collection[By], ask: Callable[["Sums"], T]
) -> T:
    """Read the games once, to be asked anything and broken down in any of these ways.

    Rules are never mixed: without any, it is ten-pin.
    """
    try:
        return ask(Sums(look, selection, ways, wary=False))
    except _GARBLED:  # Checking every tally beforehand would slow each sound book.
        return ask(Sums(look, selection, ways, wary=True))


class Sums:
    def __init__(self, look: Look, selection: Selection, ways: Collection[By], wary: bool) -> None:
        self._rules = selection.rules or TEN_PIN
        self._focus = Focus(selection.bowler, selection.ball, selection.shared_frames)
        facts = {_FACTS.get(by, by.value) for by in ways}
        if selection.shared_frames and selection.bowler:
            facts |= {"bowlers", "team"}
        if selection.shared_frames and By.BOWLER in ways:
            facts.add("bowlers")
        if selection.ball:
            facts.add("equipment")
        self._games = CountedGames(look, selection._replace(rules=self._rules), facts, wary)

    def whole(self) -> Gathered:
        nothing = Group(ALL, statistics_of([], Tallies(), self._rules), [])
        (group,) = self._groups(self._credits(None)) or [nothing]
        return Gathered(group.figures, group.scores, self._games.unreadable)

    def breakdown(self, by: By) -> Breakdown:
        shares, nowhere = self._credits(by), Credit.whole("")
        left_out = sum(
            # A total has no racks to give to the lanes, balls or bowlers that shared it.
            len(bundle.scores) if credit == nowhere else bundle.racks.count("")
            for credit, bundles in shares.items()
            if not credit.game
            for bundle in bundles
        )
        return Breakdown(by, self._groups(shares), left_out, self._games.unreadable)

    def divides(self, by: By) -> bool:
        """Whether there is more than one group."""
        fact, seen, names = _FACTS.get(by, by.value), set(), set()
        for facts in self._games.bundles:
            if (telling := (getattr(facts, fact), *self._parts(facts))) not in seen:
                seen.add(telling)
                racks = credit_of(facts, by, self._focus).racks
                names |= {name_key(name) for pair in {*racks} for name in pair if name}
                if len(names) > 1:
                    return True
        return False

    def practice(self, by: By | None = None) -> dict[str, Practice]:
        """By the name's key, and empty for a group without a known leave."""
        games = [
            (score, racks, credit)
            for credit, bundles in self._credits(by).items()
            for bundle in bundles
            for score, racks in zip(bundle.scores, bundle.racks, strict=True)
            if "[" in racks
        ]
        found = defaultdict[str, Practice](Practice)
        for score, racks, credit in sorted(games):
            for (_, name), word in credited(credit, racks.split(), read_rack):
                if name and (rack := read_rack(word)).leave:
                    found[name_key(name)].add(score.id, rack.leave, not rack.missed)
        return found

    def _parts(self, facts: Facts) -> tuple[object, ...]:
        return facts.bowlers, self._focus.ball and facts.equipment

    def _credits(self, by: By | None) -> dict[Credit, list[Bundle]]:
        shares = defaultdict[Credit, list[Bundle]](list)
        for facts, bundles in self._games.bundles.items():
            shares[credit_of(facts, by, self._focus)] += bundles
        return shares

    def _groups(self, shares: dict[Credit, list[Bundle]]) -> list[Group]:
        ledger, nobody = RackLedger(read_rack), Credit.whole("")
        for credit, bundles in shares.items():
            if credit == nobody:
                continue
            ledger.add_scores(credit, chain.from_iterable(each.scores for each in bundles))
            games = [racks for each in bundles for racks in each.racks if racks]
            # Short steps keep memory small, and let the window's thread in between them.
            for at in range(0, len(games), _BATCH):
                ledger.add_racks(credit, [racks.split() for racks in games[at : at + _BATCH]])
            if credit.game and (
                sums := [each.sums for each in bundles if each.sums[0] is not None]
            ):
                cleans, runs, *frames = zip(*sums, strict=True)
                clean, run, *pins = numbers = [sum(cleans), max(runs), *map(sum, frames)]
                if any(type(each) is not int for each in numbers):
                    raise TypeError("a tally holds whole numbers")
                ledger.add_games(credit, len(games), clean, run, pins)
        return ledger.groups(self._rules)
