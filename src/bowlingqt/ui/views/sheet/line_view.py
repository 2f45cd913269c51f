"""One bowler's line: the name, 21 boxes, ten scores and the totals."""

import math
from collections.abc import Collection
from functools import partial
from typing import cast

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from bowlingqt.domain.game.ball import Rack
from bowlingqt.domain.game.frame import Shot
from bowlingqt.domain.game.game import BOXES, Box
from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.domain.sheet import series
from bowlingqt.domain.sheet.sheet import Place
from bowlingqt.ui.models.sheet_model import (
    RACK_ROLE,
    SCORE_ROLE,
    SETTLED_ROLE,
    SHOT_ROLE,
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
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr


class LineView(QWidget):
    entered = Signal(object, str)
    chosen = Signal(object)

    def __init__(self, model: SheetModel, row: int, editable: bool, parent: QWidget) -> None:
        super().__init__(parent)
        self._model, self.row, self._editable = model, row, editable
        self._columns = Columns(1, 1)
        self._fonts = self._columns.fonts(self.font())
        self._card: tuple[bool, Collection[int], bool] = (False, (), True)
        self._bowler = ""
        self.name = NameEdit(self)
        self.name.setEnabled(editable)
        self.details = Label(self, LEFT, muted=True)
        self.boxes = {box: ShotBox(self) for box in BOXES}
        self.scores = [Label(self) for _ in range(FRAMES)]
        self.instead = Label(self, muted=True)
        self.instead.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.total, self.series = TotalCell(self), TotalCell(self)
        for box, widget in self.boxes.items():
            widget.entered.connect(partial(self.entered.emit, Place(row, *box)))
            widget.chosen.connect(partial(self.chosen.emit, Place(row, *box)))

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
        self._columns, self._fonts = columns, columns.fonts(self.font())
        self.name.setFont(self._fonts.name)
        self.details.setFont(self._fonts.small)
        self.instead.setFont(self._fonts.mark)
        self.instead.setGeometry(columns.frames & self._inside())
        for box, widget in self.boxes.items():
            widget.setFont(self._fonts.mark)
            widget.setGeometry(columns.box(box) & self._inside())
        for frame, label in enumerate(self.scores):
            label.setFont(self._fonts.unsettled if label.muted else self._fonts.score)
            label.setGeometry(columns.score(frame) & self._inside())
        self.total.arrange(columns, columns.total, self._fonts)
        self.series.arrange(columns, columns.series, self._fonts, columns.with_series)
        self._place_name()
        self.update()

    def refresh(self, dashes: bool, faults: Collection[int]) -> None:
        model, row = self._model, self.row
        sheet = model.sheet
        line = sheet.lines[row]
        self._show_name()
        for column, box in enumerate(BOXES):
            index, widget = model.index(row, column), self.boxes[box]
            shot = cast(Shot | None, model.data(index, SHOT_ROLE))
            rack = cast(Rack | None, model.data(index, RACK_ROLE))
            widget.show_shot(shot, rack, self._editable and sheet.cursor == (row, *box), dashes)
            widget.setEnabled(self._editable and bool(model.flags(index)))
            if box.ball == 0:
                score, settled = model.data(index, SCORE_ROLE), model.data(index, SETTLED_ROLE)
                self._show_score(box, "" if score is None else str(score), bool(settled))
        terms = sheet.night.terms
        self.total.show_totals(
            tr("{bowler}, total", bowler=self._bowler), series.totals([line], terms)
        )
        self.series.show_totals(
            tr("{bowler}, series", bowler=self._bowler),
            series.totals(series.series_lines(sheet, row), terms),
        )
        self.instead.setText(words.without_balls(line))
        has_turn = self._editable and sheet.turn is not None and sheet.turn.line == row
        card = (has_turn, faults, line.typed_total is None)
        if card[1:] != self._card[1:]:
            self.update()
        elif card != self._card:
            self.update(QRegion(self.rect()).subtracted(self._inside()))
        self._card = card

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_rules(painter, self._columns, theme_of(self), *self._card)

    def _inside(self) -> QRect:
        """Clear of the edge, so that passing the turn repaints no box and no score."""
        columns = self._columns
        # One more pixel, into which the edge bleeds at a scale such as 150%.
        edge, corner = columns.edge + 1, math.ceil(columns.scale * 0.2)
        return QRect(0, 0, columns.width, columns.height).adjusted(corner, edge, -corner, -edge)

    def _show_name(self) -> None:
        sheet = self._model.sheet
        line = sheet.lines[self.row]
        if line.name != self.name.text():
            self.name.setText(line.name)
        self.name.setPlaceholderText(words.placeholder(line))
        self.details.setText(words.line_details(sheet, self.row))
        self._place_name()
        if (bowler := words.bowler(line)) != self._bowler:
            self._bowler = bowler
            self.name.setAccessibleName(tr("Name on line {line}", line=self.row + 1))
            for column, widget in enumerate(self.boxes.values()):
                where = self._model.headerData(column, Qt.Orientation.Horizontal)
                widget.setAccessibleName(f"{bowler}, {where}")

    def _place_name(self) -> None:
        cell = self._columns.name.adjusted(round(self._columns.scale * 0.1), 0, 0, 0)
        above, below = self._columns.stacked(cell, bool(self.details.text()))
        self.name.setGeometry(above)
        self.details.setGeometry(below.adjusted(2, 0, 0, 0))

    def _show_score(self, box: Box, score: str, settled: bool) -> None:
        label = self.scores[box.frame]
        label.setText(score)
        if label.muted == settled:
            label.muted = not settled
            label.setFont(self._fonts.score if settled else self._fonts.unsettled)
        # A label's accessible name hides its text, so the score goes into the name.
        spoken = score if settled else tr("{score} so far", score=score)
        name = tr(
            "{bowler}, score at frame {frame}: {score}",
            bowler=self._bowler,
            frame=box.frame + 1,
            score=spoken if score else tr("none yet"),
        )
        label.setAccessibleName(name)
