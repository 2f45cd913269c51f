"""What bowlers are told before a night: the line-ups, and the scores to aim at."""

from typing import NamedTuple

from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.domain.league.bowler_standings import BowlerStanding
from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.match import Match, Score, Side
from bowlingqt.domain.league.points import basis_of, pins_to_earn
from bowlingqt.domain.league.results import Basis, Cell
from bowlingqt.domain.league.rosters import rosters_in, with_lineups
from bowlingqt.domain.league.scored_season import Season


class LineUp(NamedTuple):
    """A team as it is expected to begin. Its totals are None while an average is unknown."""

    team: str
    lane: int | None
    places: list[Cell]
    reserves: dict[str, Basis]
    """The rest of its roster."""
    average: int | None
    handicap: int | None
    to_earn: int | None
    """Against the bye, the pins without handicap that earn a game's points."""


def line_ups(season: Season, week: int) -> list[list[LineUp]]:
    """Match by match. In a week without a schedule each team stands alone."""
    league = season.league
    rosters = rosters_in(league, week)
    matches = league.matches_of(week) or [Match.between(0, week, None, x) for x in league.teams]
    return [_of_match(season, with_lineups(league, match), rosters) for match in matches]


def starting_lanes(league: League, week: int) -> dict[str, int]:
    return {
        team: match.lane + at
        for match in league.matches_of(week)
        for at, team in enumerate(match.teams)
        if match.lane
    }


def overridden_bases(season: Season, week: int) -> dict[str, Basis]:
    """Of the bowlers who have an override in that week."""
    return {
        override.bowler: _if_bowling(season, match, side, override.bowler)
        for match in season.league.matches_of(week)
        for side in match.sides
        for override in side.overrides
    }


def series_to_raise(row: BowlerStanding, games: int) -> int | None:
    """The series that would raise the average by a pin, if it can be bowled."""
    pins = row.to_raise_average(games)
    return pins if pins is not None and pins <= games * PERFECT_GAME else None


def _if_bowling(season: Season, match: Match, side: Side, bowler: str) -> Basis:
    """Outside the line-up, one without an average would be given a vacancy's."""
    return basis_of(season.ledger, match, side.with_scores(Score(0, 0, bowler)), bowler)


def _of_match(season: Season, match: Match, rosters: dict[str, list[str]]) -> list[LineUp]:
    settings = season.league.settings
    games = [side.games[0] for side in season.score(match).sides]
    known = [all(x and x.basis.average is not None for x in game.cells) for game in games]
    by_difference = settings.handicap is not None and settings.handicap.base is None
    scheduled = bool(season.league.matches_of(match.week))
    found = []
    for at, (side, game) in enumerate(zip(match.sides, games, strict=True)):
        places = [cell for cell in game.cells if cell]
        others = (x for x in rosters[side.team] if all(x != cell.bowler for cell in places))
        average = sum(cell.basis.average or 0 for cell in places)
        settled = scheduled and all(known) if by_difference else known[at]
        against_bye = scheduled and len(games) == 1 and known[at]
        found.append(
            LineUp(
                team=side.team,
                lane=match.lane and match.lane + at,
                places=places,
                reserves={x: _if_bowling(season, match, side, x) for x in others},
                average=average if known[at] else None,
                handicap=game.handicap if settled else None,
                to_earn=pins_to_earn(settings, game.cells) if against_bye else None,
            )
        )
    return found
