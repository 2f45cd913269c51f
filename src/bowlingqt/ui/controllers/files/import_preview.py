"""Reads a file again for each answer in its preview, and stores it when the user says so."""

import threading
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QSignalBlocker, QTimer, Signal

from bowlingqt.domain.game.rules import Rules
from bowlingqt.domain.sheet.record import Record
from bowlingqt.domain.sheet.versions import Exchange
from bowlingqt.formats import remembered_layouts
from bowlingqt.formats.plain import printable
from bowlingqt.formats.read.import_contents import Answers, Contents, read_import
from bowlingqt.formats.read.tables.meaning import CHOICES, Meaning
from bowlingqt.formats.read.tables.table import Survey
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.storage import history, imports
from bowlingqt.storage.errors import BookError
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.views.files.import_dialog import (
    COLUMNS,
    DIFFERENCES,
    GAMES,
    PASSED,
    PROBLEMS,
    ImportDialog,
)
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import exchange_words, import_words, words
from bowlingqt.ui.wording.translation import tr, tr_plural, translated

_TYPING_MS = 250


class _StoppedError(Exception):
    """The user has cancelled the import."""


class _Found(NamedTuple):
    contents: Contents
    known: set[int]
    refusal: str = ""
    exchange: Exchange = Exchange()


class ImportPreview(QObject):
    stored = Signal(str, int)
    """The file's name, and how many games were new or took its version."""

    def __init__(self, window: MainWindow, book: BookController, path: Path, rules: Rules) -> None:
        bowlers = book.bowlers()
        labels: list[str] = book.read(lambda db: history.used(db, "label"), [])
        self._name = printable(path.name)
        dialog = self.dialog = ImportDialog(window, self._name, bowlers, labels)
        super().__init__(dialog)
        self._window, self._home, self._path = window, book.home, path
        self._corrections: dict[tuple[str, int], Meaning] = {}
        self._contents = Contents(Survey())
        self._found: _Found | None = None
        """While it can be stored."""
        self._reading: Job | None = None
        self._stop = threading.Event()
        dialog.rules.setCurrentIndex(dialog.rules.findData(rules.name))
        self._typed = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._typed.timeout.connect(self._read)
        for edit in (dialog.bowler, dialog.label):
            edit.textChanged.connect(self._read_soon)
        for combo in (dialog.worksheet, dialog.dates, dialog.rules):
            combo.currentIndexChanged.connect(self._read)
        dialog.keep.toggled.connect(self._read)
        dialog.column_list.selectionModel().currentRowChanged.connect(self._show_meaning)
        dialog.meaning.currentIndexChanged.connect(self._correct)
        dialog.differences.model.choice_changed.connect(self._show_button)
        dialog.confirmed.connect(self._store)
        dialog.stop_asked.connect(lambda: self._stop.set())
        dialog.finished.connect(self._forget)
        dialog.open()
        self._read()

    def _forget(self) -> None:
        """What is shown no longer follows from the answers."""
        self._typed.stop()
        self.dialog.ok.setEnabled(False)
        self._found = None
        if self._reading:
            self._reading.cancel()
        self._reading = None

    def _read_soon(self) -> None:
        self._forget()
        self._typed.start()

    def _read(self) -> None:
        self._forget()
        dialog, path, home = self.dialog, self._path, self._home
        answers = dialog.answers()
        survey = Survey(dialog.worksheet.currentData(), dict(self._corrections))
        dialog.summary.setText(tr("Reading {name}…", name=self._name))
        dialog.show_progress(0)
        self._reading = Job(self._window, lambda job: _find(job, path, answers, survey, home))
        self._reading.reported.connect(dialog.show_progress)
        self._reading.done.connect(self._show)
        self._reading.start()

    def _show(self, found: _Found) -> None:
        dialog, contents = self.dialog, found.contents
        self._contents, self._reading, survey = contents, None, contents.survey
        dialog.show_progress(None)
        self._show_lists(found)
        self._offer_answers()
        question = found.refusal or import_words.questions(contents, dialog.answers())
        if question:
            dialog.notices.post("question", question, alert=bool(found.refusal))
        else:
            dialog.notices.withdraw("question")
        dialog.summary.setText(import_words.summary(contents, len(found.known)))
        of_ids = exchange_words.remarks(found.exchange, contents.entries)
        dialog.remarks.setText(words.sentences(import_words.remarks(contents), of_ids))
        dialog.remarks.setVisible(bool(dialog.remarks.text()))
        self._found = found._replace(refusal=question)
        self._show_button()
        dialog.ok.setDefault(True)
        if found.refusal and survey.columns:
            dialog.tabs.setCurrentIndex(COLUMNS)
        elif contents.problems and not contents.records and dialog.tabs.currentIndex() == GAMES:
            dialog.tabs.setCurrentIndex(PROBLEMS)

    def _show_button(self) -> None:
        if found := self._found:
            new = len(found.contents.records) - len(found.known)
            taken = self.dialog.differences.model.ticks
            self.dialog.ok.setEnabled(
                bool(new or taken or found.exchange.links) and not found.refusal
            )
            self.dialog.ok.setText(exchange_words.button(new, taken))

    def _show_lists(self, found: _Found) -> None:
        dialog, contents = self.dialog, found.contents
        survey, row = contents.survey, dialog.column_list.currentIndex().row()
        differences, met = found.exchange.differences, dialog.differences.model.size()
        dialog.found.show(contents, found.known, {each.at for each in differences})
        dialog.differences.model.show(differences, contents.entries)
        dialog.tabs.setTabText(DIFFERENCES, tr("Differences ({n:,})", n=len(differences)))
        dialog.tabs.setTabVisible(DIFFERENCES, bool(differences))
        if differences and not met:
            dialog.tabs.setCurrentIndex(DIFFERENCES)
            dialog.differences.table.setFocus()
        dialog.problems.show(contents.problems, len(survey.worksheets) - len(survey.refused) > 1)
        dialog.columns.show(survey)
        dialog.column_list.selectRow(max(0, min(row, dialog.columns.size() - 1)))
        dialog.tabs.setTabText(GAMES, tr("Games ({n:,})", n=len(contents.records)))
        dialog.tabs.setTabText(PROBLEMS, tr("Problems ({n:,})", n=len(contents.problems)))
        dialog.passed.show(survey)
        dialog.tabs.setTabText(PASSED, tr("Passed over ({n:,})", n=dialog.passed.size()))
        used = tr_plural("Columns ({n} used)", "Columns ({n:,} used)", dialog.columns.used)
        dialog.tabs.setTabText(COLUMNS, used)
        dialog.tabs.setTabVisible(COLUMNS, bool(dialog.columns.size()))

    def _offer_answers(self) -> None:
        """A field appears once the file gives cause for it."""
        dialog, contents = self.dialog, self._contents
        if len(contents.survey.worksheets) > 1 and not dialog.worksheet.count():
            with QSignalBlocker(dialog.worksheet):
                dialog.worksheet.addItem(tr("All with games"))
                for name in contents.survey.worksheets:
                    dialog.worksheet.addItem(name, name)
            dialog.offer(dialog.worksheet)
        if contents.order or contents.unclear_date:
            dialog.offer(dialog.dates)
            dialog.dates.setEnabled(bool(contents.unclear_date))
            with QSignalBlocker(dialog.dates):
                dialog.dates.setCurrentIndex(max(0, dialog.dates.findData(contents.order)))
        if contents.nameless and not dialog.bowler.isVisible():
            dialog.offer(dialog.bowler)
            dialog.bowler.setFocus()
        dialog.keep.setVisible(bool(contents.problems))

    def _show_meaning(self) -> None:
        dialog = self.dialog
        if (row := dialog.column_list.currentIndex().row()) >= 0:
            meaning = dialog.columns.columns[row][2].meaning
            with QSignalBlocker(dialog.meaning):
                dialog.meaning.setCurrentIndex(CHOICES.index(meaning) if meaning in CHOICES else -1)

    def _correct(self, choice: int) -> None:
        if (row := self.dialog.column_list.currentIndex().row()) >= 0:
            place = self.dialog.columns.columns[row][:2]
            self._corrections.pop(place, None)  # The newest last, for it to win.
            self._corrections[place] = CHOICES[choice]
            self._read_soon()

    def _store(self) -> None:
        source = imports.Source(self._name, self._contents.records, self._contents.identities)
        home, chosen = self._home, self.dialog.differences.model.chosen
        # Not the job's own cancelling: an import that ends just then must still be told.
        stop = self._stop = threading.Event()

        def store(job: Job) -> int:
            def progress(done: int, total: int) -> None:
                if stop.is_set():
                    raise _StoppedError
                job.report(done * 100 // total)

            (known,), _, (exchange,) = imports.carry_out(
                home, [source], progress, lambda _, each: each in chosen
            )
            return len(source.records) - len(known) + len(exchange.taken)

        job = Job(self._window, store, (BookError, _StoppedError))
        job.reported.connect(self.dialog.show_progress)
        job.done.connect(self._stored)
        job.failed.connect(self._not_stored)
        self.dialog.show_storing(True)
        job.start()

    def _stored(self, count: int) -> None:
        remembered_layouts.remember(self._home, self._contents.survey.corrected)
        self.dialog.accept()
        self.stored.emit(self._name, count)

    def _not_stored(self, error: Exception) -> None:
        self.dialog.show_storing(False)
        if isinstance(error, _StoppedError):
            self.dialog.reject()
            self._window.say(tr("Cancelled. Nothing was imported"))
        else:
            text = tr("Nothing was imported. {reason}", reason=error)
            self.dialog.notices.post("question", text)


def _find(job: Job, path: Path, answers: Answers, survey: Survey, home: Path) -> _Found:
    def progress(done: int, size: int | None) -> None:
        job.report(done * 100 // size if size else 0)

    def known(records: list[Record]) -> set[int]:
        return imports.preview(home, [imports.Source("", records)]).duplicates[0]

    contents = Contents(survey)
    try:
        survey.layouts = remembered_layouts.recall(home)
        contents = read_import(path, answers, survey, progress)
        contents.recognise(known)
        source = imports.Source("", contents.records, contents.identities)
        (duplicates,), _, (exchange,) = imports.preview(home, [source])
        return _Found(contents, duplicates, import_words.misjudged(contents), exchange)
    except (UnreadableError, BookError) as error:
        return _Found(contents, set(), translated(error))
