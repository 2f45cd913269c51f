"""All the lines of an upright picture, from whichever anchors lead to them."""

from collections.abc import Callable, Sequence

import numpy as np

from bowlingqt.domain.game.rules import Rules
from bowlingqt.formats.read.photo.anchors import Anchor, headers, score_rows
from bowlingqt.formats.read.photo.board import Board
from bowlingqt.formats.read.photo.board_reader import BoardReader, FoundLine, all_sure, total_fit
from bowlingqt.formats.read.photo.captions import Captions
from bowlingqt.formats.read.photo.pixels import Array, Canvas, moved
from bowlingqt.formats.read.photo.text_reader import Word

MOST_HEADERS = 24
MOST_IN_VAIN = 3
"""So many rows of scores may lead to nothing new before the rest are given up."""
FIRST_FRAMES = 3
"""How many guesses are tried at which frame a row of scores begins with."""
FULL_ROW = 7
"""Fewer numbers often rise by chance, so they are tried only where nothing else was found."""
FEW_DOUBTS = 2
"""A line with no more is not looked for again from its own scores."""
PARTLY, MOSTLY = 0.4, 0.9


def find_lines(
    canvas: Canvas, words: Sequence[Word], rules: Rules, step: Callable[[float], object]
) -> list[FoundLine]:
    numbered = headers(words)[:MOST_HEADERS]

    readers: dict[Board, BoardReader] = {}

    def read(anchor: Anchor) -> list[FoundLine]:
        board = Board(canvas, anchor, numbered)
        readers[board] = BoardReader(board, Captions(board, words), rules)
        return readers[board].lines()

    lines: list[FoundLine] = []
    for done, header in enumerate(numbered, 1):
        lines = _merged(lines, read(header))
        step(done / (len(numbered) + 1))
    in_vain = 0
    unread = [word for word in words if not _within_sure_lines(word, lines)]
    for guesses in score_rows(unread):
        if in_vain == MOST_IN_VAIN:
            break
        if any(np.isin(guesses[0].places, header.places).any() for header in numbered):
            continue
        if lines and len(guesses[0].frames) < FULL_ROW:
            continue
        known = [line for line in lines if _covers(line, guesses[0].places)]
        if any(len(line.verdict.doubts) <= FEW_DOUBTS for line in known):
            continue
        best: list[FoundLine] = []
        for anchor in guesses[: 1 if known else FIRST_FRAMES]:
            found = read(anchor)
            if not any(_covers(line, anchor.places) for line in found):
                break  # The row is a team's, or no scores at all.
            best = max(best, found, key=total_fit) if best else found
            if any(map(_begins_plainly, best)):
                break
        before, lines = total_fit(lines), _merged(lines, best)
        in_vain += total_fit(lines) < before + 1
    return [_wary_of_shift(readers[line.board].confirmed(line)) for line in lines]


def _within_sure_lines(word: Word, lines: Sequence[FoundLine]) -> bool:
    return any(_covers(line, word.places, MOSTLY) for line in lines if not line.verdict.doubts)


def _begins_plainly(line: FoundLine) -> bool:
    """Whether the line shows that its board's first frame is the game's."""
    return not line.verdict.doubts and not line.verdict.handicap


def _wary_of_shift(line: FoundLine) -> FoundLine:
    """Without frames' numbers, a game whose start is cut off looks unfinished, with a handicap."""
    verdict = line.verdict
    if not line.board.anchor.header and verdict.handicap and not verdict.game.finished:
        return line._replace(verdict=verdict._replace(doubts=verdict.doubts | {0}))
    return line


def _covers(line: FoundLine, points: Array, share: float = PARTLY) -> bool:
    places, band = line.board.from_picture(points), line.band
    across = (places.real > line.borders[0]) & (places.real < line.borders[-1])
    return bool((across & (places.imag > band.top) & (places.imag < band.bottom)).mean() > share)


def _middles(line: FoundLine) -> Array:
    points = [line.borders[1:-1] + 1j * row.band.middle for row in line.rows]
    found: Array = moved(line.board.matrix, np.array(points))
    return found


def _merged(lines: list[FoundLine], more: list[FoundLine]) -> list[FoundLine]:
    """Where two readings are of one row, the better stays."""
    for line in more:
        same = [any(_covers(old, row) for row in _middles(line)) for old in lines]
        rivals = [old for old, is_same in zip(lines, same, strict=True) if is_same]
        if all_sure(rivals) and all(old.verdict.game.finished for old in rivals):
            continue
        if not rivals or line.verdict.fit > total_fit(rivals) + 0.5:
            lines = [old for old, is_same in zip(lines, same, strict=True) if not is_same] + [line]
    return lines
