"""The outlook of a game: what is certain, what is likely, and what each bowler needs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache
from itertools import accumulate
from math import fsum
from operator import mul
from typing import NamedTuple

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.domain.odds.contender import Contender, final_of, prepare_game
from bowlingqt.domain.odds.distribution import LIKELY, Distribution, bounded
from bowlingqt.domain.odds.form import Basis
from bowlingqt.domain.odds.needs import Need, Purpose, Reach, need_against, need_for


class Aim(Enum):
    WIN = auto()
    PERSONAL_BEST = auto()
    MATCH = auto()
    """The teams' game and series, in which bowlers have no need or chance against each other."""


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
    >>> from bowlingqt.domain.sheet.record import Line
    >>> outlook([Contender(Line(game=Game.of([10] * 10 + [7])), form_of())])[0].best
    287
    """
    return tuple(prospects(contenders, target))


def prospects(contenders: Sequence[Contender], target: Target) -> Iterator[Prospect]:
    """The outlook, one contender at a time."""
    finals = list(map(final_of, contenders))
    unasked = [(0.0, 0.0)] * len(finals)
    places = unasked if target is Aim.MATCH else _first_places(contenders, finals)
    reaches = [Reach(final.lowest, final.highest, final.percentile(50)) for final in finals]
    for index, (contender, final) in enumerate(zip(contenders, finals, strict=True)):
        need = _need(index, contenders, reaches, target, sum(places[index]))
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
    stages = (_after(frames, contender) for frames in _so_far([contender]))
    return tuple(_chance_of(goal, final_of(stage)) for stage in stages)


def warm_up(contenders: Sequence[Contender]) -> Iterator[None]:
    """Do the slow part of the functions above in short steps, between which a caller can stop."""
    for contender in contenders:
        for frames in _so_far([contender]):
            yield from prepare_game(_after(frames, contender))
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
    finals = list(map(final_of, contenders))
    return tuple(win for win, _ in _first_places(contenders, finals))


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
                bounded(fsum(wins), can_win, can_lose or can_tie),
                bounded(fsum(ties), can_tie, can_lose or can_win),
            )
        )
    return places


def _joined(one: _Field, other: _Field) -> _Field:
    rows = zip(*one, *other, strict=True)
    ties = [tie * (under + level) + win * level for win, tie, under, level in rows]
    return list(map(mul, one[0], other[0])), ties


def _chance_of(goal: int, final: Distribution) -> float:
    return bounded(final.at_least(goal), goal <= final.highest, goal > final.lowest)


def _need(
    index: int,
    contenders: Sequence[Contender],
    reaches: Sequence[Reach],
    target: Target,
    chance: float,
) -> Need | None:
    """`chance` is that of first place, alone or shared."""
    own, reach = contenders[index], reaches[index]
    if isinstance(target, int):
        return need_for(own.line.game, reach, Purpose.SCORE, target)
    if target is Aim.PERSONAL_BEST and own.personal_best is not None:
        return need_for(own.line.game, reach, Purpose.PERSONAL_BEST, own.personal_best + 1)
    if target in (Aim.PERSONAL_BEST, Aim.MATCH):
        return None
    chosen = [target.contender] if isinstance(target, Rival) else range(len(contenders))
    rivals = {
        other: reaches[other].plus(contenders[other].handicap - own.handicap)
        for other in chosen
        if other != index
    }
    if rivals and isinstance(target, Rival):
        pair = [own, contenders[target.contender]]
        chance = sum(_first_places(pair, list(map(final_of, pair)))[0])
    return need_against(own.line.game, reach, rivals, chance) if rivals else None
