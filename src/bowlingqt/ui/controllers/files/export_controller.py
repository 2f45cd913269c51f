"""Writes the book's games, or those that the filters choose, to a file."""

import datetime
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressDialog

from bowlingqt.domain.sheet.record import Record
from bowlingqt.formats.write.book_export import write_export
from bowlingqt.storage import exports
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.selection import Selection
from bowlingqt.ui.controllers.window.scorebook import Scorebook
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.views.common.dialogs import choose_file
from bowlingqt.ui.views.common.filter_bar import FilterBar, choices
from bowlingqt.ui.views.files.export_dialog import ExportDialog
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr

_GAMES_A_REPORT = 200


def choose_export(parts: Scorebook) -> None:
    window = parts.window
    bars = (bar for bar in window.page_widget.findChildren(FilterBar) if bar.isVisible())
    dialog = ExportDialog(window, parts.book.read(choices, {}), next(bars, None))

    def count() -> None:
        selection = dialog.filters.selection()
        dialog.show_count(parts.book.read(lambda db: exports.count_kept(db, selection), 0))

    def choose() -> None:
        selection, suffix = dialog.filters.selection(), dialog.suffix()
        name, kinds = f"bowling-{datetime.date.today()}{suffix}", f"{suffix[1:]} (*{suffix})"
        choose_file(window, tr("Export"), kinds, lambda path: _export(parts, selection, path), name)

    dialog.filters.changed.connect(count)
    dialog.accepted.connect(choose)
    count()
    dialog.open()


def _export(parts: Scorebook, selection: Selection, path: Path) -> None:
    window, home = parts.window, parts.home

    def write(job: Job) -> int:
        def watched() -> Iterator[Record]:
            for done, record in enumerate(records):
                if done % _GAMES_A_REPORT == 0:
                    job.report(done * 100 // count)
                yield record

        with exports.kept_records(home, selection) as (count, records):
            return write_export(watched(), path)

    def finish(count: int) -> None:
        progress.deleteLater()
        window.say(tr("Exported {games} to {path}", games=words.games(count), path=path))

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
