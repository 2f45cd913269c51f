"""The League tab's shell: its league and week, its parts, Undo, and news from the book."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QWidget

from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.phrases import Phrase
from bowlingqt.storage.league_list import Listed
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.league.corrections_controller import CorrectionsController
from bowlingqt.ui.controllers.league.league_loader import LeagueLoader
from bowlingqt.ui.controllers.league.league_menu import LeagueMenu
from bowlingqt.ui.controllers.league.open_league import OpenLeague
from bowlingqt.ui.controllers.league.part_controller import PartController
from bowlingqt.ui.controllers.league.unsaved_scores import UnsavedScores
from bowlingqt.ui.controllers.league.week_controller import WeekController
from bowlingqt.ui.controllers.window.actions import Actions, Command, edit_commands
from bowlingqt.ui.controllers.window.page_controller import PageController
from bowlingqt.ui.jobs import stop_jobs
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.views.common.speech import announce
from bowlingqt.ui.views.league.league_page import LeaguePage, fill
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, translated

_STEPS = ("undo", "redo")
_MOST_NAMED = 3


class LeagueController(PageController):
    def __init__(
        self,
        window: MainWindow,
        actions: Actions,
        book: BookController,
        settings: Settings,
        bowl_live: Callable[[int, int], object],
        print_sheets: Callable[[Season, int], object],
        share: Callable[[Season, int], object],
    ) -> None:
        self.page = page = LeaguePage()
        super().__init__(page, print_page=lambda: self._hand_to(print_sheets))
        self._window, self._book, self._settings = window, book, settings
        self._window_actions, self._bowl_live = actions, bowl_live
        self.earlier: League | None = None
        """As it was some time before the tab was first shown, to list what has changed since."""
        self.parts: dict[str, QObject] = {}
        """The controllers of those that have been shown."""
        self.open_league = league = OpenLeague(book, self)
        self.loader = LeagueLoader(page, book, league, settings)
        self._actions = self._own_actions()
        self.corrections = CorrectionsController(page.changes, league)
        self._unsaved = UnsavedScores(window, book, league)
        league.changed.connect(self._refresh)
        league.changed.connect(self._unsay)
        self.page.part_left.connect(self._unsay)
        league.refused.connect(window.warn)
        league.unreadable.connect(self._name_unreadable)
        league.undo_stack.indexChanged.connect(self._refresh_steps)
        self.loader.opened.connect(self._opened)
        page.picker.activated.connect(self._pick)
        page.weeks.activated.connect(lambda at: league.show_week(at + 1))
        page.print.clicked.connect(lambda: self._hand_to(print_sheets))
        page.share.clicked.connect(lambda: self._hand_to(share))
        page.part_left.connect(self.loader.work.finish)
        page.part_left.connect(league.settle)
        page.changes.told.connect(window.make_room)
        page.shown.connect(self._shown)
        page.hidden.connect(self._hidden)
        self._add_parts()
        self._refresh_steps()

    def begin(self, league_id: int) -> None:
        """Open a new league where the work on it starts."""
        self.loader.open(league_id)
        if self.open_league.league.teams and not self.open_league.league.members:
            self.page.show_part("bowlers")
            self._say(tr("Press Enter on a team to name it and its bowlers, or paste the rosters."))

    def book_changed(self, listed: list[Listed]) -> None:
        self.loader.book_changed(listed)
        if self.page.isVisible():
            self._catch_up()

    def close(self) -> None:
        """The last league has gone."""
        self.open_league.forget()
        stop_jobs(self.page)

    def _add_parts(self) -> None:
        """Each is imported and made when it is first shown."""
        self._add_part("scores", tr("&Scores"), self._scores)
        self._add_part("standings", tr("S&tandings"), self._standings)
        self._add_part("bowlers", tr("B&owlers"), self._bowlers)
        self._add_part("schedule", tr("S&chedule"), self._schedule)
        menu = LeagueMenu(self._window, self._book, self.open_league, self.loader.open)
        self.page.menu.setMenu(menu.menu)

    def _add_part(
        self, key: str, title: str, make: Callable[[], PartController | WeekController]
    ) -> None:
        def widget() -> QWidget:
            part = self.parts[key] = make()
            return part.widget

        self.page.add_part(key, title, widget)

    def _scores(self) -> WeekController:
        return WeekController(self._window, self.open_league, self._settings, self._bowl_live)

    def _standings(self) -> PartController:
        from bowlingqt.ui.controllers.league.standings_controller import StandingsController

        return StandingsController(self._window, self.open_league)

    def _bowlers(self) -> PartController:
        from bowlingqt.ui.controllers.league.bowlers_controller import BowlersController

        return BowlersController(self._window, self._book, self.open_league)

    def _schedule(self) -> PartController:
        from bowlingqt.ui.controllers.league.schedule_controller import ScheduleController

        return ScheduleController(self._window, self.open_league)

    def _own_actions(self) -> Actions:
        actions, league = Actions(self.page), self.open_league
        commands = [
            *(each for each in edit_commands() if each.name in _STEPS),
            Command("earlier", tr("Week before"), ("Alt+Left",)),
            Command("later", tr("Week after"), ("Alt+Right",)),
        ]
        self.page.addActions([actions.add(each._replace(sheet=False)) for each in commands])
        actions.on(
            undo=self._undo,
            redo=self._redo,
            earlier=lambda: league.show_week(league.week - 1),
            later=lambda: league.show_week(league.week + 1),
        )
        self.page.add_buttons(actions["earlier"], actions["later"], [actions[x] for x in _STEPS])
        for name in _STEPS:
            for menu in self._window_actions[name].associatedObjects():
                if isinstance(menu, QMenu):
                    menu.insertAction(self._window_actions[name], actions[name])
        return actions

    def _undo(self) -> None:
        self.loader.work.finish()  # The Edit menu is not on the page, so nothing has waited yet.
        text = tr("Undid {step}.", step=self.open_league.undo_stack.undoText())
        if self.open_league.undo():
            self._say(text)

    def _redo(self) -> None:
        self.loader.work.finish()
        text = tr("Redid {step}.", step=self.open_league.undo_stack.redoText())
        if self.open_league.redo():
            self._say(text)

    def _say(self, text: str) -> None:
        self._window.say(text)
        announce(self.page, text)

    def _unsay(self) -> None:
        """What was said was of another week or part, or of an earlier step."""
        if self.page.isVisible():
            self._window.say("")

    def _hand_to(self, take: Callable[[Season, int], object]) -> None:
        self.loader.work.finish()
        self.open_league.settle()
        take(self.open_league.season, self.open_league.week)

    def _shown(self) -> None:
        self._lend_edit_menu(True)
        self._catch_up()

    def _hidden(self) -> None:
        self.loader.work.cancel()
        self._lend_edit_menu(False)
        self.open_league.settle()

    def _lend_edit_menu(self, ours: bool) -> None:
        for name in _STEPS:
            self._actions[name].setVisible(ours)
            self._window_actions[name].setVisible(not ours)

    def _opened(self) -> None:
        self._refresh()
        if not self.page.part:
            self.page.show_part("scores")
        earlier, self.earlier = self.earlier, None
        if earlier and earlier.id == self.open_league.league.id:
            self.corrections.note(earlier)

    def _pick(self, at: int) -> None:
        self.loader.switch_to(self.loader.listed[at].id)
        self._refresh()

    def _catch_up(self) -> None:
        self.loader.catch_up()
        self._refresh()

    def _refresh(self) -> None:
        league, week = self.open_league.league, self.open_league.week
        ids = [each.id for each in self.loader.listed]
        picked = self.loader.picked or league.id
        chosen = ids.index(picked) if picked in ids else -1
        fill(self.page.picker, [each.name for each in self.loader.listed], chosen)
        weeks = [
            words.dotted(tr("Week {week}", week=number), words.day(each.date) if each.date else "")
            for number, each in enumerate(league.weeks, 1)
        ]
        fill(self.page.weeks, weeks, week - 1)
        self._actions["earlier"].setEnabled(week > 1)
        self._actions["later"].setEnabled(week < len(weeks))

    def _refresh_steps(self) -> None:
        self._actions["undo"].setEnabled(self.open_league.undo_stack.canUndo())
        self._actions["redo"].setEnabled(self.open_league.undo_stack.canRedo())

    def _name_unreadable(self, faults: list[Phrase]) -> None:
        if faults:
            text = words.sentences(*map(translated, faults[:_MOST_NAMED]))
            self._window.notices.tell("league_unreadable", text, alert=True)
        else:
            self._window.notices.withdraw("league_unreadable")
