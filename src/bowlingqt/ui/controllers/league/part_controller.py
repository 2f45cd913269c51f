"""What Standings, Bowlers and Schedule share: each follows the league while it is in view."""

from PySide6.QtCore import QObject

from bowlingqt.ui.controllers.league.open_league import OpenLeague
from bowlingqt.ui.views.league.list_part import ListPart
from bowlingqt.ui.views.window.main_window import MainWindow


class PartController(QObject):
    def __init__(self, window: MainWindow, open_league: OpenLeague, widget: ListPart) -> None:
        super().__init__(widget)
        self._window, self._open, self.widget = window, open_league, widget
        widget.shown.connect(self.refresh)
        open_league.changed.connect(self._changed)

    def refresh(self) -> None:
        raise NotImplementedError

    def _changed(self) -> None:
        if self.widget.isVisible():
            self.refresh()
