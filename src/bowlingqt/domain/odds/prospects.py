"""The outlook of a game: what is certain, what is likely, and what each bowler needs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache
from itertools import accumulate
from math import fsum, nextafter
from operator import mul
from typing import NamedTuple

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.domain.odds.distribution import Distribution, final_scores, prepare
from bowlingqt.domain.odds.form import Basis, Form
from bowlingqt.domain.odds.needs import Need, Purpose, Reach, need_against, need_for
from bowlingqt.domain.sheet.record import Line

LIKELY = (10, 90)
"""The percentiles that bound the likely range."""


class Contender(NamedTuple):
    line: Line
    form: Form
    handicap: int = 0
    personal_best: int | None = None


class Aim(Enum):
    WIN = auto()
    PERSONAL_BEST = auto()


class Rival(NamedTuple):
    contender: int


Target = Aim | Rival | int
"""What the advice is for. A number is a score without handicap."""


class Prospect(NamedTuple):
    """One bowler's outlook. Scores are without handicap.

    A chance is exactly 0 or 1 only when the rules alone make it so.
    """

    score: int
    best: int
    expected: float
    likely: tuple[int, int]
    distribution: Distribution
    handicap: int
    win: float
    """The chance of first place alone, with handicap."""
    tie: float
    """The chance of a shared first place, with handicap."""
    basis: Basis
    need: Need | None
    """None without a target: no rival, or no personal best yet."""
    goal_chance: float | None
    """The chance of scoring the need's goal."""

    @property
    def has_lost(self) -> bool:
        return self.win == self.tie == 0


Outlook = tuple[Prospect, ...]

# For each score: the chance that some rivals all stay under it, and that their best is level.
_Field = tuple[list[float], list[float]]


def outlook(contenders: Sequence[Contender], target: Target = Aim.WIN) -> Outlook:
    """Each contender's prospect, in order. Any thread may call it.

    >>> from bowlingqt.domain.odds.form import form_of
    >>> outlook([Contender(Line(game=Game.of([10] * 10 + [7])), form_of())])[0].best
    287
    """
    return tuple(prospects(contenders, target))


def prospects(contenders: Sequence[Contender], target: Target) -> Iterator[Prospect]:
    """The outlook, one contender at a time."""
    finals = [_final(contender.line, contender.form) for contender in contenders]
    places = _first_places(contenders, finals)
    for index, (contender, final) in enumerate(zip(contenders, finals, strict=True)):
        need = _need(index, contenders, finals, target)
        yield Prospect(
            contender.line.total,
            final.highest,
            final.mean,
            (final.percentile(LIKELY[0]), final.percentile(LIKELY[1])),
            final,
            contender.handicap,
            *places[index],
            contender.form.basis,
            need,
            None if need is None else _chance_of(need.goal, final),
        )


def wins_by_frame(contenders: Sequence[Contender]) -> tuple[tuple[float, ...], ...]:
    """Everyone's chance to win at the start, and after each frame that anyone has begun."""
    return tuple(
        _wins(tuple(_after(frames, contender) for contender in contenders))
        for frames in _so_far(contenders)
    )


def chances_by_frame(contender: Contender, goal: int) -> tuple[float, ...]:
    """The chance of a score at the start, and after each frame begun."""
    lines = (_after(frames, contender).line for frames in _so_far([contender]))
    return tuple(_chance_of(goal, _final(line, contender.form)) for line in lines)


def warm_up(contenders: Sequence[Contender]) -> Iterator[None]:
    """Do the slow part of the functions above in short steps, between which a caller can stop."""
    for contender in contenders:
        if contender.line.typed_total is None:
            for average, _ in contender.form.averages:
                yield from prepare(contender.line.game.rules, contender.form.skill(average))
            for frames in _so_far([contender]):
                _final(_after(frames, contender).line, contender.form)
                yield
    for frames in _so_far(contenders):
        _wins(tuple(_after(frames, contender) for contender in contenders))
        yield


def _so_far(contenders: Sequence[Contender]) -> range:
    """Each number of frames, from none to the most that anyone has begun."""
    games = [contender.line.game for contender in contenders]
    begun = [index for game in games for index in range(FRAMES) if game.frames[index].balls]
    return range(max(begun, default=-1) + 2)


def _after(frames: int, contender: Contender) -> Contender:
    game = contender.line.game
    earlier = Game(game.frames[:frames] + Game.of(rules=game.rules).frames[frames:])
    return contender._replace(line=replace(contender.line, game=earlier))


@lru_cache(maxsize=32)
def _wins(contenders: tuple[Contender, ...]) -> tuple[float, ...]:
    finals = [_final(contender.line, contender.form) for contender in contenders]
    return tuple(win for win, _ in _first_places(contenders, finals))


@lru_cache(maxsize=256)
def _final(line: Line, form: Form) -> Distribution:
    if line.finished:
        return Distribution(line.total, (1.0,))
    return final_scores(line.game, form.skills(line.game))


def _first_places(
    contenders: Sequence[Contender], finals: Sequence[Distribution]
) -> list[tuple[float, float]]:
    """Each contender's chances to win and to tie."""
    tables = [
        {score + contender.handicap: chance for score, chance in final.by_score().items()}
        for contender, final in zip(contenders, finals, strict=True)
    ]
    # First place goes to a score that someone can make, and that nobody is sure to pass.
    floor = max(map(min, tables), default=0)
    scores = sorted({score for table in tables for score in table if score >= floor})
    exactly = [[table.get(score, 0.0) for score in scores] for table in tables]
    below = [
        list(accumulate(row[:-1], initial=fsum(p for score, p in table.items() if score < floor)))
        for table, row in zip(tables, exactly, strict=True)
    ]
    # Those above and those beneath each line are joined once, not again for every contender.
    fields = list(zip(below, exactly, strict=True))
    nobody = ([1.0] * len(scores), [0.0] * len(scores))
    above = list(accumulate(fields[:-1], _joined, initial=nobody))
    beneath = list(accumulate(fields[:0:-1], _joined, initial=nobody))
    places = []
    for index, own in enumerate(tables):
        others = [other for other in range(len(tables)) if other != index]
        wins, ties = (
            map(mul, exactly[index], chances)
            for chances in _joined(above[index], beneath[-index - 1])
        )
        # Decided from the possible scores, since a product of small chances can round to zero.
        can_win = all(max(own) > min(tables[other]) for other in others)
        can_lose = any(min(own) < max(tables[other]) for other in others)
        can_tie = any(score >= floor and score in tables[o] for o in others for score in own)
        places.append(
            (
                _bounded(fsum(wins), can_win, can_lose or can_tie),
                _bounded(fsum(ties), can_tie, can_lose or can_win),
            )
        )
    return places


def _joined(one: _Field, other: _Field) -> _Field:
    rows = zip(*one, *other, strict=True)
    ties = [tie * (under + level) + win * level for win, tie, under, level in rows]
    return list(map(mul, one[0], other[0])), ties


def _chance_of(goal: int, final: Distribution) -> float:
    return _bounded(final.at_least(goal), goal <= final.highest, goal > final.lowest)


def _bounded(chance: float, can_happen: bool, can_fail: bool) -> float:
    """The chance, kept off 0 and 1 unless the rules put it there."""
    if can_happen and can_fail:
        return min(max(chance, nextafter(0, 1)), nextafter(1, 0))
    return float(can_happen)


def _need(
    index: int, contenders: Sequence[Contender], finals: Sequence[Distribution], target: Target
) -> Need | None:
    own = contenders[index]

    def reach(other: int) -> Reach:
        start = contenders[other].handicap - own.handicap
        return Reach(finals[other].lowest + start, finals[other].highest + start)

    if isinstance(target, int):
        return need_for(own.line.game, reach(index), Purpose.SCORE, target)
    if target is Aim.PERSONAL_BEST:
        if own.personal_best is None:
            return None
        return need_for(own.line.game, reach(index), Purpose.PERSONAL_BEST, own.personal_best + 1)
    chosen = [target.contender] if isinstance(target, Rival) else range(len(contenders))
    rivals = {other: reach(other) for other in chosen if other != index}
    return need_against(own.line.game, reach(index), rivals) if rivals else None
