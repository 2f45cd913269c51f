"""A team's night as a table gives it, a row a bowler, made into a line-up."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from bowlingqt.domain.league.league_edits import too_long
from bowlingqt.domain.league.league_settings import Settings
from bowlingqt.domain.league.match import Score, Side
from bowlingqt.domain.league.match_edits import too_many_games
from bowlingqt.domain.sheet.record import Status


class GameCell(NamedTuple):
    status: Status
    pins: int | None = None
    """An absent or vacancy score, if the table gives it. For a game bowled, None is illegible."""


class ScoreRow(NamedTuple):
    week: int | None
    date: datetime.date | None
    team: str
    bowler: str
    games: tuple[GameCell | None, ...]
    """None for a blank, which was not bowled."""
    status: Status = Status.BOWLED
    opponent: str | None = None
    """Empty for the bye, and None where the table does not say."""
    lane: int | None = None
    entering: int | None = None
    average: int | None = None
    handicap: int | None = None
    forfeits: frozenset[int] = frozenset()
    doubtful: bool = False
    """Whether a row of its team could not be read, so that a gap may be no vacancy."""


_Place = dict[int, Score]
"""By game."""


def side_of(rows: Sequence[ScoreRow], week: int, settings: Settings, old: Side | None) -> Side:
    """An `old` score keeps its balls if it is the same, and stands in for one that is illegible."""
    team = rows[0].team
    places = _places(rows, week, settings, crowded=False)
    if len(places) > settings.bowlers:
        places = _places(rows, week, settings, crowded=True)
    if len(places) > settings.bowlers:
        raise too_long(team, week, settings.bowlers)
    known = {(x.bowler, x.game): x for x in (old.scores if old else ()) if x.status.bowls}
    games = sorted({game for place in places for game in place})
    scores = []
    for at, place in enumerate([*places, *[{}] * (settings.bowlers - len(places))]):
        for game in games:
            score = place.get(game)
            if score is None and any(row.doubtful for row in rows):
                continue
            score = (score or Score(game, 0, "", Status.VACANT))._replace(place=at)
            was = known.get((score.bowler, game))
            if was and score.status.bowls and score.pins in (None, was.pins):
                score = score._replace(pins=was.pins, line=was.line)
            scores.append(score)
    forfeits = {game for row in rows for game in row.forfeits if game < settings.games}
    overrides = tuple(each for each in (old.overrides if old else ()) if not each.imported)
    side = Side(team, (), overrides, frozenset(forfeits or (old.forfeits if old else ())))
    return side.with_scores(*scores)


def _places(rows: Sequence[ScoreRow], week: int, settings: Settings, crowded: bool) -> list[_Place]:
    """A row that fills the blanks of the row above shares its place.

    A row that says only "absent" or "vacant" is that for the whole night. In a line-up that would
    be `crowded`, it is so for whatever its neighbour leaves open.
    """
    places: list[_Place] = []
    waiting: dict[int, ScoreRow] = {}
    for row in rows:
        if any(cell and cell.status.bowls for cell in row.games[settings.games :]):
            raise too_many_games(row.team, week, settings.games)
        cells = {game: cell for game, cell in enumerate(row.games[: settings.games]) if cell}
        own = {game: _score(row, game, cell) for game, cell in cells.items()}
        if not own and row.status.bowls:
            continue
        above = places[-1] if places else None
        if above is None or not above.keys().isdisjoint(own):
            shares = False
        elif own and above:
            shares = True
        elif own:
            held = waiting[len(places) - 1]
            shares = held.bowler == row.bowler or (crowded and row.status is Status.SUBSTITUTE)
        else:
            open_games = 0 < len(above) < settings.games and len(places) - 1 not in waiting
            shares = open_games and (crowded or any(x.bowler == row.bowler for x in above.values()))
        if not shares:
            places.append({})
        places[-1].update(own)
        if not row.status.bowls:
            waiting[len(places) - 1] = row
    # Games after the last one given are still to be bowled, unless nobody came.
    games = 1 + max((game for place in places for game in place), default=settings.games - 1)
    for at, row in waiting.items():
        for game in range(games):
            places[at].setdefault(game, _score(row, game, GameCell(row.status)))
    return places


def _score(row: ScoreRow, game: int, cell: GameCell) -> Score:
    if cell.status.bowls:
        return Score(game, 0, row.bowler, cell.status, cell.pins)
    if cell.status is Status.VACANT or not row.bowler:
        return Score(game, 0, "", Status.VACANT)
    return Score(game, 0, row.bowler, Status.ABSENT)
