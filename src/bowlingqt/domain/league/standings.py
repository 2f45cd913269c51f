"""The teams' standings at the end of a week, for the year or for a part of it."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from bowlingqt.domain.league.results import MatchResult, SideResult
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.sheet import handicap
from bowlingqt.domain.sheet.record import name_key


@dataclass(slots=True)
class Highs:
    """None until there is a whole game, or a whole series."""

    game: int | None = None
    series: int | None = None
    handicap_game: int | None = None
    handicap_series: int | None = None

    def add(self, games: list[int], with_handicap: list[int], whole_series: bool) -> None:
        if games:
            self.game = max(self.game or 0, *games)
            self.handicap_game = max(self.handicap_game or 0, *with_handicap)
        if whole_series:
            self.series = max(self.series or 0, sum(games))
            self.handicap_series = max(self.handicap_series or 0, sum(with_handicap))


class TeamWeek(NamedTuple):
    result: MatchResult
    side: SideResult


@dataclass(slots=True)
class TeamStanding:
    team: str
    place: int = 0
    """Teams that are equal in everything share one."""
    won: float = 0
    lost: float = 0
    unearned: float = 0
    pins: int = 0
    handicap_pins: int = 0
    games_won: float = 0
    games: int = 0
    """The complete ones."""
    game_pins: int = 0
    """Their pins, without adjustments."""
    highs: Highs = field(default_factory=Highs)
    last: TeamWeek | None = None
    roll_off: bool = False
    """Whether it ended tied on points for first, and the winner is yet to be recorded."""

    @property
    def average(self) -> int | None:
        return handicap.average(self.game_pins, self.games)

    @property
    def percent(self) -> float | None:
        """Of the points that were on offer."""
        offered = self.won + self.lost + self.unearned
        return 100 * self.won / offered if offered else None


def team_standings(season: Season, week: int, part: int = 0) -> list[TeamStanding]:
    """First place first. `part` counts from 1 in a split season, and 0 is the year."""
    league = season.league
    weeks = league.weeks_of(part)
    last = min(week, weeks.stop - 1)
    rows = {team: TeamStanding(team) for team in league.teams}
    for result in season.results(last, weeks.start):
        for side in result.sides:
            _add(rows[side.team], side)
            if result.match.week == week:
                rows[side.team].last = TeamWeek(result, side)
    for each in league.adjustments:
        if each.team and each.week <= week and part in (0, league.part_of(each.week)):
            row = rows[each.team]
            row.won += each.points
            row.pins += each.pins
            row.handicap_pins += each.handicap_pins
    most = max((row.won for row in rows.values()), default=0)
    tied = [row for row in rows.values() if row.won == most > 0]
    winner = None
    if len(tied) > 1 and last == weeks.stop - 1 and not season.missing(last, weeks.start):
        recorded = dict(league.roll_offs).get(part)
        winner = next((row for row in tied if row.team == recorded), None)
        for row in tied:
            row.roll_off = winner is None

    def merit(row: TeamStanding) -> tuple[float, ...]:
        return -row.won, row is not winner, -row.handicap_pins, -row.games_won

    ranked = sorted(rows.values(), key=lambda row: (merit(row), natural_order(row.team)))
    merits = list(map(merit, ranked))
    for row in ranked:
        row.place = merits.index(merit(row)) + 1
    return ranked


def natural_order(name: str) -> str:
    """
    >>> sorted(["Team 10", "team 2"], key=natural_order)
    ['team 2', 'Team 10']
    """
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(9), name_key(name))


def _add(row: TeamStanding, side: SideResult) -> None:
    row.won += side.points.won
    row.lost += side.points.lost
    row.unearned += side.points.unearned
    row.pins += side.pins
    row.handicap_pins += side.handicap_pins
    row.games_won += side.games_won
    complete = [game for game in side.games if game.complete]
    pins = [game.pins for game in complete]
    row.games += len(pins)
    row.game_pins += sum(pins)
    row.highs.add(pins, [game.handicap_pins for game in complete], side.complete)
