"""The league in the tab, and the one way to change it. Each change is saved, and can be undone."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from bowlingqt.domain.league.handed_over import with_matches_again
from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.match import Match
from bowlingqt.domain.league.match_edits import with_match
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.schedule import with_position_rounds_paired
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.league.week_due import week_due
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.league_reading import Loaded
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.league.league_store import LeagueStore
from bowlingqt.ui.wording.translation import tr, translated

LeagueEdit = Callable[[League], League]

_MOST_STEPS = 1000


class _Step(QUndoCommand):
    """It only remembers: an Undo that the book refuses must leave the stack as it is."""

    def __init__(self, text: str, before: League, after: League, spot: object) -> None:
        super().__init__(text)
        self.before, self.after, self.spot = before, after, spot


class OpenLeague(QObject):
    changed = Signal()
    """The league or the week is another. For typed scores it comes once the typing is left."""
    refused = Signal(str)
    edited = Signal(object)
    """At once, with the League as it was, however it came to be another."""
    stepped = Signal(object)
    """After Undo or Redo, with the `spot` where the step was typed, or None."""
    typing = Signal()
    """At each key of a score or a name."""
    leaving = Signal()
    """What is half typed must be entered now."""
    unreadable = Signal(list)

    def __init__(self, book: BookController, parent: QObject | None = None) -> None:
        super().__init__(parent or book)
        self.new_id, self.store = book.new_id, LeagueStore(book, self)
        self.league, self.week = League(0, ""), 1
        self.undo_stack = QUndoStack(self, undoLimit=_MOST_STEPS)
        self._season: Season | None = None
        self._typed = False
        self._own: set[int] = set()
        """The matches typed since the league was opened, in case the book is lost."""
        self._losses = self.store.losses
        book.lost.connect(self._book_lost)

    @property
    def season(self) -> Season:
        if self._season is None or self._season.league is not self.league:
            self._season = Season(self.league)
        return self._season

    def open(self, league_id: int, loaded: Loaded | None = None) -> bool:
        """On the week that is due."""
        self.settle()
        if (league := self._load(league_id, loaded)) is None:
            return False
        self.league, self._typed = league, False
        self._own, self._losses = set(), self.store.losses
        self.undo_stack.clear()
        self._pair()
        self.week = week_due(self.season)
        self.changed.emit()
        return True

    def reload(self, loaded: Loaded | None = None) -> None:
        """After a change from elsewhere, which ends the undo history if it is to this league."""
        if (league := self._load(self.league.id, loaded)) is None:
            return
        if self._losses != self.store.losses:
            self._losses = self.store.losses
            own = (match for match in self.league.matches if match.id in self._own)
            if (whole := with_matches_again(league, own)) != league:
                self.store.keep(league := whole)
        if league != self.league:
            self.undo_stack.clear()
            self._take(league)
            self._pair()
            self.changed.emit()

    def show_week(self, week: int) -> None:
        week = max(1, min(week, len(self.league.weeks)))
        if week != self.week:
            self.leaving.emit()
            self.week = week
            self.settle() if self._typed else self.changed.emit()

    def change(self, text: str, edit: LeagueEdit) -> bool:
        """One step, called `text` after Undo. If it is refused, that is said."""
        self.leaving.emit()
        before = self.league
        try:
            after = edit(before)
            if after == before:
                return True
            after = with_position_rounds_paired(after, self.new_id)
        except LeagueError as error:
            self.refused.emit(translated(error))
            return False
        if not self._save(after):
            return False
        self.undo_stack.push(_Step(text, before, after, None))
        self._take(after)
        self._announce()
        return True

    def type_match(self, text: str, match: Match, spot: object) -> None:
        """One step that is quick enough for a key, and waits for a book that can't take it.

        Raises LeagueError. Call `settle` when the typing is left.
        """
        before, after = self.league, with_match(self.league, match)
        self.store.keep(after)
        self._own.add(match.id)
        self.undo_stack.push(_Step(text, before, after, spot))
        self._typed = True
        self._take(after)

    def settle(self) -> None:
        """What follows from typed scores, and is too slow for a key."""
        self.leaving.emit()
        if self._typed:
            self._pair()
            self._announce()

    def undo(self) -> bool:
        step = self.undo_stack.command(self.undo_stack.index() - 1)
        return isinstance(step, _Step) and self._go(step, step.before, self.undo_stack.undo)

    def redo(self) -> bool:
        step = self.undo_stack.command(self.undo_stack.index())
        return isinstance(step, _Step) and self._go(step, step.after, self.undo_stack.redo)

    def forget(self) -> None:
        """The league has left the book."""
        self.store.give_up()
        self.league, self.week, self._typed, self._own = League(0, ""), 1, False, set()
        self.undo_stack.clear()

    def _book_lost(self) -> None:
        if self._own:
            self.reload()

    def _go(self, step: _Step, league: League, move: Callable[[], None]) -> bool:
        if step.spot is not None:
            self.store.keep(league)
            self._typed = True
        elif not self._save(league):
            return False
        move()
        self._take(league)
        if step.spot is None:
            self._announce()
        self.stepped.emit(step.spot)
        return True

    def _load(self, league_id: int, loaded: Loaded | None) -> League | None:
        if not self.store.flush():
            return None
        try:
            league, unreadable = self.store.load(league_id, loaded)
        except BookError as error:
            self.refused.emit(translated(error))
            return None
        self.unreadable.emit(unreadable)
        return league

    def _save(self, league: League) -> bool:
        try:
            self.store.save(league)
        except (BookError, LeagueError) as error:
            self.refused.emit(tr("Nothing was changed. {reason}", reason=error))
            return False
        return True

    def _pair(self) -> None:
        paired = with_position_rounds_paired(self.league, self.new_id)
        if paired != self.league:
            self.store.keep(paired)
            self.league = paired

    def _take(self, league: League) -> None:
        before, self.league = self.league, league
        self.week = max(1, min(self.week, len(league.weeks)))
        self.edited.emit(before)

    def _announce(self) -> None:
        self._typed = False
        self.store.tell_others()
        self.changed.emit()
