"""Backups, a damaged book, and the games still unsaved when the window closes."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QCloseEvent

from bowlingqt.storage import backups, history
from bowlingqt.storage.book import BOOK_NAME, Book
from bowlingqt.storage.errors import BookError, DamagedBookError
from bowlingqt.ui.controllers.window.scorebook import Scorebook
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.models.sheet_change import Change
from bowlingqt.ui.views.common.notices import Offer
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr

_PAUSE_MS = 2000


def back_up_if_due(home: Path, wait: float = 5) -> None:
    if backups.is_due(home / BOOK_NAME):
        with Book(home, wait) as book:
            with book.reading() as db:
                worth_it = history.has_games(db)
            if worth_it:
                book.back_up("automatic")


class BackupController(QObject):
    def __init__(self, parts: Scorebook) -> None:
        super().__init__(parts.window)
        self._parts, self._saver, self._window = parts, parts.book.saver, parts.window
        self._job: Job | None = None
        self._may_close = False
        parts.actions.on(back_up=self._choose_copy, restore=self._choose_backup)
        parts.book.damage_found.connect(self._note_damage)
        if unanswered := parts.settings.text("damage"):
            self._offer_backup(unanswered, parts.settings.text("rescue"))
        parts.model.changed.connect(self._plan_backup)
        self._window.closing.connect(self._offer_copy)
        self._soon = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._soon.timeout.connect(self._back_up)
        self._soon.start()

    def _plan_backup(self, change: Change) -> None:
        # A backup that is due waits for a pause in the keys, whose saves it would hold up.
        if self._soon.isActive() or (change.after.finished and not change.before.finished):
            self._soon.start()

    def _back_up(self) -> None:
        if self._window.isVisible() and not (self._job and self._job.running):
            self._job = Job(self, lambda _: back_up_if_due(self._parts.home), (BookError,))
            self._job.failed.connect(self._backup_failed)
            self._job.start()

    def _backup_failed(self, error: BookError) -> None:
        if isinstance(error, DamagedBookError):
            with suppress(BookError):
                self._saver.set_aside()
                self._parts.book.save_whole()
        elif not self._saver.fault:
            self._window.say(tr("No backup was made. {reason}", reason=error))

    def _note_damage(self) -> None:
        damage, self._saver.damage = self._saver.damage, None
        if damage is None:
            return
        if damage.set_aside:
            text = tr("The book was damaged. It has been set aside as {name}, and a new one begun.")
            text = text.format(name=damage.set_aside.name)
        else:
            text = tr("The book's file was gone, and a new one has been begun.")
        if backup := damage.backup:
            news = tr("The newest sound backup is from {time}.", time=words.moment(backup.made))
        else:
            news = tr("There is no sound backup.")
        self._offer_backup(f"{text} {news}", backup.path.name if backup else "")
        self._parts.book.save_whole()

    def _offer_backup(self, text: str, backup: str) -> None:
        """The offer stands, through restarts too, until it is answered."""
        self._parts.settings.put("damage", text)
        self._parts.settings.put("rescue", backup)
        offers: list[Offer] = [(tr("Dismiss"), self._end_offer)]
        if backup:
            path = backups.folder(self._parts.home) / backup
            offers.insert(0, (tr("Restore backup"), partial(self._restore, path, True)))
        self._window.notices.post("damage", text, offers)

    def _end_offer(self) -> None:
        self._parts.settings.put("damage", "")
        self._window.notices.withdraw("damage")

    def _choose_copy(self) -> None:
        from bowlingqt.ui.controllers.book.backup_dialogs import choose_copy

        choose_copy(self._parts)

    def _choose_backup(self) -> None:
        from bowlingqt.ui.controllers.book.backup_dialogs import choose_backup

        choose_backup(self._parts, partial(self._restore, keep_games=False))

    def _restore(self, path: Path, keep_games: bool) -> None:
        if self._job:
            self._job.wait()
        try:
            self._saver.restore(path, keep_games)
        except BookError as error:
            self._window.warn(tr("Nothing was restored. {reason}", reason=error))
            return
        sheet = self._parts.model.sheet
        if keep_games and (sheet.begun or sheet.earlier):
            self._parts.book.save_whole()
        self._parts.book.reload()
        self._end_offer()
        self._window.say(tr("Restored. The book as it was is among the backups"))

    def _offer_copy(self, event: QCloseEvent) -> None:
        if self._may_close or not self._saver.unsaved or self._saver.save():
            return
        from bowlingqt.ui.controllers.book.backup_dialogs import offer_copy

        event.ignore()
        offer_copy(self._parts, self._close)

    def _close(self) -> None:
        self._may_close = True
        QTimer.singleShot(0, self._window, self._window.close)
