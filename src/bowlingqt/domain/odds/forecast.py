"""A sheet's odds: who is in the race, what each is aiming at, and how that has looked so far."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from bowlingqt.domain.odds.form import Past, form_of
from bowlingqt.domain.odds.prospects import (
    Aim,
    Contender,
    Prospect,
    Rival,
    Target,
    chances_by_frame,
    prospects,
    warm_up,
    wins_by_frame,
)
from bowlingqt.domain.sheet.record import Line
from bowlingqt.domain.sheet.sheet import Sheet


class Odds(NamedTuple):
    """One line's share of a forecast."""

    line: Line
    prospect: Prospect
    added: int
    """The handicap that its figures are shown with."""
    chances: tuple[float, ...]
    """Of the target: at the start, after each frame since, and so last of all now."""


class Forecast(NamedTuple):
    sheet: Sheet
    target: Target
    odds: dict[int, Odds]
    """By line id, in the sheet's order, for those in the race."""

    @property
    def is_race(self) -> bool:
        """Whether the chances are of winning, rather than of a score."""
        return _is_race(self.target)


def in_the_race(sheet: Sheet) -> list[Line]:
    """An absent bowler's total wins nothing, and nobody knows when one sitting out will finish."""
    return [
        line
        for row, line in enumerate(sheet.lines)
        if sheet.can_bowl(row) or (line.finished and not line.absent)
    ]


def forecast(
    sheet: Sheet, target: Target, pasts: Mapping[int, Past], pause: Callable[[], None]
) -> Forecast:
    """`pasts` are by line id. `pause` is called every few milliseconds, and may end the work."""
    contenders = []
    for line in in_the_race(sheet):
        pause()
        past = pasts.get(line.id, Past())
        form = form_of(past.recent, line.average if line.average_typed else None, line.game.rules)
        contenders.append(Contender(line, form, line.handicap(sheet.night.terms) or 0, past.best))
    for _ in warm_up(contenders):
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
        odds[contender.line.id] = Odds(contender.line, prospect, contender.handicap * race, chances)
    return Forecast(sheet, target, odds)


def _is_race(target: Target) -> bool:
    return target is Aim.WIN or isinstance(target, Rival)
