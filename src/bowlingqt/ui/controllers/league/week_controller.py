"""The Scores part of the League tab: joins the match in hand to its tables, keys and menu."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QApplication

from bowlingqt.domain.league.results import MatchResult
from bowlingqt.domain.league.typing_order import Order, Spot
from bowlingqt.ui.controllers.league.match_menu import MatchMenu
from bowlingqt.ui.controllers.league.open_league import OpenLeague
from bowlingqt.ui.controllers.league.open_match import OpenMatch
from bowlingqt.ui.controllers.league.place_edits import PlaceEdits
from bowlingqt.ui.controllers.league.score_keys import ScoreKeys
from bowlingqt.ui.models.side_figures import FIRST_GAME, figures_of
from bowlingqt.ui.models.side_model import Figures
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.views.common.speech import announce
from bowlingqt.ui.views.league.scores_part import ScoresPart
from bowlingqt.ui.views.league.side_table import SideTable
from bowlingqt.ui.views.sheet.refusal_tip import RefusalTip
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import score_words, words
from bowlingqt.ui.wording.translation import tr

_ORDER = "typing_order"
_NO_TEAM = Figures([], [], [])


class WeekController(QObject):
    def __init__(
        self,
        window: MainWindow,
        league: OpenLeague,
        settings: Settings,
        bowl_live: Callable[[int, int], object],
    ) -> None:
        self.widget = part = ScoresPart()
        super().__init__(part)
        self._window, self._league = window, league
        self._bowl_live, self._tip = bowl_live, RefusalTip(window)
        self._listed: dict[int, tuple[MatchResult, bool, str]] = {}
        self._shown: dict[int, object] = {}
        order = next((x for x in Order if x.value == settings.text(_ORDER)), Order.SERIES)
        self.match = match = OpenMatch(league, order, self)
        edits = PlaceEdits(match)
        self.keys = keys = ScoreKeys(match, edits, [table.side_model for table in part.tables])
        self.menu = MatchMenu(part, league, match, edits, keys)
        for table in part.tables:
            self._join(table)
        match.scored.connect(self._show_match)
        match.moved.connect(self._show_cursor)
        keys.typing_changed.connect(self._show_typing)
        keys.refused.connect(self._refuse)
        edits.refused.connect(self._refuse)
        edits.said.connect(self._say)
        league.leaving.connect(keys.finish)
        league.stepped.connect(keys.drop)
        part.destroyed.connect(self._tip.deleteLater)
        part.matches.currentRowChanged.connect(self._choose)
        part.matches.itemClicked.connect(lambda: part.setFocus())
        part.matches.itemActivated.connect(lambda: part.setFocus())
        self.menu.reordered.connect(lambda: settings.put(_ORDER, match.order.value))
        self.keys.typing_changed.connect(league.typing)
        part.bowl_live.clicked.connect(self._go_live)
        match.reload()

    def _join(self, table: SideTable) -> None:
        def pop_up(at: QPoint) -> None:
            self.menu.menu.popup(table.viewport().mapToGlobal(at))

        table.take_key = self.keys.press
        table.typed.connect(self.keys.type)
        table.picked.connect(self._pick)
        table.opened.connect(self._open_column)
        table.left.connect(self._focus_left)
        table.customContextMenuRequested.connect(pop_up)

    def _focus_left(self) -> None:
        if QApplication.focusWidget() not in self.widget.tables:
            self.keys.finish()

    def _pick(self, spot: Spot) -> None:
        self.keys.finish()
        self.match.move(spot)
        self.widget.setFocus()

    def _open_column(self, column: int) -> None:
        if column < FIRST_GAME:
            self.menu.actions["override" if column else "other_bowler"].trigger()

    def _choose(self, row: int) -> None:
        if row >= 0:
            self.keys.finish()
            self.match.show(row)

    def _go_live(self) -> None:
        self._league.settle()
        if self._league.store.flush():
            self._bowl_live(self._league.league.id, self.match.match.id)

    def _show_match(self) -> None:
        part, results = self.widget, self.match.results
        part.list_matches([self._listing(result) for result in results], self.match.at)
        for widget in (part.menu, part.bowl_live):
            widget.setEnabled(bool(results))
        sides, settings = self.match.result.sides if results else (), self.match.league.settings
        typing = any(table.hasFocus() for table in part.tables)
        for at, table in enumerate(part.tables):
            side = sides[at] if sides[at:] else None
            if self._shown.get(at) != (side, settings):
                self._shown[at] = side, settings
                table.side_model.show(figures_of(side, at, settings) if side else _NO_TEAM)
        if not results:
            part.title.setText(tr("This week has no matches."))
            part.notes.clear()
            part.hint.setText(tr("Add teams and a schedule, or import them, from the League menu."))
            return
        part.title.setText(score_words.title(self.match.match))
        part.notes.setText(score_words.notes(self.match.result, settings, self.match.week_is_past))
        self._show_cursor()
        if typing:
            part.setFocus()  # The table that had it may have gone, for a bye.

    def _listing(self, result: MatchResult) -> str:
        known, past = self._listed.get(result.match.id), self.match.week_is_past
        if known is None or known[0] is not result or known[1] != past:
            known = self._listed[result.match.id] = result, past, score_words.listed(result, past)
        return known[2]

    def _show_cursor(self) -> None:
        self._tip.hide()
        self._show_typing()
        self.widget.focus_side(self.match.spot.side)

    def _show_typing(self) -> None:
        match, name = self.match, self.keys.name
        if not match.results:
            return
        for table in self.widget.tables:
            own = table.side == match.spot.side and not match.ended
            table.show_cursor(match.spot if own else None, self.keys.typing if own else None)
        if name:
            hint = score_words.name_choices(name.choices, name.new)
        else:
            hint = self._after_the_match() if match.ended else score_words.keys(match.cell)
        if name and hint != self.widget.hint.text():
            announce(self.widget, hint)
        self.widget.hint.setText(hint)

    def _after_the_match(self) -> str:
        if (at := self.match.next_open) is None:
            return tr("All of this week's matches are typed.")
        title = score_words.title(self.match.results[at].match)
        return tr("The next score, or Enter, goes on to: {match}", match=title)

    def _say(self, text: str) -> None:
        self._window.say(text)
        if spoken := words.sentences(text, self._after_the_match() if self.match.ended else ""):
            announce(self.widget, spoken)

    def _refuse(self, text: str) -> None:
        """The secretary is looking at the paper, so this is heard as well as seen."""
        QApplication.beep()
        self._window.say(text)
        announce(self.widget, text)
        self._tip.show_at(self.widget.tables[self.match.spot.side].cursor_box(), text)
