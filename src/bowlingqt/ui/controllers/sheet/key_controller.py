"""Turns keys into changes to the sheet, and says what came of each."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent

from bowlingqt.domain.game.ball import Ball
from bowlingqt.domain.game.notation import IllegalMarkError, ball_for, game_marks
from bowlingqt.domain.sheet import entry, lineup, teams
from bowlingqt.domain.sheet.record import NewId
from bowlingqt.domain.sheet.sheet import Place, Sheet
from bowlingqt.ui.controllers.sheet.focus_chain import FocusChain
from bowlingqt.ui.controllers.window.actions import Actions
from bowlingqt.ui.views.common.handed_over import has_files_or_picture
from bowlingqt.ui.views.common.keyboard import typed_text
from bowlingqt.ui.views.common.speech import announce
from bowlingqt.ui.views.sheet.frame_grid import FrameGrid
from bowlingqt.ui.views.sheet.refusal_tip import RefusalTip
from bowlingqt.ui.wording import key_words, sheet_words, words
from bowlingqt.ui.wording.translation import tr


class KeyController(QObject):
    said = Signal(str)
    refused = Signal(str)
    """After `said`, with the same text."""
    next_game_wanted = Signal()
    other_team_wanted = Signal()
    total_wanted = Signal(int)
    picture_pasted = Signal()
    """Or files: the clipboard holds nothing for a line."""

    def __init__(
        self, grid: FrameGrid, actions: Actions, focus: FocusChain, new_id: NewId | None = None
    ) -> None:
        """With `new_id`, Paste puts the old game aside. Without, it corrects that game."""
        super().__init__(grid)
        self._grid, self._model, self._new_id = grid, grid.model, new_id
        self._focus = focus
        self._tip: RefusalTip | None = None
        stack = self._model.undo_stack
        actions.on(undo=self._undo, redo=stack.redo, copy=self._copy, paste=self._paste)
        stack.canUndoChanged.connect(actions["undo"].setEnabled)
        stack.canRedoChanged.connect(actions["redo"].setEnabled)
        actions["undo"].setEnabled(False)
        actions["redo"].setEnabled(False)
        grid.for_each_line(lambda line: line.entered.connect(self.enter))
        grid.key_pressed.connect(self.command)
        focus.followed.connect(self.hint)

    def hint(self) -> None:
        if self._tip:
            self._tip.hide()
        beyond = self._focus.beyond if self._focus.is_beyond else None
        self.said.emit(beyond.statusTip() if beyond else key_words.hint(self._model.sheet))

    def enter(self, place: Place, ball: str | Ball) -> None:
        """An assistive tool may send any text, and none to clear the box."""
        before = self._model.sheet.lines[place.line]
        if ball == "":
            self._model.change(
                tr("Delete", "what was undone"), lambda sheet: entry.delete_at(sheet, place)
            )
            return
        if not self._model.setData(self._model.index_of(place), ball):
            self._refuse_mark(place, str(ball))
            return
        after = self._model.sheet.lines[place.line]
        if cleared := sheet_words.cleared(before, after):
            self.said.emit(cleared)
        elif ball == "0" and after.game.frames[place.frame].marks[: place.ball + 1].endswith("10"):
            self.said.emit(tr("That is 1 and a miss. For a strike, Backspace twice and type X"))

    def take_back(self) -> None:
        self._model.change(tr("Backspace", "what was undone"), entry.take_back)

    def ring(self) -> None:
        place = entry.split_place(self._model.sheet)
        if place is None:
            self._refuse(tr("Only a first ball that takes 1 to 8 pins can leave a split"))
        else:
            self._model.change(
                tr("a split", "what was undone: marking it"),
                lambda sheet: entry.ring(sheet, place),
            )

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
            self._go_on()
        elif key == Qt.Key.Key_Backspace or (on_pad and text in (".", ",")):
            self.take_back()
        elif key == Qt.Key.Key_Delete:
            self._model.change(tr("Delete", "what was undone"), entry.delete)
        elif text in ("s", "S", "+"):
            self.ring()
        elif text in ("t", "T") and teams.other_team(self._model.sheet):
            self.other_team_wanted.emit()
        else:
            self._refuse_mark(self._model.sheet.cursor, text)

    def _go_on(self) -> None:
        sheet = self._model.sheet
        if sheet.cursor or not sheet.finished:
            self._model.move(Sheet.at_next_ball)
        elif (row := teams.awaited_total(sheet)) is not None:
            self.total_wanted.emit(row)
        else:
            self.next_game_wanted.emit()

    def _refuse_mark(self, place: Place | None, mark: str) -> None:
        if place is None or (rack := self._model.sheet.rack_at(place)) is None:
            self._refuse(
                tr("There is nothing left to bowl. Click a box to correct it, or press Backspace")
            )
            return
        try:
            ball_for(mark, rack)
        except IllegalMarkError as error:
            self._refuse(key_words.refusal(error, rack), key_words.legal_keys(rack), place)
        else:
            self._refuse(tr("That frame has not been reached."), place=place)

    def _refuse(self, reason: str, advice: str = "", place: Place | None = None) -> None:
        text = words.sentences(reason, advice)
        self.said.emit(text)
        self.refused.emit(text)
        announce(self._grid, text)
        if (place := place or self._model.sheet.cursor) and self._grid.isVisible():
            self._tip = self._tip or RefusalTip(self._grid.window())
            self._tip.show_at(self._grid.box(place), reason)

    def _undo(self) -> None:
        text = tr("Undid {step}.", step=self._model.undo_stack.undoText())
        self._model.undo_stack.undo()
        self.said.emit(words.sentences(text, key_words.hint(self._model.sheet)))

    def _copy(self) -> None:
        sheet = self._model.sheet
        if marks := game_marks(sheet.lines[sheet.current].game):
            QGuiApplication.clipboard().setText(marks)
            self.said.emit(tr("Copied {marks}", marks=marks))
        else:
            self.said.emit(tr("This line has no balls to copy"))

    def _paste(self) -> None:
        # The readers are not needed for the first paint.
        from bowlingqt.formats.read.lines import read_game
        from bowlingqt.formats.read.unreadable import UnreadableError

        if (data := QGuiApplication.clipboard().mimeData()) and has_files_or_picture(data):
            self.picture_pasted.emit()
            return
        index = self._model.sheet.current
        old = self._model.sheet.lines[index]
        try:
            game = read_game(QGuiApplication.clipboard().text(), old.game.rules)
        except UnreadableError as error:
            self._refuse(tr("Not pasted. {reason}", reason=error))
            return
        if game_marks(game) == game_marks(old.game):
            self.said.emit(tr("The line holds those marks already"))
            return
        self._model.change(
            tr("Paste", "what was undone"),
            lambda sheet: lineup.paste(sheet, index, game, self._new_id),
        )
        if self._new_id and (note := sheet_words.put_aside([old])):
            self.said.emit(note)
