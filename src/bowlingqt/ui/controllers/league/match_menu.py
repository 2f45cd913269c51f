"""The Match menu of the Scores part: all that is not a score, with its shortcuts and dialogs."""

import datetime
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from bowlingqt.domain.league import match_edits
from bowlingqt.domain.league.match import Match, Override
from bowlingqt.domain.league.points import basis_of
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.typing_order import Order
from bowlingqt.domain.sheet.record import Status
from bowlingqt.ui.controllers.league.open_league import OpenLeague
from bowlingqt.ui.controllers.league.open_match import OpenMatch
from bowlingqt.ui.controllers.league.place_edits import PlaceEdits
from bowlingqt.ui.controllers.league.score_keys import ScoreKeys
from bowlingqt.ui.controllers.window.actions import Actions, Command
from bowlingqt.ui.views.league.match_dialogs import DayDialog, ForfeitDialog, OverrideDialog
from bowlingqt.ui.views.league.scores_part import ScoresPart
from bowlingqt.ui.wording import score_words
from bowlingqt.ui.wording.translation import tr, translated


def _commands() -> list[Command | None]:
    return [
        Command("absent", tr("Absent from this game on\tA")),
        Command("absent_once", tr("Absent for this game only\tShift+A")),
        Command("vacant", tr("Vacant from this game on\tV")),
        Command("other_bowler", tr("Another bowler"), ("F8",)),
        Command("helps_out", tr("Counts as a substitute"), switch=True),
        Command("override", tr("Override the average or handicap…"), ("F3",)),
        Command("up", tr("Earlier in the line-up"), ("Alt+Up",)),
        Command("down", tr("Later in the line-up"), ("Alt+Down",)),
        None,
        Command("forfeit", tr("Forfeit…"), ("F9",)),
        Command("day", tr("Postponed or bowled ahead…"), ("Ctrl+D",)),
        Command("clear", tr("Clear the match")),
        None,
    ]


class MatchMenu(QObject):
    reordered = Signal()

    def __init__(
        self,
        part: ScoresPart,
        league: OpenLeague,
        match: OpenMatch,
        edits: PlaceEdits,
        keys: ScoreKeys,
    ) -> None:
        super().__init__(part)
        self._part, self._league, self._open, self._edits = part, league, match, edits
        self._keys, self.menu, self.actions = keys, QMenu(part), Actions(part)
        for command in _commands():
            if command:
                self.menu.addAction(self.actions.add(command))
            else:
                self.menu.addSeparator()
        self._add_orders()
        self.actions.add(Command("previous", tr("Match before"), ("PgUp",)))
        self.actions.add(Command("next", tr("Match after"), ("PgDown",)))
        part.addActions(list(self.actions.values()))
        part.menu.setMenu(self.menu)
        self.menu.aboutToShow.connect(self._refresh)
        handlers: dict[str, Callable[[], object]] = {
            "absent": edits.absent,
            "absent_once": partial(edits.absent, one_game=True),
            "vacant": edits.vacant,
            "other_bowler": keys.begin_name,
            "helps_out": lambda: edits.help_out(self.actions["helps_out"].isChecked()),
            "override": self._override,
            "up": partial(edits.swap, -1),
            "down": partial(edits.swap, 1),
            "forfeit": self._forfeit,
            "day": self._day,
            "clear": self._clear,
            "previous": partial(self._turn, -1),
            "next": partial(self._turn, 1),
        }
        self.actions.on(**{name: partial(self._do, each) for name, each in handlers.items()})

    def _add_orders(self) -> None:
        self.orders, group = self.menu.addMenu(tr("Order of typing")), QActionGroup(self)
        for order, text in score_words.orders().items():
            action = self.orders.addAction(text, partial(self._reorder, order))
            group.addAction(action).setCheckable(True)
            action.setChecked(order is self._open.order)

    def _reorder(self, order: Order) -> None:
        self._open.order = order
        self._part.setFocus()
        self.reordered.emit()

    def _do(self, handler: Callable[[], object]) -> None:
        if self._open.results:
            self._keys.finish()
            self._part.setFocus()
            handler()

    def _refresh(self) -> None:
        cell = self._open.cell
        self.actions["helps_out"].setEnabled(bool(cell and cell.status.bowls))
        self.actions["helps_out"].setChecked(bool(cell and cell.status is Status.SUBSTITUTE))

    def _turn(self, step: int) -> None:
        if 0 <= self._open.at + step < len(self._open.results):
            self._open.show(self._open.at + step)

    def _override(self) -> None:
        cell, match, at = self._open.cell, self._open.match, self._open.spot.side
        if cell is None:
            self._edits.refused.emit(score_words.keys(None))
            return
        plain = match_edits.with_override(match, at, Override(cell.bowler))
        by_rules = basis_of(self._open.season.ledger, plain, plain.sides[at], cell.bowler)
        dialog = OverrideDialog(self._part, score_words.who(cell), cell.basis.override, by_rules)

        def edit(match: Match) -> Match:
            return match_edits.with_override(match, at, dialog.override)

        def check() -> None:
            try:
                edit(match)
            except LeagueError as error:
                dialog.refuse(translated(error))
            else:
                dialog.refuse("")

        for field in dialog.fields:
            field.textChanged.connect(check)
        dialog.accepted.connect(partial(self._change, match.id, tr("the override"), edit))
        dialog.open()

    def _forfeit(self) -> None:
        match, games = self._open.match, self._open.league.settings.games
        dialog = ForfeitDialog(self._part, match, games, self._open.spot.side)

        def edit(match: Match) -> Match:
            for side in range(len(match.sides)):
                match = match_edits.with_forfeits(match, side, dialog.forfeits(side))
            return match

        def accepted() -> None:
            if self._change(match.id, tr("the forfeit"), edit):
                self._open.show(self._open.at)

        dialog.accepted.connect(accepted)
        dialog.open()

    def _day(self) -> None:
        match = self._open.match
        usual = self._open.league.scheduled_date(match.week)
        dialog = DayDialog(self._part, match.date or datetime.date.today())

        def edit(match: Match) -> Match:
            return match_edits.bowled_on(match, None if dialog.day == usual else dialog.day)

        dialog.accepted.connect(partial(self._change, match.id, tr("the day bowled"), edit))
        dialog.open()

    def _clear(self) -> None:
        if self._change(self._open.match.id, tr("the clearing of the match"), match_edits.cleared):
            self._open.show(self._open.at)
            self._edits.said.emit(tr("The match is cleared. Undo brings it back."))

    def _change(self, match_id: int, text: str, edit: Callable[[Match], Match]) -> bool:
        """Another program may have changed the league while a dialog was open."""
        if not self._open.results or self._open.match.id != match_id:
            self._league.refused.emit(tr("Nothing was changed. The match is no longer there."))
            return False
        done = self._edits.enter(text, edit)
        self._league.settle()
        return done
