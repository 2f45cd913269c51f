"""Brings files into the book, each by way of its preview, and takes imports back."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from bowlingqt.domain.game.rules import TEN_PIN, Rules
from bowlingqt.storage import imports
from bowlingqt.storage.errors import BookError
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.files.import_preview import ImportPreview
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.views.files.past_imports_dialog import PastImportsDialog
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural

if TYPE_CHECKING:
    from bowlingqt.ui.controllers.photos.photo_review import PhotoReview


class ImportController(QObject):
    imported = Signal(Path)

    def __init__(self, window: MainWindow, book: BookController) -> None:
        super().__init__(window)
        self._window, self._book = window, book
        self._waiting: list[tuple[Path, Rules]] = []
        """The first is in its preview."""
        self._photos: list[Path | QImage] = []
        self._review: PhotoReview | None = None
        # Pages write their own status line as they refresh, so a notice stands in for it.
        window.page_shown.connect(lambda: window.notices.withdraw("import"))

    def offer(self, path: Path, rules: Rules = TEN_PIN) -> None:
        """Files dropped together have their previews in turn."""
        self._waiting.append((path, rules))
        if len(self._waiting) == 1 and not self._review:
            self._preview()

    def offer_photo(self, photo: Path | QImage) -> None:
        """Photos share one review, which waits for any preview."""
        if self._review:
            self._review.add(photo)
        else:
            self._photos.append(photo)
            if not self._waiting:
                self._open_review()

    def choose_past_import(self) -> None:
        past: list[imports.PastImport] = self._book.read(imports.past, [])
        titles = [words.dotted(x.source, words.games(x.games), words.moment(x.made)) for x in past]
        dialog = PastImportsDialog(self._window, titles)
        dialog.accepted.connect(lambda: self._take_back(past[dialog.choices.currentRow()]))
        dialog.open()

    def _preview(self) -> None:
        path, rules = self._waiting[0]
        preview = ImportPreview(self._window, self._book, path, rules)
        preview.stored.connect(partial(self._stored, path))
        preview.dialog.finished.connect(self._next)

    def _next(self) -> None:
        del self._waiting[0]
        self._go_on()

    def _open_review(self) -> None:
        # Nothing of photos is loaded until one arrives.
        from bowlingqt.ui.controllers.photos.photo_review import PhotoReview

        self._review = PhotoReview(self._window, self._book)
        self._review.stored.connect(partial(self._stored, None))
        self._review.dialog.finished.connect(self._reviewed)
        while self._photos:
            self._review.add(self._photos.pop(0))

    def _reviewed(self) -> None:
        self._review = None
        self._go_on()

    def _go_on(self) -> None:
        if self._waiting:
            self._preview()
        elif self._photos:
            self._open_review()

    def _stored(self, path: Path | None, name: str, count: int) -> None:
        self._book.note_change()
        if path:
            self.imported.emit(path)
        self._window.show_page("statistics")
        text = tr_plural(
            "Imported {n} game from {name}. The File menu can take them back.",
            "Imported {n:,} games from {name}. The File menu can take them back.",
            count,
            name=name,
        )
        self._window.notices.tell("import", text if count else tr("No game was new or changed."))

    def _take_back(self, chosen: imports.PastImport) -> None:
        window, home, name = self._window, self._book.home, chosen.source

        def finish(count: int) -> None:
            self._book.note_change()
            window.say("")
            text = tr_plural(
                "Took back {n} game of {name}.",
                "Took back {n:,} games of {name}.",
                count,
                name=name,
            )
            window.notices.tell("import", text)

        job = Job(window, lambda _: imports.take_back(home, chosen.id), (BookError,))
        job.done.connect(finish)
        job.failed.connect(
            lambda error: window.warn(tr("Nothing was changed. {reason}", reason=error))
        )
        window.say(tr("Taking back {name}…", name=name))
        job.start()
