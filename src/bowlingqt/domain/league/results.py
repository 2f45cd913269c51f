"""A match as the rules score it: what the tab and the sheets show of it."""

from collections.abc import Iterable
from typing import NamedTuple

from bowlingqt.domain.league.match import Match, Override
from bowlingqt.domain.sheet.record import Status

FAR_FROM_AVERAGE = 80


class Share(NamedTuple):
    """What became of the points on offer to one side. They add up to what was on offer."""

    won: float = 0
    lost: float = 0
    unearned: float = 0


def total_of(shares: Iterable[Share | None]) -> Share:
    won = lost = unearned = 0.0
    for share in shares:
        if share:
            won, lost, unearned = won + share[0], lost + share[1], unearned + share[2]
    return Share(won, lost, unearned)


class Basis(NamedTuple):
    """What holds for a bowler all night."""

    average: int | None
    """None for a new bowler until a game is finished."""
    handicap: int
    absent_score: int
    override: Override
    """Its values that are not None are to be marked."""


class Cell(NamedTuple):
    """One place of a line-up in one game."""

    bowler: str
    status: Status
    basis: Basis
    pins: int | None
    """Without handicap. Absent and vacancy scores are filled in."""
    own: bool
    """Whether the pins count for the bowler too."""

    @property
    def far_from_average(self) -> bool:
        """Whether it is worth a second look at the paper."""
        if not self.own or self.pins is None or self.basis.average is None:
            return False
        return abs(self.pins - self.basis.average) >= FAR_FROM_AVERAGE


class TeamGame(NamedTuple):
    cells: tuple[Cell | None, ...]
    """By place."""
    pins: int
    """Of the scores entered so far."""
    handicap_pins: int
    """The same, with their handicaps."""
    handicap: int
    """Of the whole line-up, with the team's own."""
    team_handicap: int
    """For the difference between the teams' averages."""
    complete: bool
    """Whether every place has its score."""
    forfeited: bool

    @property
    def begun(self) -> bool:
        """Absent and vacancy scores alone don't begin a game, unless they are all of it."""
        return self.complete or any(x and x.status.bowls and x.pins is not None for x in self.cells)

    @property
    def short(self) -> bool:
        """Whether under half of a line-up were present. Only the secretary makes it a forfeit."""
        present = sum(bool(cell and cell.status.bowls) for cell in self.cells)
        return all(self.cells) and 2 * present < len(self.cells)


class Contest(NamedTuple):
    """The points of a team, or of one place in its line-up. None until they are decided."""

    games: tuple[Share | None, ...]
    series: Share | None

    @property
    def total(self) -> Share:
        return total_of((*self.games, self.series))


class BowlerNight(NamedTuple):
    """A row of the line-up. Two bowlers who shared a place have one each."""

    bowler: str
    """Empty for a vacancy."""
    place: int
    basis: Basis
    cells: tuple[Cell | None, ...]
    """By game. None where another had the place."""
    points: float

    @property
    def scores(self) -> list[int]:
        """The games that count for the bowler."""
        return [x.pins for x in self.cells if x and x.own and x.pins is not None]

    @property
    def series(self) -> int:
        """What the row adds up to, with absent and vacancy scores."""
        return sum(cell.pins or 0 for cell in self.cells if cell)


class SideResult(NamedTuple):
    team: str
    games: tuple[TeamGame, ...]
    team_points: Contest
    place_points: tuple[Contest, ...]
    """By place. Empty unless the league has bowlers' points."""
    points: Share
    """The team's and its bowlers' together."""
    games_won: float

    @property
    def pins(self) -> int:
        return sum(game.pins for game in self.games if game.begun)

    @property
    def handicap_pins(self) -> int:
        return sum(game.handicap_pins for game in self.games if game.begun)

    @property
    def complete(self) -> bool:
        """Whether it has a whole series of scores."""
        return all(game.complete for game in self.games)

    def game_points(self, game: int | None) -> Share | None:
        """The team's and its bowlers' together, in a game or, for None, the series."""
        shares = [
            each.series if game is None else each.games[game]
            for each in (self.team_points, *self.place_points)
        ]
        return None if shares[0] is None else total_of(shares)

    @property
    def bowlers(self) -> list[BowlerNight]:
        """In line-up order."""
        rows: list[BowlerNight] = []
        for place, cells in enumerate(zip(*(game.cells for game in self.games), strict=True)):
            bases = {cell.bowler: cell.basis for cell in cells if cell}
            contest = self.place_points[place] if self.place_points else None
            if len(bases) == 1:
                ((bowler, basis),) = bases.items()
                rows.append(
                    BowlerNight(bowler, place, basis, cells, contest.total.won if contest else 0)
                )
            else:
                rows += (_part_of(place, cells, contest, *each) for each in bases.items())
        return rows


def _part_of(
    place: int, cells: tuple[Cell | None, ...], contest: Contest | None, bowler: str, basis: Basis
) -> BowlerNight:
    """A bowler's part of a shared place. Its series counts for whoever bowled most of it."""
    own = tuple(cell if cell and cell.bowler == bowler else None for cell in cells)
    names, shares = [cell.bowler for cell in reversed(cells) if cell], []
    if contest:
        shares = [share for share, cell in zip(contest.games, own, strict=True) if cell]
        shares += [contest.series] * (bowler == max(names, key=names.count))
    return BowlerNight(bowler, place, basis, own, total_of(shares).won)


class MatchResult(NamedTuple):
    match: Match
    sides: tuple[SideResult, ...]

    @property
    def decided(self) -> bool:
        """Whether all of its points are."""
        return self.sides[0].team_points.series is not None

    def opponent_of(self, team: str) -> str | None:
        """None for the bye."""
        return next((side.team for side in self.sides if side.team != team), None)
