"""Every way a frame can be written, and how frames follow each other, as the domain has it."""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from bowlingqt.domain.game.ball import FOUL, Ball
from bowlingqt.domain.game.frame import Frame, frame_of
from bowlingqt.domain.game.notation import MISS
from bowlingqt.domain.game.rules import Rules
from bowlingqt.domain.game.scoring import Ahead, score_frame
from bowlingqt.formats.read.photo.pixels import Array
from bowlingqt.formats.read.photo.spelling import Spellings

LOST_MISS = 0.01
"""How likely a miss is to leave its box empty, against showing a dash."""
UNUSUAL = 0.7
"""The same for a miss shown as 0, a foul, and a no-tap strike shown as its count."""


class FrameTable(NamedTuple):
    frames: list[Frame]
    """Finished or not, and with fouls."""
    spellings: Spellings
    weights: Array
    """Spellings × frames: how likely each frame is to be written so."""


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


def _ways(frame: Frame) -> list[tuple[str, float]]:
    each = []
    for shot in frame.shots:
        if shot.mark == "0":
            each.append([(MISS, 1), ("0", UNUSUAL), ("", LOST_MISS)])
        elif shot.strike and shot.ball.pins < shot.worth:
            each.append([(str(shot.ball.pins), UNUSUAL)])
        else:
            each.append([(shot.mark, UNUSUAL if shot.ball.foul else 1)])
    return [
        ("".join(mark for mark, _ in way), float(np.prod([weight for _, weight in way])))
        for way in product(*each)
    ]


@cache
def frame_table(rules: Rules, tenth: bool) -> FrameTable:
    frames = [frame_of(rules, tenth)]
    for frame in frames:
        if frame.rack:
            frames.extend(map(frame.bowl, [*map(Ball, range(frame.rack.pins + 1)), FOUL]))
    ways = [_ways(frame) for frame in frames]
    texts = sorted({text for written in ways for text, _ in written})
    index = {text: at for at, text in enumerate(texts)}
    weights = np.zeros((len(texts), len(frames)), np.float32)
    for at, written in enumerate(ways):
        for text, weight in written:
            weights[index[text], at] += weight
    return FrameTable(frames, Spellings(texts), weights)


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
