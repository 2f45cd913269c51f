"""What Standings, Bowlers and Schedule share: each follows the league while it is in view."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject

from bowlingqt.ui.controllers.league.league_work import MANY_MATCHES, LeagueWork
from bowlingqt.ui.controllers.league.open_league import OpenLeague
from bowlingqt.ui.views.league.list_part import ListPart
from bowlingqt.ui.views.window.main_window import MainWindow

T = TypeVar("T")


class PartController(QObject):
    def __init__(self, window: MainWindow, open_league: OpenLeague, widget: ListPart) -> None:
        super().__init__(widget)
        self._window, self._open, self.widget = window, open_league, widget
        self.work = LeagueWork(widget)
        widget.shown.connect(self.refresh)
        widget.hidden.connect(self.work.cancel)
        open_league.changed.connect(self._changed)

    def refresh(self) -> None:
        raise NotImplementedError

    def _work_out(self, figures: Callable[[], T], show: Callable[[T], object]) -> None:
        """`figures` may run on another thread."""
        if sum(match.has_scores for match in self._open.league.matches) < MANY_MATCHES:
            self.work.cancel()
            show(figures())
        else:
            self.work.start(figures, show)

    def _changed(self) -> None:
        if self.widget.isVisible():
            self.refresh()
