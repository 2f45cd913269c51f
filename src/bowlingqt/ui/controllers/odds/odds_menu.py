"""The View menu's Outlook and Scoreboard, which cost nothing until they are shown."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer

from bowlingqt.ui.controllers.window.appearance_controller import remember_switch
from bowlingqt.ui.controllers.window.scorebook import Scorebook

if TYPE_CHECKING:
    from bowlingqt.ui.controllers.odds.forecaster import Forecaster
    from bowlingqt.ui.controllers.odds.outlook_controller import Outlook
    from bowlingqt.ui.controllers.odds.scoreboard_controller import ScoreboardController


class OddsMenu(QObject):
    def __init__(self, parts: Scorebook) -> None:
        super().__init__(parts.window)
        self._parts = parts
        parts.actions.on(scoreboard=lambda: self._wall.ask())
        remember_switch(parts.actions["outlook"], parts.settings, "outlook", self._switch)

    @cached_property
    def _forecaster(self) -> "Forecaster":
        from bowlingqt.ui.controllers.odds.forecaster import Forecaster

        return Forecaster(self._parts)

    @cached_property
    def _outlook(self) -> "Outlook":
        from bowlingqt.ui.controllers.odds.outlook_controller import Outlook

        return Outlook(self._parts, self._forecaster)

    @cached_property
    def _wall(self) -> "ScoreboardController":
        from bowlingqt.ui.controllers.odds.scoreboard_controller import ScoreboardController

        return ScoreboardController(self._parts, self._forecaster)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, self._follow_switch)
        return False

    def _switch(self, _: bool) -> None:
        if self._parts.window.isVisible():
            self._follow_switch()
        else:  # At the start, the sheet is painted first.
            self._parts.page.installEventFilter(self)

    def _follow_switch(self) -> None:
        self._outlook.show(self._parts.actions["outlook"].isChecked())
