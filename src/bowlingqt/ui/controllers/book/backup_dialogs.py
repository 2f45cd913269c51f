"""Backing up and restoring by hand, and saving elsewhere what the book could not take."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMessageBox

from bowlingqt.storage import backups
from bowlingqt.storage.book import Book
from bowlingqt.storage.errors import BookError
from bowlingqt.ui.controllers.window.scorebook import Scorebook
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.views.book.restore_dialog import RestoreDialog
from bowlingqt.ui.views.common.dialogs import choose_file, message_box
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr


def choose_copy(parts: Scorebook) -> None:
    kinds, name = tr("Books (*.sqlite)"), "bowlingqt-backup.sqlite"
    choose_file(parts.window, tr("Back up"), kinds, partial(_copy_book, parts), name)


def choose_backup(parts: Scorebook, restore: Callable[[Path], object]) -> None:
    dialog = RestoreDialog(parts.window, backups.listed(parts.home))
    dialog.accepted.connect(lambda: restore(dialog.path()))
    dialog.open()


def offer_copy(parts: Scorebook, close: Callable[[], object]) -> None:
    """Asked when the window closes with games unsaved."""
    window, saver = parts.window, parts.book.saver

    def save(path: Path) -> None:
        from bowlingqt.formats.write.book_export import write_export

        path = path if path.suffix == ".json" else path.with_name(f"{path.name}.json")
        try:
            write_export(saver.unsaved, path)
        except OSError as error:
            window.warn_unwritten(path, error)
        else:
            close()

    def choose() -> None:
        choose_file(window, tr("Save a copy"), tr("Games (*.json)"), save, "unsaved-games.json")

    text = tr("Not saved: {games}. {reason}\n\nA copy saved elsewhere can be imported later.")
    games = words.games(len(saver.unsaved))
    box = message_box(window, text.format(games=games, reason=saver.fault))
    role = QMessageBox.ButtonRole
    box.addButton(tr("Save a copy…"), role.AcceptRole).clicked.connect(choose)
    box.addButton(tr("Close without saving"), role.DestructiveRole).clicked.connect(close)
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.open()


def _copy_book(parts: Scorebook, path: Path) -> None:
    def copy(_: Job) -> None:
        with Book(parts.home, wait=5) as book:
            book.copy_to(path)

    window = parts.window
    job = Job(window, copy, (BookError,))
    job.done.connect(lambda: window.say(tr("Backed up to {path}", path=path)))
    job.failed.connect(lambda error: window.warn(tr("No backup was made. {reason}", reason=error)))
    job.start()
