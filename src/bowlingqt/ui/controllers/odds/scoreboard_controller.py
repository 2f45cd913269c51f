"""Puts the scoreboard on a display, keeps it up to date, and takes it down."""

from typing import cast

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QScreen
from PySide6.QtWidgets import QDialogButtonBox

from bowlingqt.ui.controllers.odds.forecaster import Forecaster
from bowlingqt.ui.controllers.sheet.result_controller import ResultController
from bowlingqt.ui.controllers.window.actions import Actions
from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.views.common.dialogs import button
from bowlingqt.ui.views.odds.scoreboard import Scoreboard
from bowlingqt.ui.views.odds.scoreboard_dialog import ScoreboardDialog
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr

_AFTER_KEY_MS = 15


class ScoreboardController(QObject):
    def __init__(
        self,
        window: MainWindow,
        actions: Actions,
        model: SheetModel,
        settings: Settings,
        forecaster: Forecaster,
        results: ResultController,
    ) -> None:
        super().__init__(window)
        self._window, self._actions, self._model = window, actions, model
        self._settings, self._forecaster, self._results = settings, forecaster, results
        self._board: Scoreboard | None = None
        self._screen: QScreen | None = None
        self._unplugged: str | None = None
        """The name of the display that the scoreboard is waiting to return to."""
        self._refusal = ""
        # The scorer's own window is painted first.
        self._soon = QTimer(self, singleShot=True, interval=_AFTER_KEY_MS)
        self._soon.timeout.connect(self._refresh)
        self._escape = actions["uncover"]
        self._escape.setEnabled(False)
        window.addAction(self._escape)
        # A name can't be typed blind.
        actions.on(uncover=self._uncover, add=self._uncover, name=self._uncover)
        model.changed.connect(self._refresh_soon)
        window.statusBar().messageChanged.connect(self._refresh_soon)
        window.windowHandle().screenChanged.connect(self._refresh_soon)
        window.page_shown.connect(self._uncover)
        window.notices.changed.connect(self._refresh_soon)
        window.closing.connect(self._closing)
        forecaster.changed.connect(self._show_odds)
        results.changed.connect(self._show_results)
        app = cast(QGuiApplication, QGuiApplication.instance())
        app.screenRemoved.connect(self._removed)
        app.screenAdded.connect(self._added)

    def ask(self) -> None:
        settings = self._settings
        dialog = ScoreboardDialog(
            self._window, settings.text("scoreboard"), settings.flag("scoreboard_odds")
        )
        if self._board:
            down = button(tr("&Take it down"), self._take_down)
            dialog.buttons.addButton(down, QDialogButtonBox.ButtonRole.RejectRole)

        def show() -> None:
            settings.put("scoreboard", dialog.chosen.name())
            settings.put("scoreboard_odds", dialog.odds.isChecked())
            self._put_up(dialog.chosen)

        dialog.accepted.connect(show)
        dialog.open()

    def note_refusal(self, text: str) -> None:
        """It stands out for as long as the status line has it."""
        self._refusal = text
        self._refresh_soon()

    @property
    def _covers_window(self) -> bool:
        return self._board is not None and self._screen is self._window.screen()

    def _put_up(self, screen: QScreen) -> None:
        self._take_down()
        if screen is self._window.screen():
            self._window.show_page("sheet")
        with_odds = self._settings.flag("scoreboard_odds")
        board = self._board = Scoreboard(self._window, screen, self._model.sheet, with_odds)
        self._screen = screen
        board.show_dashes(self._actions["dashes"].isChecked())
        self._actions["dashes"].toggled.connect(board.show_dashes)
        # Where it gets the keys, as on Wayland, the window's shortcuts must work in it.
        board.addActions([self._escape, *self._actions.in_menus])
        self._show_results()
        board.clicked.connect(self._uncover)
        board.closed.connect(self._forget)
        board.show()
        self._window.activateWindow()
        self._forecaster.watch(self, with_odds)
        self._show_odds()

    def _take_down(self) -> None:
        self._unplugged = None
        if self._board:
            self._board.close()

    def _forget(self) -> None:
        self._board = self._screen = None
        self._escape.setEnabled(False)
        self._forecaster.watch(self, False)

    def _uncover(self) -> None:
        if self._covers_window:
            self._take_down()
            self._window.activateWindow()

    def _closing(self, event: QCloseEvent) -> None:
        if event.isAccepted():
            self._take_down()

    def _removed(self, screen: QScreen) -> None:
        # Left alone, the scoreboard would be moved over the scorer's own window.
        if screen is self._screen:
            self._take_down()
            self._unplugged = screen.name()
            text = tr("The scoreboard's display has gone. It comes back when the display does")
            self._window.say(text)
        self._list_displays()

    def _added(self, screen: QScreen) -> None:
        if screen.name() == self._unplugged:
            self._put_up(screen)
        self._list_displays()

    def _list_displays(self) -> None:
        for dialog in self._window.findChildren(ScoreboardDialog):
            dialog.list_displays()

    def _refresh_soon(self) -> None:
        if self._board and not self._soon.isActive():
            self._soon.start()

    def _refresh(self) -> None:
        if self._board is None:
            return
        window, covers = self._window, self._covers_window
        self._board.show_sheet(self._model.sheet)
        self._escape.setEnabled(covers)
        status = window.statusBar().currentMessage()
        refusal = status if covers and status == self._refusal else ""
        self._board.show_refusal(refusal)
        news = window.notices.newest() or ("" if refusal else status)
        prompt = (tr("Esc closes"), window.saved.text(), news)
        self._board.show_prompt(words.dotted(*prompt) if covers else "")

    def _show_results(self) -> None:
        if self._board:
            self._board.show_results(self._results.marks, self._results.points)

    def _show_odds(self) -> None:
        self._refresh()
        if self._board and self._board.with_odds:
            self._board.show_forecast(self._forecaster.forecast, self._forecaster.current)
