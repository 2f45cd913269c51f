"""The one scorer."""

from collections.abc import Sequence
from itertools import pairwise

from bowlingqt.domain.game.frame import Frame
from bowlingqt.domain.game.rules import PERFECT_FRAME

Ahead = tuple[int, ...]
"""The counts of the next balls, two at most, up to the first ball still owed."""


def score_frame(frame: Frame, ahead: Ahead) -> tuple[int, Ahead]:
    """A frame's own score given the balls after it, and the balls ahead of the frame before."""
    bonus, counts = frame.bonus, frame.counts
    pins = frame.pins + sum(ahead[:bonus]) if bonus else frame.pins
    # Bonuses stop at a gap.
    if len(counts) == 2 or not frame.finished:
        return pins, counts
    return pins, (counts + ahead)[:2]


def frame_scores(frames: Sequence[Frame]) -> list[int]:
    """What each frame adds to the game, with its bonus so far."""
    scores = []
    ahead: Ahead = ()
    for frame in reversed(frames):
        pins, ahead = score_frame(frame, ahead)
        scores.append(pins)
    scores.reverse()
    return scores


def settled_frames(frames: Sequence[Frame]) -> int:
    """How many frames, from the first, have a running score that no ball to come can change."""
    settled = len(frames)
    ahead: Ahead = ()
    for index, frame in reversed(list(enumerate(frames))):
        if not frame.finished or len(ahead) < frame.bonus:
            settled = index
        _, ahead = score_frame(frame, ahead)
    return settled


def may_be_running(scores: Sequence[int]) -> bool:
    """Whether each of these adds what one frame can to the one before, from the first frame on.

    >>> may_be_running([20, 39, 39]), may_be_running([20, 19]), may_be_running([31])
    (True, False, False)
    """
    return all(0 <= later - score <= PERFECT_FRAME for score, later in pairwise([0, *scores]))
