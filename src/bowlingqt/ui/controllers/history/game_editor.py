"""A past game in a grid of its own, which leaves tonight's sheet alone."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from bowlingqt.domain.sheet import cursor
from bowlingqt.domain.sheet.record import Record
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.storage import writing
from bowlingqt.ui.controllers.sheet.details_dialogs import edit_line, edit_night
from bowlingqt.ui.controllers.sheet.focus_chain import FocusChain
from bowlingqt.ui.controllers.sheet.key_controller import KeyController
from bowlingqt.ui.controllers.sheet.name_controller import NameController
from bowlingqt.ui.controllers.sheet.pin_deck_controller import PinDeckController
from bowlingqt.ui.controllers.window.actions import Actions, edit_commands
from bowlingqt.ui.controllers.window.scorebook import Scorebook
from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.views.common.dialogs import FormDialog, button
from bowlingqt.ui.views.common.drawing import LEFT
from bowlingqt.ui.views.common.label import Label
from bowlingqt.ui.views.sheet.frame_grid import FrameGrid
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr


def correct(parts: Scorebook, record: Record) -> None:
    """Open a game for correcting. One on the live sheet is corrected there."""
    if any(line.id == record.line.id for line in parts.model.sheet.lines):
        parts.window.show_page("sheet")
        parts.window.say(tr("That game is on this sheet. Click a box to correct it"))
    else:
        GameEditor(parts, record).open()


class GameEditor(FormDialog):
    def __init__(self, parts: Scorebook, record: Record) -> None:
        super().__init__(parts.window, tr("Correct a game"))
        self._book, self._record = parts.book, record
        sheet = Sheet.of(record.line, night=record.night, number=record.number)
        model = self.model = SheetModel(sheet if sheet.cursor else cursor.home(sheet), self)
        grid = self.grid = FrameGrid(model, editable=True)
        grid.show_dashes(parts.settings.flag("dashes"))
        self._caption, status = Label(self, LEFT, muted=True), Label(self, LEFT, muted=True)
        actions = Actions(self)
        self.addActions([actions.add(command) for command in edit_commands()])
        focus, scorer = FocusChain(grid), KeyController(grid, actions)
        scorer.said.connect(status.setText)
        NameController(grid, parts.book)

        more = QVBoxLayout()
        more.addWidget(button(tr("Type the &name"), grid.lines[0].name.setFocus))
        more.addWidget(
            button(
                tr("&Average, total, rules…"), lambda: edit_line(self, model, parts.book, 0, None)
            )
        )
        more.addWidget(button(tr("Night &details…"), lambda: edit_night(self, model, parts.book)))
        for name, text in (("undo", tr("Undo")), ("redo", tr("Redo"))):
            step = button(text, actions[name].trigger)
            step.setEnabled(False)
            actions[name].enabledChanged.connect(step.setEnabled)
            more.addWidget(step)
        below = QHBoxLayout()
        below.addWidget(PinDeckController(model, scorer, focus).view)
        below.addStretch()
        below.addLayout(more)
        self.column.addWidget(self._caption)
        self.column.addWidget(grid)
        self.column.addLayout(below)
        self.column.addWidget(status)
        self.ok.setText(tr("&Save"))
        self.resize(parts.window.width() * 19 // 20, self.sizeHint().height())
        model.changed.connect(self._refresh)
        self._refresh()
        focus.focus()
        scorer.hint()

    def accept(self) -> None:
        (record,) = self.model.sheet.records
        # If the book can't take it, the editor stays open and nothing is lost.
        if record == self._record or self._book.write(lambda db: writing.store(db, [record])):
            super().accept()

    def _refresh(self) -> None:
        (record,) = self.model.sheet.records
        self._caption.setText(words.whereabouts(record))
        # Without a ball there would be no game left. History's Delete is for that.
        self.ok.setEnabled(record.line.begun)
