"""Joins the live sheet to its keys, its names, its menus and the status line."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt

from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.sheet.bowler_menu import BowlerMenu
from bowlingqt.ui.controllers.sheet.focus_chain import FocusChain
from bowlingqt.ui.controllers.sheet.game_menu import GameMenu
from bowlingqt.ui.controllers.sheet.key_controller import KeyController
from bowlingqt.ui.controllers.sheet.name_controller import NameController
from bowlingqt.ui.controllers.sheet.team_controller import TeamController
from bowlingqt.ui.controllers.window.actions import Actions
from bowlingqt.ui.views.sheet.sheet_page import SheetPage
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording.translation import tr


class SheetController(QObject):
    def __init__(
        self, window: MainWindow, actions: Actions, book: BookController, clock: Callable[[], float]
    ) -> None:
        super().__init__(window)
        self._window, self._actions = window, actions
        self.page = SheetPage(book.model)
        grid = self.page.grid
        self.focus = FocusChain(grid)
        self.keys = KeyController(grid, actions, self.focus, book.new_id)
        self.bowler_menu = BowlerMenu(window, actions, grid, book.new_id)
        game_menu = GameMenu(window, actions, book.model, clock, book.new_id)
        NameController(grid, book).said.connect(self._say)
        self.keys.said.connect(self._say)
        self.teams = TeamController(grid, actions)
        self.teams.said.connect(self._say)
        self.keys.next_game_wanted.connect(game_menu.next_game)
        self.keys.other_team_wanted.connect(self.teams.switch)
        self.keys.total_wanted.connect(self.teams.total_wanted)
        self.keys.picture_pasted.connect(window.paste)
        actions.on(split=self.keys.ring)
        self.page.outgrown.connect(window.make_room, Qt.ConnectionType.QueuedConnection)
        window.page_shown.connect(self._page_shown)
        window.page_focused.connect(self._page_focused)
        window.add_page("sheet", tr("Sheet"), lambda: self.page)

    def _say(self, text: str) -> None:
        if self._window.page == "sheet":
            self._window.say(text)

    def _page_shown(self, page: str) -> None:
        on_sheet = page == "sheet"
        self._actions.on_sheet.setEnabled(on_sheet)
        self._window.toolbar.setVisible(on_sheet)

    def _page_focused(self, page: str) -> None:
        if page == "sheet":
            self.focus.focus()
            self.keys.hint()
