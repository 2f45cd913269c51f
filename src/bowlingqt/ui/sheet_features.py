"""What the sheet has beyond its first paint. Each is imported here, and made when first used."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.sheet.sheet_controller import SheetController
from bowlingqt.ui.controllers.window.actions import Actions
from bowlingqt.ui.controllers.window.appearance_controller import remember_switch
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.views.window.main_window import MainWindow

if TYPE_CHECKING:
    from bowlingqt.ui.controllers.odds.forecaster import Forecaster
    from bowlingqt.ui.controllers.odds.outlook_controller import OutlookController
    from bowlingqt.ui.controllers.odds.scoreboard_controller import ScoreboardController
    from bowlingqt.ui.controllers.sheet.details_dialogs import DetailsDialogs
    from bowlingqt.ui.controllers.sheet.lineup_controller import LineUpController
    from bowlingqt.ui.controllers.sheet.live_match_controller import LiveMatchController
    from bowlingqt.ui.controllers.sheet.result_controller import ResultController
    from bowlingqt.ui.controllers.sheet.scores_controller import ScoresController


class SheetFeatures:
    def __init__(
        self,
        window: MainWindow,
        actions: Actions,
        settings: Settings,
        book: BookController,
        sheet: SheetController,
    ) -> None:
        self._window, self._actions, self._settings = window, actions, settings
        self._book, self._sheet = book, sheet
        actions.on(
            new_night=lambda: self._details.begin_night(),
            night=lambda: self._details.edit_night(),
            line=lambda: self._details.edit_line(sheet.bowler_menu.row()),
            absent=lambda: self._details.edit_line(sheet.bowler_menu.row(), absent=True),
            substitute=lambda: self._details.substitute(sheet.bowler_menu.row()),
            balls=lambda: self._details.choose_balls(sheet.bowler_menu.row()),
            line_up=lambda: self._line_ups.edit_line_up(),
            scores=lambda: self._scores.open(),
            scoreboard=lambda: self._scoreboard.ask(),
        )
        remember_switch(actions["dashes"], settings, "dashes", sheet.page.grid.show_dashes)
        remember_switch(actions["leaves"], settings, "leaves", self._show_leaves)
        remember_switch(actions["pins"], settings, "pins", self._show_deck)
        remember_switch(actions["outlook"], settings, "outlook", self._switch_outlook)
        sheet.teams.total_wanted.connect(lambda row: self._details.edit_line(row))

    def after_first_paint(self) -> None:
        _ = self._results
        self._book.changed.connect(self._look_for_a_match)
        self._look_for_a_match()
        if self._actions["outlook"].isChecked():
            self._switch_outlook(True)

    def bowl_live(self, league_id: int, match_id: int) -> None:
        self._live_match.bowl(league_id, match_id)

    def _look_for_a_match(self) -> None:
        from bowlingqt.storage.league_list import league_of_night

        night = self._book.model.sheet.night.id
        if self._book.read(lambda db: league_of_night(db, night), None):
            _ = self._live_match

    def _switch_outlook(self, shown: bool) -> None:
        if self._window.isVisible():
            self._outlook.show(shown)

    def _show_leaves(self, shown: bool) -> None:
        self._sheet.page.grid.show_leaves(shown)
        self._window.make_room()

    def _show_deck(self, shown: bool) -> None:
        self._sheet.focus.focus()
        self._deck.setVisible(shown)
        self._window.make_room()

    @cached_property
    def _deck(self) -> QWidget:
        from bowlingqt.ui.controllers.sheet.pin_deck_controller import PinDeckController

        view = PinDeckController(self._book.model, self._sheet.keys, self._sheet.focus).view
        self._sheet.page.add_deck(view)
        return view

    @cached_property
    def _details(self) -> "DetailsDialogs":
        from bowlingqt.ui.controllers.sheet.details_dialogs import DetailsDialogs

        book = self._book
        return DetailsDialogs(self._window, book.model, book, self._window.say, book.new_id)

    @cached_property
    def _line_ups(self) -> "LineUpController":
        from bowlingqt.ui.controllers.sheet.lineup_controller import LineUpController

        return LineUpController(self._window, self._book)

    @cached_property
    def _scores(self) -> "ScoresController":
        from bowlingqt.ui.controllers.sheet.scores_controller import ScoresController

        return ScoresController(self._window, self._book)

    @cached_property
    def _live_match(self) -> "LiveMatchController":
        from bowlingqt.ui.controllers.sheet.live_match_controller import LiveMatchController

        return LiveMatchController(self._window, self._book, self._results.show_points)

    @cached_property
    def _results(self) -> "ResultController":
        from bowlingqt.ui.controllers.sheet.result_controller import ResultController

        return ResultController(self._sheet.page, self._book)

    @cached_property
    def _forecaster(self) -> "Forecaster":
        from bowlingqt.ui.controllers.odds.forecaster import Forecaster

        return Forecaster(self._book)

    @cached_property
    def _outlook(self) -> "OutlookController":
        from bowlingqt.ui.controllers.odds.outlook_controller import OutlookController

        return OutlookController(self._window, self._actions, self._sheet.page, self._forecaster)

    @cached_property
    def _scoreboard(self) -> "ScoreboardController":
        from bowlingqt.ui.controllers.odds.scoreboard_controller import ScoreboardController

        board = ScoreboardController(
            self._window,
            self._actions,
            self._book.model,
            self._settings,
            self._forecaster,
            self._results,
        )
        self._sheet.keys.refused.connect(board.note_refusal)
        return board
