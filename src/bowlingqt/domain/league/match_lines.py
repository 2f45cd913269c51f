"""A match's scores as the lines of its night in the book, and back.

A line's team tells its side, its seat its place, and the number of its sheet its game.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.league_settings import MOST_PLACES
from bowlingqt.domain.league.match import Match, Score
from bowlingqt.domain.league.names import spelling_of
from bowlingqt.domain.sheet.record import Line, Night, Record, Status, name_key

T = TypeVar("T")
Position = tuple[int, int, int]
"""Side, game and place."""
_NO_BALLS = Game.of()


def seat_of(side: int, place: int) -> int:
    return side * MOST_PLACES + place + 1


def night_of(league: League, match: Match) -> Night:
    lanes = (match.lane, match.lane + 1) if match.lane else ()
    return Night(match.id, league.day_bowled(match), league.name, league.centre, lanes=lanes)


def line_of(match: Match, side: int, score: Score, line_id: int) -> Line:
    """An absent or vacancy score is 0 here, since only the rules can tell it."""
    team, seat, bowls = match.sides[side].team, seat_of(side, score.place), score.status.bowls
    if score.line and bowls:
        name = "" if score.line.bowlers else score.bowler
        return replace(score.line, id=line_id, name=name, team=team, seat=seat, status=score.status)
    total = score.pins if bowls else 0
    return Line(
        line_id, score.bowler, _NO_BALLS, total, bowls, team, seat=seat, status=score.status
    )


def score_of(league: League, line: Line, game: int, place: int) -> Score:
    """A game that is simulated or "not counted" is no score."""
    bowler = spelling_of(league, line.bowlers[0] if line.bowlers else line.name)
    if not line.status.bowls:
        return Score(game, place, bowler if line.status is Status.ABSENT else "", line.status)
    detailed = line.game.begun or (line.begun and (line.note or line.equipment or not line.counted))
    pins = line.total if line.enters_averages else None
    return Score(game, place, bowler, line.status, pins, line if detailed else None)


def positions(
    teams: Iterable[str], games: int, places: int, lines: Iterable[tuple[str, int, int, T]]
) -> dict[Position, T]:
    """Where each line stands, given its team's key, its sheet's number and its seat.

    Of two in one seat the later holds. One in a seat that is no place of its side, as a line added
    on the sheet may be, takes the first that is free. Those that fit nowhere are not the league's.
    """
    sides = {name_key(team): side for side, team in enumerate(teams)}
    found: dict[Position, T] = {}
    strays: dict[Position, T] = {}
    for team, number, seat, line in lines:
        if (side := sides.get(team)) is not None and 0 < number <= games:
            place = seat - 1 - side * MOST_PLACES
            (found if 0 <= place < places else strays)[side, number - 1, place] = line
    for side, game, seat in sorted(strays):
        for place in [place for place in range(places) if (side, game, place) not in found][:1]:
            found[side, game, place] = strays[side, game, seat]
    return found


def scores_in(league: League, match: Match, records: Iterable[Record]) -> dict[Position, Score]:
    lines = (
        (name_key(line.team), number, line.seat, line)
        for _, number, line in records
        if line.status is not Status.TEAM_TOTAL
    )
    found = positions(match.teams, league.settings.games, league.settings.bowlers, lines)
    return {at: score_of(league, line, *at[1:]) for at, line in found.items()}


def scores_by_position(match: Match) -> Iterator[tuple[Position, Score]]:
    for at, side in enumerate(match.sides):
        for score in side.scores:
            yield (at, score.game, score.place), score


def with_scores(match: Match, scores: Mapping[Position, Score]) -> Match:
    """In place of all that it has."""
    in_order = sorted(scores)
    sides = (
        side._replace(scores=tuple(scores[each] for each in in_order if each[0] == at))
        for at, side in enumerate(match.sides)
    )
    return replace(match, sides=tuple(sides))
