"""Turns keys into changes to the sheet, and says what came of each."""

from dataclasses import replace

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent

from bowlingqt.domain.game.ball import Ball
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.notation import IllegalMarkError, ball_for, game_marks
from bowlingqt.domain.sheet import entry, lineup
from bowlingqt.domain.sheet.series import NewId
from bowlingqt.domain.sheet.sheet import Place, Sheet
from bowlingqt.ui.controllers.window.actions import Actions
from bowlingqt.ui.models.sheet_change import Change
from bowlingqt.ui.views.sheet.frame_grid import FrameGrid
from bowlingqt.ui.views.sheet.shot_box import typed_text
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr


class KeyController(QObject):
    said = Signal(str)
    next_game_wanted = Signal()

    def __init__(self, grid: FrameGrid, actions: Actions, new_id: NewId | None = None) -> None:
        """With `new_id`, Paste puts the old game aside. Without, it corrects that game."""
        super().__init__(grid)
        self._model, self._new_id = grid.model, new_id
        stack = self._model.undo_stack
        actions.on(undo=self._undo, redo=stack.redo, copy=self._copy, paste=self._paste)
        stack.canUndoChanged.connect(actions["undo"].setEnabled)
        stack.canRedoChanged.connect(actions["redo"].setEnabled)
        actions["undo"].setEnabled(False)
        actions["redo"].setEnabled(False)
        grid.for_each_line(lambda line: line.entered.connect(self.enter))
        grid.key_pressed.connect(self.command)
        self._model.changed.connect(self._changed)

    def hint(self) -> None:
        self.said.emit(words.hint(self._model.sheet))

    def enter(self, place: Place, ball: str | Ball) -> None:
        before = self._model.sheet.lines[place.line]
        if not self._model.setData(self._model.index_of(place), ball):
            return
        after = self._model.sheet.lines[place.line]
        if cleared := words.cleared(before, after):
            self.said.emit(cleared)
        elif ball == "0" and after.game.frames[place.frame].marks[: place.ball + 1].endswith("10"):
            self.said.emit(tr("That is 1 and a miss. For a strike, Backspace twice and type X"))

    def take_back(self) -> None:
        self._model.change(tr("Backspace"), entry.take_back)

    def ring(self) -> None:
        place = entry.split_place(self._model.sheet)
        if place is None:
            self.said.emit(tr("Only a first ball that takes 1 to 8 pins can leave a split"))
        else:
            self._model.change(tr("a ring"), lambda sheet: entry.ring(sheet, place))

    def command(self, event: QKeyEvent) -> None:
        key, text = event.key(), typed_text(event)
        on_pad = bool(event.modifiers() & Qt.KeyboardModifier.KeypadModifier)
        is_enter = key in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not (text or key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) or is_enter):
            return
        # A dialog round the grid needs Enter for its own button.
        event.setAccepted(not is_enter)
        if event.isAutoRepeat():
            return  # A held key would fill the sheet, or empty it.
        if is_enter:
            if self._model.sheet.finished and self._model.sheet.cursor is None:
                self.next_game_wanted.emit()
            else:
                self._model.move(Sheet.at_next_ball)
        elif key == Qt.Key.Key_Backspace or (on_pad and text in (".", ",")):
            self.take_back()
        elif key == Qt.Key.Key_Delete:
            self._model.change(tr("Delete"), entry.delete)
        elif text in ("s", "S", "+"):
            self.ring()
        else:
            self._refuse(text)

    def _changed(self, change: Change) -> None:
        if not change.typing:
            self.hint()

    def _refuse(self, mark: str) -> None:
        sheet = self._model.sheet
        if sheet.cursor is None or (rack := sheet.rack_at(sheet.cursor)) is None:
            self.said.emit(tr("No ball is owed. Click a box to correct it, or press Backspace"))
            return
        try:
            ball_for(mark, rack)
        except IllegalMarkError as error:
            self.said.emit(words.refusal(error, rack))

    def _undo(self) -> None:
        text = tr("Undid {step}.", step=self._model.undo_stack.undoText())
        self._model.undo_stack.undo()
        self.said.emit(f"{text} {words.hint(self._model.sheet)}")

    def _copy(self) -> None:
        sheet = self._model.sheet
        if marks := game_marks(sheet.lines[sheet.current].game):
            QGuiApplication.clipboard().setText(marks)
            self.said.emit(tr("Copied {marks}", marks=marks))
        else:
            self.said.emit(tr("This line has no balls to copy"))

    def _paste(self) -> None:
        from bowlingqt.formats.read.lines import read_game
        from bowlingqt.formats.read.unreadable import UnreadableError

        index = self._model.sheet.current
        old = self._model.sheet.lines[index]
        try:
            game = read_game(QGuiApplication.clipboard().text(), old.game.rules)
        except UnreadableError as error:
            self.said.emit(tr("Not pasted. {reason}", reason=error))
            return
        if game_marks(game) == game_marks(old.game):
            self.said.emit(tr("The line holds those marks already"))
            return
        self._model.change(tr("Paste"), lambda sheet: self._with_game(sheet, index, game))
        if self._new_id and (note := words.put_aside([old])):
            self.said.emit(note)

    def _with_game(self, sheet: Sheet, index: int, game: Game) -> Sheet:
        line = replace(sheet.lines[index], game=game, typed_total=None)
        if self._new_id is None:
            return lineup.revise(sheet, index, line)
        return lineup.substitute(sheet, index, replace(line, id=self._new_id(), counted=True))
