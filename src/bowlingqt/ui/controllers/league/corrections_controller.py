"""Lists what a correction changed. That is worked out in the background, once the keys rest."""

from functools import partial

from PySide6.QtCore import QObject, QTimer

from bowlingqt.domain.league.corrections import (
    Changes,
    changed_matches,
    changes_between,
    is_correction,
)
from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.formats.write.league.league_words import changes_words
from bowlingqt.ui.controllers.league.open_league import OpenLeague
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.views.league.changes_panel import ChangesPanel
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural, translated

_REST_MS = 600


class CorrectionsController(QObject):
    """Corrections in a row to one week are listed as one, until the list is dismissed."""

    def __init__(self, panel: ChangesPanel, league: OpenLeague) -> None:
        super().__init__(league)
        self._panel, self._league, self._id, self._week = panel, league, 0, 0
        self._start: League | None = None
        """As it was before the corrections that are going on."""
        self._corrected: set[int] = set()
        self._wanted: tuple[League, League] | None = None
        self._job: Job | None = None
        self._timer = QTimer(self, singleShot=True, interval=_REST_MS)
        self._timer.timeout.connect(self._compare)
        league.edited.connect(self.note)
        league.typing.connect(self._postpone)
        league.changed.connect(self._follow_league)
        panel.dismiss.clicked.connect(self._dismiss)

    @property
    def busy(self) -> bool:
        return self._wanted is not None

    def note(self, before: League) -> None:
        """The open league has been changed from this."""
        after, week = self._league.league, self._league.week
        if week != self._week and not self.busy:
            self._start, self._corrected = None, set()
        self._week = week
        matches = changed_matches(before, after).keys()
        if (matches and matches <= self._corrected) or is_correction(before, after):
            self._start = self._start or before
            self._corrected.update(matches)
            self._wanted = self._start, after
        else:
            self._start, self._corrected = None, set()
        self._postpone()

    def _postpone(self) -> None:
        if self._wanted:
            self._stop()  # It would slow the keys that follow.
            self._timer.start()

    def _compare(self) -> None:
        if self._wanted:
            self._job = Job(self, partial(_changes, *self._wanted))
            self._job.done.connect(self._show)
            self._job.start()

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _show(self, changes: Changes) -> None:
        self._job = self._wanted = None
        if changes:
            self._panel.tell(_summary(changes), [translated(x) for x in changes_words(changes)])
        else:
            self._panel.hide()

    def _follow_league(self) -> None:
        if self._id != self._league.league.id:
            self._id = self._league.league.id
            self._forget()

    def _dismiss(self) -> None:
        self._forget()
        if page := self._panel.parentWidget():
            page.setFocus()

    def _forget(self) -> None:
        self._stop()
        self._start, self._corrected, self._wanted = None, set(), None
        self._panel.hide()


def _changes(before: League, after: League, job: Job) -> Changes:
    return changes_between(Season(before, job.check), Season(after, job.check))


def _summary(changes: Changes) -> str:
    counts = (
        tr_plural("{n} score", "{n:,} scores", len(changes.scores)),
        tr_plural("{n} average", "{n:,} averages", len(changes.averages)),
        tr_plural("{n} result", "{n:,} results", len(changes.results)),
        tr_plural("{n} place", "{n:,} places", len(changes.places)),
    )
    some = (count for count, changed in zip(counts, changes, strict=True) if changed)
    return tr("The correction changed {counts}.", counts=words.listing(some))
