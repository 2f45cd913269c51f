"""Joins the review's parts: photos come in, lines go on show, and the games go to the book."""

import datetime
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QImage, QKeySequence, QShortcut
from PySide6.QtWidgets import QMessageBox

from bowlingqt.domain.game.rules import RULES, TEN_PIN
from bowlingqt.formats import remembered_names
from bowlingqt.formats.read.photo.photo_kinds import PHOTO_SUFFIXES
from bowlingqt.formats.read.photo.shown_names import bowler_for
from bowlingqt.storage import history
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.photos.photo_pages import PhotoPages
from bowlingqt.ui.controllers.photos.photo_queue import PhotoQueue, PhotoSource
from bowlingqt.ui.controllers.photos.review_cursor import NAME, ReviewCursor
from bowlingqt.ui.controllers.photos.review_store import ReviewStore
from bowlingqt.ui.models.review_nights import ReviewNights
from bowlingqt.ui.views.common.dialogs import choose_file
from bowlingqt.ui.views.common.handed_over import has_files_or_picture, local_files
from bowlingqt.ui.views.common.message_box import message_box
from bowlingqt.ui.views.photos.photo_dialog import PhotoDialog
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural

_MOST_REFUSALS = 3


class PhotoReview(QObject):
    stored = Signal(str, int)
    """What the import is called, and how many games were new."""

    def __init__(self, window: MainWindow, book: BookController) -> None:
        bowlers = book.bowlers()
        labels: list[str] = book.read(lambda db: history.used(db, "label"), [])
        dialog = self.dialog = PhotoDialog(window, labels)
        super().__init__(dialog)
        self._book, remembered = book, remembered_names.recall(book.home)
        self.nights = ReviewNights(self, lambda shown: bowler_for(shown, bowlers, remembered))
        self._queue = PhotoQueue(self, window, TEN_PIN)
        self._cursor = ReviewCursor(dialog, self.nights, bowlers)
        self._pages = PhotoPages(dialog, self._queue, self.nights, self._cursor)
        self._store = ReviewStore(dialog, window, book.home, self.nights)
        # A line's widgets take some milliseconds, and a printout may have a hundred lines.
        self._building = QTimer(self, interval=0)
        self._building.timeout.connect(self._build_a_line)
        dialog.rules.currentIndexChanged.connect(self._change_rules)
        dialog.stop.clicked.connect(self._queue.stop)
        dialog.add_line.clicked.connect(self._add_line)
        dialog.add_photos.clicked.connect(self._choose_photos)
        dialog.dropped.connect(self._take)
        dialog.confirmed.connect(self._import)
        dialog.leave_asked.connect(self._leave)
        dialog.finished.connect(self._queue.cancel)
        QShortcut(QKeySequence.StandardKey.Paste, dialog.buttons, self._paste)
        self._cursor.picture_pasted.connect(self._paste)
        self._queue.progressed.connect(self._show_progress)
        self._queue.drained.connect(self._show_photos)
        self.nights.changed.connect(self._show_summary)
        self._store.compared.connect(self._show_summary)
        self._store.stored.connect(self.stored)
        dialog.open()

    @property
    def busy(self) -> bool:
        return self._queue.busy or self._building.isActive() or self._store.busy

    def add(self, photo: Path | QImage) -> None:
        self._queue.add(source := PhotoSource.of(photo))
        self._show_progress(source.name, self.dialog.progress.value())

    def _choose_photos(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in PHOTO_SUFFIXES)
        kinds = tr("Photos and PDFs ({patterns});;All files (*)", patterns=patterns)
        choose_file(self.dialog, tr("Add photos"), kinds, self.add, several=True)

    def _paste(self) -> None:
        if (data := QGuiApplication.clipboard().mimeData()) and has_files_or_picture(data):
            self._take(data)

    def _take(self, data: QMimeData) -> None:
        for file in (files := local_files(data)):
            self.add(Path(file))
        if not files:
            self.add(data.imageData())

    def _change_rules(self) -> None:
        rules = RULES[self.dialog.rules.currentData()]
        self.nights.set_rules(rules)
        self._queue.read_again(rules)

    def _show_progress(self, name: str, percent: int) -> None:
        self.dialog.summary.setText(tr("Reading {name}…", name=name))
        self.dialog.show_progress(percent)
        self.dialog.ok.setEnabled(False)

    def _show_photos(self) -> None:
        dialog, refusals = self.dialog, self._queue.refusals
        dialog.show_progress(None)
        more = len(refusals) - _MOST_REFUSALS
        rest = tr_plural("{n} more could not be read.", "{n:,} more could not be read.", more)
        if text := "\n".join([*refusals[:_MOST_REFUSALS], *[rest] * (more > 0)]):
            dialog.notices.post("refused", text)
        else:
            dialog.notices.withdraw("refused")
        self.nights.show(self._queue.photos, datetime.date.fromtimestamp(self._book.clock()))
        dialog.body.setEnabled(False)
        self._building.start()

    def _build_a_line(self) -> None:
        lines = self.dialog.lines
        if line := next((each for each in self.nights.lines if each not in lines.views), None):
            self._cursor.join(lines.make_view(line))
            return
        self._building.stop()
        self.dialog.body.setEnabled(True)
        self.dialog.body.setVisible(bool(self.nights.lines))
        lines.arrange(self.nights.nights)
        self._pages.refresh()
        self._store.compare(then=self._cursor.go_on)
        self._show_summary()

    def _add_line(self) -> None:
        rules, lines = RULES[self.dialog.rules.currentData()], self.dialog.lines
        line = self.nights.add_line(self._pages.page, self._cursor.line, rules)
        self._cursor.join(lines.make_view(line))
        lines.arrange(self.nights.nights)
        self._cursor.go_to(line, NAME)

    def _show_summary(self) -> None:
        if self._queue.busy or self._building.isActive() or self._store.storing:
            return
        lines = self.nights.lines
        new = [line for line in self.nights.chosen if not line.in_book]
        doubts, known = sum(len(x.doubts) for x in new), sum(x.in_book for x in lines)
        nameless = sum(not line.name for line in new)
        open_ended = sum(not line.line.finished for line in lines)
        parts = (
            (tr_plural("{n} line found", "{n:,} lines found", len(lines)), True),
            (tr_plural("{n} frame to check", "{n} frames to check", doubts), doubts),
            (tr_plural("{n} line needs a name", "{n:,} lines need a name", nameless), nameless),
            (tr_plural("{n} is unfinished", "{n:,} are unfinished", open_ended), open_ended),
            (tr_plural("{n} is in the book", "{n:,} are in the book", known), known),
        )
        text = words.dotted(*(part for part, holds in parts if holds))
        self.dialog.summary.setText(text if lines else tr("No scores were read"))
        self.dialog.ok.setEnabled(bool(new))
        title = tr_plural("&Import {n} game", "&Import {n:,} games", len(new))
        self.dialog.ok.setText(title if new else tr("&Import"))
        if not (doubts or nameless):
            self.dialog.notices.withdraw("unchecked")

    def _import(self) -> None:
        if task := next((each for each in self._cursor.tasks() if each[0].chosen), None):
            text = tr(
                "Nothing is imported yet. Check the marked frames and name each line, "
                "or untick the lines that you don't want."
            )
            self.dialog.notices.post("unchecked", text)
            self._cursor.go_to(*task)
        else:
            self._store.store(tr_plural("{n} photo", "{n:,} photos", len(self._queue.photos)))

    def _leave(self) -> None:
        if self._store.storing:
            return
        if not self.nights.edited:
            self.dialog.close_for_good()
            return
        box = message_box(self.dialog, tr("Close without importing? What you typed is lost."))
        close = box.addButton(tr("&Close"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(tr("&Go back"), QMessageBox.ButtonRole.RejectRole))
        close.clicked.connect(self.dialog.close_for_good)
        box.open()
