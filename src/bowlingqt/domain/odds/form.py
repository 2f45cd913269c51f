"""What is known of how well a bowler bowls: several skills, each with its chance of being right."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import fsum, log, sqrt
from typing import NamedTuple

from bowlingqt.domain.game.frame import Shot
from bowlingqt.domain.game.rules import PINS, TEN_PIN, Rules
from bowlingqt.domain.odds.skill import (
    AVERAGES,
    DEFAULT_AVERAGE,
    SHAPE,
    Chances,
    Shape,
    Skill,
    skill_for,
)
from bowlingqt.domain.sheet.record import Line

RECENT_GAMES = 30
_ENOUGH_GAMES = 3

# Standard deviations in pins: of a game, of a night's form, and of the error in an average.
_GAME = 23
_NIGHT = 7
_TYPED = 10
_DEFAULT = 35

# Five averages a standard deviation apart, weighted so that they spread by just that much.
_MIX = {-2: 1 / 16, -1: 4 / 16, 0: 6 / 16, 1: 4 / 16, 2: 1 / 16}

# How many of a bowler's own balls weigh as much as the model does.
_FIRST_BALLS = 100
_SECOND_BALLS = 30


class Past(NamedTuple):
    recent: tuple[Line, ...] = ()
    """Oldest first: under the rules asked for, and under ten-pin, which a form may fall back on."""
    best: int | None = None
    """The highest game under the rules asked for."""

    def __hash__(self) -> int:
        # Not of every ball, which would cost more than the forms that are kept by it.
        return hash(tuple(line.id for line in self.recent))


class Basis(NamedTuple):
    """What a form rests on. With no games and no typed average, that is the default average."""

    games: int = 0
    typed: int | None = None
    known: bool = False
    """Whether the typed average is taken as exactly right."""
    rules: Rules = TEN_PIN
    """The rules of those games."""


@dataclass(frozen=True, slots=True)
class Form:
    basis: Basis
    averages: tuple[tuple[int, float], ...]
    """Those that the bowler may have tonight, each with its chance."""
    shape: Shape = SHAPE

    def skill(self, average: int) -> Skill:
        return skill_for(average, self.basis.rules, self.shape)

    @property
    def mix(self) -> list[tuple[Skill, float]]:
        return [(self.skill(average), chance) for average, chance in self.averages]

    def after(self, shots: Iterable[Shot], rules: Rules) -> "Form":
        """The same skills, with their chances now that these shots of tonight have been seen."""
        shots = _evidence(shots)
        weighted = []
        for average, weight in self.averages:
            skill = self.skill(average)
            for shot in shots:
                chances = skill.at(shot.rack)
                # A no-tap X may stand for nine pins or for ten.
                strikes = chances[rules.strike_count :]
                weight *= fsum(strikes) if shot.strike else chances[shot.ball.pins]
            weighted.append((average, weight))
        total = fsum(weight for _, weight in weighted)
        return replace(self, averages=tuple((each, weight / total) for each, weight in weighted))


def known_form(average: int, rules: Rules = TEN_PIN) -> Form:
    """The form of a bowler who has just the model's skill for this average."""
    return Form(Basis(typed=average, known=True, rules=rules), ((average, 1.0),))


def form_of(history: Iterable[Line] = (), typed: int | None = None, rules: Rules = TEN_PIN) -> Form:
    """A bowler's form, from their earlier games, oldest first, and any average typed for them.

    >>> form_of([Line(typed_total=180)] * 3).basis.games
    3
    """
    counted = [line for line in history if line.enters_averages]
    lines = [line for line in counted if line.game.rules == rules]
    if len(lines) < _ENOUGH_GAMES and typed is None:
        # A skill is the same under any rules, so a first no-tap night can rest on ten-pin games.
        lines = max(lines, [line for line in counted if line.game.rules == TEN_PIN], key=len)
    return _form(tuple(lines[-RECENT_GAMES:]), typed, lines[0].game.rules if lines else rules)


@lru_cache(maxsize=64)
def form_from(past: Past, typed: int | None, rules: Rules) -> Form:
    return form_of(past.recent, typed, rules)


def _form(lines: tuple[Line, ...], typed: int | None, rules: Rules) -> Form:
    guess, error = (DEFAULT_AVERAGE, _DEFAULT) if typed is None else (typed, _TYPED)
    worth = (_GAME / error) ** 2  # The guess, counted in games.
    games = worth + len(lines)
    average = (worth * guess + sum(line.total for line in lines)) / games
    step = sqrt(_GAME**2 / games + _NIGHT**2)
    averages = tuple((_nearest(average + steps * step), weight) for steps, weight in _MIX.items())
    shots = _evidence(shot for line in lines for each in line.game.frames for shot in each.shots)
    shape = _own_shape(shots, skill_for(_nearest(average), rules)) if shots else SHAPE
    return Form(Basis(len(lines), typed, rules=rules), averages, shape)


def _nearest(average: float) -> int:
    return min(max(round(average), AVERAGES[0]), AVERAGES[-1])


def _evidence(shots: Iterable[Shot]) -> list[Shot]:
    """Those that say something of a bowler's aim."""
    return [shot for shot in shots if not (shot.ball.foul or shot.ball.simulated)]


def _own_shape(shots: Sequence[Shot], model: Skill) -> Shape:
    """The model's shape, leaning to a bowler's own first balls and spares."""
    first = [shot.ball.pins for shot in shots if shot.rack.fresh]
    leans = _leans(first, model.first, _FIRST_BALLS)
    spares = []
    for standing, (odds, chances) in enumerate(zip(SHAPE.spares, model.second, strict=True), 1):
        tries = [shot.spare for shot in shots if not shot.rack.fresh and shot.rack.pins == standing]
        spares.append(odds + _lean(tries, chances[-1], _SECOND_BALLS))
    return SHAPE._replace(
        strike=SHAPE.strike
        + _lean([pins == PINS for pins in first], model.first[-1], _FIRST_BALLS),
        counts=tuple(odds + lean for odds, lean in zip(SHAPE.counts, leans[:-1], strict=True)),
        spares=tuple(spares),
    )


def _leans(seen: Sequence[int], chances: Chances, balls: int) -> list[float]:
    """How far each outcome's log-odds move when those seen join so many of the model's balls."""
    times = Counter(seen)
    return [log(1 + times[outcome] / (balls * chance)) for outcome, chance in enumerate(chances)]


def _lean(made: Sequence[bool], chance: float, balls: int) -> float:
    against, towards = _leans(made, (1 - chance, chance), balls)
    return towards - against
