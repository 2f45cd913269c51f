"""Scoring one match, whole or as far as it has got. Points go only to games that are complete."""

from collections.abc import Sequence
from typing import NamedTuple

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

_Cells = list[list[Cell | None]]
"""By game and place."""


class _Effort(NamedTuple):
    """What a team or a place put up, in a game or a series."""

    with_handicap: int
    earns: bool
    """Whether it is enough without an opponent."""
    may_win: bool
    forfeited: bool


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
    places = range(settings.bowlers) if any(settings.bowler_points) else ()
    efforts = [_efforts(settings, games, ready, place) for place in (None, *places)]
    sides = []
    for at, side in enumerate(match.sides):
        team = _contest(efforts[0], at, settings.team_points)
        by_place = tuple(_contest(each, at, settings.bowler_points) for each in efforts[1:])
        points = total_of(each.total for each in (team, *by_place))
        won = sum(_share(each, at, 1).won for each in efforts[0][:-1] if each)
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


def _efforts(
    settings: Settings, sides: list[tuple[TeamGame, ...]], ready: list[bool], place: int | None
) -> list[list[_Effort] | None]:
    """For each game and then the series, each side's: the team's, or that of one place."""
    spans = [(slice(game, game + 1), is_ready) for game, is_ready in enumerate(ready)]
    return [
        [_effort(settings, games[span], place) for games in sides] if is_ready else None
        for span, is_ready in (*spans, (slice(None), all(ready)))
    ]


def _effort(settings: Settings, games: Sequence[TeamGame], place: int | None) -> _Effort:
    total = to_spare = 0
    may_win = True
    for game in games:
        for cell in game.cells if place is None else (game.cells[place],):
            if cell and cell.pins is not None:
                total += cell.pins + cell.basis.handicap
                to_spare += cell.pins - (cell.basis.average or 0) + settings.to_earn
                may_win = may_win and (place is None or cell.status.bowls)
    forfeits = sum(game.forfeited for game in games)
    if place is None:
        total = sum(game.handicap_pins for game in games)
    return _Effort(total, to_spare >= 0 and not forfeits, may_win, forfeits == len(games))


def _contest(efforts: list[list[_Effort] | None], side: int, stakes: Stakes) -> Contest:
    *games, series = efforts
    return Contest(
        tuple(_share(each, side, stakes.game) if each else None for each in games),
        _share(series, side, stakes.series) if series else None,
    )


def _share(efforts: list[_Effort], side: int, points: float) -> Share:
    own = efforts[side]
    other = efforts[1 - side] if len(efforts) > 1 else None
    if own.forfeited:
        return Share(lost=points)
    if other is None or other.forfeited:
        return Share(won=points) if own.earns and own.may_win else Share(unearned=points)
    lead = own.with_handicap - other.with_handicap
    ours = points if lead > 0 else 0 if lead < 0 else points / 2
    won, lost = ours * own.may_win, (points - ours) * other.may_win
    return Share(won, lost, points - won - lost)
