"""Makes what a dialog holds one step of the open league."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.domain.league.season_plan import plan_of
from bowlingqt.domain.sheet.record import NewId
from bowlingqt.ui.controllers.league.open_league import OpenLeague
from bowlingqt.ui.views.league.edit_dialog import EditDialog
from bowlingqt.ui.views.league.league_dialog import LeagueDialog
from bowlingqt.ui.wording.translation import tr

Edited = Callable[[League, NewId], League]


def open_for_change(dialog: EditDialog, league: OpenLeague, step: str, edited: Edited) -> None:
    dialog.confirmed.connect(partial(carry_out, dialog, league, step, edited))
    dialog.open()


def carry_out(dialog: EditDialog, league: OpenLeague, step: str, edited: Edited) -> bool:
    """A refusal leaves the dialog open, as it was typed."""
    try:
        after = edited(league.league, league.new_id)
    except LeagueError as error:
        dialog.refuse(error)
        return False
    if done := league.change(step, lambda _: after):
        dialog.accept()
    return done


def open_settings(window: QWidget, league: OpenLeague) -> None:
    league.settle()
    dialog = LeagueDialog(window, tr("League settings"), league.league, plan_of(league.league))
    open_for_change(dialog, league, tr("the settings"), dialog.edited)
