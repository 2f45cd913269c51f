"""The balls that are enough for a score.

A better rack never lowers a score, so a way to finish a game is also a promise: bowl each rack
at least this well, and the game scores at least this much, however the other balls fall.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import fsum, prod
from typing import NamedTuple

from bowlingqt.domain.game.ball import Ball
from bowlingqt.domain.game.frame import Frame, Shot
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import PINS, Rules
from bowlingqt.domain.game.scoring import frame_scores
from bowlingqt.domain.odds.skill import DEFAULT_AVERAGE, endings, skill_for

SEARCHED_FRAMES = 2
"""With no more frames than these left, advice is the easiest way there is, not just one way."""
LATE_FRAMES = 4
"""From the seventh frame on, bowlers count balls rather than pins a frame."""
GOOD_COUNT = 6
"""The lowest first ball that anyone asks for before a spare."""

# Short advice is worth a little ease: one more step must be a quarter likelier to be chosen.
_BREVITY = 0.8


class Step(NamedTuple):
    """The least that one rack must give."""

    frame: int
    pins: int
    """Over all the balls that the rack is still due."""
    first: int = 0
    """How many of them the first of two balls must take. Ten is a strike."""
    standing: int | None = None
    """The pins left, if the rack's first ball has been bowled already."""
    opens: bool = False
    """Whether it asks for one ball only, which is the first of its frame."""

    @property
    def strike(self) -> bool:
        return self.first == PINS

    @property
    def spare(self) -> bool:
        return not self.strike and self.pins == (self.standing or PINS)


def frames_left(game: Game) -> int:
    return sum(not frame.finished for frame in game.frames)


@lru_cache(maxsize=256)
def advice(game: Game, goal: int) -> tuple[Step, ...] | None:
    """Steps that make sure of a score; None if it is out of reach.

    Near the end none of them could be eased. Before, they are strikes and then equal spares.
    A modest score that is still far off gets no steps: any one way to it would mislead.

    >>> [step.pins for step in advice(Game.of([0] * 18), 17)]
    [10, 7]
    """
    if goal <= game.total:
        return ()
    if goal > _total([endings(frame)[-1] for frame in game.frames]):
        return None
    left = frames_left(game)
    if left <= SEARCHED_FRAMES:
        frames = _easiest(game, goal)
    elif goal > _total(_steady(game, 0, GOOD_COUNT if left > LATE_FRAMES else 0)):
        frames = _pace(game, goal)
    else:
        return ()
    return tuple(
        step
        for index, (frame, ending) in enumerate(zip(game.frames, frames, strict=True))
        for rack in _racks(frame, ending)
        if (step := _step(index, rack, rack[0] is ending.shots[0])).pins
    )


def _total(frames: Sequence[Frame]) -> int:
    return sum(frame_scores(frames))


def _easiest(game: Game, goal: int) -> list[Frame]:
    """Of all the ways to finish with this score, the one that a typical bowler matches most."""
    settled = game.settled
    goal -= sum(game.gains[:settled])
    frames = game.frames[settled:]
    most, easiest = 0.0, frames

    def search(trial: tuple[Frame, ...], owed: list[int], ease: float) -> None:
        nonlocal most, easiest
        if not owed:
            most, easiest = ease, trial
            return
        index, *later = owed
        for own_ease, ending in _by_ease(frames[index]):
            # Passing over a frame to ask for a later one is no shorter to say.
            both = ease * (min(own_ease, _BREVITY) if later else own_ease)
            if both <= most:
                break
            tried = (*trial[:index], ending, *trial[index + 1 :])
            if _total(tried) >= goal:
                search(tried, later, both)

    # Frames not yet chosen stand at their best, so that a hopeless start is dropped at once.
    best = tuple(endings(frame)[-1] for frame in frames)
    search(best, [index for index, frame in enumerate(frames) if not frame.finished], 1.0)
    return [*game.frames[:settled], *easiest]


def _pace(game: Game, goal: int) -> list[Frame]:
    """The fewest strikes in a row that leave the rest to spares, with the lowest first ball."""
    strikes = 0
    top = game.rules.strike_count - 1
    while _total(_steady(game, strikes, top)) < goal:
        strikes += 1
    paces = (_steady(game, strikes, first) for first in (0, *range(GOOD_COUNT, top + 1)))
    return next(frames for frames in paces if _total(frames) >= goal)


def _steady(game: Game, strikes: int, first: int) -> list[Frame]:
    """The game finished with so many strikes, and then spares with the same first ball."""
    frames = []
    for frame in game.frames:
        while rack := frame.rack:
            if rack.fresh:
                frame = frame.bowl(Ball(PINS if strikes > 0 else first))
                strikes -= 1
            else:
                frame = frame.bowl(Ball(rack.pins))
        frames.append(frame)
    return frames


@lru_cache(maxsize=128)
def _by_ease(frame: Frame) -> list[tuple[float, Frame]]:
    """The endings that a bowler has short words for, easiest first."""
    eases = []
    for ending in endings(frame):
        racks = [rack for rack in _racks(frame, ending) if any(shot.worth for shot in rack)]
        if all(map(_is_called, racks)):
            eases.append((prod(_BREVITY * _ease(rack, frame.rules) for rack in racks), ending))
    return sorted(eases, key=lambda pair: -pair[0])


def _is_called(rack: tuple[Shot, ...]) -> bool:
    """Nobody asks for "7 and then 1", or for "1 and the spare"."""
    if len(rack) == 1 or not rack[0].worth:
        return True
    return rack[0].worth >= GOOD_COUNT if rack[1].clears else not rack[1].worth


@lru_cache(maxsize=512)
def _ease(shots: tuple[Shot, ...], rules: Rules) -> float:
    """A typical bowler's chance of doing at least this well at a rack."""
    skill = skill_for(DEFAULT_AVERAGE, rules)
    rack, first, pins = shots[0].rack, shots[0].ball.pins, sum(shot.ball.pins for shot in shots)
    if not rack.fresh:
        return fsum(skill.at(rack)[pins:])
    short = range(first, rules.strike_count)
    return fsum(skill.first[rules.strike_count :]) + fsum(
        skill.first[count] * fsum(skill.at(rack.after(Ball(count)))[max(0, pins - count) :])
        for count in short
    )


def _racks(frame: Frame, ending: Frame) -> Iterator[tuple[Shot, ...]]:
    """The shots that take a frame to an ending, a rack at a time."""
    shots = ending.shots[len(frame.balls) :]
    while shots:
        balls = 2 if len(shots) > 1 and not shots[1].rack.fresh else 1
        yield shots[:balls]
        shots = shots[balls:]


def _step(frame: int, shots: tuple[Shot, ...], opens: bool) -> Step:
    shot = shots[0]
    pins = sum(each.worth for each in shots)
    if not shot.rack.fresh:
        return Step(frame, pins, standing=shot.rack.pins)
    first = shot.worth if shot.strike or len(shots) > 1 else 0
    return Step(frame, pins, first, opens=opens and first == pins)
