"""Who has won: a game, the most games, and the night. Scores here are with handicap."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from bowlingqt.domain.sheet.record import Line, Status
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.teams import games_of, team_totals, teams_of

Who = Line | str
"""A bowler, by their newest line, or a team, by its name."""
Scores = dict[Who, int]


class Result(NamedTuple):
    game: Scores
    """Of the sheet's own game, once it is decided."""
    games: int
    """How many of the night's games are."""
    won: dict[Who, float]
    """A shared first place is half a game each."""
    series: Scores


def result_of(sheet: Sheet) -> Result:
    """Between two teams, or else between the bowlers. A team alone has nobody to beat."""
    teams = teams_of(sheet)
    return _result(sheet, _team_games(sheet)) if teams else bowlers_result(sheet)


def bowlers_result(sheet: Sheet) -> Result:
    return _result(sheet, _games(sheet))


def places(sheet: Sheet) -> dict[int, int]:
    """Each bowler's place in a finished game, by line id. Equal scores share one."""
    scores = bowlers_result(sheet).game if sheet.finished and len(teams_of(sheet)) != 1 else {}
    return {
        who.id: 1 + sum(other > score for other in scores.values())
        for who, score in scores.items()
        if isinstance(who, Line)
    }


def leaders(scores: Mapping[Who, int]) -> list[Who]:
    return [who for who, score in scores.items() if score == max(scores.values())]


def _result(sheet: Sheet, games: dict[int, Scores]) -> Result:
    """A game bowled alone wins nothing, but its pins count."""
    won, series = dict[Who, float](), Counter[Who]()
    contested = {number: scores for number, scores in games.items() if len(scores) > 1}
    for number, scores in games.items():
        first = leaders(scores) if number in contested else []
        # A game with a substitute is part of nobody's night.
        for who in (x for x in scores if isinstance(x, str) or x.baker or not x.bowlers):
            series[who] += scores[who]
            won[who] = won.get(who, 0) + (who in first) * (0.5 if first[1:] else 1)
    return Result(contested.get(sheet.number, {}), len(contested), won, dict(series.most_common()))


def _games(sheet: Sheet) -> dict[int, Scores]:
    """Those that are over."""
    records = [x for x in sheet.earlier if x.number < sheet.number]
    records += sheet.records if sheet.finished else ()
    newest = {line.who: line for _, _, line in (*records, *sheet.records)}
    games: dict[int, Scores] = {}
    for night, number, line in records:
        if line.finished and line.status.bowls and not (line.baker and line.team):
            score = line.total + (line.handicap(night.terms) or 0)
            games.setdefault(number, {})[newest[line.who]] = score
    return games


def _team_games(sheet: Sheet) -> dict[int, Scores]:
    teams, games = teams_of(sheet), dict[int, Scores]()
    for team in teams:
        for number, lines in games_of(sheet, team).items():
            there = any(line.finished and not line.absent for line in lines)
            awaited = any(x.status is Status.TEAM_TOTAL and not x.finished for x in lines)
            if there and not awaited and (number != sheet.number or sheet.finished):
                _, scratch, total = team_totals([lines], sheet.night.terms)
                games.setdefault(number, {})[team.name] = scratch if total is None else total
    return {number: scores for number, scores in games.items() if len(scores) == len(teams)}
