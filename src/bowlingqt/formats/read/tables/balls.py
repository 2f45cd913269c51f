"""A row's balls as a game, whichever way the table holds them."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import product
from math import prod
from operator import itemgetter

from bowlingqt.domain.game.game import BOXES, Game
from bowlingqt.domain.game.rules import FRAMES, TENTH, Rules
from bowlingqt.formats.plain import unguarded
from bowlingqt.formats.problems import Kind, Problem
from bowlingqt.formats.read.known_frames import KnownFrames
from bowlingqt.formats.read.lines import read_balls
from bowlingqt.formats.read.mending import mended
from bowlingqt.formats.read.tables import frames
from bowlingqt.formats.read.tables.cells import ERRORS, NOTHING
from bowlingqt.formats.read.tables.frames import Hand, Reading
from bowlingqt.formats.read.tables.meaning import Meaning, Role

Cells = Sequence[str]
Bowled = tuple[Game, tuple[Problem, ...]]
"""A game as mended, and its problems, which lack their line number and bowler as yet."""
Check = Callable[[Cells, Game], bool]
"""Whether a game agrees with the scores in its row."""
_Pick = Callable[[Cells], tuple[str, ...]]
_Read = Callable[[tuple[str, ...]], Reading]

BLANK = -1
"""Each row is given a blank last cell, which stands for any column that the table lacks."""
_MOST_TRIALS = 256
_FRAMES_KEPT = 8192
_NO_BALLS = frozenset(("", "n/a", "N/A", "NA", "NaN", "nan", "null", "NULL", "None"))


def picker(places: Sequence[int]) -> Callable[[Cells], tuple[str, ...]]:
    if len(places) > 1:
        return itemgetter(*places)
    if places:
        return lambda cells: (cells[places[0]],)
    return lambda _: ()


class FrameColumns:
    """A column a frame, or a column a ball."""

    def __init__(
        self, places: dict[Meaning, int], sample: Sequence[Cells], typed: bool, agrees: Check
    ) -> None:
        def of(role: Role, frame: int) -> list[int]:
            found = [places.get(Meaning(role, frame, ball), BLANK) for ball in (1, 2, 3)]
            while found and found[-1] == BLANK:
                found.pop()
            return found

        def balls(frame: int) -> list[int]:
            whole = places.get(Meaning(Role.FRAME, frame))
            return of(Role.BALL, frame) or ([] if whole is None else [whole])

        numbers = range(1, FRAMES + 1)
        held = [balls(frame) or [BLANK] for frame in numbers]
        held[TENTH] += balls(FRAMES + 1) + balls(FRAMES + 2)
        hand = frames.hand_of(
            (row[each[0]] for row in sample for each in held[:TENTH] if len(each) == 1), typed
        )
        self._agrees = agrees
        self.cells = picker([at for each in held for at in each])
        self._frames = []
        self._readers: dict[Rules, list[tuple[_Pick, _Read]]] = {}
        for frame, own in zip(numbers, held, strict=True):
            left, splits = of(Role.LEFT, frame), of(Role.SPLIT, frame)
            apart = bool(of(Role.BALL, frame))
            read = partial(_frame_reader, hand, frame == FRAMES, apart, len(own), len(left))
            self._frames.append((picker(own + left + splits), read))

    def read(self, row: Cells, rules: Rules) -> Bowled | None:
        if _NO_BALLS.issuperset(self.cells(row)):
            return None
        if not (readers := self._readers.get(rules)):
            readers = self._readers[rules] = [(pick, made(rules)) for pick, made in self._frames]
        readings = [read(pick(row)) for pick, read in readers]
        return _game_of(readings, partial(self._agrees, row))


class RollColumns:
    """Columns numbered through the game: the balls one after another, or the sheet's 21 boxes."""

    def __init__(self, places: dict[Meaning, int], sample: Sequence[Cells], rules: Rules) -> None:
        rolls = sorted((each.number, at) for each, at in places.items() if each.role is Role.ROLL)
        self.cells = picker([at for _, at in rolls])
        rows = [self.cells(row) for row in sample]
        self._way = max(
            (_in_boxes, _in_a_row),
            key=lambda way: sum(not way(cells, rules)[1] for cells in rows),
        )

    def read(self, row: Cells, rules: Rules) -> Bowled | None:
        cells = self.cells(row)
        return self._way(cells, rules) if any(cells) else None


def _in_boxes(cells: Cells, rules: Rules) -> Bowled:
    boxes = [cells[2 * at : 2 * at + 2] for at in range(TENTH)] + [cells[2 * TENTH :]]
    return _game_of([frames.from_balls(box, rules, at == TENTH) for at, box in enumerate(boxes)])


def _in_a_row(cells: Cells, rules: Rules) -> Bowled:
    words = [word for word in map(frames.ball_word, cells) if word]
    entry = mended("", words, [0] * (len(words) + 2), rules)
    return entry.line.game, tuple(
        problem
        for problem in entry.problems
        if problem.kind is not Kind.TOO_MANY_BALLS or {*problem.values} - frames.FILLERS
    )


class GameCells:
    """A whole game in one cell."""

    def __init__(self) -> None:
        self._known = KnownFrames()

    def read(self, cell: str, rules: Rules, finished: bool) -> Bowled | None:
        text = unguarded(cell)
        if known := self._known.game(text, rules):
            return known, ()
        if not text or (finished and text.lower() in NOTHING - ERRORS):
            return None
        entry = read_balls("", text[:1000], 0, rules, finished=finished)
        if not entry.problems:
            self._known.learn(text, entry.line.game)
            return entry.line.game, ()
        if len(boxes := re.findall(r"[^][\s,;]+", text[:1000])) == len(BOXES):
            game, problems = _in_boxes(boxes, rules)  # A strike's second box may be filled.
            if not problems:
                return game, ()
        parts = next((each for each in map(text.split, "|;,") if len(each) == FRAMES), None)
        if parts:
            hand = frames.hand_of(parts[:TENTH], typed=False)
            game, problems = _game_of(
                [frames.from_cell(part, hand, rules, at == TENTH) for at, part in enumerate(parts)]
            )
            if not problems:
                return game, ()
        return entry.line.game, entry.problems


@lru_cache(maxsize=16)
def _frame_reader(
    hand: Hand, tenth: bool, apart: bool, balls: int, left: int, rules: Rules
) -> _Read:
    """Reads a frame's cells: so many of balls, so many of pins left, and then those of splits."""

    @lru_cache(maxsize=_FRAMES_KEPT)
    def read(cells: tuple[str, ...]) -> Reading:
        own = cells[:balls]
        if apart:
            reading = frames.from_balls(own, rules, tenth)
        else:
            reading = frames.from_cell(" ".join(filter(None, own)), hand, rules, tenth)
        if reading.fault or len(cells) == balls:
            return reading
        return frames.with_pins(reading, cells[balls : balls + left], cells[balls + left :])

    return read


def _game_of(readings: list[Reading], agrees: Callable[[Game], bool] | None = None) -> Bowled:
    made, faults, _, _ = zip(*readings, strict=True)
    if not any(faults):
        return Game(made), ()
    choices = [each.choices if each.fault else (each.frame,) for each in readings]
    if agrees and prod(map(len, choices)) <= _MOST_TRIALS:
        # Unclear cells are recovered where the row's scores leave one way to read them.
        games = [game for game in map(Game, product(*choices)) if agrees(game)]
        if len(games) == 1:
            return games[0], ()
    first_short = faults.index(Kind.TOO_FEW_BALLS) if Kind.TOO_FEW_BALLS in faults else None
    return Game(made), tuple(
        Problem(each.fault, frame=at, values=each.values)
        for at, each in enumerate(readings)
        if each.fault and (each.fault is not Kind.TOO_FEW_BALLS or at == first_short)
    )
