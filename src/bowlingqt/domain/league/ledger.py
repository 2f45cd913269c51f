"""Every bowler's pins in the order in which they were bowled, and the averages that follow."""

import datetime
from bisect import bisect_left
from collections import defaultdict
from itertools import accumulate
from typing import NamedTuple

from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.match import Match
from bowlingqt.domain.sheet import handicap

Moment = tuple[datetime.date, int, bool]
"""Orders nights and the ends of weeks: a day, then the week where the day alone can't tell."""


class _Entry(NamedTuple):
    moment: Moment
    match: int | None
    pins: int
    games: int


class Ledger:
    """It holds for any state of one match, so typing a match needs no new one."""

    def __init__(self, league: League) -> None:
        self.league = league
        self._dates = [league.date_of(week) for week in range(len(league.weeks) + 2)]
        # A week without a date comes after the last one that has one.
        self._days = list(
            accumulate(self._dates, lambda last, day: day or last, initial=datetime.date.min)
        )[1:]
        entries: dict[str, list[_Entry]] = defaultdict(list)
        for match in league.matches:
            moment = self.moment_of(match)
            for bowler, (pins, games) in pinfall_of(match).items():
                entries[bowler].append(_Entry(moment, match.id, pins, games))
        for each in league.adjustments:
            if each.bowler:
                end = (self._days[min(each.week, len(self._days) - 1)], each.week, True)
                entries[each.bowler].append(_Entry(end, None, each.pins, each.games))
        self._accounts = {bowler: _Account(own) for bowler, own in entries.items()}

    def moment_of(self, match: Match) -> Moment:
        return (match.date, 0, False) if match.date else self.start_of(match.week)

    def start_of(self, week: int) -> Moment:
        at = min(week, len(self._days) - 1)
        return self._days[at], 0 if self._dates[at] else week, False

    def before(self, bowler: str, moment: Moment) -> tuple[int, int]:
        """Pins and games."""
        account = self._accounts.get(bowler)
        return account.before(moment) if account else (0, 0)

    def average_from(self, bowler: str, pins: int, games: int) -> int | None:
        """That of a bowler who comes to a night with these."""
        if games < self.league.settings.entering_games:
            member = self.league.member_named(bowler)
            if member and member.entering is not None:
                return member.entering
        return handicap.average(pins, games)

    def average(self, bowler: str, match: Match) -> int | None:
        """What the rules give for the match's night, overrides aside."""
        moment = self.moment_of(match)
        held = self.average_from(bowler, *self.before(bowler, moment))
        if held is not None:
            return held
        pins, games = pinfall_of(match).get(bowler, (0, 0))
        account = self._accounts.get(bowler)
        for entry in account.entries if account else ():
            if entry.moment == moment and entry.match != match.id:
                pins, games = pins + entry.pins, games + entry.games
        return handicap.average(pins, games)

    def handicap(self, bowler: str, average: int) -> int:
        member = self.league.member_named(bowler)
        return self.league.settings.bowler_handicap(average, member.cap if member else None)


def pinfall_of(match: Match) -> dict[str, tuple[int, int]]:
    """Each bowler's own pins and games."""
    found: dict[str, tuple[int, int]] = {}
    for side in match.sides:
        for score in side.scores:
            if (own := score.own_pins) is not None and score.bowler:
                pins, games = found.get(score.bowler, (0, 0))
                found[score.bowler] = pins + own, games + 1
    return found


class _Account:
    def __init__(self, entries: list[_Entry]) -> None:
        self.entries = sorted(entries, key=lambda entry: entry.moment)
        self._moments = [entry.moment for entry in self.entries]
        self._pins = [0, *accumulate(entry.pins for entry in self.entries)]
        self._games = [0, *accumulate(entry.games for entry in self.entries)]

    def before(self, moment: Moment) -> tuple[int, int]:
        at = bisect_left(self._moments, moment)
        return self._pins[at], self._games[at]
