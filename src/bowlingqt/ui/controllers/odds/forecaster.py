"""Keeps the sheet's forecast up to date, on a thread that gives way to every key."""

import datetime
import threading
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from bowlingqt.domain.odds.forecast import Forecast, Who, forecast, in_the_race, pasts_wanted
from bowlingqt.domain.odds.form import Past
from bowlingqt.domain.odds.prospects import Aim, Rival, Target
from bowlingqt.domain.odds.team_odds import is_match
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.totals import USUAL_GAMES
from bowlingqt.storage.book import reading_book
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.past import past_of
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.jobs import CancelledError, Job
from bowlingqt.ui.models.sheet_change import Change

# Milliseconds: for a key's own paint to go first, for a name to be typed out, and for new
# figures to arrive before the old are greyed, which would flicker if done at once.
_AFTER_KEY = 5
_AFTER_NAME = 400
_PATIENCE = 150
_LONGEST_CHANGE = 500
"""Milliseconds. A change that is refused never says that it has ended."""
_LOCK_SECONDS = 0.2

_Question = tuple[Who, datetime.date, frozenset[int]]


class Forecaster(QObject):
    changed = Signal()
    """There is a new forecast, or one is overdue, or the turn has moved."""

    def __init__(self, book: BookController) -> None:
        super().__init__(book)
        self._model, self._home = book.model, book.home
        self.forecast: Forecast | None = None
        self.current = False
        """Whether the forecast is of the sheet as it stands."""
        self.aim: Aim | int = Aim.MATCH
        self.games = USUAL_GAMES
        """In the teams' series, unless the night is longer already."""
        self.score = 200
        """The typed target, which is also what a bowler alone has in place of the win."""
        self.rival: int | None = None
        """A seat, which stays the same from game to game."""
        self._watchers: set[QObject] = set()
        self._sheet = book.model.sheet
        self._pasts: dict[_Question, Past] = {}
        self._outdated = threading.Event()
        self._quiet_until = 0.0
        self._start = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._start.timeout.connect(self._work)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE)
        self._patience.timeout.connect(self.changed)
        book.model.changing.connect(partial(self._give_way, _LONGEST_CHANGE))
        book.model.changed.connect(self._sheet_changed)
        book.changed.connect(self._book_changed)

    @property
    def target(self) -> Target:
        """What was chosen, or the nearest to it that this sheet allows."""
        seats = [line.seat for line in in_the_race(self._model.sheet)]
        if self.aim is Aim.MATCH and is_match(self._model.sheet):
            return Aim.MATCH
        if self.aim not in (Aim.WIN, Aim.MATCH):
            return self.aim
        if len(seats) < 2:
            return self.score
        return Rival(seats.index(self.rival)) if self.rival in seats else Aim.WIN

    def aim_at(self, aim: Aim | int, rival: int | None = None) -> None:
        self.aim, self.rival = aim, rival
        self._outdate(0)

    def play_to(self, games: int) -> None:
        self.games = games
        self._outdate(0)

    def watch(self, watcher: QObject, watching: bool) -> None:
        """Nothing is worked out while nobody watches."""
        (self._watchers.add if watching else self._watchers.discard)(watcher)
        if not self.current:
            self._outdate(_AFTER_KEY)

    def _give_way(self, milliseconds: int) -> None:
        """Two threads share one interpreter, so the work stands still from a key to its paint."""
        self._quiet_until = time.monotonic() + milliseconds / 1000

    def _sheet_changed(self, change: Change) -> None:
        self._give_way(_AFTER_KEY)
        before, self._sheet = self._sheet, self._model.sheet
        if _facts(before) != _facts(self._sheet):
            self._outdate(_AFTER_NAME if change.typing else _AFTER_KEY)
        elif self.current and before.turn != self._sheet.turn:
            self.changed.emit()

    def _book_changed(self) -> None:
        self._pasts = {}
        self._outdate(_AFTER_KEY)

    def _outdate(self, wait: int) -> None:
        self._outdated.set()
        if self._watchers:
            self._start.start(wait)
            if self.current:
                self._patience.start()
        else:
            self._start.stop()
        self.current = False

    def _work(self) -> None:
        sheet = self._model.sheet
        questions = {who: _question(who, sheet) for who in pasts_wanted(sheet)}
        self._pasts = {key: self._pasts[key] for key in questions.values() if key in self._pasts}
        pasts, target, games, home = self._pasts, self.target, self.games, self._home
        outdated = self._outdated = threading.Event()

        def pause() -> None:
            while time.monotonic() < self._quiet_until and not outdated.wait(_AFTER_KEY / 1000):
                pass
            if outdated.is_set():
                raise CancelledError

        def work(_: Job) -> Forecast:
            # The odds go on without a book that can't be read, and say what they rest on.
            with suppress(BookError):
                for question in set(questions.values()) - pasts.keys():
                    pause()
                    pasts[question] = _look_up(home, question)
            known = {who: pasts[key] for who, key in questions.items() if key in pasts}
            return forecast(sheet, target, known, pause, games)

        job = Job(self, work)
        job.done.connect(partial(self._arrived, outdated))
        job.start()

    def _arrived(self, outdated: threading.Event, made: Forecast) -> None:
        if not outdated.is_set():
            self.forecast, self.current = made, True
            self._patience.stop()
            self.changed.emit()


def _facts(sheet: Sheet) -> tuple[object, ...]:
    return sheet.lines, sheet.sitting_out, sheet.night, sheet.number, sheet.earlier


def _question(who: Who, sheet: Sheet) -> _Question:
    day = sheet.night.date or datetime.date.today()
    return who, day, frozenset(each.id for each in sheet.lines)


def _look_up(home: Path, question: _Question) -> Past:
    # One bowler at a time, because a ball can't be saved while the book is being read.
    who, day, without = question
    with reading_book(home, _LOCK_SECONDS) as db:
        return past_of(db, *who, day, without)
