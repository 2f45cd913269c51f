"""All the lines of an upright picture, from whichever anchors lead to them."""

from collections.abc import Callable, Sequence

import numpy as np

from bowlingqt.domain.game.rules import Rules
from bowlingqt.formats.read.photo.anchors import Anchor, headers, score_rows
from bowlingqt.formats.read.photo.board import Board
from bowlingqt.formats.read.photo.board_reader import BoardReader
from bowlingqt.formats.read.photo.captions import Captions
from bowlingqt.formats.read.photo.cell_headers import headers_on
from bowlingqt.formats.read.photo.found_lines import FoundLine, all_sure, total_fit
from bowlingqt.formats.read.photo.models import side_by_side
from bowlingqt.formats.read.photo.page_text import PageText
from bowlingqt.formats.read.photo.pixels import Array, moved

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


def find_lines(text: PageText, rules: Rules, step: Callable[[float], object]) -> list[FoundLine]:
    search = _Search(text, rules)
    search.under_headers(lambda share: step(share / 4))
    text.read_rest(search.has_read)
    search.under_headers(lambda share: step(1 / 4 + share / 2))
    search.round_scores()
    return side_by_side(search.confirmed, search.lines)


class _Search:
    def __init__(self, text: PageText, rules: Rules) -> None:
        self._text, self._rules = text, rules
        self._headers: list[Anchor] = []
        self.lines: list[FoundLine] = []

    def has_read(self, points: Array) -> bool:
        """Whether all these points are in a line that needs no other try."""
        settled = (line for line in self.lines if len(line.verdict.doubts) <= FEW_DOUBTS)
        return any(_covers(line, points, MOSTLY) for line in settled)

    def under_headers(self, step: Callable[[float], object]) -> None:
        """Adds the lines under each header that has not been tried."""
        found = headers(self._text.words)[:MOST_HEADERS]
        new = [header for header in found if not self._in_a_header(header)]
        self._headers += new
        for done, header in enumerate(new, 1):
            self.lines = _merged(self.lines, self._read(header))
            step(done / len(new))

    def round_scores(self) -> None:
        """Adds the lines round rows of running scores, for a header may be cut off or astray."""
        in_vain = 0
        for guesses in score_rows([x for x in self._text.words if not self.has_read(x.places)]):
            if in_vain == MOST_IN_VAIN:
                break
            row = guesses[0]
            short = self.lines and len(row.frames) < FULL_ROW
            if short or self._in_a_header(row) or self.has_read(row.places):
                continue
            known = any(_covers(line, row.places) for line in self.lines)
            before = total_fit(self.lines)
            for header in self._headers_in_cells(row):
                self._headers.append(header)
                self.lines = _merged(self.lines, self._read(header))
            if not self.has_read(row.places):
                found = self._best_of(guesses[: 1 if known else FIRST_FRAMES])
                self.lines = _merged(self.lines, found)
            in_vain += total_fit(self.lines) < before + 1

    def confirmed(self, line: FoundLine) -> FoundLine:
        return _wary_of_shift(self._reader(line.board).confirmed(line))

    def _in_a_header(self, anchor: Anchor) -> bool:
        return any(header.holds(anchor.places).mean() > PARTLY for header in self._headers)

    def _headers_in_cells(self, scores: Anchor) -> list[Anchor]:
        """The cell model can often read a blurred header that the general one could not."""
        if any(header.is_above(scores.places).mean() > PARTLY for header in self._headers):
            return []
        board = Board(self._text.canvas, scores, self._headers)
        return [header for header in headers_on(board) if not self._in_a_header(header)]

    def _reader(self, board: Board) -> BoardReader:
        return BoardReader(board, Captions(board, self._text.words), self._rules)

    def _read(self, anchor: Anchor) -> list[FoundLine]:
        return self._reader(Board(self._text.canvas, anchor, self._headers)).lines()

    def _best_of(self, guesses: Sequence[Anchor]) -> list[FoundLine]:
        best: list[FoundLine] = []
        for anchor in guesses:
            found = self._read(anchor)
            if not any(_covers(line, anchor.places) for line in found):
                break  # The row is a team's, or no scores at all.
            best = max(best, found, key=total_fit) if best else found
            if any(map(_begins_plainly, best)):
                break
        return best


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
