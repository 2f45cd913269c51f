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
    """Between the teams if there are two, and otherwise between the bowlers."""
    return _result(sheet, _team_games(sheet) if len(teams_of(sheet)) > 1 else _games(sheet))


def bowlers_result(sheet: Sheet) -> Result:
    return _result(sheet, _games(sheet))


def places(sheet: Sheet) -> dict[int, int]:
    """Each bowler's place in a finished game, by line id. Equal scores share one."""
    scores = _games(sheet).get(sheet.number, {}) if sheet.finished else {}
    return {
        who.id: 1 + sum(other > score for other in scores.values())
        for who, score in scores.items()
        if isinstance(who, Line)
    }


def leaders(scores: Mapping[Who, int]) -> list[Who]:
    return [who for who, score in scores.items() if score == max(scores.values())]


def _result(sheet: Sheet, games: dict[int, Scores]) -> Result:
    won, series = dict[Who, float](), Counter[Who]()
    for scores in games.values():
        series.update(scores)
        first = leaders(scores)
        for who in scores:
            won[who] = won.get(who, 0) + (who in first) * (0.5 if first[1:] else 1)
    return Result(games.get(sheet.number, {}), len(games), won, dict(series.most_common()))


def _games(sheet: Sheet) -> dict[int, Scores]:
    """The decided games that have more than one bowler."""
    records = [x for x in sheet.earlier if x.number != sheet.number]
    records += sheet.records if sheet.finished else ()
    newest = {line.who: line for _, _, line in (*records, *sheet.records)}
    games: dict[int, Scores] = {}
    for night, number, line in records:
        if line.finished and line.status.bowls and not (line.baker and line.team):
            score = line.total + (line.handicap(night.terms) or 0)
            games.setdefault(number, {})[newest[line.who]] = score
    return {number: scores for number, scores in games.items() if len(scores) > 1}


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
