"""Writes the book's games, or those that the filters choose, to a file."""

import datetime
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressDialog

from bowlingqt.domain.sheet.record import Record
from bowlingqt.formats.write.book_export import write_export
from bowlingqt.storage import exports, history
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.reading import UnreadableGame
from bowlingqt.storage.selection import KEPT, Selection
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.window.output_files import OutputFiles
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.models.filters import Filters
from bowlingqt.ui.views.files.export_dialog import ExportDialog
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording.translation import tr, tr_plural

_GAMES_A_REPORT = 200


class ExportController:
    def __init__(self, window: MainWindow, book: BookController) -> None:
        self._window, self._book, self._files = window, book, OutputFiles(window, book.home)

    def ask(self, start: Filters | None) -> None:
        dialog = ExportDialog(self._window, self._book.read(history.choices, {}), start)

        def count() -> None:
            where = dialog.filters.chosen().selection().where(KEPT)
            dialog.show_count(self._book.read(lambda db: history.count(db, where), 0))

        def choose() -> None:
            selection, suffix = dialog.filters.chosen().selection(), dialog.suffix()
            name, kinds = f"bowling-{datetime.date.today()}{suffix}", f"{suffix[1:]} (*{suffix})"
            self._files.choose(tr("Export"), kinds, name, partial(self._export, selection))

        dialog.filters.changed.connect(count)
        dialog.accepted.connect(choose)
        count()
        dialog.open()

    def _export(self, selection: Selection, path: Path) -> None:
        window, home = self._window, self._book.home

        def write(job: Job) -> tuple[int, list[UnreadableGame]]:
            def watched() -> Iterator[Record]:
                for done, record in enumerate(export.records):
                    if done % _GAMES_A_REPORT == 0:
                        job.report(done * 100 // export.games)
                    yield record

            with exports.kept_records(home, selection) as export:
                return write_export(watched(), path, export.identify), export.unreadable

        def finish(outcome: tuple[int, list[UnreadableGame]]) -> None:
            count, unreadable = outcome
            progress.deleteLater()
            self._book.name_unreadable(unreadable)
            window.say(
                tr_plural(
                    "Exported {n} game to {path}",
                    "Exported {n:,} games to {path}",
                    count,
                    path=path,
                )
            )

        def fail(error: Exception) -> None:
            progress.reset()
            progress.deleteLater()
            if isinstance(error, OSError):
                window.warn_unwritten(path, error)
            else:
                window.warn(tr("Nothing was exported. {reason}", reason=error))

        # Not modal: scoring can go on meanwhile.
        progress = QProgressDialog(tr("Exporting…"), tr("Cancel"), 0, 100, window)
        progress.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        progress.setMinimumDuration(500)
        job = Job(window, write, (OSError, BookError))
        job.reported.connect(progress.setValue)
        job.done.connect(finish)
        job.failed.connect(fail)
        progress.canceled.connect(job.cancel)
        progress.canceled.connect(progress.deleteLater)
        job.start()
