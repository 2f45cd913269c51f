"""One bowler's line: the name, 21 boxes, ten scores and the totals."""

import math
from collections.abc import Collection, Iterable
from functools import partial
from typing import cast

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QPixmapCache, QRegion
from PySide6.QtWidgets import QWidget

from bowlingqt.domain.game.game import BOXES
from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.domain.sheet.lineup import takes_name
from bowlingqt.domain.sheet.sheet import Place
from bowlingqt.domain.sheet.totals import series_lines, totals_of
from bowlingqt.ui.models.frame_state import COLUMNS, BoxState
from bowlingqt.ui.models.sheet_model import (
    BOX_ROLE,
    SCORE_ROLE,
    SETTLED_ROLE,
    SheetModel,
)
from bowlingqt.ui.views.common.drawing import LEFT
from bowlingqt.ui.views.common.label import Label
from bowlingqt.ui.views.common.theme import theme_of
from bowlingqt.ui.views.sheet.line_columns import Columns
from bowlingqt.ui.views.sheet.name_edit import NameEdit
from bowlingqt.ui.views.sheet.sheet_drawing import draw_rules
from bowlingqt.ui.views.sheet.shot_box import ShotBox
from bowlingqt.ui.views.sheet.total_cell import TotalCell
from bowlingqt.ui.wording import sheet_words, words
from bowlingqt.ui.wording.translation import tr


class LineView(QWidget):
    entered = Signal(object, str)
    chosen = Signal(object)
    strayed = Signal()

    def __init__(self, model: SheetModel, row: int, editable: bool, parent: QWidget) -> None:
        super().__init__(parent)
        self._model, self.row, self._editable = model, row, editable
        self.columns = Columns(1, 1)
        self._fonts = self.columns.fonts(self.font())
        self._card: tuple[bool, Collection[int], bool] = (False, (), True)
        self._bowler, self._dashes = "", False
        self._faults: Collection[int] = ()
        self.outlined: bool | None = None
        """None outlines it while it has the turn."""
        self.overlay: QWidget | None = None
        """Whoever sets one lays it over the whole line, and it stays so."""
        self._facts: tuple[object, ...] = ()
        self.name = NameEdit(self)
        self.name.setEnabled(editable)
        self.details = Label(self, LEFT, muted=True)
        self.boxes = {box: ShotBox(self) for box in BOXES}
        self.scores = [Label(self, muted=True) for _ in range(FRAMES)]
        self.instead = Label(self, muted=True)
        self.instead.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.total, self.series = TotalCell(self), TotalCell(self)
        for box, widget in self.boxes.items():
            widget.entered.connect(partial(self.entered.emit, Place(row, *box)))
            widget.chosen.connect(partial(self.chosen.emit, Place(row, *box)))
            widget.strayed.connect(self.strayed)

    def name_objects(self) -> None:
        """The names by which tools find the live sheet's widgets, counted from 1."""
        line = self.row + 1
        self.name.setObjectName(f"name-{line}")
        self.total.scratch.setObjectName(f"total-{line}")
        self.series.scratch.setObjectName(f"series-{line}")
        for box, widget in self.boxes.items():
            widget.setObjectName(f"shot-{line}-{box.frame + 1}-{box.ball + 1}")
        for frame, label in enumerate(self.scores, 1):
            label.setObjectName(f"score-{line}-{frame}")

    def arrange(self, columns: Columns) -> None:
        if columns == self.columns:
            return
        self.columns, self._fonts = columns, columns.fonts(self.font())
        self.name.setFont(self._fonts.name)
        self.details.setFont(self._fonts.small)
        self.instead.setFont(self._fonts.mark)
        inside = self._inside()
        self.instead.setGeometry(columns.frames & inside)
        for box, widget in self.boxes.items():
            widget.setFont(self._fonts.mark)
            widget.setGeometry(columns.box(box) & inside)
        for frame, label in enumerate(self.scores):
            label.setFont(self._fonts.unsettled if label.muted else self._fonts.score)
            label.setGeometry(columns.score(frame) & inside)
        self.total.arrange(columns, columns.total, self._fonts)
        self.series.arrange(columns, columns.series, self._fonts, columns.with_series)
        self._place_name()
        if self.overlay:
            self.overlay.resize(columns.width, columns.height)
        self.update()

    def show_options(self, dashes: bool, faults: Collection[int]) -> None:
        """And all else, afresh."""
        self._dashes, self._faults = dashes, faults
        self.refresh_rest()
        self.refresh_frames(range(FRAMES))

    def refresh_frames(self, frames: Iterable[int]) -> None:
        model = self._model
        for frame in frames:
            for column in COLUMNS[frame]:
                index = model.createIndex(self.row, column)
                state = cast(BoxState, model.data(index, BOX_ROLE))
                if not self._editable:
                    state = BoxState(state.shot)
                self.boxes[BOXES[column]].show_state(state, self._dashes)
            score, settled = model.data(index, SCORE_ROLE), model.data(index, SETTLED_ROLE)
            self._show_score(frame, "" if score is None else str(score), bool(settled))

    def refresh_rest(self) -> None:
        """All but the frames: the name, the totals and the turn."""
        sheet, row = self._model.sheet, self.row
        line = sheet.lines[row]
        # A line that only gains or loses the turn has nothing else to redo.
        if (facts := (line, sheet.night.terms, sheet.earlier, sheet.sitting_out)) != self._facts:
            self._facts = facts
            self._show_name()
            self._show_totals()
        up = self._editable and sheet.has_turn(row) if self.outlined is None else self.outlined
        card = (up, self._faults, sheet_words.has_frames(line))
        if card[1:] != self._card[1:]:
            self.update()
        elif card != self._card:
            self.update(QRegion(self.rect()).subtracted(self._inside()))
        self._card = card

    def paintEvent(self, event: QPaintEvent) -> None:
        has_turn, faults, frames = self._card
        ratio, theme = self.devicePixelRatioF(), theme_of(self)
        # Every line has the same rules, and drawing them costs more than all else in a key's paint.
        key = repr((self.columns, self._card, ratio, [colour.rgb() for colour in theme]))
        if not QPixmapCache.find(key, rules := QPixmap()):
            rules = QPixmap(self.size() * ratio)
            rules.setDevicePixelRatio(ratio)
            rules.fill(Qt.GlobalColor.transparent)
            with QPainter(rules) as painter:
                painter.setFont(self.font())
                draw_rules(painter, self.columns, theme, has_turn, faults, frames)
            QPixmapCache.insert(key, rules)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, rules)

    def _inside(self) -> QRect:
        """Clear of the edge, so that passing the turn repaints no box and no score."""
        columns = self.columns
        # One more pixel, into which the edge bleeds at a scale such as 150%.
        edge, corner = columns.edge + 1, math.ceil(columns.scale * 0.2)
        return QRect(0, 0, columns.width, columns.height).adjusted(corner, edge, -corner, -edge)

    def _show_name(self) -> None:
        sheet = self._model.sheet
        line = sheet.lines[self.row]
        self.name.show_name(line.name)
        self.name.setReadOnly(not takes_name(line))
        self.name.setPlaceholderText(words.placeholder(line))
        if (details := sheet_words.line_details(sheet, self.row)) != self.details.text():
            self.details.setText(details)
            self._place_name()
        if (bowler := words.bowler(line)) != self._bowler:
            self._bowler = bowler
            self.name.setAccessibleName(tr("Name on line {line}", line=self.row + 1))
            for column, widget in enumerate(self.boxes.values()):
                where = self._model.headerData(column, Qt.Orientation.Horizontal)
                widget.setAccessibleName(f"{bowler}, {where}")
            for frame in range(FRAMES):
                self._name_score(frame)

    def _show_totals(self) -> None:
        sheet, bowler = self._model.sheet, self._bowler
        line, terms = sheet.lines[self.row], sheet.night.terms
        series = totals_of(series_lines(sheet, self.row), terms)
        self.total.show_totals(tr("{bowler}, total", bowler=bowler), totals_of([line], terms))
        self.series.show_totals(tr("{bowler}, series", bowler=bowler), series)
        self.instead.setText(sheet_words.without_balls(line))
        self.instead.setHidden(sheet_words.has_frames(line))

    def _place_name(self) -> None:
        cell = self.columns.name.adjusted(round(self.columns.scale * 0.1), 0, 0, 0)
        above, below = self.columns.stacked(cell, bool(self.details.text()))
        self.name.setGeometry(above)
        self.details.setGeometry(below.adjusted(2, 0, 0, 0))

    def _show_score(self, frame: int, score: str, settled: bool) -> None:
        label = self.scores[frame]
        if (score, settled) == (label.text(), not label.muted):
            return
        label.setText(score)
        if label.muted == settled:
            label.muted = not settled
            label.setFont(self._fonts.score if settled else self._fonts.unsettled)
        self._name_score(frame)

    def _name_score(self, frame: int) -> None:
        """A label's accessible name hides its text, so the score goes into the name."""
        label = self.scores[frame]
        values = {"bowler": self._bowler, "frame": frame + 1, "score": label.text()}
        if not label.text():
            name = tr("{bowler}, score at frame {frame}: none yet", **values)
        elif label.muted:
            name = tr("{bowler}, score at frame {frame}: {score} so far", **values)
        else:
            name = tr("{bowler}, score at frame {frame}: {score}", **values)
        label.setAccessibleName(name)
