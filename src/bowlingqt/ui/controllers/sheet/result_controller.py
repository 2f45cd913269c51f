"""Shows winners and feats. It works after a key has been dealt with, and reads the book apart."""

import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from bowlingqt.domain.sheet.feats import Marks, mark_key
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.storage.book import reading_book
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.habits import mark_of
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.views.common.speech import announce
from bowlingqt.ui.views.sheet.honours import HonoursView, honours_of
from bowlingqt.ui.views.sheet.sheet_page import SheetPage
from bowlingqt.ui.wording import result_words

_AFTER_NAME_MS = 400
_LOCK_SECONDS = 0.2


class ResultController(QObject):
    changed = Signal()
    """The `marks` or the `points` are new."""

    def __init__(self, page: SheetPage, book: BookController) -> None:
        super().__init__(page)
        self._page, self._model, self._home = page, book.model, book.home
        self.marks: Marks = {}
        self.points = ""
        """Of a league's match."""
        self._asked: object = None
        self._job: Job | None = None
        self._shown: Sheet | None = None
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._refresh)
        self._look = QTimer(self, singleShot=True, interval=_AFTER_NAME_MS)
        self._look.timeout.connect(self._look_up)
        self._model.changed.connect(lambda: self._soon.start())
        self._model.modelReset.connect(self._forget)
        book.changed.connect(lambda: self._look.start())
        self._refresh()

    def show_points(self, points: str) -> None:
        if points != self.points:
            self.points, self._shown = points, None
            self._refresh()
            self.changed.emit()

    def _forget(self) -> None:
        self._shown = None

    def _refresh(self) -> None:
        sheet, before, page = self._model.sheet, self._shown, self._page
        self._shown = sheet
        rows = _rows_with_new_balls(before, sheet) if before else None
        if rows is None and (question := _question(sheet)) != self._asked:
            self._asked = question
            self._look.start()
        for row in range(len(sheet.lines)) if rows is None else rows:
            view, honours = page.grid.lines[row], honours_of(sheet, row, self.marks)
            if view.overlay is None and any(honours):
                view.overlay = HonoursView(view)
            if isinstance(view.overlay, HonoursView):
                view.overlay.show_honours(honours)
        headline = result_words.headline(sheet, self.marks)
        if headline and before and headline != page.headline.text():
            announce(page, headline)
        page.headline.setText(headline)
        if rows is None:
            page.summary.setText(result_words.summary(sheet, self.marks, points=self.points))

    def _look_up(self) -> None:
        if self._job:
            self._job.cancel()
        if self.marks or any(line.name for line in self._model.sheet.lines):
            self._job = Job(self, partial(_marks, self._home, self._model.sheet), (BookError,))
            self._job.done.connect(self._arrived)
            self._job.start()

    def _arrived(self, marks: Marks) -> None:
        if marks != self.marks:
            self.marks, self._shown = marks, None
            self._refresh()
            self.changed.emit()


def _rows_with_new_balls(before: Sheet, sheet: Sheet) -> list[int] | None:
    """Most keys decide nothing, and touch one line. None for any other change."""
    same = before.earlier is sheet.earlier and before.night is sheet.night
    if not same or before.finished or sheet.finished or len(sheet.lines) == 1:
        return None
    rows = [row for row, line in enumerate(sheet.lines) if line is not before.lines[row]]
    for row in rows:
        old, new = before.lines[row], sheet.lines[row]
        if (
            old.finished
            or new.finished
            or (old.who, old.team, old.id) != (new.who, new.team, new.id)
        ):
            return None
        if (old.game.rules, old.typed_handicap) != (new.game.rules, new.typed_handicap):
            return None
    return rows


def _question(sheet: Sheet) -> object:
    return {mark_key(line) for line in sheet.lines if line.name}, sheet.night


def _marks(home: Path, sheet: Sheet, job: Job) -> Marks:
    marks = {}
    for line in sheet.lines:
        if line.name.strip():
            job.report()
            # One bowler at a time, because a ball can't be saved while the book is being read.
            with reading_book(home, _LOCK_SECONDS) as db:
                marks[mark_key(line)] = mark_of(db, line, sheet.night, datetime.date.today())
    return marks
