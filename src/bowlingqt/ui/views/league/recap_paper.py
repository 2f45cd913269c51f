"""Recap sheets: a page for each pair of lanes, with boxes to write in."""

from functools import partial
from itertools import accumulate

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPen

from bowlingqt.formats.write.league.posted_tables import Posting, Table
from bowlingqt.formats.write.league.recap_sheet import Recap
from bowlingqt.ui.views.common.drawing import CENTRE, RIGHT
from bowlingqt.ui.views.league import league_pen as pen
from bowlingqt.ui.views.printing.ink import grey, write
from bowlingqt.ui.views.printing.paper import WIDTH, Block, Document
from bowlingqt.ui.wording.translation import tr

_LANES, _TEAM, _TITLES, _SIGNATURE = 44, 36, 24, 48
_LOWEST_ROW, _TALLEST_ROW = 28, 60
_FIGURE, _WIDEST_BOX, _BOXES_A_NAME = 70, 130, 3
_CORNER = 20
"""In match play a score's box has a corner for its point."""


def of_recap(title: str, recap: Recap, page_height: int) -> Document:
    document = Document(pen.WORDING.of(title), pen.dotted(recap.details), [])
    room = page_height - document.head
    document.blocks.extend(_page(pair, room, recap.match_play) for pair in recap.pairs)
    return document


def _page(pair: Posting, room: int, match_play: bool) -> Block:
    notes = [pen.stacked([pen.note_block(x) for x in team.notes]) for team in pair.tables]
    fixed = _LANES + sum(_TEAM + _TITLES + _SIGNATURE + each.height for each in notes)
    rows = sum(len(list(team.rows)) for team in pair.tables)
    row = max(_LOWEST_ROW, min(_TALLEST_ROW, (room - fixed) // rows))
    blocks = [Block(_LANES, partial(_draw_lanes, pair))]
    for team, own in zip(pair.tables, notes, strict=True):
        height = _TEAM + _TITLES + row * len(list(team.rows))
        grid = Block(height, partial(_draw_team, team, row, match_play))
        blocks += [grid, own, Block(_SIGNATURE, _draw_signature)]
    page = pen.stacked(blocks)
    return page._replace(height=max(room, page.height))


def _draw_lanes(pair: Posting, painter: QPainter) -> None:
    lanes = pen.dotted((pair.title, *pair.details))
    write(painter, QRect(0, 0, WIDTH, _LANES), lanes, 30, bold=True)


def _draw_signature(painter: QPainter) -> None:
    write(painter, QRect(0, 18, WIDTH - 370, 24), tr("Captain's signature"), 14, align=RIGHT)
    pen.rule(painter, WIDTH - 360, 38, 360)


def _widths(team: Table) -> list[int]:
    """Averages and handicaps are printed, so they need less room than what is written."""
    boxes = sum(column.by_hand for column in team.columns)
    figures = len(team.columns) - 1 - boxes
    box = min(_WIDEST_BOX, (WIDTH - figures * _FIGURE) // (boxes + _BOXES_A_NAME))
    return [WIDTH - figures * _FIGURE - boxes * box, *[_FIGURE] * figures, *[box] * boxes]


def _draw_team(team: Table, row_height: int, match_play: bool, painter: QPainter) -> None:
    pen.write_heading(painter, QRect(0, 0, WIDTH, _TEAM), team.title, team.details, 22)
    widths = _widths(team)
    lefts, top = [0, *accumulate(widths)], _TEAM + _TITLES
    painter.fillRect(QRect(0, _TEAM, WIDTH, _TITLES), grey(0.89))
    for at, column in enumerate(team.columns):
        box, title = QRect(lefts[at], _TEAM, widths[at], _TITLES), pen.WORDING.of(column.title)
        _outline(painter, box)
        write(painter, box.adjusted(2, 0, -2, 0), title, 13, align=CENTRE)
    for totals, group in enumerate(team.groups):
        start = top
        for row in group.rows:
            for at, (entry, column) in enumerate(zip(row, team.columns, strict=True)):
                box = QRect(lefts[at], top, widths[at], row_height)
                _outline(painter, box)
                shown = entry._replace(strong=bool(totals))
                pen.write_entry(painter, box.adjusted(0, 0, -4, 0), shown, 18, column.words)
                if match_play and not totals and column.by_hand and at < len(row) - 1:
                    _outline(painter, QRect(lefts[at + 1] - _CORNER, top, _CORNER, _CORNER), 0.6)
            top += row_height
        _outline(painter, QRect(0, start, WIDTH, top - start), share=0, thickness=2)


def _outline(painter: QPainter, box: QRect, share: float = 0.35, thickness: int = 1) -> None:
    painter.setPen(QPen(grey(share), thickness))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(box)
