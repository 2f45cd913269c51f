"""The review's dealings with the book: which lines it has already, and storing the others."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from bowlingqt.formats import remembered_names
from bowlingqt.storage import imports
from bowlingqt.storage.errors import BookError
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.models.review_line import ReviewLine
from bowlingqt.ui.models.review_nights import ReviewNights
from bowlingqt.ui.views.photos.photo_dialog import PhotoDialog
from bowlingqt.ui.wording.translation import tr

_TYPING_MS = 400


class ReviewStore(QObject):
    compared = Signal()
    stored = Signal(str, int)

    def __init__(
        self, dialog: PhotoDialog, job_owner: QObject, home: Path, nights: ReviewNights
    ) -> None:
        super().__init__(dialog)
        self._dialog, self._owner, self._home, self._nights = dialog, job_owner, home, nights
        self.storing = False
        self._comparing: Job | None = None
        self._typed = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._typed.timeout.connect(self.compare)
        nights.changed.connect(self._compare_soon)
        dialog.finished.connect(self._stop_comparing)

    @property
    def busy(self) -> bool:
        return self.storing or self._typed.isActive() or self._comparing is not None

    def compare(self, then: Callable[[], object] = lambda: None) -> None:
        self._stop_comparing()
        lines, source, home = self._nights.chosen, self._source(""), self._home
        job = self._comparing = Job(self._owner, lambda _: _known(home, source))
        job.done.connect(partial(self._show_known, lines, then))
        job.start()

    def store(self, name: str) -> None:
        self._stop_comparing()
        source, home = self._source(name), self._home
        job = Job(self._owner, lambda _: _store(home, source), (BookError,))
        job.done.connect(partial(self._finish, name))
        job.failed.connect(self._fail)
        self._show_storing(True)
        job.start()

    def _source(self, name: str) -> imports.Source:
        return imports.Source(name, self._nights.records(self._dialog.label.text()))

    def _compare_soon(self) -> None:
        self._stop_comparing()
        self._typed.start()

    def _stop_comparing(self) -> None:
        self._typed.stop()
        if self._comparing:
            self._comparing.cancel()
        self._comparing = None

    def _show_known(
        self, lines: list[ReviewLine], then: Callable[[], object], known: set[int]
    ) -> None:
        self._comparing, in_book = None, {lines[at] for at in known}
        for line, view in self._dialog.lines.views.items():
            if line.in_book != (line in in_book):
                line.in_book = not line.in_book
                view.refresh()
        self.compared.emit()
        then()

    def _show_storing(self, storing: bool) -> None:
        self.storing = storing
        for part in (self._dialog.body, self._dialog.buttons):
            part.setEnabled(not storing)

    def _finish(self, name: str, count: int) -> None:
        remembered_names.remember(self._home, self._nights.choices())
        self._dialog.accept()
        self.stored.emit(name, count)

    def _fail(self, error: Exception) -> None:
        self._show_storing(False)
        self._dialog.notices.post("unstored", tr("Nothing was imported. {reason}", reason=error))
        self._dialog.ok.setFocus()


def _known(home: Path, source: imports.Source) -> set[int]:
    try:
        return imports.preview(home, [source]).duplicates[0]
    except BookError:
        return set()  # Import says what is wrong with the book.


def _store(home: Path, source: imports.Source) -> int:
    return len(source.records) - len(imports.carry_out(home, [source], lambda *_: None)[0][0])
