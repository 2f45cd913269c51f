"""Opens the dialogs for a night's and a line's details, and applies what they give."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from bowlingqt.domain.sheet import series
from bowlingqt.domain.sheet.line_details import with_details
from bowlingqt.domain.sheet.record import NewId
from bowlingqt.domain.sheet.sheet import Edit, Sheet
from bowlingqt.storage import history, labels
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.views.common.dialogs import plain_label
from bowlingqt.ui.views.sheet.line_dialog import LineDialog
from bowlingqt.ui.views.sheet.night_dialog import NightDialog
from bowlingqt.ui.wording import sheet_words
from bowlingqt.ui.wording.translation import tr


class DetailsDialogs:
    def __init__(
        self,
        parent: QWidget,
        model: SheetModel,
        book: BookController,
        say: Callable[[str], object],
        new_id: NewId | None = None,
    ) -> None:
        """With `new_id`, a typed total puts the line's balls aside. Without, it replaces them."""
        self._parent, self._model, self._book = parent, model, book
        self._say, self._new_id = say, new_id

    def edit_night(self) -> None:
        self._open_night(tr("Night details"), lambda sheet: sheet)

    def begin_night(self) -> None:
        note = sheet_words.put_aside(self._model.sheet.lines)
        self._open_night(
            tr("New night"), lambda old: series.new_night(old, self._book.new_id), note
        )

    def edit_line(self, row: int, absent: bool = False) -> None:
        model, old = self._model, self._model.sheet.lines[row]
        balls: list[str] = self._book.read(lambda db: history.used(db, "ball"), [])
        dialog = LineDialog(self._parent, old, balls, keeps_balls=self._new_id is not None)

        def apply() -> None:
            details = dialog.details()
            step = tr("a bowler's details", "what was undone")
            if model.change(step, lambda sheet: with_details(sheet, old.id, details, self._new_id)):
                new = next((line for line in model.sheet.lines if line.id == old.id), None)
                if note := sheet_words.cleared(old, new) if new else sheet_words.put_aside([old]):
                    self._say(note)

        dialog.accepted.connect(apply)
        dialog.open()
        if absent:
            dialog.ask_absent_total()

    def _open_night(self, title: str, first: Edit, note: str = "") -> None:
        """`first` is done before the details are set, in the same Undo step."""
        shown = self._model.after(first)
        dialog = NightDialog(
            self._parent,
            shown.night,
            labels=self._book.read(labels.latest_of_labels, {}),
            centres=self._book.read(lambda db: history.used(db, "centre"), []),
            oils=self._book.read(lambda db: history.used(db, "oil"), []),
        )
        dialog.setWindowTitle(title)
        if shown.earlier:
            text = tr(
                "These hold for the night's earlier games too. Game > New night starts afresh."
            )
            dialog.column.addWidget(plain_label(text))

        def edit(sheet: Sheet) -> Sheet:
            sheet = first(sheet)
            return series.with_night(sheet, replace(dialog.night(), id=sheet.night.id))

        def apply() -> None:
            self._model.change(tr("the night's details", "what was undone"), edit)
            if note:
                self._say(note)

        dialog.accepted.connect(apply)
        dialog.open()
