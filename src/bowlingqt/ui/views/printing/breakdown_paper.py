"""A breakdown's table on pages, with its titles on each."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from bowlingqt.ui.models.breakdown_model import Cell
from bowlingqt.ui.views.common.drawing import CENTRE, LEFT
from bowlingqt.ui.views.printing.ink import grey, write
from bowlingqt.ui.views.printing.paper import WIDTH, Block, Document
from bowlingqt.ui.wording.translation import tr

_ROW, _NAME = 46, 160


def of_table(
    scope: str, table: Sequence[Sequence[Cell]], notes: Sequence[str], page_height: int
) -> Document:
    """The table's first row is its titles."""
    document, (titles, *rows) = Document(tr("Breakdown"), scope, []), table
    most = max(1, (page_height - document.head) // _ROW - 1)
    for start in range(0, len(rows), most):
        part = [titles, *rows[start : start + most]]
        document.blocks.append(Block(len(part) * _ROW, partial(_draw_rows, part)))
    document.blocks.extend(Block(_ROW, partial(_draw_note, note)) for note in notes)
    return document


def _draw_rows(rows: Sequence[Sequence[Cell]], painter: QPainter) -> None:
    step = (WIDTH - _NAME) // max(1, len(rows[0]) - 1)
    for number, (name, *cells) in enumerate(rows):
        top = number * _ROW
        write(painter, QRect(0, top, _NAME, _ROW), name.figure, bold=True, align=LEFT)
        for at, (figure, detail) in enumerate(cells):
            if not number:  # A title takes two lines.
                figure, _, detail = figure.partition(" ")
            place = QRect(_NAME + at * step + 2, top + 2, step - 4, 24 if detail else _ROW - 4)
            write(painter, place, figure, 15 if number else 13, not number, CENTRE)
            write(
                painter, place.translated(0, 19), detail, 11 if number else 13, not number, CENTRE
            )
        painter.setPen(grey(0.7 if number else 0))
        painter.drawLine(0, top + _ROW, WIDTH, top + _ROW)


def _draw_note(note: str, painter: QPainter) -> None:
    write(painter, QRect(0, 6, WIDTH, _ROW - 6), note, 14)
