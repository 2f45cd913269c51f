"""Score sheets and reports laid out on pages, black on white."""

import re
import textwrap
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QFontDatabase, QImage, QPainter

from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.ui.views.common.drawing import LEFT, RIGHT, draw_text
from bowlingqt.ui.views.common.theme import paper_theme, sized
from bowlingqt.ui.views.printing.ink import write
from bowlingqt.ui.views.sheet import bands
from bowlingqt.ui.views.sheet.line_columns import TALL, Columns, boxes_across
from bowlingqt.ui.views.sheet.line_picture import Look, draw_any_band
from bowlingqt.ui.views.sheet.sheet_drawing import draw_headings, draw_rules
from bowlingqt.ui.wording import result_words, words
from bowlingqt.ui.wording.translation import tr

# A page is laid out this many units wide, and scaled to the paper.
WIDTH = 1000
_TEXT = 30
_GAP = 5
_BLANK_GAMES = 3
_ROW = 21
_TALLEST = 1050
_TEXT_COLUMNS = 92


class Block(NamedTuple):
    """What is never parted between pages."""

    height: int
    draw: Callable[[QPainter], None]


class Document(NamedTuple):
    title: str
    note: str
    blocks: list[Block]

    @property
    def head(self) -> int:
        return _TEXT * (2 if self.note else 1) + _GAP

    def headed(self, heading: str) -> "Document":
        """Under the user's own heading, the title still says what the pages are of."""
        if not heading:
            return self
        note = words.dotted(self.title, self.note)
        return self._replace(title=heading, note=note)

    def pages(self, height: int) -> list[list[Block]]:
        pages: list[list[Block]] = [[]]
        for block in self.blocks:
            used = self.head + sum(each.height for each in pages[-1])
            if pages[-1] and used + block.height > height:
                pages.append([])
            pages[-1].append(block)
        return pages

    def draw_page(self, painter: QPainter, blocks: list[Block], number: str = "") -> None:
        painter.save()
        write(painter, QRect(0, 0, WIDTH - 100, _TEXT), self.title, 22, bold=True)
        _write(painter, 0, number, right=True)
        _write(painter, _TEXT, self.note)
        painter.translate(0, self.head)
        for block in blocks:
            block.draw(painter)
            painter.translate(0, block.height)
        painter.restore()

    def picture(self, height: int | None = None, scale: float = 2) -> QImage:
        """The first page of that height or, without one, all of it."""
        margin = 24
        height = height or self.head + sum(block.height for block in self.blocks)
        size = QSize(WIDTH + 2 * margin, height + 2 * margin) * scale
        image = QImage(size, QImage.Format.Format_RGB32)
        image.fill(paper_theme().card)
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            painter.translate(margin, margin)
            self.draw_page(painter, self.pages(height)[0])
        return image


def of_sheets(sheets: Sequence[Sheet], dashes: bool, leaves: bool = False) -> Document:
    night = sheets[0].night
    title = [*words.night_details(night), *([words.day(night.date)] if night.date else [])]
    with_series = any(sheet.has_series for sheet in sheets)
    columns = Columns(WIDTH, round(TALL * WIDTH / boxes_across(with_series)), with_series)
    numbers = Counter(sheet.number for sheet in sheets)
    blocks = [
        _sheet_block(
            x, columns, Look(dashes, leaves, ranked=numbers[x.number] == 1), x is sheets[-1]
        )
        for x in sheets
    ]
    return Document(words.DOT.join(title) or tr("Score sheet"), night.note, blocks)


def blank(page_height: int) -> Document:
    """One page, with three games to fill in."""
    rule = "_" * 24
    note = tr("Date {rule}     Centre {rule}     League {rule}", rule=rule)
    document = Document(tr("Score sheet"), note, [])
    height = (page_height - document.head) // _BLANK_GAMES
    room = height - 2 * _TEXT
    lines = room // 66
    columns = Columns(WIDTH, room // lines - _GAP)
    for number in range(1, _BLANK_GAMES + 1):
        document.blocks.append(
            Block(height, partial(_draw_blank, number=number, columns=columns, lines=lines))
        )
    return document


def of_text(title: str, text: str) -> Document:
    """A report in columns. A name stays on one page with its frames, or its sheet."""
    blocks = []
    for paragraph in re.split("\n\n(?!_)", text):
        rows = [
            row
            for line in paragraph.splitlines()
            for row in textwrap.wrap(line, _TEXT_COLUMNS, subsequent_indent="    ") or [""]
        ]
        blocks.append(Block((len(rows) + 1) * _ROW, partial(_draw_rows, rows=rows)))
    return Document(title, "", blocks)


def _draw_rows(painter: QPainter, rows: list[str]) -> None:
    font = sized(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont), 17)
    for number, row in enumerate(rows):
        draw_text(painter, QRect(0, number * _ROW, WIDTH, _ROW), row, font, paper_theme().ink, LEFT)


def _sheet_block(sheet: Sheet, columns: Columns, look: Look, last: bool) -> Block:
    """Under the `last` sheet stands the result of the night."""
    rows = bands.bands_of(sheet, look.leaves)
    # A sheet is never parted, so a long one has lower lines.
    columns = columns._replace(height=min(columns.height, bands.line_height(rows, _TALLEST, _GAP)))
    winner = result_words.headline(sheet, {}) if sheet.finished and look.ranked else ""
    notes = [words.dotted(winner, result_words.summary(sheet, {}, last and look.ranked))]
    notes += [words.labelled(words.bowler(line), line.note) for line in sheet.lines if line.note]
    height = bands.height_of(rows, columns.height, _GAP)

    def draw(painter: QPainter) -> None:
        painter.save()
        _draw_heading(painter, sheet.number, columns)
        for band, (top, tall) in zip(rows, bands.spans(rows, columns.height, _GAP), strict=True):
            painter.translate(0, top)
            draw_any_band(painter, columns, tall, sheet, band, paper_theme(), look)
            painter.translate(0, -top)
        for number, note in enumerate(notes):
            _write(painter, height - _GAP + number * _ROW, note)
        painter.restore()

    return Block(2 * _TEXT + height + _ROW * (len(notes) - 1), draw)


def _draw_blank(painter: QPainter, number: int, columns: Columns, lines: int) -> None:
    painter.save()
    _draw_heading(painter, number, columns)
    for _ in range(lines):
        draw_rules(painter, columns, paper_theme())
        painter.translate(0, columns.height + _GAP)
    painter.restore()


def _draw_heading(painter: QPainter, number: int, columns: Columns) -> None:
    _write(painter, 0, tr("Game {number}", number=number))
    draw_headings(painter, columns, _TEXT, paper_theme())
    painter.translate(0, _TEXT)


def _write(painter: QPainter, top: int, text: str, right: bool = False) -> None:
    write(painter, QRect(0, top, WIDTH, _TEXT), text, align=RIGHT if right else LEFT)
