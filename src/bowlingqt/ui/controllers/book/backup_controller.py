"""Automatic backups, and the offer of one when the book was lost."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from bowlingqt.storage import backups, recovery
from bowlingqt.storage.book import BOOK_NAME, back_up_if_due
from bowlingqt.storage.errors import BookError, DamagedBookError
from bowlingqt.storage.live_book import Cause, Loss
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.models.sheet_change import Change
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.views.common.notices import Offer
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import book_words
from bowlingqt.ui.wording.translation import tr

_PAUSE_MS = 2000


class BackupController(QObject):
    def __init__(self, window: MainWindow, book: BookController, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._book, self._settings = window, book, settings
        self._job: Job | None = None
        self._soon = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._soon.timeout.connect(self._back_up)
        self._soon.start()
        book.model.changed.connect(self._plan_backup)
        book.changed.connect(self._soon.start)
        book.lost.connect(self._note_loss)
        self._offer_backup()

    def restore(self, *paths: Path, after: Cause | None = None) -> None:
        """`after` a loss, the games that the book has now are kept."""
        if self._job:
            self._job.wait()
        try:
            for path in paths:
                self._book.saver.restore(path, after)
        except BookError as error:
            self._window.warn(tr("Nothing was restored. {reason}", reason=error))
            return
        self._book.reload()
        self._end_offer()
        self._window.say(tr("Restored. The book as it was is among the backups"))

    def _plan_backup(self, change: Change) -> None:
        # A backup that is due waits for a pause in the keys, whose saves it would hold up.
        if self._soon.isActive() or (change.after.finished and not change.before.finished):
            self._soon.start()

    def _back_up(self) -> None:
        if self._window.isVisible() and not (self._job and self._job.running):
            home, losses = self._book.home, self._book.saver.book.losses
            if backups.is_due(home / BOOK_NAME) and not self._book.saver.fault:
                self._book.saver.save()  # A new stamp, which tells this backup from older copies.
            self._job = Job(self, lambda _: back_up_if_due(home), (BookError,))
            self._job.failed.connect(partial(self._backup_failed, losses))
            self._job.start()

    def _backup_failed(self, losses: int, error: BookError) -> None:
        live = self._book.saver.book
        if live.losses != losses:
            return  # It was the lost book's trouble, not this one's.
        if isinstance(error, DamagedBookError):
            with suppress(BookError):
                live.set_aside()
                self._book.write_again()
                return
        text = tr("No backup was made. {reason}", reason=error)
        self._window.notices.tell("no backup", text, alert=True)

    def _note_loss(self, loss: Loss) -> None:
        home, present = (
            self._book.home,
            self._book.read(recovery.progress_of_games, dict[int, int]()),
        )
        # An offer not yet answered stands, and another backup joins it.
        offered = self._offered()
        rescue = recovery.best_backup(home, present, besides=offered)
        if rescue and (offered or loss.cause is Cause.REPLACED) and not rescue.more:
            rescue = None
        offered += [backups.keep_for_good(rescue.backup).path] if rescue else []
        self._settings.put("damage", book_words.loss(loss, rescue, bool(offered)))
        self._settings.put("loss", loss.cause.name)
        self._settings.put("rescue", " ".join(path.name for path in offered))
        self._offer_backup()

    def _offered(self) -> list[Path]:
        names = self._settings.text("rescue").split() if self._settings.text("damage") else []
        paths = (backups.folder(self._book.home) / name for name in names)
        return [path for path in paths if os.path.lexists(path)]

    def _offer_backup(self) -> None:
        """The offer stands, through restarts too, until it is answered."""
        if not (text := self._settings.text("damage")):
            return
        offers: list[Offer] = [(tr("Dismiss"), self._end_offer)]
        if paths := self._offered():
            cause = Cause.__members__.get(self._settings.text("loss"), Cause.DAMAGED)
            offers.insert(0, (tr("Restore backup"), partial(self.restore, *paths, after=cause)))
        self._window.notices.withdraw("damage")
        self._window.notices.post("damage", text, offers)

    def _end_offer(self) -> None:
        self._settings.put("damage", "")
        self._window.notices.withdraw("damage")
