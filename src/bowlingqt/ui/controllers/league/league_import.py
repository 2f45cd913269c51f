"""Tables or an export into a league, by way of a preview. It is no step of Undo, since undoing
it would erase games that the league took over: a backup comes first instead.
"""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from bowlingqt.domain.league.imported_tables import SameAs
from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.league_edits import renamed
from bowlingqt.domain.league.league_settings import MOST_WEEKS
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.formats.read.league.league_file import LeagueFile, read_league_file
from bowlingqt.formats.read.league.league_preview import Preview, preview
from bowlingqt.formats.read.tables.dates import Order
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.formats.write.league.league_import_report import file_words, preview_words
from bowlingqt.phrases import phrase
from bowlingqt.storage import league_reading, league_writing
from bowlingqt.storage.book import Book
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.ids import IdSource
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.league.open_league import OpenLeague
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.views.common.dialogs import choose_file
from bowlingqt.ui.views.league.edit_dialog import FieldError
from bowlingqt.ui.views.league.league_import_dialog import LeagueImportDialog
from bowlingqt.ui.wording import league_import_words
from bowlingqt.ui.wording.translation import tr, translated


def choose_league_file(parent: QWidget, chosen: Callable[[Path], object]) -> None:
    kinds = tr("Tables and leagues (*.csv *.tsv *.xlsx *.xls *.ods *.json *.txt);;All files (*)")
    choose_file(parent, tr("Import into a league"), kinds, chosen)


class _Answers(NamedTuple):
    dates: Order | None
    same: SameAs
    week: int
    naming: bool


class _Found(NamedTuple):
    file: LeagueFile
    outcome: Preview | LeagueError


class LeagueImport(QObject):
    stored = Signal()
    """Once the book has said that it changed."""

    def __init__(
        self,
        parent: QWidget,
        book: BookController,
        source: Path | LeagueFile,
        league: League,
        is_new: bool = False,
        week: int = 1,
    ) -> None:
        """`league` is as the book has it, unless it `is_new`. Rosters hold from `week`."""
        title = source.name if isinstance(source, Path) else tr("the pasted rosters")
        self.dialog = dialog = LeagueImportDialog(parent, title, week)
        super().__init__(dialog)
        self._book, self._source, self._league, self._is_new = book, source, league, is_new
        self._known = book.bowlers()
        self._job: Job | None = None
        self._found: _Found | None = None
        self._wanted = False
        """Whether Import was pressed while the preview was being made."""
        dialog.answered.connect(self._look)
        dialog.confirmed.connect(self._confirm)
        dialog.finished.connect(self._stop)
        dialog.open()
        self._look()

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._found, self._wanted = None, None, False

    def _look(self) -> None:
        self._stop()
        dialog, source, league, known = self.dialog, self._source, self._league, self._known
        dialog.notices.withdraw("refusal")
        try:
            week = dialog.week.needed(1, len(league.weeks) or MOST_WEEKS)
        except FieldError as error:
            dialog.progress.hide()
            dialog.refuse(translated(error))
            return
        answers = _Answers(
            dialog.dates.currentData(), dialog.same(), week, dialog.naming.isChecked()
        )
        # The book owns the job, which may outlive the dialog.
        self._job = Job(
            self._book, lambda job: _find(job, source, league, answers, known), (UnreadableError,)
        )
        self._job.done.connect(self._show)
        self._job.failed.connect(self._unreadable)
        dialog.progress.show()
        self._job.start()

    def _unreadable(self, error: Exception) -> None:
        self._job = None
        self.dialog.progress.hide()
        self.dialog.show_report(tr("Nothing can be imported."), ())
        self.dialog.refuse(error)

    def _show(self, found: _Found) -> None:
        dialog, (file, outcome) = self.dialog, found
        self._job, self._found = None, found
        dialog.progress.hide()
        lines: list[str] = list(map(translated, file_words(file)))
        if file.unclear_date:
            dialog.offer(dialog.dates)
        if file.tables.roster and self._league.last_week:
            dialog.offer(dialog.week)
        if self._is_new and not dialog.name.isVisibleTo(dialog):
            stem = self._source.stem if isinstance(self._source, Path) else ""
            dialog.name.setText(self._league.name or (file.whole.name if file.whole else stem))
            dialog.offer(dialog.name)
        if isinstance(outcome, LeagueError):
            dialog.show_report(tr("Nothing can be imported."), lines)
            # Until days are told from months, the weeks may be wrong for that reason alone.
            if not file.unclear_date:
                dialog.refuse(outcome)
        else:
            self._show_preview(file, outcome, lines)
        if (answer := dialog.unanswered()) and dialog.focusWidget() is dialog.report:
            answer.setFocus()
        if self._wanted:
            self._wanted = False
            self._confirm()

    def _show_preview(self, file: LeagueFile, planned: Preview, lines: list[str]) -> None:
        dialog = self.dialog
        if planned.named:
            dialog.offer(dialog.naming)
        for of_team, names in ((True, planned.new_teams), (False, planned.new_bowlers)):
            for name, like in names:
                if like and not file.whole:
                    dialog.ask(of_team, name, like)
        changes = league_import_words.changes(self._league, planned)
        changes += map(translated, preview_words(planned))
        summary = league_import_words.summary(self._league, planned, len(file.problems))
        dialog.show_report(summary, [*lines, *[""] * bool(lines), *changes])

    def _confirm(self) -> None:
        dialog, found = self.dialog, self._found
        self._wanted = self._job is not None
        if found is None or dialog.storing:
            return
        if answer := dialog.unanswered():
            dialog.refuse(FieldError(league_import_words.question(found.file.unclear_date), answer))
        elif isinstance(found.outcome, Preview):
            after = found.outcome.league
            if self._is_new:
                self._store(None, replace(after, name=dialog.name.text()))
            elif after == self._league:
                dialog.reject()
            else:
                self._store(self._league, after)

    def _store(self, before: League | None, after: League) -> None:
        home, saver = self._book.home, self._book.saver
        if not saver.save() and saver.fault:
            self._not_stored(saver.fault)
            return
        job = Job(self._book, lambda _: _save(home, before, after), (BookError, LeagueError))
        job.done.connect(self._stored)
        job.failed.connect(self._not_stored)
        self.dialog.show_storing(True)
        job.start()

    def _stored(self) -> None:
        self.dialog.accept()
        self._book.reload()
        self.stored.emit()

    def _not_stored(self, error: Exception) -> None:
        self.dialog.show_storing(False)
        reason = tr("Nothing was imported. {reason}", reason=error)
        named = self._is_new and isinstance(error, LeagueError)
        self.dialog.refuse(FieldError(reason, self.dialog.name) if named else reason)


def import_into(
    parent: QWidget, book: BookController, league: OpenLeague, source: Path | LeagueFile
) -> LeagueImport | None:
    """None while typed scores wait for the book."""
    league.settle()
    if not league.store.flush():
        league.refused.emit(tr("Nothing was imported. {reason}", reason=league.store.fault))
        return None
    league.reload()
    week = league.week if league.league.last_week else 1
    importing = LeagueImport(parent, book, source, league.league, week=week)
    importing.stored.connect(league.reload)
    importing.stored.connect(league.undo_stack.clear)
    return importing


def _find(
    job: Job, source: Path | LeagueFile, league: League, answers: _Answers, known: list[str]
) -> _Found:
    dates, same, week, naming = answers
    if isinstance(source, Path):
        source = read_league_file(source, dates, lambda *_: job.report())
    try:
        return _Found(source, preview(league, [source], IdSource(), same, known, week, naming))
    except LeagueError as error:
        return _Found(source, error)


def _save(home: Path, before: League | None, after: League) -> None:
    after = renamed(after, after.name, after.centre)
    with Book(home) as book:
        book.back_up("before-import")
        with book.writing() as db:
            if before and league_reading.load(db, before.id).league != before:
                raise LeagueError(
                    phrase("The league has changed meanwhile. Import the file again.")
                )
            league_writing.save(db, before, after, IdSource(), adopt=True)
