"""Opens the dialogs for a night's and a line's details, and applies what they give."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from bowlingqt.domain.sheet import lineup, series
from bowlingqt.domain.sheet.record import Line, Night
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.storage import averages, history
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.models.sheet_model import Edit, SheetModel
from bowlingqt.ui.views.common.dialogs import plain_label
from bowlingqt.ui.views.sheet.line_dialog import LineDialog
from bowlingqt.ui.views.sheet.night_dialog import NightDialog
from bowlingqt.ui.wording.translation import tr


def edit_night(
    parent: QWidget, model: SheetModel, book: BookController, first: Edit = lambda sheet: sheet
) -> NightDialog:
    """`first` is done before the details are set, in the same Undo step."""
    shown = model.complete(model.sheet, first)
    dialog = NightDialog(
        parent,
        shown.night,
        labels=book.read(averages.latest_of_labels, {}),
        centres=book.read(lambda db: history.used(db, "centre"), []),
        oils=book.read(lambda db: history.used(db, "oil"), []),
    )
    if shown.earlier:
        text = tr("These hold for the night's earlier games too. Game > New night starts afresh.")
        dialog.column.addWidget(plain_label(text))

    def apply(sheet: Sheet, night: Night) -> Sheet:
        sheet = first(sheet)
        return series.with_night(sheet, replace(night, id=sheet.night.id))

    dialog.accepted.connect(
        lambda: model.change(tr("the night's details"), lambda sheet: apply(sheet, dialog.night()))
    )
    dialog.open()
    return dialog


def edit_line(
    parent: QWidget,
    model: SheetModel,
    book: BookController,
    index: int,
    new_id: series.NewId | None,
) -> LineDialog:
    """With `new_id`, a typed total puts the line's balls aside. Without, it replaces them."""
    old = model.sheet.lines[index]
    balls: list[str] = book.read(lambda db: history.used(db, "ball"), [])
    dialog = LineDialog(parent, old, balls, keeps_balls=new_id is not None)

    def apply(sheet: Sheet, line: Line) -> Sheet:
        if old.id not in (each.id for each in sheet.lines):
            return sheet  # The book's own sheet has arrived meanwhile.
        if new_id and line.typed_total is not None and old.game.begun:
            sheet = lineup.substitute(sheet, index, replace(line, id=new_id()))
        else:
            sheet = lineup.revise(sheet, index, line)
        return series.with_average(sheet, index, line.average, line.average_typed)

    dialog.accepted.connect(
        lambda: model.change(tr("a bowler's details"), lambda sheet: apply(sheet, dialog.line()))
    )
    dialog.open()
    return dialog
