"""How a league's sheets are written: their words, entries, rules and notes."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QLineF, QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPen

from bowlingqt.formats.write.league.posted_tables import Entry, Wording
from bowlingqt.ui.views.common.drawing import LEFT, RIGHT
from bowlingqt.ui.views.common.theme import paper_theme
from bowlingqt.ui.views.printing.ink import ABSOLUTE, font, grey, write
from bowlingqt.ui.views.printing.paper import WIDTH, Block
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import translated

WORDING = Wording(translated, words.day)
PAD = 5
MARK = 8
"""The room after a figure, where its mark hangs."""

_NOTE = 14
_FLOWING = int(Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip)


def width_of(text: str, size: int, bold: bool = False) -> int:
    return QFontMetrics(font(size, bold)).horizontalAdvance(text)


def dotted(details: Iterable[object]) -> str:
    return words.dotted(*WORDING.each_of(details))


def write_entry(painter: QPainter, box: QRect, entry: Entry, size: int, is_words: bool) -> None:
    text = WORDING.of(entry.value)
    if is_words:
        write(painter, box.adjusted(PAD, 0, -PAD, 0), text + entry.mark, size, entry.strong)
    else:
        write(painter, box.adjusted(0, 0, -MARK, 0), text, size, entry.strong, RIGHT)
        hanging = QRect(box.right() + 1 - MARK, box.top(), 2 * MARK, box.height())
        write(painter, hanging, entry.mark, min(size, _NOTE))


def write_heading(
    painter: QPainter, box: QRect, title: str, details: Iterable[object], size: int
) -> None:
    """The details stand to the right."""
    more = dotted(details)
    room = min(width_of(more, _NOTE) + 4 * PAD, box.width() // 2) if more else 0
    write(painter, box.adjusted(PAD, 0, -room - PAD, 0), WORDING.of(title), size, bold=True)
    write(painter, box.adjusted(box.width() - room, 0, -PAD, 0), more, _NOTE, align=RIGHT)


def rule(painter: QPainter, left: int, top: int, width: int, share: float = 0) -> None:
    painter.setPen(QPen(grey(share), 1))
    painter.drawLine(QLineF(left, top, left + width, top))


def note_block(note: str) -> Block:
    text, room = WORDING.of(note), QRect(PAD, 2, WIDTH - 2 * PAD, 0)
    # Measured a little narrow, since a printer's letters may be wider than the screen's.
    needed = QFontMetrics(font(_NOTE)).boundingRect(room.adjusted(0, 0, -30, 0), _FLOWING, text)
    room.setHeight(needed.height())
    return Block(needed.height() + 3, partial(_draw_note, room, text))


def stacked(blocks: Sequence[Block]) -> Block:
    def draw(painter: QPainter) -> None:
        painter.save()
        for block in blocks:
            block.draw(painter)
            painter.translate(0, block.height)
        painter.restore()

    return Block(sum(block.height for block in blocks), draw)


def _draw_note(room: QRect, text: str, painter: QPainter) -> None:
    painter.setFont(font(_NOTE))
    painter.setPen(paper_theme().ink)
    painter.drawText(room, _FLOWING | (LEFT | ABSOLUTE).value, text)
