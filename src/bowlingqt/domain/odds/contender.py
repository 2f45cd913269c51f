"""A line with the form of all who bowl it, and how its game, and the games after it, may end."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from math import fsum, prod
from typing import NamedTuple

from bowlingqt.domain.game.frame import Frame, Shot
from bowlingqt.domain.game.game import BOXES, Box, Game
from bowlingqt.domain.odds.distribution import (
    ByFrame,
    Distribution,
    final_scores,
    prepare,
)
from bowlingqt.domain.odds.form import Form
from bowlingqt.domain.odds.pin_sums import PinSum, added, mixed, pin_sum
from bowlingqt.domain.odds.skill import Chances, Skill, endings
from bowlingqt.domain.sheet import bowling_order
from bowlingqt.domain.sheet.record import Line, name_key

Crew = tuple[tuple[str, Form], ...]
"""Those who share a line, each with their form."""


class Contender(NamedTuple):
    line: Line
    form: Form
    """In a shared game, that of the bowler who is up."""
    handicap: int = 0
    personal_best: int | None = None
    crew: Crew = ()


def still_to_bowl(line: Line) -> list[str]:
    """Who has a ball to come, the next first."""
    frames = line.game.frames
    due = (
        name
        for (frame, ball), name in zip(BOXES, _order(line), strict=True)
        if not (line.finished or frames[frame].finished) and ball >= len(frames[frame].balls)
    )
    return list(dict.fromkeys(due))


def bowler_up(line: Line) -> str:
    """Of a shared game: who bowls next or, after the end, who bowled last."""
    return next(iter(still_to_bowl(line)), _order(line)[-1])


def shots_of(line: Line, name: str) -> list[Shot]:
    """One bowler's part of a game."""
    order, key = _order(line), name_key(name)
    return [
        shot
        for index, frame in enumerate(line.game.frames)
        for ball, shot in enumerate(frame.shots)
        if name_key(bowling_order.bowler_at(order, Box(index, ball))) == key
    ]


def final_of(contender: Contender) -> Distribution:
    return _final(contender.line, _crew(contender))


def series_of(contender: Contender, more: int) -> PinSum:
    """The pins of this game and of so many more, for those who finish this one."""
    return _series(contender.line, _crew(contender), more)


def prepare_game(contender: Contender) -> Iterator[None]:
    """Do the slow part of `final_of` in short steps, between which a caller can stop."""
    line, crew = contender.line, _crew(contender)
    if not line.finished:
        done = _prepared(line, crew)
        for index, (bowling, _) in enumerate(_ways(line, crew)):
            if index not in done:
                yield from prepare(line.game, bowling)
                done.add(index)


def prepare_next_game(contender: Contender) -> Iterator[None]:
    """The same for `series_of`."""
    return prepare_game(contender._replace(line=_next_game(contender.line)))


def _order(line: Line) -> bowling_order.Order:
    return line.bowlers or bowling_order.UNKNOWN


def _crew(contender: Contender) -> Crew:
    return contender.crew or (("", contender.form),)


@lru_cache(maxsize=32)
def _next_game(line: Line) -> Line:
    order = bowling_order.in_turn(bowling_order.finishers(_order(line)))
    return Line(game=Game.of(rules=line.game.rules), bowlers=order)


def _form(line: Line, crew: Crew, name: str) -> Form:
    """Now that the bowler's own balls in this game have been seen."""
    return dict(crew)[name].after(shots_of(line, name), line.game.rules)


@lru_cache(maxsize=256)
def _final(line: Line, crew: Crew) -> Distribution:
    if line.finished:
        return Distribution(line.total, (1.0,))
    return final_scores(line.game, _ways(line, crew))


@lru_cache(maxsize=256)
def _prepared(line: Line, crew: Crew) -> set[int]:
    """Which of its `_ways` need not be gone over again at each of the others' balls."""
    return set()


@lru_cache(maxsize=256)
def _ways(line: Line, crew: Crew) -> list[tuple[Skill | ByFrame, float]]:
    """Each skill of the bowler who has the line to the end, with its chance.

    Anyone else, and so everyone in a Baker game, brings their whole form to each frame.
    """
    forms = {name: _form(line, crew, name) for name in still_to_bowl(line)}
    if len(forms) == 1:
        return [*forms.popitem()[1].mix]
    name = line.bowlers[-1]
    if line.baker or name not in forms:
        return [(_by_frame(line, forms), 1.0)]
    return [
        (_by_frame(line, forms | {name: replace(forms[name], averages=((average, 1.0),))}), chance)
        for average, chance in forms[name].averages
    ]


def _by_frame(line: Line, forms: Mapping[str, Form]) -> ByFrame:
    due = list(zip(BOXES, line.bowlers, strict=True))
    return ByFrame(
        _frame_chances(frame, tuple(forms.get(name) for box, name in due if box.frame == index))
        for index, frame in enumerate(line.game.frames)
    )


@lru_cache(maxsize=128)
def _frame_chances(frame: Frame, by_ball: tuple[Form | None, ...]) -> Chances:
    """The chance of each of a frame's `endings`. A substitute may come in between its balls."""
    owed = range(len(frame.balls), len(by_ball))
    parts = [
        (form.mix, [ball for ball in owed if by_ball[ball] == form])
        for form in dict.fromkeys(by_ball[owed.start :])
        if form
    ]

    def chance(shots: tuple[Shot, ...], mix: list[tuple[Skill, float]], balls: list[int]) -> float:
        own = [shots[ball] for ball in balls if ball < len(shots)]
        return fsum([p * prod([skill.at(x.rack)[x.ball.pins] for x in own]) for skill, p in mix])

    return tuple(prod(chance(ending.shots, *part) for part in parts) for ending in endings(frame))


@lru_cache(maxsize=32)
def _series(line: Line, crew: Crew, more: int) -> PinSum:
    now, following = pin_sum(_final(line, crew)), _next_game(line)
    if not more:
        return now
    name, *others = still_to_bowl(following)
    if others or line.baker:
        return added((now, added((pin_sum(_final(following, crew)),) * more)))
    # A bowler who is hot in this game is likelier to be so in the next.
    mix = _form(line, crew, name).mix
    games = [now] * len(mix)
    if name in still_to_bowl(line):
        games = [pin_sum(final_scores(line.game, [(way, 1.0)])) for way, _ in _ways(line, crew)]
    cases = (
        (added((game, _games(following.game, skill, more))), chance)
        for game, (skill, chance) in zip(games, mix, strict=True)
    )
    return mixed(cases)


@lru_cache(maxsize=128)
def _games(game: Game, skill: Skill, count: int) -> PinSum:
    return added((pin_sum(final_scores(game, [(skill, 1.0)])),) * count)
