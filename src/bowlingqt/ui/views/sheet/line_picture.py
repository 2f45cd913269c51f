"""A whole line drawn without widgets: for paper, the clipboard and the scoreboard."""

from PySide6.QtGui import QPainter

from bowlingqt.domain.game.game import Box
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.totals import series_lines, totals_of
from bowlingqt.ui.views.common.drawing import LEFT, draw_text
from bowlingqt.ui.views.common.theme import Theme
from bowlingqt.ui.views.sheet.line_columns import Columns
from bowlingqt.ui.views.sheet.sheet_drawing import draw_rules, draw_shot
from bowlingqt.ui.wording import sheet_words, words
from bowlingqt.ui.wording.sheet_words import total_texts


def draw_line(
    painter: QPainter,
    columns: Columns,
    sheet: Sheet,
    row: int,
    theme: Theme,
    dashes: bool,
    has_turn: bool = False,
) -> None:
    """At the painter's origin."""
    line, fonts = sheet.lines[row], columns.fonts(painter.font())
    draw_rules(painter, columns, theme, has_turn, frames=line.typed_total is None)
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
