"""Puts a page's lines in reading order, names them, and tells its screens or games apart."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from bowlingqt.formats.read.photo.board import FRAME, Band, Board
from bowlingqt.formats.read.photo.captions import Caption, Captions
from bowlingqt.formats.read.photo.found_lines import FoundLine
from bowlingqt.formats.read.photo.line_names import Placed, margin_words, name_above, name_beside
from bowlingqt.formats.read.photo.pixels import moved
from bowlingqt.formats.read.photo.readings import PhotoLine
from bowlingqt.formats.read.photo.strips import corners_of, strip_of
from bowlingqt.formats.read.photo.text_reader import Word

WELL_READ = 0.97
"""Unless all names are read with this confidence, they are read again."""


def arranged(lines: Sequence[FoundLine], words: Sequence[Word]) -> Iterator[PhotoLine]:
    grid = -1
    for stack in _stacks(lines):
        seen: list[str] = []
        for at, (line, (name, left)) in enumerate(zip(stack, _names(stack, words), strict=True)):
            # Apps give every line a header, so one begins a game only after several lines.
            headed = line.board.anchor.header and all(x.board is not line.board for x in stack[:at])
            several = len(seen) > 1 and stack[at - 1].board is stack[at - 2].board
            if at == 0 or (name and name in seen) or (headed and several):
                grid, seen = grid + 1, []
            seen.append(name)
            game, handicap, doubts, *_ = line.verdict
            corners, strip = corners_of(line, left), strip_of(line, left)
            yield PhotoLine(game, doubts, name, corners, strip, grid, handicap or None)


def _middle(line: FoundLine) -> complex:
    return complex(moved(line.board.matrix, complex(line.borders.mean(), line.band.middle)))


def _seen_from(line: FoundLine, other: FoundLine) -> complex:
    """Where the other's middle is on this line's board."""
    return complex(line.board.from_picture(np.array(_middle(other))))


def _stacks(lines: Sequence[FoundLine]) -> list[list[FoundLine]]:
    """The lines that stand under each other, from the left."""
    stacks: list[list[FoundLine]] = []
    for line in sorted(lines, key=lambda line: _middle(line).imag):
        for stack in stacks:
            if stack[-1].borders[0] < _seen_from(stack[-1], line).real < stack[-1].borders[-1]:
                stack.append(line)
                break
        else:
            stacks.append([line])
    return sorted(stacks, key=lambda stack: _middle(stack[0]).real)


def _names(stack: list[FoundLine], words: Sequence[Word]) -> list[tuple[str, float]]:
    """Each line's name, and where its strip begins. Names are all beside or all above."""
    placed: list[Placed] = []
    beside: list[Caption | None] = []
    for board, group in groupby(stack, lambda line: line.board):
        lines, captions = list(group), Captions(board, words)
        for line in lines:
            before = stack[len(placed) - 1]
            ceiling = _seen_from(line, before).imag + before.band.height / 2 if placed else -np.inf
            placed.append(Placed(captions, line.borders, line.band, ceiling))
        beside += _names_beside(board, placed[-len(lines) :])
    above = [name_above(line) for line in placed]
    if any(beside) and sum(map(bool, beside)) >= sum(map(bool, above)):
        # As far left for all, so that a name that was not read can be seen.
        pairs = list(zip(stack, beside, strict=True))
        reach = max(FRAME, *(line.borders[0] - name.left for line, name in pairs if name))
        return [(name.text if name else "", line.borders[0] - reach) for line, name in pairs]
    if sum(map(bool, above)) <= len(stack) / 2:  # A title.
        above = [None] * len(stack)
    return [(x.text if x else "", line.borders[0]) for line, x in zip(stack, above, strict=True)]


def _names_beside(board: Board, lines: list[Placed]) -> list[Caption | None]:
    names = [name_beside(line) for line in lines]
    if all(name and len(name.text) > 1 and name.confidence >= WELL_READ for name in names):
        return names
    band = Band(min(line.band.top for line in lines), max(line.band.bottom for line in lines))
    captions = Captions(board, margin_words(board, lines[0].borders[0], band))
    again = [name_beside(line._replace(captions=captions)) for line in lines]
    return [
        max(filter(None, pair), key=lambda x: x.confidence**8 * len(x.text), default=None)
        for pair in zip(names, again, strict=True)
    ]
