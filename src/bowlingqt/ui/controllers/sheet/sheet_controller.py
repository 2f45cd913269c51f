"""Joins the live sheet to its keys, its names, its pin deck and the status line."""

from functools import cached_property

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from bowlingqt.ui.controllers.sheet.bowler_menu import BowlerMenu
from bowlingqt.ui.controllers.sheet.focus_chain import FocusChain
from bowlingqt.ui.controllers.sheet.game_menu import GameMenu
from bowlingqt.ui.controllers.sheet.key_controller import KeyController
from bowlingqt.ui.controllers.sheet.name_controller import NameController
from bowlingqt.ui.controllers.window.appearance_controller import remember_switch
from bowlingqt.ui.controllers.window.scorebook import Scorebook
from bowlingqt.ui.wording.translation import tr


class SheetController(QObject):
    def __init__(self, parts: Scorebook) -> None:
        super().__init__(parts.window)
        self._parts = parts
        window, actions, grid = parts.window, parts.actions, parts.page.grid
        self._focus = FocusChain(grid)
        self._scorer = KeyController(grid, actions, parts.new_id)
        self._scorer.said.connect(self._say)
        self._scorer.next_game_wanted.connect(GameMenu(parts).next_game)
        actions.on(split=self._scorer.ring)
        NameController(grid, parts.book)
        BowlerMenu(parts)
        window.page_shown.connect(self._page_shown)
        window.add_page("sheet", tr("Sheet"), lambda: parts.page)
        remember_switch(actions["dashes"], parts.settings, "dashes", grid.show_dashes)
        remember_switch(actions["pins"], parts.settings, "pins", self._show_deck)

    @cached_property
    def _deck(self) -> QWidget:
        from bowlingqt.ui.controllers.sheet.pin_deck_controller import PinDeckController

        view = PinDeckController(self._parts.model, self._scorer, self._focus).view
        self._parts.page.add_deck(view)
        return view

    def _show_deck(self, shown: bool) -> None:
        self._focus.focus()
        self._deck.setVisible(shown)
        self._parts.window.make_room()

    def _say(self, text: str) -> None:
        if self._parts.window.page == "sheet":
            self._parts.window.say(text)

    def _page_shown(self, page: str) -> None:
        on_sheet = page == "sheet"
        self._parts.actions.on_sheet.setEnabled(on_sheet)
        self._parts.window.toolbar.setVisible(on_sheet)
        if on_sheet:
            self._focus.focus()
            self._scorer.hint()
        self._parts.window.make_room()
