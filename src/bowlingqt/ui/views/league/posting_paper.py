"""A league's sheet of tables on pages. No team is parted, and each page has its tables' titles."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from bowlingqt.formats.write.league.posted_tables import Entry, Group, Posting, Table
from bowlingqt.ui.views.common.drawing import CENTRE, LEFT, RIGHT
from bowlingqt.ui.views.league import league_pen as pen
from bowlingqt.ui.views.league.table_measure import GUTTER, Measure, measure, title_lines
from bowlingqt.ui.views.printing.ink import grey, write
from bowlingqt.ui.views.printing.paper import WIDTH, Block, Document

_GAP, _HEADING, _TITLE_LINE, _BAND, _ROW, _TALL_ROW = 8, 25, 15, 21, 20, 30
_MOST_HEAD = _GAP + _HEADING + 2 * _TITLE_LINE + 4
_KEPT_TOGETHER = 2
"""Of the rows that may be parted, so many at either end stay together."""


class _Strip(NamedTuple):
    """What is not parted, across the page."""

    block: Block
    on_new_page: Block
    """The same, with the title of the group that it continues."""


def of_posting(posting: Posting, page_height: int) -> Document:
    document = Document(pen.WORDING.of(posting.title), pen.dotted(posting.details), [])
    room, used = page_height - document.head, 0
    for table in posting.tables:
        head, strips = _TablePaper(table).strips(room - _MOST_HEAD)
        if head.height + sum(strip.block.height for strip in strips) < room // 5:
            strips = [_plain(pen.stacked([strip.block for strip in strips]))]  # Not worth parting.
        for at, (block, on_new_page) in enumerate(strips):
            if not at or used + block.height > room:
                block = pen.stacked([head, on_new_page])
            used = block.height + (used if used + block.height <= room else 0)
            document.blocks.append(block)
    return document


def _plain(block: Block) -> _Strip:
    return _Strip(block, block)


class _TablePaper:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._fit = measure(table) if any(table.rows) else Measure(1, 0, [])
        self._lefts = [0, *accumulate(self._fit.widths)]
        self._titles = [title_lines(x.title, bool(x.over)) for x in table.columns]

    def strips(self, room: int) -> tuple[Block, list[_Strip]]:
        """The heading, and what stands under it. No strip is taller than `room`."""
        table, across = self._table, self._fit.across
        if across == 1:
            strips = [strip for group in table.groups for strip in self._parted(group, room)]
        else:
            most = max(1, (room - _BAND) // _TALL_ROW)
            pieces = [
                group._replace(rows=group.rows[at : at + most])
                for group in table.groups
                for at in range(0, len(group.rows), most)
            ]
            starts = range(0, len(pieces), across)
            strips = [_plain(self._beside(pieces[at : at + across])) for at in starts]
        notes = [pen.note_block(note) for note in table.notes]
        if strips and notes and strips[-1].on_new_page.height + notes[0].height <= room:
            first = notes.pop(0)
            strips[-1] = _Strip(*(pen.stacked([each, first]) for each in strips[-1]))
        return self._head(), strips + list(map(_plain, notes))

    def _head(self) -> Block:
        table, height = self._table, _GAP + _HEADING
        panels = min(self._fit.across, len(table.groups)) if any(table.rows) else 0
        if panels and table.has_titles:
            two_lines = any(x.over for x in table.columns) or any(x for x, _ in self._titles)
            height += (1 + two_lines) * _TITLE_LINE + 4
        return Block(height, partial(self._draw_head, height, panels))

    def _parted(self, group: Group, room: int) -> Iterator[_Strip]:
        rows, starts = group.rows, [0] * bool(group.rows)
        if not group.whole or self._height(group) > room:
            starts += range(_KEPT_TOGETHER, len(rows) - _KEPT_TOGETHER + 1)
        for start, end in pairwise([*starts, len(rows)]):
            piece = group._replace(rows=rows[start:end])
            titled = self._beside([piece])
            yield _Strip(self._beside([piece._replace(title="")]) if start else titled, titled)

    def _row_height(self, row: Sequence[Entry]) -> int:
        """A name that smaller letters can't fit gets a second line."""
        for entry, column, width in zip(row, self._table.columns, self._fit.widths, strict=True):
            if column.words:
                needed = pen.width_of(pen.WORDING.of(entry.value), self._fit.size, entry.strong)
                if 0.7 * needed > width - 2 * pen.PAD - pen.MARK:
                    return _TALL_ROW
        return _ROW

    def _height(self, group: Group) -> int:
        return _BAND * bool(group.title) + sum(map(self._row_height, group.rows))

    def _beside(self, groups: Sequence[Group]) -> Block:
        def draw(painter: QPainter) -> None:
            for at, group in enumerate(groups):
                self._draw_group(painter, group, at * (self._fit.width + GUTTER))

        return Block(max(map(self._height, groups)), draw)

    def _draw_group(self, painter: QPainter, group: Group, left: int) -> None:
        fit, top = self._fit, 0
        if group.title:
            band, top = QRect(left, 0, fit.width, _BAND), _BAND
            painter.fillRect(band.adjusted(0, 1, 0, 0), grey(0.89))
            pen.write_heading(painter, band, group.title, group.details, 15 - (fit.across > 1))
        for row in group.rows:
            height = self._row_height(row)
            for at, (entry, column) in enumerate(zip(row, self._table.columns, strict=True)):
                box = QRect(left + self._lefts[at], top, fit.widths[at], height)
                pen.write_entry(painter, box, entry, fit.size, column.words)
            top += height
            # Across a whole page, a rule leads the eye from the name to the figures.
            if self._table.across == 1 or row is group.rows[-1]:
                pen.rule(painter, left, top, fit.width, 0.75)

    def _draw_head(self, height: int, panels: int, painter: QPainter) -> None:
        table = self._table
        pen.write_heading(painter, QRect(0, _GAP, WIDTH, _HEADING), table.title, table.details, 17)
        pen.rule(painter, 0, _GAP + _HEADING, WIDTH)
        for left in (at * (self._fit.width + GUTTER) for at in range(panels * table.has_titles)):
            self._draw_titles(painter, left, height - 2 - 2 * _TITLE_LINE)
            pen.rule(painter, left, height, self._fit.width, 0.4)

    def _draw_titles(self, painter: QPainter, left: int, top: int) -> None:
        size = self._fit.title_size
        for at, column in enumerate(self._table.columns):
            box = QRect(left + self._lefts[at], top, self._fit.widths[at] - pen.MARK, _TITLE_LINE)
            box.translate(pen.PAD * column.words, 0)
            for line in self._titles[at]:
                write(painter, box, line, size, align=LEFT if column.words else RIGHT)
                box.translate(0, _TITLE_LINE)
        first = 0
        for over, count in self._table.spans:
            start, end = left + self._lefts[first], left + self._lefts[first + count]
            first += count
            if over:
                box = QRect(start + pen.MARK, top, end - start - pen.MARK - pen.PAD, _TITLE_LINE)
                write(painter, box, pen.WORDING.of(over), size, align=CENTRE)
                pen.rule(painter, box.left(), top + _TITLE_LINE, box.width(), 0.6)
