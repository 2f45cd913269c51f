"""The scoreboard: the live sheet, as large as a display allows, with nothing to operate."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QCloseEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QRegion, QScreen
from PySide6.QtWidgets import QWidget

from bowlingqt.domain.odds.forecast import Forecast
from bowlingqt.domain.sheet.feats import Marks
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.ui.views.common.drawing import LEFT, RIGHT, draw_card, draw_text
from bowlingqt.ui.views.common.keyboard import KeylessWindow
from bowlingqt.ui.views.common.theme import Theme, sized, theme_of
from bowlingqt.ui.views.odds.chances import greyed
from bowlingqt.ui.views.odds.scoreboard_odds import OddsColumn, draw_odds
from bowlingqt.ui.views.odds.scoreboard_plan import Plan, plan_of
from bowlingqt.ui.views.sheet import bands
from bowlingqt.ui.views.sheet.bands import Band, Kind
from bowlingqt.ui.views.sheet.line_columns import Columns
from bowlingqt.ui.views.sheet.line_picture import Look, draw_any_band
from bowlingqt.ui.views.sheet.sheet_drawing import draw_headings
from bowlingqt.ui.wording import (
    forecast_words,
    key_words,
    result_words,
    sheet_words,
    team_words,
    words,
)
from bowlingqt.ui.wording.translation import tr


class Scoreboard(KeylessWindow):
    clicked = Signal()
    closed = Signal()

    def __init__(self, parent: QWidget, screen: QScreen, sheet: Sheet, with_odds: bool) -> None:
        kind = Qt.WindowType
        # Only a dialog is kept above the window that has the focus.
        layer = kind.Dialog if screen is parent.screen() else kind.Window
        super().__init__(parent, layer | kind.FramelessWindowHint | kind.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Scoreboard"))
        self.setAccessibleName(tr("Scoreboard"))
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        # Not showFullScreen, which asks for the focus.
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.sheet, self.with_odds = sheet, with_odds
        self.forecast: Forecast | None = None
        self.advice = self.prompt = self.refusal = self._points = ""
        self._current, self._look = False, Look(in_play=True)

    @property
    def headline(self) -> str:
        sheet, place = self.sheet, self.sheet.next_place
        if crowning := self._crowning:
            return crowning[0]
        if place is None:
            final = tr("Final score") if sheet.begun else ""
            return result_words.headline(sheet, self._look.marks) or final
        line = sheet.lines[place.line]
        if line.baker:
            bowler = key_words.whose_ball(line, place.box)
            return tr("Frame {frame}: {text}", frame=place.frame + 1, text=bowler)
        bowler = words.bowler_at(line, place.box)
        return tr("{bowler}, frame {frame}", bowler=bowler, frame=place.frame + 1)

    @property
    def news(self) -> str:
        """Of the last ball, while the game goes on."""
        return result_words.headline(self.sheet, self._look.marks) if self.sheet.turn else ""

    @property
    def summary(self) -> str:
        if crowning := self._crowning:
            return crowning[1]
        return result_words.summary(self.sheet, self._look.marks, points=self._points)

    @property
    def _crowning(self) -> tuple[str, str] | None:
        """A league's match has its points instead."""
        over = self.sheet.finished and not self._points
        return result_words.crowning(self.sheet, self._look.marks) if over else None

    def show_sheet(self, sheet: Sheet) -> None:
        """Repaints only what has changed: a whole display would hold up the next key."""
        before, banner, self.sheet = self.sheet, (self.headline, self.news), sheet
        if sheet is before:
            return
        if _shared(before) != _shared(sheet):
            self.update()
            return
        plan = self._plan()
        cursors = (before.cursor, sheet.cursor) if self.prompt else ()
        marked = {at.line for at in (before.turn, sheet.turn, *cursors) if at}
        for (kind, row), rect in plan.bands.items():
            if kind is Kind.TEAM:
                changed = team_words.bar(before, row, True) != team_words.bar(sheet, row, True)
            else:
                changed = row in marked or before.lines[row] != sheet.lines[row]
            if changed:
                self.update(rect)
        if banner != (self.headline, self.news) or len(sheet.lines) == 1:
            self.update(plan.banner)
        self.update(plan.advice)

    def show_dashes(self, dashes: bool) -> None:
        self._look = self._look._replace(dashes=dashes)
        self.update()

    def show_results(self, marks: Marks, points: str) -> None:
        self._look, self._points = self._look._replace(marks=marks), points
        self.update()

    def show_forecast(self, forecast: Forecast | None, current: bool) -> None:
        old, alike = self.forecast, current == self._current
        self.forecast, self._current = forecast, current
        self.advice = forecast_words.advice(forecast, self.sheet) if forecast and current else ""
        plan = self._plan()
        self.update(plan.advice)
        if not (
            old
            and forecast
            and alike
            and (old.target, old.games) == (forecast.target, forecast.games)
        ):
            self.update(plan.odds)
            return
        for (kind, row), rect in plan.bands.items():
            line = self.sheet.lines[row].id
            if kind is Kind.TEAM or old.odds.get(line) != forecast.odds.get(line):
                self.update(plan.beside(rect))

    def show_prompt(self, prompt: str) -> None:
        """For a scorer whose own window is covered, who is also shown the cursor."""
        before, self.prompt = self.prompt, prompt
        if prompt != before:
            self.update(self._plan().foot if before and prompt else self.rect())

    def show_refusal(self, refusal: str) -> None:
        if refusal != self.refusal:
            self.refusal = refusal
            self.update()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        plan, theme, dirty = self._plan(), theme_of(self), event.region()
        with QPainter(self) as painter:

            def due(rect: QRect) -> bool:
                # A stroke outside its own part would be left behind when that part changes.
                painter.setClipRect(rect)
                return dirty.intersects(rect)

            if due(plan.banner):
                self._draw_banner(painter, plan.banner, theme)
            if due(plan.headings):
                painter.translate(plan.headings.topLeft())
                draw_headings(painter, plan.columns, plan.headings.height(), theme)
                painter.resetTransform()
            for band, rect in plan.bands.items():
                if due(rect):
                    painter.translate(rect.topLeft())
                    self._draw_band(painter, plan.columns, rect.height(), band, theme)
                    painter.resetTransform()
            if self.forecast and due(plan.odds):
                self._draw_odds(painter, plan, self.forecast, theme, dirty)
            if due(plan.advice):
                self._draw_advice(painter, plan.advice, theme)
            if due(plan.foot):
                font = sized(self.font(), plan.foot.height() * 0.68)
                draw_text(painter, plan.foot, self.prompt, font, theme.muted, LEFT)

    def _plan(self) -> Plan:
        return plan_of(self.rect(), self.sheet, self.with_odds)

    def _draw_banner(self, painter: QPainter, rect: QRect, theme: Theme) -> None:
        third = rect.width() // 3
        font = sized(self.font(), min(rect.height() * 0.68, rect.width() / 16), bold=True)
        draw_text(painter, rect.adjusted(0, 0, -third, 0), self.headline, font, theme.accent, LEFT)
        side = rect.adjusted(2 * third, 0, 0, 0)
        if len(self.sheet.lines) == 1:
            font = sized(font, min(rect.height() * 0.9, third / 2.2), bold=True)
            draw_text(painter, side, str(self.sheet.lines[0].total), font, theme.ink, RIGHT)
        elif news := self.news:
            font = sized(font, self.height() / 24, bold=True)
            draw_text(painter, side, news, font, theme.ink, RIGHT)
        else:
            font = sized(font, self.height() / 36)
            text = (self.with_odds and self._points) or sheet_words.caption(self.sheet)
            draw_text(painter, side, text, font, theme.muted, RIGHT)

    def _draw_advice(self, painter: QPainter, rect: QRect, theme: Theme) -> None:
        font = sized(self.font(), rect.height() * 0.62)
        if self.refusal:
            draw_card(painter, rect.adjusted(1, 1, -1, -1), theme.alert_wash, QPen(theme.alert), 6)
            draw_text(painter, rect.adjusted(8, 0, -8, 0), self.refusal, font, theme.ink)
            return
        alone = self.news if len(self.sheet.lines) == 1 else ""
        text = alone or (self.sheet.turn and self.advice) or self.summary or self.advice
        draw_text(painter, rect, text, font, theme.ink, LEFT)

    def _draw_band(
        self, painter: QPainter, columns: Columns, height: int, band: Band, theme: Theme
    ) -> None:
        sheet = self.sheet
        draw_any_band(painter, columns, height, sheet, band, theme, self._look)
        if self.prompt and sheet.cursor and band == (Kind.LINE, sheet.cursor.line):
            painter.setPen(QPen(theme.alert if self.refusal else theme.accent, 3))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(columns.box(sheet.cursor.box).adjusted(3, 3, -2, -2), 4, 4)

    def _draw_odds(
        self, painter: QPainter, plan: Plan, forecast: Forecast, theme: Theme, dirty: QRegion
    ) -> None:
        lines, teams = (
            {
                self.sheet.lines[band.row].id: plan.beside(rect)
                for band, rect in plan.bands.items()
                if band.kind is kind and dirty.intersects(plan.beside(rect))
            }
            for kind in (Kind.LINE, Kind.TEAM)
        )
        column = OddsColumn(plan.beside(plan.headings), lines, teams)
        draw_odds(painter, forecast, column, self.font(), theme if self._current else greyed(theme))


def _shared(sheet: Sheet) -> tuple[object, ...]:
    places = sheet.finished and sheet.lines
    return (
        bands.bands_of(sheet),
        places,
        sheet.night,
        sheet.number,
        sheet.earlier,
        sheet.sitting_out,
    )
