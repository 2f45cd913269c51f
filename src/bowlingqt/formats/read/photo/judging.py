"""Weighs a row of marks against a row of running scores: the game, its doubts, and its fit."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from bowlingqt.domain.game.frame import Frame, frame_of
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import FRAMES, TENTH, Rules
from bowlingqt.formats.read.photo.cell_reader import Cell
from bowlingqt.formats.read.photo.frame_table import frame_table
from bowlingqt.formats.read.photo.game_search import (
    HANDICAP_COST,
    SCORES,
    Choice,
    Evidence,
    best_game,
)
from bowlingqt.formats.read.photo.pixels import Array
from bowlingqt.formats.read.photo.spelling import Spellings
from bowlingqt.formats.read.photo.symbols import OTHER, PLAIN

MISREAD = 5e-4
"""The chance that a cell holds something that it was not taken for at all."""
HIDDEN = 0.01
"""The same for a cell that shows no marks or digits, but something else."""
SECOND_MISREAD = 0.01
"""The same for the second opinion."""
AGREES = 0.03
"""A cell agrees with a game if it has at least this chance of holding what the game says."""
PLAINLY = 0.3
"""And with this chance it speaks for the game."""
SURE_MARGIN = 3.5
UNCHECKED_MARGIN = 4.5
"""For marks that neither running scores nor a total bear out."""
LEAST_GONE = 3
"""So many empty cells before the first running score are the screen's way, and not glare."""
SCORED_IN_PLAY = 5.0
"""A tenth with a score has more likely lost a dash than been photographed between two balls."""
MADE_UP_START = 3
"""Any game can be moved a frame on, after two misses that were not seen. This is the price."""
OTHER_TOTAL_COST = 2.5
"""Low, since a total may have a handicap in it, or be a series'."""
_SCORES = Spellings([*map(str, range(SCORES)), ""])


class Verdict(NamedTuple):
    game: Game
    handicap: int
    doubts: frozenset[int]
    marks_agreeing: int
    scores_agreeing: int
    """How many cells that are not empty speak for the game."""
    against: int
    """How many show something else."""
    likelihood: float

    @property
    def fit(self) -> float:
        """Higher for the better reading of the same part of a picture."""
        agreeing = self.marks_agreeing + self.scores_agreeing
        made_up = 0 in self.doubts and self.game.begun and not self.game.gains[0]
        unusual = bool(self.handicap) + MADE_UP_START * made_up
        return agreeing - self.against + self.likelihood / FRAMES - unusual


def marks_chances(cells: Sequence[Cell], rules: Rules) -> list[Array]:
    """For each cell, the chance of each frame of the frame table."""
    chances: list[Array] = []
    for some, tenth in ((cells[:TENTH], False), (cells[TENTH:], True)):
        table = frame_table(rules, tenth)
        chances.extend(table.spellings.chances(np.array([c.steps for c in some])) @ table.weights)
    return chances


def judge(
    marks: Sequence[Cell],
    scores: Sequence[Cell] | None,
    totals: Collection[int],
    rules: Rules,
    covered: Collection[int] = (),
) -> Verdict:
    """`totals` are the numbers that stand after the tenth frame.

    `covered` are the frames that something may be in front of.
    """
    of_marks, written = _weighed_marks(marks, rules)
    of_scores, shown = _weighed_scores(scores)
    # Some screens show the latest scores only.
    gone = _blank_start(scores)
    of_scores[:gone], shown[:gone] = 1, 0
    scored = [scores is None or scores[at].text.isdigit() for at in range(FRAMES)]
    if scores and scored[TENTH]:
        written[TENTH] -= SCORED_IN_PLAY * _in_play(frame_table(rules, True).frames)
    final = np.where(np.isin(np.arange(SCORES), list(totals)), 0, -OTHER_TOTAL_COST)
    evidence = Evidence(written, shown[:, :-1], shown[:, -1], final)
    choice = best_game(evidence, rules, HANDICAP_COST if scores else np.inf)

    mark_fits = np.array([each[pick] for each, pick in zip(of_marks, choice.picks, strict=True)])
    score_fits = _score_fits(choice, of_scores)
    doubts = (np.minimum(mark_fits, score_fits) < AGREES) | (np.array(choice.margins) < SURE_MARGIN)
    doubts |= _unchecked(choice, scores is not None, totals, covered)
    # Without the first scores, a handicap could be any misread ball.
    doubts[:gone] |= bool(choice.handicap) | (np.array(choice.margins[:gone]) < UNCHECKED_MARGIN)
    # A frame in play that has a score may be finished, with a dash too faint to read.
    doubts |= _in_play(choice.game.frames) & scored
    marks_for, marks_against = _votes(marks, mark_fits)
    scores_for, scores_against = _votes(scores, score_fits) if scores else (0, 0)
    seen = (mark_fits >= AGREES) | ((score_fits >= AGREES) & (scores is not None))
    return Verdict(
        _seen_part(Game(tuple(map(_ringed, choice.game.frames, marks))), seen),
        choice.handicap,
        frozenset(np.flatnonzero(doubts).tolist()),
        marks_for,
        scores_for,
        marks_against + scores_against,
        float(np.log(np.maximum(np.r_[mark_fits, score_fits], AGREES)).sum()),
    )


def _in_play(frames: Sequence[Frame]) -> Array:
    return np.array([bool(frame.balls) and not frame.finished for frame in frames])


def _weighed_marks(cells: Sequence[Cell], rules: Rules) -> tuple[list[Array], list[Array]]:
    """For each cell, the chances of each frame, and those as evidence with any second opinion."""
    chances = marks_chances(cells, rules)
    logs = [_logs(*pair) for pair in zip(chances, cells, strict=True)]
    for at, cell in enumerate(cells):
        if cell.digits is not None:
            table = frame_table(rules, at == TENTH)
            second = table.digits.chances(cell.digits[None])[0] @ table.digit_weights
            logs[at] += np.log(second + SECOND_MISREAD)
    return chances, logs


def _weighed_scores(cells: Sequence[Cell] | None) -> tuple[Array, Array]:
    """For each cell, the chances of each score and last of none, and those as evidence."""
    if cells is None:
        return np.ones((FRAMES, SCORES + 1)), np.zeros((FRAMES, SCORES + 1))
    chances = _SCORES.chances(np.array([cell.steps for cell in cells]))
    logs = np.array([_logs(*pair) for pair in zip(chances, cells, strict=True)])
    for at, cell in enumerate(cells):
        if cell.digits is not None:
            second = _SCORES.chances(cell.digits[None])[0, :-1]
            logs[at, :-1] += np.log1p(second / SECOND_MISREAD)
            chances[at, :-1] = np.maximum(chances[at, :-1], second)
    return chances, logs


def _blank_start(scores: Sequence[Cell] | None) -> int:
    """How many cells are empty before the first score, if so many are no accident."""
    blank = next((at for at, cell in enumerate(scores or ()) if cell.text), 0)
    return blank if blank >= LEAST_GONE else 0


def _seen_part(game: Game, seen: Array) -> Game:
    """The game without last frames that only a total, or nothing, speaks for."""
    length = max(np.flatnonzero(seen).tolist(), default=-1) + 1
    return game.with_balls(frame.balls * (at < length) for at, frame in enumerate(game.frames))


def _logs(chances: Array, cell: Cell) -> Array:
    logs: Array = np.log(chances + MISREAD + HIDDEN * cell.steps[:, PLAIN.index(OTHER)].max())
    return logs


def _score_fits(choice: Choice, of_scores: Array) -> Array:
    fits = []
    for frame, (score, chances) in enumerate(zip(choice.game.scores, of_scores, strict=True)):
        shown = 0 if score is None else chances[score + choice.handicap]
        fits.append(shown if frame < choice.game.settled else max(shown, chances[-1]))
    return np.array(fits)


def _unchecked(
    choice: Choice, running: bool, totals: Collection[int], covered: Collection[int]
) -> Array:
    """The frames to doubt because no score shows that the game ends as it was read."""
    game, doubts = choice.game, np.zeros(FRAMES, bool)
    so_far = {sum(game.gains[:frames]) for frames in range(game.settled, FRAMES + 1)}
    borne_out = any(score + added in totals for score in so_far for added in (0, choice.handicap))
    higher = max(totals, default=0) > min(so_far) + choice.handicap
    hidden = max(covered, default=-1) >= game.newest_frame
    if not running and not borne_out:
        doubts = np.array(choice.margins) < UNCHECKED_MARGIN
        doubts[max(0, game.length - 1)] = True
    elif not game.finished and not borne_out and (higher or hidden):
        doubts[game.newest_frame] = True  # Glare may have emptied the last frames.
    return doubts


def _votes(cells: Sequence[Cell], fits: Array) -> tuple[int, int]:
    legible = np.array([bool(cell.text) and OTHER not in cell.text for cell in cells])
    return int((legible & (fits >= PLAINLY)).sum()), int((legible & (fits < AGREES)).sum())


def _ringed(frame: Frame, cell: Cell) -> Frame:
    """The frame with a split for each ring round a count that can leave one."""
    ringed = {(at, mark) for at, mark in enumerate(cell.text) if at in cell.rings}
    balls = (
        shot.rack.fitted(shot.ball._replace(split=(at, shot.mark) in ringed))
        for at, shot in enumerate(frame.shots)
    )
    return frame_of(frame.rules, frame.tenth, tuple(balls))


def unchecked_counts(game: Game) -> Iterator[int]:
    """The frames where one wrong digit would change no score, as in most spares."""
    for at, frame in enumerate(game.frames):
        bonus_of_last = at > 0 and game.frames[at - 1].spare and game.frames[at - 1].bonus
        waiting = at >= game.settled and frame.balls
        if waiting or (any(shot.spare for shot in frame.shots[1 + bool(bonus_of_last) :])):
            yield at
