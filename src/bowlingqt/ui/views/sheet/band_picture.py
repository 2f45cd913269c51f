"""What stands between the lines, for any painter: a team's bar, frames' notes, and leaves."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPen

from bowlingqt.domain.game.frame import Shot
from bowlingqt.domain.game.game import Box
from bowlingqt.domain.game.pins import ALL_PINS, Leave
from bowlingqt.domain.game.rules import FRAMES, TENTH
from bowlingqt.domain.sheet.lanes import lane_at
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.ui.views.common.drawing import CENTRE, LEFT, RIGHT, draw_card, draw_text
from bowlingqt.ui.views.common.theme import Theme, mix, sized
from bowlingqt.ui.views.sheet.bands import Band, Kind
from bowlingqt.ui.views.sheet.line_columns import Columns
from bowlingqt.ui.views.sheet.pin_deck import pin_rect
from bowlingqt.ui.wording import team_words
from bowlingqt.ui.wording.translation import tr


def draw_band(
    painter: QPainter,
    columns: Columns,
    height: int,
    sheet: Sheet,
    band: Band,
    theme: Theme,
    in_play: bool = False,
) -> None:
    """At the painter's origin. `in_play`, whoever is up stands out."""
    draw = {Kind.TEAM: _draw_team, Kind.NOTES: _draw_notes, Kind.LEAVES: _draw_leaves}[band.kind]
    draw(painter, columns._replace(height=height), sheet, band.row, theme, in_play)


def _draw_team(
    painter: QPainter, columns: Columns, sheet: Sheet, row: int, theme: Theme, in_play: bool
) -> None:
    bar, height = team_words.bar(sheet, row, in_play), columns.height
    whole = QRect(0, 0, columns.width, height - max(1, height // 12))
    if bar.has_cursor:
        draw_card(painter, whole, theme.wash, QPen(Qt.PenStyle.NoPen), height * 0.2)
    size = min(height * 0.74, columns.scale * 0.84)
    large, small = (
        sized(painter.font(), size, bold=True),
        sized(painter.font(), max(size * 0.7, 10)),
    )
    ink, margin = theme.accent if bar.has_cursor else theme.ink, round(columns.unit * 0.3)

    def cell(left: int, right: int) -> QRect:
        return QRect(left, 0, right - left, whole.height())

    middle = columns.frame(7).left()
    name = min(QFontMetrics(large).horizontalAdvance(bar.name) + margin + 2, middle // 2)
    draw_text(painter, cell(margin, name), bar.name, large, ink, LEFT)
    draw_text(painter, cell(name + 2 * margin, middle), bar.details, small, theme.muted, LEFT)
    total = columns.total
    draw_text(painter, cell(middle, total.left()), bar.handicapped, small, theme.ink, RIGHT)
    draw_text(painter, cell(total.left(), total.right()), bar.total, large, ink)
    if columns.with_series:
        games, series = columns.games, columns.series
        draw_text(
            painter, cell(games.left(), games.right()), bar.series_handicapped, small, theme.ink
        )
        draw_text(painter, cell(series.left(), series.right()), bar.series, large, ink)


def _draw_notes(
    painter: QPainter, columns: Columns, sheet: Sheet, row: int, theme: Theme, in_play: bool
) -> None:
    place = sheet.next_place if in_play else None
    size = max(10, min(columns.height * 0.72, columns.unit * 0.5))
    line = sheet.lines[row]
    notes = team_words.frame_notes(line)
    for frame, note in enumerate(notes):
        up = place is not None and (place.line, place.frame) == (row, frame) and any(line.bowlers)
        font, ink = sized(painter.font(), size, bold=up), theme.accent if up else theme.muted
        # A ball's name runs on as far as the ball was used.
        end = next((at for at in range(frame, TENTH) if notes[at + 1]), TENTH)
        cell = (columns.frame(frame) | columns.frame(end)).adjusted(2, 0, -1, 0)
        draw_text(painter, cell, note, font, ink, CENTRE if any(line.bowlers) else LEFT)


def _draw_leaves(
    painter: QPainter, columns: Columns, sheet: Sheet, row: int, theme: Theme, _: bool
) -> None:
    line, record = sheet.lines[row], sheet.records[row]
    font = sized(painter.font(), max(9, min(columns.height * 0.28, columns.unit * 0.32)))
    if record.lanes[1:]:
        cells = [columns.name, *map(columns.frame, range(FRAMES))]
        lanes = [tr("lane"), *(str(lane_at(record.lanes, frame)) for frame in range(FRAMES))]
        for cell, lane in zip(cells, lanes, strict=True):
            low = cell.adjusted(4, columns.height * 3 // 5, -6, 0)
            draw_text(
                painter, low, lane, font, theme.muted, RIGHT if cell == columns.name else LEFT
            )
    for number, frame in enumerate(line.game.frames):
        cell = columns.frame(number)
        for ball, shot in enumerate(frame.shots):
            if shot.leave:
                # The tenth may have two leaves, each with its box and half of the next.
                left = columns.box(Box(number, ball)).left() - columns.unit * (ball > 0) / 2
                wide = 1.5 if number == TENTH else 2
                area = QRectF(
                    left if number == TENTH else cell.left(),
                    1,
                    columns.unit * wide,
                    cell.height() - 2,
                )
                _draw_leave(painter, area, shot.leave, frame.shots[ball + 1 : ball + 2], theme)


def _draw_leave(
    painter: QPainter, area: QRectF, leave: Leave, second: tuple[Shot, ...], theme: Theme
) -> None:
    """A pin that was left is a ring if the second ball took it, and is solid if it still stands."""
    missed = leave
    if second and second[0].ball.pins:
        missed = frozenset() if second[0].clears else second[0].ball.standing or leave
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for pin in ALL_PINS:
        rect = pin_rect(pin, area)
        inset = rect.width() * (0.1 if pin in leave else 0.32)
        painter.setPen(
            QPen(theme.ink, max(1, rect.width() / 6)) if pin in leave else Qt.PenStyle.NoPen
        )
        down = theme.card if pin in leave else mix(theme.muted, theme.card, 0.45)
        painter.setBrush(theme.ink if pin in missed else down)
        painter.drawEllipse(rect.adjusted(inset, inset, -inset, -inset))
