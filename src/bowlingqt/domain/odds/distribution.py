"""The exact chance of each final score, worked out frame by frame."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import fsum, nextafter
from typing import NamedTuple

from bowlingqt.domain.game.ball import Ball
from bowlingqt.domain.game.frame import Frame, frame_of
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import PINS
from bowlingqt.domain.game.scoring import frame_scores, settled_frames
from bowlingqt.domain.odds.skill import Chances, Skill, ending_chances, endings

LIKELY = (10, 90)
"""The percentiles that bound the likely range."""


class Distribution(NamedTuple):
    """The chance of each score from the lowest possible to the highest.

    A chance is zero only if the rules allow no such score.
    """

    lowest: int
    chances: tuple[float, ...]

    @property
    def highest(self) -> int:
        return self.lowest + len(self.chances) - 1

    @property
    def mean(self) -> float:
        return self.lowest + fsum(pins * chance for pins, chance in enumerate(self.chances))

    def by_score(self) -> dict[int, float]:
        """The possible scores, lowest first, with their chances."""
        return {score: chance for score, chance in enumerate(self.chances, self.lowest) if chance}

    def percentile(self, percent: int) -> int:
        """The lowest score that at least this percent of games don't exceed."""
        left = percent / 100
        for score, chance in enumerate(self.chances, self.lowest):
            left -= chance
            if left <= 0:
                return score
        return self.highest

    def at_least(self, score: int) -> float:
        return fsum(self.chances[max(0, score - self.lowest) :])


class ByFrame(tuple[Chances, ...]):
    """In place of one skill: for each of a game's last frames, the chances of its `endings`."""

    __slots__ = ()


def bounded(chance: float, can_happen: bool, can_fail: bool) -> float:
    """The chance, kept off 0 and 1 unless the rules put it there."""
    if can_happen and can_fail:
        return min(max(chance, nextafter(0, 1)), nextafter(1, 0))
    return float(can_happen)


# All that the frames so far mean to the frames to come: the `bonus` of each that is unsettled.
_Waiting = tuple[int, ...]
_BALLS_WITH_BONUS = {1: (Ball(0), Ball(PINS)), 2: (Ball(PINS),)}


def final_scores(game: Game, skills: Iterable[tuple[Skill | ByFrame, float]]) -> Distribution:
    """How a game ends if one of these skills, each with its chance, bowls all that is left."""
    score = 0
    waiting: _Waiting = ()
    frames = game.frames
    while frames and frames[0].finished:
        ((gain, waiting),) = _outcomes(waiting, frames[0])
        score += gain
        frames = frames[1:]
    if not frames:
        return Distribution(score, (1.0,))
    chances = _sum_of((0, p, _rest(waiting, frames, _at(frames, skill))) for skill, p in skills)
    least = next(pins for pins, chance in enumerate(chances) if chance)
    return Distribution(score + least, tuple(chances[least:]))


def prepare(game: Game, skill: Skill | ByFrame) -> Iterator[None]:
    """Work out what is left, a frame at a time from the tenth, for `final_scores` to reuse."""
    frames = game.frames
    for first in reversed(range(game.settled, len(frames))):
        _rest((), frames[first:], _at(frames[first:], skill))
        yield


def _at(frames: Sequence[Frame], skill: Skill | ByFrame) -> Skill | ByFrame:
    """Without the frames before these, which would keep equal endings of a game apart."""
    return ByFrame(skill[len(skill) - len(frames) :]) if isinstance(skill, ByFrame) else skill


# Twelve bowlers with five skills each need some 3,000 entries, of 1 kB on average.
@lru_cache(maxsize=4096)
def _rest(waiting: _Waiting, frames: tuple[Frame, ...], skill: Skill | ByFrame) -> Sequence[float]:
    """The chance of each number of pins that a game's last frames add, bonuses included."""
    if not frames:
        return (1.0,)
    merged: dict[tuple[int, _Waiting], float] = defaultdict(float)
    chances = skill[0] if isinstance(skill, ByFrame) else ending_chances(frames[0], skill)
    for outcome, chance in zip(_outcomes(waiting, frames[0]), chances, strict=True):
        merged[outcome] += chance
    later = _at(frames[1:], skill)
    rests = {after: _rest(after, frames[1:], later) for after in {after for _, after in merged}}
    return array("d", _sum_of((gain, p, rests[after]) for (gain, after), p in merged.items()))


@lru_cache(maxsize=1024)
def _outcomes(waiting: _Waiting, frame: Frame) -> tuple[tuple[int, _Waiting], ...]:
    """For each of a frame's endings, the pins that it adds to the game and what then waits.

    The scorer itself is asked, with any spare or strike standing in for those that wait.
    """
    before = [frame_of(frame.rules, False, _BALLS_WITH_BONUS[bonus]) for bonus in waiting]
    score = sum(frame_scores(before))
    outcomes = []
    for ending in endings(frame):
        frames = [*before, ending]
        unsettled = tuple(each.bonus for each in frames[settled_frames(frames) :])
        outcomes.append((sum(frame_scores(frames)) - score, unsettled))
    return tuple(outcomes)


def _sum_of(parts: Iterable[tuple[int, float, Sequence[float]]]) -> list[float]:
    """Add up lists of chances, each moved up by some pins and scaled by a weight."""
    total: list[float] = []
    for pins, weight, chances in parts:
        end = pins + len(chances)
        total += [0.0] * (end - len(total))
        total[pins:end] = [
            sofar + weight * chance for sofar, chance in zip(total[pins:end], chances, strict=True)
        ]
    return total
