"""The odds of a sheet's teams: this game, the series, and what the last bowler needs."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from bowlingqt.domain.odds.contender import (
    Contender,
    prepare_next_game,
    series_of,
    still_to_bowl,
)
from bowlingqt.domain.odds.distribution import LIKELY, Distribution
from bowlingqt.domain.odds.needs import Need, Reach, need_against
from bowlingqt.domain.odds.pin_sums import PinSum, added, certain, win_and_tie
from bowlingqt.domain.sheet.record import Line, Status
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.teams import Team, games_of, team_handicap, teams_of
from bowlingqt.domain.sheet.totals import USUAL_GAMES

LONGEST_SERIES = 12
"""That is offered. A night may be longer."""


class Standing(NamedTuple):
    """A team in one game or in the series. All its scores are with handicap.

    A chance is exactly 1, or that to win 0, only when the rules alone make it so.
    """

    score: int
    best: int
    distribution: Distribution
    likely: tuple[int, int]
    win: float | None = None
    """None without an opponent whose pins are known."""
    tie: float = 0.0
    need: Need | None = None
    """Of the team's last bowler, once the others have finished."""


class Missing(NamedTuple):
    """A game for which a team has no total, and nobody on the sheet to bowl one."""

    number: int


class TeamOdds(NamedTuple):
    team: Team
    game: Standing | Missing
    series: Standing | Missing
    last: tuple[Line, str] | None
    """The one line left to finish, if one bowler does so, and their name if it is shared."""


def is_match(sheet: Sheet) -> bool:
    return len(teams_of(sheet)) == 2


def games_so_far(sheet: Sheet) -> int:
    """The shortest that the series can be."""
    return max([sheet.number, *(max(games_of(sheet, team)) for team in teams_of(sheet))])


def series_length(sheet: Sheet, chosen: int = USUAL_GAMES) -> int:
    return max(chosen, games_so_far(sheet))


def team_odds(
    sheet: Sheet, contenders: Mapping[int, Contender], games: int, pause: Callable[[], None]
) -> tuple[TeamOdds, ...]:
    """`contenders` are by line id. Any other line adds just the pins that it has."""
    teams = teams_of(sheet)
    nights = [games_of(sheet, team) for team in teams]
    played = sorted({number for night in nights for number in night} - {sheet.number})
    to_come = [number for number in range(sheet.number + 1, games + 1) if number not in played]
    terms = sheet.night.terms

    def pins_of(lines: Sequence[Line]) -> int:
        return sum(line.total for line in lines) + (team_handicap(lines, terms) or 0)

    def total(
        night: Mapping[int, list[Line]], played: Sequence[int], to_come: Sequence[int]
    ) -> PinSum | Missing:
        lines, more = night[sheet.number], len(to_come)
        unknown = [number for number in played if number not in night]
        for line in lines:
            if line.status is Status.TEAM_TOTAL:
                unknown += to_come if line.finished else [sheet.number]
        if unknown:
            return Missing(min(unknown))
        fixed = sum(pins_of(night[number]) for number in played)
        fixed += (team_handicap(lines, terms) or 0) * (1 + more)
        parts = []
        for line in lines:
            if contender := contenders.get(line.id):
                for _ in prepare_next_game(contender) if more else ():
                    pause()
                parts.append(series_of(contender, more))
            else:
                parts.append(certain(line.total * (1 + more * line.absent)))
            pause()
        return added(tuple(parts)).plus(fixed)

    lasts = [_last(sheet, team) for team in teams]
    game = _standings([total(night, (), ()) for night in nights], lasts)
    totals = [total(night, played, to_come) for night in nights]
    pause()
    series = _standings(totals, [None if to_come else last for last in lasts])
    return tuple(map(TeamOdds, teams, game, series, lasts))


def _last(sheet: Sheet, team: Team) -> tuple[Line, str] | None:
    lines = [sheet.lines[row] for row in team.rows if sheet.can_bowl(row)]
    left = [(line, name) for line in lines for name in still_to_bowl(line)]
    return left[0] if len(left) == 1 else None


def _standings(
    totals: Sequence[PinSum | Missing], lasts: Sequence[tuple[Line, str] | None]
) -> list[Standing | Missing]:
    standings: list[Standing | Missing] = []
    for own, rival, last in zip(totals, reversed(totals), lasts, strict=True):
        if isinstance(own, Missing):
            standings.append(own)
            continue
        final = own.distribution
        likely = final.percentile(LIKELY[0]), final.percentile(LIKELY[1])
        standing = Standing(own.lowest, own.highest, final, likely)
        if len(totals) == 2 and isinstance(rival, PinSum):
            win, tie = win_and_tie(own, rival)
            need = _need(last[0], own, rival, win + tie) if last else None
            standing = standing._replace(win=win, tie=tie, need=need)
        standings.append(standing)
    return standings


def _need(line: Line, own: PinSum, rival: PinSum, chance: float) -> Need:
    """The last bowler against the other team, with all the rest of their own as a head start."""
    start = own.lowest - line.total

    def reach(pins: PinSum) -> Reach:
        return Reach(pins.lowest, pins.highest, pins.distribution.percentile(50)).plus(-start)

    return need_against(line.game, reach(own), {0: reach(rival)}, chance)
