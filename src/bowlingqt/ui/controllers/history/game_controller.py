"""Corrects a past game in a dialog of its own, which leaves tonight's sheet alone."""

from sqlite3 import Connection

from PySide6.QtCore import QObject

from bowlingqt.domain.sheet import cursor
from bowlingqt.domain.sheet.record import Record
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.teams import with_lanes_corrected
from bowlingqt.storage import reading, writing
from bowlingqt.storage.selection import KEPT, Selection
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.sheet.details_dialogs import DetailsDialogs
from bowlingqt.ui.controllers.sheet.focus_chain import FocusChain
from bowlingqt.ui.controllers.sheet.key_controller import KeyController
from bowlingqt.ui.controllers.sheet.name_controller import NameController
from bowlingqt.ui.controllers.sheet.pin_deck_controller import PinDeckController
from bowlingqt.ui.controllers.window.actions import Actions, edit_commands
from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.views.history.game_dialog import GameDialog
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr


def correct(window: MainWindow, book: BookController, record: Record, settings: Settings) -> None:
    """Open a game for correcting. One on the live sheet is corrected there."""
    if any(line.id == record.line.id for line in book.model.sheet.lines):
        window.show_page("sheet")
        window.say(tr("That game is on this sheet. Click a box to correct it"))
    else:
        GameController(window, book, record, settings)


class GameController(QObject):
    def __init__(
        self, window: MainWindow, book: BookController, record: Record, settings: Settings
    ) -> None:
        sheet = Sheet.of(record.line, night=record.night, number=record.number)
        model = self._model = SheetModel(sheet if sheet.cursor else cursor.home(sheet))
        dialog = self._dialog = GameDialog(window, model, self._save)
        super().__init__(dialog)
        self._book, self._record, grid = book, record, dialog.grid
        grid.show_dashes(settings.flag("dashes"))
        grid.show_leaves(settings.flag("leaves"))
        actions = Actions(dialog)
        dialog.addActions([actions.add(command) for command in edit_commands()])
        focus = FocusChain(grid)
        keys = KeyController(grid, actions, focus)
        keys.said.connect(dialog.status.setText)
        NameController(grid, book).said.connect(dialog.status.setText)
        dialog.add_deck(PinDeckController(model, keys, focus).view)
        details = DetailsDialogs(dialog, model, book, dialog.status.setText)
        dialog.name.clicked.connect(lambda: grid.lines[0].name.setFocus())
        dialog.line_details.clicked.connect(lambda: details.edit_line(0))
        dialog.substitute.clicked.connect(lambda: details.substitute(0))
        dialog.balls.clicked.connect(lambda: details.choose_balls(0))
        dialog.night_details.clicked.connect(lambda: details.edit_night())
        for step, action in ((dialog.undo, actions["undo"]), (dialog.redo, actions["redo"])):
            step.setEnabled(False)
            step.clicked.connect(action.trigger)
            action.enabledChanged.connect(step.setEnabled)
        model.changed.connect(self._refresh)
        self._refresh()
        dialog.resize(window.width() * 19 // 20, dialog.sizeHint().height())
        focus.focus()
        keys.hint()
        dialog.open()

    def _save(self) -> bool:
        (record,) = self._model.sheet.records
        old = self._record.night.lanes

        def store(db: Connection) -> None:
            writing.store(db, [record])
            if record.night.lanes != old:
                night = reading.records(db, Selection(night=record.night.id).where(KEPT))
                writing.store(db, with_lanes_corrected(night, old))

        return record == self._record or self._book.write(store)

    def _refresh(self) -> None:
        (record,) = self._model.sheet.records
        self._dialog.caption.setText(words.whereabouts(record))
        # Without a ball there would be no game left. History's Delete is for that.
        self._dialog.ok.setEnabled(record.line.begun)
