"""Puts a page's lines in reading order, names them, and tells its screens or games apart."""

from collections.abc import Iterator, Sequence

import numpy as np

from bowlingqt.formats.read.photo.board import FRAME
from bowlingqt.formats.read.photo.board_reader import FoundLine
from bowlingqt.formats.read.photo.captions import Caption, Captions
from bowlingqt.formats.read.photo.pixels import moved
from bowlingqt.formats.read.photo.readings import PhotoLine
from bowlingqt.formats.read.photo.strips import corners_of, strip_of
from bowlingqt.formats.read.photo.text_reader import Word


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
    captions = {board: Captions(board, words) for board in {line.board for line in stack}}
    beside: list[Caption | None] = []
    above: list[Caption | None] = []
    for at, line in enumerate(stack):
        text, ceiling = captions[line.board], -np.inf
        if at:
            ceiling = _seen_from(line, stack[at - 1]).imag + stack[at - 1].band.height / 2
        beside.append(text.name_beside(line.borders[0], line.band))
        above.append(text.name_above(line.borders, line.rows[0].band.top, ceiling))
    if any(beside) and sum(map(bool, beside)) >= sum(map(bool, above)):
        # As far left for all, so that a name that was not read can be seen.
        pairs = list(zip(stack, beside, strict=True))
        reach = max(FRAME, *(line.borders[0] - name.left for line, name in pairs if name))
        return [(name.text if name else "", line.borders[0] - reach) for line, name in pairs]
    if sum(map(bool, above)) <= len(stack) / 2:  # A title.
        above = [None] * len(stack)
    return [(x.text if x else "", line.borders[0]) for line, x in zip(stack, above, strict=True)]
