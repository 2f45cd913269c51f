"""Backing up and restoring by hand, and saving elsewhere what the book could not take."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QMessageBox

from bowlingqt.formats.write.book_export import write_export
from bowlingqt.storage import backups
from bowlingqt.storage.book import Book
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.sheet_saver import SheetSaver
from bowlingqt.ui.controllers.window.output_files import OutputFiles
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.views.book.restore_dialog import RestoreDialog
from bowlingqt.ui.views.common.message_box import message_box
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import book_words
from bowlingqt.ui.wording.translation import tr, tr_plural


class BackupDialogs:
    def __init__(self, window: MainWindow, saver: SheetSaver) -> None:
        self._window, self._saver, self._home = window, saver, saver.book.home
        self._files = OutputFiles(window, self._home)

    def back_up(self) -> None:
        kinds, name = tr("Books (*.sqlite)"), "bowlingqt-backup.sqlite"
        self._files.choose(tr("Back up"), kinds, name, self._copy_book)

    def choose_backup(self, restore: Callable[[Path], object]) -> None:
        titles = {each.path: book_words.backup(each) for each in backups.listed(self._home)}
        dialog = RestoreDialog(self._window, titles)
        dialog.accepted.connect(lambda: restore(dialog.path()))
        dialog.open()

    def offer_copy(self, close: Callable[[], object]) -> None:
        """Asked when the window closes with games unsaved."""

        def save(path: Path) -> None:
            path = path if path.suffix == ".json" else path.with_name(f"{path.name}.json")
            write_export(self._saver.unsaved, path)
            close()

        def choose() -> None:
            self._files.choose(tr("Save a copy"), tr("Games (*.json)"), "unsaved-games.json", save)

        text = tr_plural(
            "Not saved: {n} game. {reason}\n\nA copy saved elsewhere can be imported later.",
            "Not saved: {n:,} games. {reason}\n\nA copy saved elsewhere can be imported later.",
            len(self._saver.unsaved),
            reason=self._saver.fault,
        )
        box, role = message_box(self._window, text), QMessageBox.ButtonRole
        box.addButton(tr("Save a copy…"), role.AcceptRole).clicked.connect(choose)
        box.addButton(tr("Close without saving"), role.DestructiveRole).clicked.connect(close)
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.open()

    def _copy_book(self, path: Path) -> None:
        window, home = self._window, self._home

        def copy(_: Job) -> None:
            with Book(home, wait=5) as book:
                book.copy_to(path)

        job = Job(window, copy, (BookError,))
        job.done.connect(lambda: window.say(tr("Backed up to {path}", path=path)))
        job.failed.connect(
            lambda error: window.warn(tr("No backup was made. {reason}", reason=error))
        )
        job.start()
