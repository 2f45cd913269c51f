"""The review's one cursor, which goes from line to line and from doubt to doubt."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.domain.sheet import cursor
from bowlingqt.domain.sheet.sheet import Place
from bowlingqt.ui.controllers.sheet.focus_chain import FocusChain
from bowlingqt.ui.controllers.sheet.key_controller import KeyController
from bowlingqt.ui.controllers.window.actions import Actions, edit_commands
from bowlingqt.ui.models.review_line import ReviewLine
from bowlingqt.ui.models.review_nights import ReviewNights
from bowlingqt.ui.views.common.completion import complete_from
from bowlingqt.ui.views.common.speech import announce
from bowlingqt.ui.views.photos.photo_dialog import PhotoDialog
from bowlingqt.ui.views.photos.review_line_view import ReviewLineView
from bowlingqt.ui.wording.translation import tr

NAME = -1
"""In place of a frame."""
Task = tuple[ReviewLine, int]

_Key = Qt.Key
_ENTER = (_Key.Key_Return, _Key.Key_Enter)
_ROWS: dict[int, int] = {_Key.Key_Up: -1, _Key.Key_Down: 1}


class ReviewCursor(QObject):
    moved = Signal()
    """To another line."""
    picture_pasted = Signal()

    def __init__(self, dialog: PhotoDialog, nights: ReviewNights, bowlers: list[str]) -> None:
        super().__init__(dialog)
        self._dialog, self._nights, self._bowlers = dialog, nights, bowlers
        self.line: ReviewLine | None = None

    def join(self, view: ReviewLineView) -> None:
        """Give a line the keys of a sheet, and the review's on top of them."""
        line, grid, actions = view.line, view.grid, Actions(view)
        for command in edit_commands():
            action = actions.add(command)
            action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            view.addAction(action)
        keys = KeyController(grid, actions, FocusChain(grid))
        keys.said.connect(self._dialog.status.setText)
        keys.picture_pasted.connect(self.picture_pasted)
        grid.installEventFilter(self)
        (boxes,) = grid.lines
        boxes.entered.connect(partial(self._entered, line))
        complete_from(boxes.name, self._bowlers)
        boxes.name.begun.connect(partial(self._begin_name, line))
        boxes.name.named.connect(partial(self._nights.rename, line))
        boxes.name.done.connect(partial(self._finish_name, line))
        line.model.changed.connect(lambda *_: self._arrive(line))

    def tasks(self) -> Iterator[Task]:
        """What the user should look at, from the top."""
        for line in self._nights.lines:
            if line.chosen and not line.in_book:
                if not line.name:
                    yield line, NAME
                yield from ((line, frame) for frame in line.doubts)
            elif line.doubts and not line.passed and (box := line.line.game.next_box):
                yield line, box.frame  # Its other doubts matter only once it is finished.

    def go_on(self, after: Task | None = None) -> None:
        """To the next task, down and round, and after the last to the Import button."""
        rows, tasks = {line: at for at, line in enumerate(self._nights.lines)}, list(self.tasks())
        start = (rows[after[0]], after[1]) if after else (-1, 0)
        later = [task for task in tasks if (rows[task[0]], task[1]) > start]
        if tasks := later or [task for task in tasks if task != after]:
            self.go_to(*tasks[0])
        elif self._dialog.ok.isEnabled():
            if self.line:
                self.line.leave()
            self._dialog.ok.setFocus()
            self._say(tr("Nothing is left to check. Click a box to correct it, or press Import"))
        elif rows:
            self.go_to(self.line if self.line in rows else next(iter(rows)), 0)

    def go_to(self, line: ReviewLine, frame: int) -> None:
        """To a frame's first box, or the nearest before it that is open."""
        if frame == NAME:
            name = self._dialog.lines.views[line].grid.lines[0].name
            name.setFocus()
            name.selectAll()
            return
        places = cursor.open_places(line.model.sheet, 0)
        place = max(each for each in places if each <= Place(0, frame, 0))
        line.model.move(lambda sheet: cursor.move_to(sheet, place))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if not (line := self.line):
            return False
        key, place = event.key(), line.model.sheet.cursor
        if key in _ROWS:
            lines = self._nights.lines
            row = min(max(lines.index(line) + _ROWS[key], 0), len(lines) - 1)
            self.go_to(lines[row], place.frame if place else 0)
        elif key == _Key.Key_Tab and place == cursor.right(line.model.sheet).cursor:
            (self._dialog.ok if self._dialog.ok.isEnabled() else self._dialog.label).setFocus()
        elif key == _Key.Key_F2:
            self.go_to(line, NAME)
        elif key not in (*_ENTER, _Key.Key_Space):
            return False
        elif event.isAutoRepeat():
            pass  # A held key would confirm frames that nobody has looked at.
        elif key == _Key.Key_Space:
            self._dialog.lines.views[line].tick.click()
        else:
            self._confirm(line, place.frame if place else FRAMES)
        event.accept()
        return True

    def _confirm(self, line: ReviewLine, frame: int) -> None:
        if frame < FRAMES and line.line.game.frames[frame].finished:
            line.check(frame)
        else:
            line.passed = True
        self.go_on((line, frame))

    def _entered(self, line: ReviewLine, place: Place, mark: str) -> None:
        """After the sheet has taken a ball, and if that has completed its frame."""
        now, game = line.model.sheet.cursor, line.line.game
        if not game.frames[place.frame].finished or (now and now.frame == place.frame):
            return
        doubted = line.reading and place.frame in line.reading.doubts
        line.check(place.frame)
        if now and now.frame == place.frame + 1:
            return  # The rest of the line is being typed.
        if place.frame + 1 == FRAMES:
            self.go_on((line, NAME - 1))  # A line that has just been finished may have tasks now.
        elif doubted:
            self.go_on((line, place.frame))
        else:
            self.go_to(line, place.frame + 1)

    def _begin_name(self, line: ReviewLine) -> None:
        self._arrive(line)
        line.leave()
        self._say(tr("Type who bowled this line, and Enter. Untick a line that you don't want"))

    def _finish_name(self, line: ReviewLine) -> None:
        if line.line.begun and (line.name or not line.chosen):
            self.go_on((line, NAME))
        else:
            self.go_to(line, 0)

    def _arrive(self, line: ReviewLine) -> None:
        if line not in self._dialog.lines.views:
            return  # Undo has reached a line that a later photo has replaced.
        if line is not self.line:
            if self.line:
                self.line.leave()
            self.line = line
            for each, view in self._dialog.lines.views.items():
                view.outline(each is line)
            self.moved.emit()
        self._dialog.lines.reveal(line)
        place = line.model.sheet.cursor
        if place and not line.line.game.frames[place.frame].balls:
            self._say(tr("Type the rest of this line, or press Enter to leave it out"))
        elif place and place.frame in line.doubts:
            text = tr(
                "Frame {frame} is in doubt. Press Enter if it is as in the photo, or type it",
                frame=place.frame + 1,
            )
            self._say(text)

    def _say(self, text: str) -> None:
        self._dialog.status.setText(text)
        announce(self._dialog, text)
