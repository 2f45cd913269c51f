"""Scoring one match, whole or as far as it has got. Points go only to games that are complete."""

from collections.abc import Sequence
from functools import lru_cache

from bowlingqt.domain.league.league_settings import Settings, Stakes
from bowlingqt.domain.league.ledger import Ledger
from bowlingqt.domain.league.match import Match, Side
from bowlingqt.domain.league.results import (
    Basis,
    Cell,
    Contest,
    MatchResult,
    Share,
    SideResult,
    TeamGame,
    total_of,
)
from bowlingqt.domain.sheet.record import Status

_Cells = list[list[Cell | None]]
"""By game and place."""


_Effort = tuple[int | None, bool, bool]
"""What a team or a place put up: its pins with handicap, or None for a forfeit; whether that
earns the point without an opponent; and whether it may win one, which no absent score does."""
_BYE: _Effort = (None, False, False)
_BOWLING = frozenset(status for status in Status if status.bowls)


def score_match(ledger: Ledger, match: Match) -> MatchResult:
    """The match need not be as the ledger's league has it: it may be being typed, or bowled."""
    settings = ledger.league.settings
    cells = [_cells(ledger, match, side) for side in match.sides]
    games = [
        tuple(
            _team_game(settings, own, [x[game] for x in cells if x is not grid], game in forfeits)
            for game, own in enumerate(grid)
        )
        for grid, (*_, forfeits) in zip(cells, match.sides, strict=True)
    ]
    ready = [all(x.complete or x.forfeited for x in both) for both in zip(*games, strict=True)]
    ready.append(all(ready))
    places = range(settings.bowlers) if any(settings.bowler_points) else ()
    teams, *by_places = ([_efforts(settings, x, place) for x in games] for place in (None, *places))
    sides = []
    for at, side in enumerate(match.sides):
        team = _contest(teams, at, ready, settings.team_points)
        by_place = tuple(_contest(each, at, ready, settings.bowler_points) for each in by_places)
        points = total_of([x for each in (team, *by_place) for x in (*each.games, each.series)])
        won = _contest(teams, at, ready, Stakes(1, 0)).total.won
        sides.append(SideResult(side.team, games[at], team, by_place, points, won))
    return MatchResult(match, tuple(sides))


def basis_of(ledger: Ledger, match: Match, side: Side, bowler: str) -> Basis:
    """A bowler's average and handicap in a match, or without a name a vacancy's."""
    settings, override = ledger.league.settings, side.override_of(bowler)
    average = override.average
    if average is None and bowler:
        average = ledger.average(bowler, match)
    absent_score = settings.vacant if average is None else settings.absent_score(average)
    if not bowler:
        absent_score = average = settings.vacant if average is None else average
    elif average is None and not any(x.bowler == bowler and x.status.bowls for x in side.scores):
        average = settings.vacant  # Absent with no average yet, which counts as a vacancy.
    handicap = 0 if average is None else ledger.handicap(bowler, average)
    return Basis(
        average,
        handicap if override.handicap is None else override.handicap,
        absent_score if override.absent is None else override.absent,
        override,
    )


def pins_to_earn(settings: Settings, cells: Sequence[Cell | None]) -> int | None:
    """What earns a line-up a game without an opponent, once all its averages are known."""
    averages = _averages(cells)
    return None if averages is None else settings.earning_pins(averages, len(cells))


def _cells(ledger: Ledger, match: Match, side: Side) -> _Cells:
    settings = ledger.league.settings
    grid: _Cells = [[None] * settings.bowlers for _ in range(settings.games)]
    bases: dict[str, Basis] = {}
    for score in side.scores:
        game, place, bowler, status, pins, _ = score
        if game < settings.games and place < settings.bowlers:
            if bowler not in bases:
                bases[bowler] = basis_of(ledger, match, side, bowler)
            if pins is None and not status.bowls and game not in side.forfeits:
                pins = bases[bowler].absent_score
            own = score.own_pins is not None and bool(bowler)
            grid[game][place] = Cell(bowler, status, bases[bowler], pins, own)
    return grid


def _team_game(
    settings: Settings, cells: list[Cell | None], opposing: _Cells, forfeited: bool
) -> TeamGame:
    pins = earned = handicap = entered = 0
    for cell in cells:
        if cell:
            handicap += cell.basis.handicap
            if cell.pins is not None:
                pins, earned, entered = pins + cell.pins, earned + cell.basis.handicap, entered + 1
    extra = 0
    if opposing and settings.handicap and settings.handicap.base is None:
        own, other = _averages(cells), _averages(opposing[0])
        extra = 0 if own is None or other is None else settings.team_handicap(own, other)
    return TeamGame(
        cells=tuple(cells),
        pins=pins,
        handicap_pins=pins + earned + (extra if entered else 0),
        handicap=handicap + extra,
        team_handicap=extra,
        complete=entered == len(cells),
        forfeited=forfeited,
    )


def _averages(cells: Sequence[Cell | None]) -> int | None:
    """Their sum, once all are known."""
    known = [x.basis.average for x in cells if x and x.basis.average is not None]
    return sum(known) if len(known) == len(cells) else None


def _efforts(settings: Settings, games: Sequence[TeamGame], place: int | None) -> list[_Effort]:
    """A team's, or those of one place in its line-up: in each game, and then in the series."""
    efforts = []
    series = series_spare = forfeits = 0
    all_bowled = True
    for game in games:
        total = spare = 0
        bowled = True
        for cell in game.cells if place is None else (game.cells[place],):
            if cell and cell.pins is not None:
                total, bowled = cell.pins + cell.basis.handicap, cell.status in _BOWLING
                spare += cell.pins - (cell.basis.average or 0) + settings.to_earn
        if place is None:
            total, bowled = game.handicap_pins, True
        efforts.append((None if game.forfeited else total, spare >= 0, bowled))
        series, series_spare, forfeits = (
            series + total,
            series_spare + spare,
            forfeits + game.forfeited,
        )
        all_bowled = all_bowled and bowled
    earns = series_spare >= 0 and not forfeits
    return [*efforts, (None if forfeits == len(games) else series, earns, all_bowled)]


def _contest(efforts: list[list[_Effort]], side: int, ready: list[bool], stakes: Stakes) -> Contest:
    """`ready` tells which games are complete, and last whether all are."""
    opposing = efforts[1 - side] if len(efforts) > 1 else [_BYE] * len(ready)
    at_stake = [stakes.game] * (len(ready) - 1) + [stakes.series]
    *games, series = [
        _share(own, other, points) if is_ready else None
        for own, other, points, is_ready in zip(
            efforts[side], opposing, at_stake, ready, strict=True
        )
    ]
    return Contest(tuple(games), series)


def _share(own: _Effort, other: _Effort, points: float) -> Share:
    (ours, earns, may_win), (theirs, _, they_may_win) = own, other
    if ours is None:
        return _divided(points, 0, 1)
    if theirs is None:
        return _divided(points, earns and may_win, 0)
    part = 1 if ours > theirs else 0 if ours < theirs else 0.5
    return _divided(points, part * may_win, (1 - part) * they_may_win)


@lru_cache(maxsize=256)
def _divided(points: float, won: float, lost: float) -> Share:
    return Share(points * won, points * lost, points * (1 - won - lost))
