"""What is worth a cheer: a turkey, a clean game, a personal best and a 300."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from bowlingqt.domain.game.game import Box, Game
from bowlingqt.domain.game.notation import OWED
from bowlingqt.domain.game.rules import PERFECT_GAME, TENTH, Rules
from bowlingqt.domain.sheet.record import Line, name_key
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.totals import series_lines

TURKEY = 3


class Feat(Enum):
    PERFECT = auto()
    PERSONAL_BEST = auto()
    CLEAN = auto()


class Mark(NamedTuple):
    """What the book has of a bowler from before tonight."""

    average: int | None = None
    best: int | None = None


Marks = Mapping[tuple[str, Rules], Mark]
"""By `mark_key`."""


def mark_key(line: Line) -> tuple[str, Rules]:
    return name_key(line.name), line.game.rules


def usual_average(line: Line, marks: Marks) -> int | None:
    """The one behind the handicap, or else the book's."""
    return marks.get(mark_key(line), Mark()).average if line.average is None else line.average


def turkeys(game: Game) -> list[list[Box]]:
    """Each run of three strikes or more.

    >>> [len(run) for run in turkeys(Game.of([10] * 4 + [9, 0] + [10] * 2))]
    [4]
    """
    if sum(frame.strike for frame in game.frames) < TURKEY and not game.frames[TENTH].strike:
        return []
    # A frame that is not finished parts the strikes on either side of it.
    words = [frame.marks + OWED * (not frame.finished) for frame in game.frames]
    runs = list(re.finditer(f"X{{{TURKEY},}}", "".join(words)))
    boxes = [
        Box(at, ball) for at, word in enumerate(words if runs else ()) for ball in range(len(word))
    ]
    return [boxes[run.start() : run.end()] for run in runs]


def strikes_just_bowled(sheet: Sheet) -> tuple[Line, int] | None:
    """The line and the length of a turkey, or more, that the last ball has made."""
    line_id, frame = sheet.bowled[-1] if sheet.bowled else (None, 0)
    for line in sheet.lines:
        if line.id == line_id and not line.game.simulated:
            last = Box(frame, len(line.game.frames[frame].balls) - 1)
            return next(((line, len(run)) for run in turkeys(line.game) if run[-1] == last), None)
    return None


def feats_of(sheet: Sheet, row: int, marks: Marks) -> list[Feat]:
    """Of a finished game, the greatest first. A first game is no personal best."""
    line = sheet.lines[row]
    if not line.enters_averages:
        return []
    *earlier, _ = series_lines(sheet, row)
    rules, before = line.game.rules, marks.get(mark_key(line))
    totals = [x.total for x in earlier if x.enters_averages and x.game.rules == rules]
    best = before and before.best is not None and line.total > max(before.best, *totals, 0)
    clean, perfect = line.game.clean, line.total == PERFECT_GAME
    done = {Feat.PERFECT: perfect, Feat.PERSONAL_BEST: best, Feat.CLEAN: clean and not perfect}
    return [feat for feat in Feat if done[feat]]
