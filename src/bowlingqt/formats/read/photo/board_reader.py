"""A board's lines: tries its guesses at columns, and pairs rows of marks with rows of scores."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile

import numpy as np

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import FRAMES, TENTH, Rules
from bowlingqt.formats.read.photo.board import FRAME, Band, Board
from bowlingqt.formats.read.photo.captions import Captions
from bowlingqt.formats.read.photo.cell_reader import Row, read_row, text_bands
from bowlingqt.formats.read.photo.found_lines import FoundLine, all_sure, band_round, total_fit
from bowlingqt.formats.read.photo.judging import Verdict, judge, marks_chances, unchecked_counts
from bowlingqt.formats.read.photo.line_names import Placed, is_a_teams, name_beside
from bowlingqt.formats.read.photo.pixels import Array
from bowlingqt.formats.read.photo.row_kinds import (
    is_header,
    is_unbroken,
    may_add_up,
    noughts,
    rises,
    rises_as_a_game,
    signs,
)
from bowlingqt.formats.read.photo.second_opinion import with_digits

ROWS_APART = 2.2
"""The widest gap between a line's marks and its scores, in heights of the taller."""
PIN_DIAGRAM = 1.1 * FRAME
"""Or the height of one of these, which may stand between."""
LINES_APART = 2.6
SIZES_APART = 1.8
"""The most from one line to the next, in its heights, and between the sizes of their marks."""
LEAST_ALONE = 6
"""So many frames of marks make a line without scores or other lines to bear it out."""
LEAST_SIGNS = 2
LEAST_AGREEING = 7
"""A line with fewer cells that speak for it must have little else in its rows."""
MOST_NOUGHTS, MOST_NOUGHTS_ALONE = 0.75, 0.5
"""The dots of a pin diagram are read as noughts, so marks may have no larger share of them."""
SCORES_A_MARK = 5
"""Any rising numbers are some game's scores, so a mark must bear out every so many."""
BEYOND_RIVALRY = 15
"""The rows of a line that fits so well are not tried with others."""
CLEARLY_BETTER = 0.3


class BoardReader:
    def __init__(self, board: Board, captions: Captions, rules: Rules) -> None:
        self._board, self._captions, self._rules = board, captions, rules

    def lines(self) -> list[FoundLine]:
        """From the top down, by the columns that explain the most."""
        best: list[FoundLine] = []
        for tried, starts in enumerate(self._board.columns()):
            lines = self._lines_at(starts)
            if not best or total_fit(lines) > total_fit(best) + CLEARLY_BETTER:
                best = lines
            against = sum(line.verdict.against for line in best)
            if all_sure(best) or (best and tried and against <= len(best)):
                break
        return best

    def confirmed(self, line: FoundLine) -> FoundLine:
        """The line with a second opinion on its doubts, and on counts that no score checks."""
        if line.marks is None:
            return line
        game, doubts = line.verdict.game, set(line.verdict.doubts)
        image, borders = self._board.image, line.borders
        # A handicap makes any first frame agree with its score.
        unchecked = {*unchecked_counts(game), *[0] * bool(line.verdict.handicap)}
        marks = with_digits(image, borders, line.marks, doubts | unchecked)
        scores = line.scores and with_digits(image, borders, line.scores, doubts)
        return self._judged(borders, marks, scores)

    def _lines_at(self, starts: Array) -> list[FoundLine]:
        bands = text_bands(self._board, starts)
        first, *others = self._board.tenth_ends(starts)
        borders = np.r_[starts, first]
        rows: Iterator[Row] = (read_row(self._board, borders, band) for band in bands)
        if self._board.anchor.header:  # The next header has a board of its own.
            rows = takewhile(lambda row: not is_header(row), dropwhile(is_header, rows))
        lines = self._paired(borders, list(rows))
        for end in others:
            if all(map(_ends_plainly, lines)):
                break
            other = [self._ending(line, end) for line in lines]
            if total_fit(other) > total_fit(lines) + CLEARLY_BETTER:
                lines = other
        return lines

    def _ending(self, line: FoundLine, end: float) -> FoundLine:
        """The line if its tenth ends here."""
        if line.marks is None:
            return line
        borders = np.r_[line.borders[:-1], end]
        marks, *scores = (
            Row(band, cells[:TENTH] + read_row(self._board, borders[TENTH:], band).cells)
            for band, cells in line.rows
        )
        return self._judged(borders, marks, *scores)

    def _judged(self, borders: Array, marks: Row, scores: Row | None = None) -> FoundLine:
        band = band_round([marks, scores]) if scores else band_round([marks]).lowered()
        totals = self._captions.totals(borders, band)
        covered = self._board.unruled(borders, band)
        verdict = judge(marks.cells, scores and scores.cells, totals, self._rules, covered)
        return FoundLine(self._board, borders, marks, scores, verdict)

    def _paired(self, borders: Array, rows: list[Row]) -> list[FoundLine]:
        rows = [row for row in rows if not is_header(row)]
        marked = [row for row in rows if self._may_be_marks(row)]
        pairs: list[FoundLine] = []
        for pair in _neighbours(marked, rows):
            if _is_free(pair, [line for line in pairs if line.verdict.fit > BEYOND_RIVALRY]):
                pairs.append(self._judged(borders, *pair))
        lines: list[FoundLine] = []
        for line in sorted(filter(_holds_together, pairs), key=lambda line: -line.verdict.fit):
            if _is_free(line.rows, lines):
                lines.append(line)
        for row in marked:
            if _is_free([row], lines) and _may_stand_alone(row, lines):
                line = self._judged(borders, row)
                lines += [line] if self._stands_alone(line, lines) else []
        for row in rows:
            if _is_free([row], lines) and rises_as_a_game(row):
                nothing = Game.of(rules=self._rules)
                unread = Verdict(nothing, 0, frozenset(range(FRAMES)), 0, 0, 0, 0)
                lines.append(FoundLine(self._board, borders, None, row, unread))
        bowlers = (line for line in lines if not self._is_a_teams(line))
        return sorted(bowlers, key=lambda line: line.band)

    def _is_a_teams(self, line: FoundLine) -> bool:
        """A team that shares a game has marks, and so has a line."""
        checked = line.verdict.marks_agreeing >= LEAST_ALONE or not line.verdict.doubts
        return not checked and is_a_teams(Placed(self._captions, line.borders, line.band))

    def _may_be_marks(self, row: Row) -> bool:
        if noughts(row) > MOST_NOUGHTS:
            return False
        chances = marks_chances(row.cells, self._rules)
        legal = sum(each[1:].max() > 0.1 for each in chances)
        return legal > 0 and legal >= sum(cell.legibility > 0 for cell in row.cells) / 2

    def _stands_alone(self, line: FoundLine, others: list[FoundLine]) -> bool:
        """Whether a row of marks is a bowler's, though no running scores go with it."""
        verdict, row = line.verdict, line.rows[0]
        if verdict.doubts and signs(row) < min(LEAST_SIGNS, verdict.marks_agreeing / 2):
            return False
        in_the_grid = any(_follows(row, other) for other in others)
        if verdict.marks_agreeing >= LEAST_ALONE:
            plain = verdict.against <= verdict.marks_agreeing / 3
            return plain and (in_the_grid or not any(other.scores for other in others))
        clean = verdict.marks_agreeing == sum(bool(cell.text) for cell in row.cells)
        whole = verdict.marks_agreeing == verdict.game.length > 0
        named = name_beside(Placed(self._captions, line.borders, line.band))
        # A row of dashes may be a rule.
        borne_out = not verdict.doubts or in_the_grid
        return bool(clean and whole and borne_out and (named or others) and verdict.game.total)


def _may_stand_alone(row: Row, others: list[FoundLine]) -> bool:
    """Spares a search for what lies below a screen, such as lamps and beams."""
    expected = not others or any(_follows(row, other) for other in others)
    return noughts(row) <= MOST_NOUGHTS_ALONE and (expected or is_unbroken(row))


def _ends_plainly(line: FoundLine) -> bool:
    """Whether another width of its tenth frame could change nothing."""
    game, doubts = line.verdict.game, line.verdict.doubts
    return TENTH not in doubts and (game.finished or game.length < TENTH)


def _follows(row: Row, line: FoundLine) -> bool:
    """Whether a row is where, and as tall as, the marks of the line before or after would be."""
    marks = line.rows[0].band
    near = abs(row.band.middle - marks.middle) < LINES_APART * line.band.height
    return near and 1 / SIZES_APART < row.band.height / marks.height < SIZES_APART


def _neighbours(marked: list[Row], rows: list[Row]) -> Iterator[tuple[Row, Row]]:
    """Each row of marks with each row near it that may hold its scores."""
    for marks in marked:
        at = next(index for index, row in enumerate(rows) if row is marks)
        further = [row for row in rows[at + 2 :] if noughts(row) <= MOST_NOUGHTS_ALONE]
        for scores in rows[at + 1 : at + 2] + further[:1] + rows[max(0, at - 1) : at]:
            gap = max(scores.band.top - marks.band.bottom, marks.band.top - scores.band.bottom)
            near = gap < max(ROWS_APART * max(marks.band.height, scores.band.height), PIN_DIAGRAM)
            numbers = sum(cell.text.isdigit() for cell in scores.cells)
            below = scores.band.top > marks.band.top
            plain = numbers > 2 * signs(scores) and (below or rises(scores))
            if near and plain and may_add_up(marks, scores):
                yield marks, scores


def _holds_together(line: FoundLine) -> bool:
    verdict = line.verdict
    agreeing = verdict.marks_agreeing + verdict.scores_agreeing
    if not 0 < verdict.scores_agreeing <= verdict.marks_agreeing * SCORES_A_MARK:
        return False
    if agreeing < LEAST_AGREEING:  # A few cells agree by chance, above all with a handicap.
        others = sum(cell.text != "" for row in line.rows for cell in row.cells) - agreeing
        return others <= (agreeing - 2) / 3
    return verdict.against <= agreeing / 2


def _is_free(rows: Sequence[Row], lines: list[FoundLine]) -> bool:
    span = Band(min(row.band.middle for row in rows), max(row.band.middle for row in rows))
    return all(span.bottom < line.band.top or span.top > line.band.bottom for line in lines)
