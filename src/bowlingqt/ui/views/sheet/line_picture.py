"""A sheet's lines drawn without widgets: for paper, the clipboard and the scoreboard."""

from types import MappingProxyType
from typing import NamedTuple

from PySide6.QtGui import QPainter

from bowlingqt.domain.game.game import Box
from bowlingqt.domain.sheet.feats import Marks
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.totals import series_lines, totals_of
from bowlingqt.ui.views.common.drawing import LEFT, draw_text
from bowlingqt.ui.views.common.theme import Theme, mix
from bowlingqt.ui.views.sheet.band_picture import draw_band
from bowlingqt.ui.views.sheet.bands import Band, Kind
from bowlingqt.ui.views.sheet.honours import draw_honours, honours_of
from bowlingqt.ui.views.sheet.line_columns import Columns
from bowlingqt.ui.views.sheet.sheet_drawing import draw_rules, draw_shot
from bowlingqt.ui.wording import sheet_words, words
from bowlingqt.ui.wording.sheet_words import total_texts


class Look(NamedTuple):
    dashes: bool = False
    leaves: bool = False
    marks: Marks = MappingProxyType({})
    ranked: bool = True
    """False for one of several sheets of a game, which can't tell who has won."""
    in_play: bool = False
    """Whether to show whose turn it is."""


def draw_any_band(
    painter: QPainter,
    columns: Columns,
    height: int,
    sheet: Sheet,
    band: Band,
    theme: Theme,
    look: Look,
) -> None:
    """At the painter's origin."""
    if band.kind is Kind.LINE:
        has_turn = look.in_play and sheet.has_turn(band.row)
        if has_turn:
            theme = theme._replace(card=theme.wash, rule=mix(theme.wash, theme.accent, 0.3))
        _draw_line(painter, columns, sheet, band.row, theme, look.dashes, has_turn)
        honours = honours_of(sheet, band.row, look.marks)
        draw_honours(painter, columns, honours._replace(place=honours.place * look.ranked), theme)
    else:
        draw_band(painter, columns, height, sheet, band, theme, look.in_play)


def _draw_line(
    painter: QPainter,
    columns: Columns,
    sheet: Sheet,
    row: int,
    theme: Theme,
    dashes: bool,
    has_turn: bool,
) -> None:
    line, fonts = sheet.lines[row], columns.fonts(painter.font())
    draw_rules(painter, columns, theme, has_turn, frames=sheet_words.has_frames(line))
    details = sheet_words.line_details(sheet, row)
    above, below = columns.stacked(columns.name, bool(details))
    draw_text(painter, above, words.bowler(line), fonts.name, theme.ink, LEFT)
    draw_text(painter, below, details, fonts.small, theme.muted, LEFT)
    draw_text(painter, columns.frames, sheet_words.without_balls(line), fonts.mark, theme.muted)

    game, settled = line.game, line.game.settled
    for number, (frame, score) in enumerate(zip(game.frames, game.scores, strict=True)):
        for ball, shot in enumerate(frame.shots):
            draw_shot(painter, columns.box(Box(number, ball)), shot, fonts.mark, theme, dashes)
        if score is not None:
            look = (fonts.score, theme.ink) if number < settled else (fonts.unsettled, theme.muted)
            draw_text(painter, columns.score(number), str(score), *look)

    cells = [(columns.total, [line])]
    if columns.with_series:
        cells.append((columns.series, series_lines(sheet, row)))
    for cell, lines in cells:
        scratch, handicapped = total_texts(totals_of(lines, sheet.night.terms))
        above, below = columns.stacked(cell, bool(handicapped))
        draw_text(painter, above, scratch, fonts.total, theme.ink)
        draw_text(painter, below, handicapped, fonts.small, theme.muted)
