"""Shows a file's games in a tab of its own. The sheet is left alone."""

import gc
import io
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from bowlingqt.domain.game.rules import RULES, Rules
from bowlingqt.domain.sheet.record import Line
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.formats.items import Entry, Item
from bowlingqt.formats.read.any_file import read_games
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.formats.write.output import WRITERS
from bowlingqt.formats.write.whole_file import write_whole
from bowlingqt.ui.controllers.window.output_files import OutputFiles
from bowlingqt.ui.controllers.window.page_controller import PageController
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.models.file_model import FileModel, problems_of
from bowlingqt.ui.views.files.file_page import FilePage
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural, translated

MOST_COPIED = 2000
"""Games. A longer report is for saving, not for the clipboard or a printer."""
_BATCH_SECONDS = 0.05
_FREEZE_EVERY = 20_000


class FileController(PageController):
    def __init__(
        self,
        window: MainWindow,
        files: OutputFiles,
        path: Path,
        offer_import: Callable[[Path, Rules], object],
        print_report: Callable[[Path, str], object],
    ) -> None:
        self._model = FileModel()
        page = self.page = FilePage(self._model)
        super().__init__(page, print_page=page.print.click)
        self._window, self._files, self._path = window, files, path
        self._reading: Job | None = None
        page.games.selectionModel().currentRowChanged.connect(self._show_chosen)
        page.only_problems.toggled.connect(self._filter)
        page.rules.currentIndexChanged.connect(self._read)
        page.import_games.clicked.connect(
            lambda: offer_import(path, RULES[page.rules.currentData()])
        )
        page.copy.clicked.connect(self._copy)
        page.save.clicked.connect(self._choose_report)
        page.print.clicked.connect(lambda: self._with_report(partial(print_report, path)))
        page.setFocusProxy(page.games)
        page.leaving.connect(self._stop)
        self._read()

    def _stop(self) -> None:
        if self._reading:
            self._reading.cancel()

    def _read(self) -> None:
        self._stop()
        self._model.clear()
        self._show_chosen()
        self._show_busy(True)
        path, rules = self._path, RULES[self.page.rules.currentData()]
        job = self._reading = Job(
            self._window, lambda job: _read(job, path, rules), (UnreadableError,)
        )
        job.reported.connect(self._add)
        job.done.connect(self._finish)
        job.failed.connect(self._refuse)
        job.start()

    def _add(self, news: tuple[list[Item], int]) -> None:
        items, percent = news
        self._model.extend(items)
        self.page.progress.setValue(percent)
        if not self.page.games.currentIndex().isValid():
            self.page.games.selectRow(0)
        games = words.games(self._model.games)
        count = self._model.problems
        problems = tr_plural("{n} problem", "{n:,} problems", count) if count else tr("no problems")
        self.page.summary.setText(words.labelled(self._path.name, words.listing((games, problems))))

    def _finish(self) -> None:
        self._show_busy(False)

    def _refuse(self, error: Exception) -> None:
        self._model.clear()
        self._show_chosen()
        self._show_busy(False)
        self.page.summary.setText(words.labelled(self._path.name, translated(error)))
        self.page.report.setPlainText(f"{self._path}\n\n{translated(error)}")

    def _show_busy(self, busy: bool) -> None:
        page = self.page
        page.progress.setVisible(busy)
        for button in (page.copy, page.save, page.print):
            button.setEnabled(not busy and bool(self._model.items))
        if busy:
            page.summary.setText(tr("Reading {name}…", name=self._path.name))

    def _filter(self, only_problems: bool) -> None:
        self._model.show_only_faulty(only_problems)
        self.page.games.selectRow(0)
        self._show_chosen()

    def _show_chosen(self) -> None:
        row = self.page.games.currentIndex().row()
        item = self._model.item(row) if row >= 0 else None
        self.page.report.setPlainText(_report([item]) if item else "")
        if isinstance(item, Entry):
            faults = {each.frame for each in problems_of(item) if each.frame is not None}
            line = Line(name=item.name, game=item.line.game, typed_total=item.line.typed_total)
            self.page.preview.show_sheet(Sheet.of(line), faults)
        else:
            self.page.preview.show_sheet(None)

    def _with_report(self, use: Callable[[str], object]) -> None:
        if len(self._model.items) > MOST_COPIED:
            self._window.warn(
                tr(
                    "A report of more than {most:,} games can only be saved to a file.",
                    most=MOST_COPIED,
                )
            )
        else:
            use(_report(self._model.items))

    def _copy(self) -> None:
        def copy(report: str) -> None:
            QGuiApplication.clipboard().setText(report)
            self._window.say(tr("Copied the report of the whole file"))

        self._with_report(copy)

    def _choose_report(self) -> None:
        name = f"{self._path.stem}-report.txt"
        self._files.choose(tr("Save the report"), tr("Text (*.txt)"), name, self._save)

    def _save(self, path: Path) -> None:
        items, window = self._model.items, self._window

        def write(job: Job) -> None:
            def watched() -> Iterator[Item]:
                for number, item in enumerate(items):
                    if number % 5000 == 0:
                        job.report(number * 100 // len(items))
                    yield item

            with write_whole(path) as draft, draft.open("w", encoding="utf-8") as out:
                WRITERS["report"](watched(), out)

        job = Job(window, write, (OSError,))
        job.reported.connect(lambda done: window.say(tr("Saving… {n}%", n=done)))
        job.done.connect(lambda: window.say_saved(path))
        job.failed.connect(lambda error: window.warn_unwritten(path, error))
        job.start()


def _report(items: list[Item]) -> str:
    text = io.StringIO()
    WRITERS["report"](items, text)
    return text.getvalue()


def _read(job: Job, path: Path, rules: Rules) -> None:
    batch: list[Item] = []
    percent, due = 0, time.monotonic() + _BATCH_SECONDS

    def progress(done: int, size: int | None) -> None:
        nonlocal percent
        percent = done * 100 // size if size else 0

    for number, item in enumerate(read_games(path, rules, progress), 1):
        batch.append(item)
        if number % _FREEZE_EVERY == 0:
            gc.freeze()  # Or the collector stops the window, to walk all that was read so far.
        if time.monotonic() > due:
            job.report((batch, percent))
            batch, due = [], time.monotonic() + _BATCH_SECONDS
    job.report((batch, 100))
