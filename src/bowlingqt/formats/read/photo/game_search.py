"""The legal game that best explains a line's marks and running scores, and by how much.

The search is exact. Between two frames its state is the next two balls and the running score,
and it goes once from each end, which gives the best game through every way to bowl each frame.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import FRAMES, PERFECT_FRAME, PERFECT_GAME, TENTH, Rules
from bowlingqt.formats.read.photo.frame_table import Moves, frame_table, moves
from bowlingqt.formats.read.photo.pixels import Array

MOST_HANDICAP = 150
SCORES = PERFECT_GAME + MOST_HANDICAP + 1
HANDICAP_COST = 6.0
"""Costs and margins are natural logarithms of odds."""
BALL_COST = 0.05
"""So that where nothing can be seen, nothing is bowled."""
NEVER = np.float32(-1e9)


class Evidence(NamedTuple):
    """How well each frame's cells agree with all that they might hold, as logarithms."""

    marks: Sequence[Array]
    """An item for each frame of the frame table."""
    scores: Array
    """Frames × SCORES."""
    no_score: Array
    """For each frame, that its score is not shown."""
    total: Array
    """For each of the SCORES, that the game has come to it."""


class Choice(NamedTuple):
    game: Game
    handicap: int
    picks: list[int]
    """Each frame's place in the frame table."""
    margins: list[float]
    """How far behind is the best game that has another frame there."""


def best_game(evidence: Evidence, rules: Rules, handicap_cost: float = HANDICAP_COST) -> Choice:
    steps = [moves(rules, frame == TENTH) for frame in range(FRAMES)]
    worths = [_worth(evidence, rules, frame) for frame in range(FRAMES)]
    states = steps[0].aheads.shape[1]

    # From the end: the best that each move, from each score before it, can lead to.
    onward: list[Array] = []
    later = np.tile(evidence.total.astype(np.float32), (states, 1))
    for step, worth in zip(reversed(steps), reversed(worths), strict=True):
        by_group = np.array([later[members].max(0) for members in step.aheads])
        onward.insert(0, _shifted(by_group[step.groups] + worth, step.gains))
        later = _best_by(step.behind, onward[0], states)

    start = np.full(SCORES, NEVER)
    start[: MOST_HANDICAP + 1] = max(float(NEVER), -handicap_cost)
    start[0] = 0
    earlier = np.tile(start, (states, 1))
    margins = []
    for frame, (step, worth) in enumerate(zip(steps, worths, strict=True)):
        before = earlier[step.behind]
        through = _best_by(step.frames, (before + onward[frame]).max(1), step.frames.max() + 1)
        second, first = np.sort(through)[-2:]
        margins.append(float(first - second))
        by_group = _best_by(step.groups, _shifted(before, -step.gains) + worth, len(step.aheads))
        earlier = np.array([by_group[groups].max(0, initial=NEVER) for groups in step.aheads.T])

    handicap = int((later.max(0) + start).argmax())
    picks = _followed(steps, onward, handicap)
    frames = (frame_table(rules, at == TENTH).frames[pick] for at, pick in enumerate(picks))
    return Choice(Game(tuple(frames)), handicap, picks, margins)


def _worth(evidence: Evidence, rules: Rules, frame: int) -> Array:
    """Moves × the score after them: how well the frame's two cells agree."""
    step, table = moves(rules, frame == TENTH), frame_table(rules, frame == TENTH)
    balls = np.array([len(one.balls) for one in table.frames])
    shown, none = evidence.scores[frame], evidence.no_score[frame]
    # Some screens show a score that still waits for its bonus, and some don't.
    scores = np.array([np.full(SCORES, none), np.maximum(shown, none), shown], np.float32)
    kinds = (balls[step.frames] > 0).astype(int) + step.settled
    marks = (evidence.marks[frame] - BALL_COST * balls).astype(np.float32)
    worth: Array = scores[kinds] + marks[step.frames, None]
    return worth


def _shifted(rows: Array, by: Array) -> Array:
    """Each row moved to the left by its own amount."""
    padded = np.pad(rows, ((0, 0), (PERFECT_FRAME, PERFECT_FRAME)), constant_values=NEVER)
    windows = np.lib.stride_tricks.sliding_window_view(padded, SCORES, 1)
    shifted: Array = windows[np.arange(len(rows)), PERFECT_FRAME + by]
    return shifted


def _best_by(keys: Array, rows: Array, count: int) -> Array:
    """For each key up to a count, the highest values of the rows that have it."""
    order = np.argsort(keys, kind="stable")
    present, starts = np.unique(keys[order], return_index=True)
    best = np.full((count, *rows.shape[1:]), NEVER)
    if rows.ndim == 1:
        best[present] = np.maximum.reduceat(rows[order], starts)
    else:
        for key, members in zip(present, np.split(rows[order], starts[1:]), strict=True):
            best[key] = members.max(0)
    return best


def _followed(steps: Sequence[Moves], onward: Sequence[Array], score: int) -> list[int]:
    picks = []
    allowed = np.ones(steps[0].aheads.shape[1], bool)
    for step, values in zip(steps, onward, strict=True):
        move = np.where(allowed[step.behind], values[:, score], -np.inf).argmax()
        picks.append(int(step.frames[move]))
        score += step.gains[move]
        allowed = step.aheads[step.groups[move]]
    return picks
