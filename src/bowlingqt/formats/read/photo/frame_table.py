"""Every way a frame can be written, and how frames follow each other, as the domain has it."""

from collections.abc import Callable
from functools import cache
from itertools import product
from math import prod
from typing import NamedTuple

import numpy as np

from bowlingqt.domain.game.ball import FOUL, Ball
from bowlingqt.domain.game.frame import Frame, Shot, frame_of
from bowlingqt.domain.game.notation import MISS
from bowlingqt.domain.game.rules import Rules
from bowlingqt.domain.game.scoring import Ahead, score_frame
from bowlingqt.formats.read.photo.pixels import Array
from bowlingqt.formats.read.photo.spelling import Spellings

LOST_MISS = 0.01
"""How likely a miss is to leave its box empty, against showing a dash."""
UNUSUAL = 0.7
"""The same for a miss shown as 0, a foul, and a no-tap strike shown as its count."""
SLASH_AS_ONE = 0.3
LIKE_A_GUTTER, AS_GUTTER = ("6", "9"), 0.01
"""The cell model reads a gutter's G as a miss, and so at times these, when they are blurred."""

Ways = list[tuple[str, float]]
"""What a ball may be written as, and how likely each is."""


class FrameTable(NamedTuple):
    frames: list[Frame]
    """Finished or not, and with fouls."""
    spellings: Spellings
    weights: Array
    """Spellings × frames: how likely each frame is to be written so."""
    digits: Spellings
    digit_weights: Array
    """The same for a reader that sees only digits."""


class Moves(NamedTuple):
    """What a frame does, given the balls ahead of it. Each array has an item a move."""

    frames: Array
    groups: Array
    """Which group of `aheads` the move holds for."""
    gains: Array
    settled: Array
    """Whether its score is final, so that a screen must show it."""
    behind: Array
    """The balls ahead of the frame before. The moves are in this order."""
    aheads: Array
    """Groups × states: which balls ahead each group has. State 0 is no ball."""


def _written(shot: Shot) -> Ways:
    if shot.mark == "0":
        return [(MISS, 1), ("0", UNUSUAL), ("", LOST_MISS)]
    if shot.strike and shot.ball.pins < shot.worth:
        return [(str(shot.ball.pins), UNUSUAL)]
    if shot.mark in LIKE_A_GUTTER:
        return [(shot.mark, 1), (MISS, AS_GUTTER)]
    return [(shot.mark, UNUSUAL if shot.ball.foul else 1)]


def _as_digits(shot: Shot) -> Ways:
    if shot.spare:
        return [("", 1), ("1", SLASH_AS_ONE)]
    if shot.mark == "0":
        return [("", 1), ("0", 1)]
    return [(mark if mark.isdigit() else "", 1) for mark, _ in _written(shot)]


def _spelt(frames: list[Frame], ways: Callable[[Shot], Ways]) -> tuple[Spellings, Array]:
    found = [
        ("".join(mark for mark, _ in way), at, prod(weight for _, weight in way))
        for at, frame in enumerate(frames)
        for way in product(*map(ways, frame.shots))
    ]
    index = {text: at for at, text in enumerate(sorted({text for text, _, _ in found}))}
    weights = np.zeros((len(index), len(frames)), np.float32)
    for text, frame, weight in found:
        weights[index[text], frame] += weight
    return Spellings(index), weights


@cache
def frame_table(rules: Rules, tenth: bool) -> FrameTable:
    frames = [frame_of(rules, tenth)]
    for frame in frames:
        if frame.rack:
            frames.extend(map(frame.bowl, [*map(Ball, range(frame.rack.pins + 1)), FOUL]))
    return FrameTable(frames, *_spelt(frames, _written), *_spelt(frames, _as_digits))


@cache
def _states(rules: Rules) -> dict[Ahead, int]:
    last = {score_frame(frame, ())[1] for frame in frame_table(rules, True).frames}
    early = frame_table(rules, False).frames
    every = last | {score_frame(frame, ahead)[1] for frame in early for ahead in last}
    return {ahead: at for at, ahead in enumerate(sorted(every))}


@cache
def moves(rules: Rules, tenth: bool) -> Moves:
    states = _states(rules)
    alike: dict[tuple[int, int, int, bool], list[int]] = {}
    for at, frame in enumerate(frame_table(rules, tenth).frames):
        # No ball follows the tenth, nor a frame that is still owed one.
        for ahead in states if frame.finished and not tenth else [()]:
            gain, behind = score_frame(frame, ahead)
            settled = frame.finished and len(ahead) >= frame.bonus
            alike.setdefault((states[behind], at, gain, settled), []).append(states[ahead])
    groups: dict[tuple[int, ...], int] = {}
    rows = [
        (at, groups.setdefault(tuple(members), len(groups)), gain, settled, behind)
        for (behind, at, gain, settled), members in sorted(alike.items())
    ]
    aheads = np.zeros((len(groups), len(states)), bool)
    for members, group in groups.items():
        aheads[group, list(members)] = True
    frames, in_groups, gains, final, behinds = map(np.array, zip(*rows, strict=True))
    return Moves(frames, in_groups, gains, final, behinds, aheads)
