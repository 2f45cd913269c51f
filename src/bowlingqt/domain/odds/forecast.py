"""A sheet's odds: who is in the race, what each is aiming at, and how that has looked so far."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from bowlingqt.domain.game.rules import Rules
from bowlingqt.domain.odds.contender import Contender, bowler_up, prepare_game, shots_of
from bowlingqt.domain.odds.form import Form, Past, form_from
from bowlingqt.domain.odds.prospects import (
    Aim,
    Prospect,
    Rival,
    Target,
    chances_by_frame,
    prospects,
    warm_up,
    wins_by_frame,
)
from bowlingqt.domain.odds.team_odds import TeamOdds, series_length, team_odds
from bowlingqt.domain.sheet.record import Line, name_key
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.totals import USUAL_GAMES

Who = tuple[str, Rules]
"""Whose past is meant: the key of a name, and the rules of the game in hand."""


class Odds(NamedTuple):
    """One line's share of a forecast."""

    line: Line
    prospect: Prospect
    added: int
    """The handicap that its figures are shown with."""
    chances: tuple[float, ...]
    """Of the target, if it is a bowler's: at the start, after each frame since, and so now."""


class Forecast(NamedTuple):
    sheet: Sheet
    target: Target
    odds: dict[int, Odds]
    """By line id, in the sheet's order, for those in the race."""
    teams: tuple[TeamOdds, ...]
    games: int
    """In the teams' series."""

    @property
    def is_race(self) -> bool:
        """Whether the chances are of winning, rather than of a score."""
        return _is_race(self.target)


def in_the_race(sheet: Sheet) -> list[Line]:
    """A total that nobody bowled wins nothing, and one who sits out may never finish."""
    return [
        line
        for row, line in enumerate(sheet.lines)
        if sheet.can_bowl(row) or (line.finished and line.status.bowls)
    ]


def pasts_wanted(sheet: Sheet) -> set[Who]:
    everyone = (_who(line, name) for line in in_the_race(sheet) for name in line.bowlers or [""])
    return {who for who in everyone if who[0]}


def forecast(
    sheet: Sheet,
    target: Target,
    pasts: Mapping[Who, Past],
    pause: Callable[[], None],
    games: int = USUAL_GAMES,
) -> Forecast:
    """`pause` is called every few milliseconds, and may end the work."""
    contenders = []
    for line in in_the_race(sheet):
        contenders.append(_contender(sheet, line, pasts, pause))
        for _ in prepare_game(contenders[-1]):
            pause()
    games = series_length(sheet, games)
    teams = team_odds(sheet, {each.line.id: each for each in contenders}, games, pause)
    for _ in () if target is Aim.MATCH else warm_up(contenders):
        pause()
    race = _is_race(target)
    wins = wins_by_frame(contenders) if race else ()
    odds = {}
    pause()
    for index, prospect in enumerate(prospects(contenders, target)):
        pause()
        contender = contenders[index]
        chances = tuple(everyone[index] for everyone in wins)
        if prospect.need and not race:
            chances = chances_by_frame(contender, prospect.need.goal)
        added = contender.handicap if race or target is Aim.MATCH else 0
        odds[contender.line.id] = Odds(contender.line, prospect, added, chances)
    return Forecast(sheet, target, odds, teams, games)


def _who(line: Line, name: str) -> Who:
    """A team's own games speak for those of its bowlers who are not known."""
    return name_key(name or line.owner), line.game.rules


def _contender(
    sheet: Sheet, line: Line, pasts: Mapping[Who, Past], pause: Callable[[], None]
) -> Contender:
    rules, handicap = line.game.rules, line.handicap(sheet.night.terms) or 0
    typed = line.average if line.average_typed else None
    pause()
    if not line.bowlers:
        past = pasts.get(_who(line, ""), Past())
        return Contender(line, form_from(past, typed, rules), handicap, past.best)
    crew: dict[str, Form] = {}
    for name in dict.fromkeys(line.bowlers):
        pause()
        past = pasts.get(_who(line, name), Past())
        # The line's average is its starter's or, in a Baker game, a guess at any newcomer.
        theirs = not past.recent if line.baker else name == line.bowlers[0]
        crew[name] = form_from(past, typed if theirs else None, rules)
        for _, _, earlier in sheet.earlier:
            if name and earlier.bowlers and earlier.counted:
                crew[name] = crew[name].after(shots_of(earlier, name), earlier.game.rules)
    return Contender(line, crew[bowler_up(line)], handicap, crew=tuple(crew.items()))


def _is_race(target: Target) -> bool:
    return target is Aim.WIN or isinstance(target, Rival)
