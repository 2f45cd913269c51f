"""What the secretary adds to the standings: an adjustment, opening totals, a roll-off's winner."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFormLayout, QLabel, QLineEdit, QTabWidget, QWidget

from bowlingqt.domain.league import opening_totals
from bowlingqt.domain.league.league import Adjustment, League
from bowlingqt.domain.league.league_edits import MOST_ADJUSTMENT, with_adjustments, with_roll_off
from bowlingqt.domain.league.league_settings import MOST_WEEKS, points_text
from bowlingqt.domain.league.roster_edits import substitutes
from bowlingqt.domain.league.rosters import rosters_in
from bowlingqt.domain.league.standings import natural_order
from bowlingqt.domain.sheet.record import NewId
from bowlingqt.ui.views.common.dialogs import plain_label
from bowlingqt.ui.views.league.edit_dialog import EditDialog, FieldError, FigureEdit, titled_row
from bowlingqt.ui.views.league.field_grid import FieldGrid
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr

_OF_A_TEAM, _OF_A_BOWLER = ("points", "pins", "handicap_pins"), ("pins", "games")


def _titles() -> dict[str, str]:
    return {
        "points": tr("Points"),
        "pins": tr("Pins", "a column of counts"),
        "handicap_pins": tr("With handicap"),
        "games": tr("Games"),
    }


def _edits(given: Adjustment, amounts: Sequence[str], whose: str = "") -> dict[str, FigureEdit]:
    titles = _titles()
    return {
        name: FigureEdit(
            words.listing(filter(None, (whose, titles[name]))),
            points_text(amount) if (amount := getattr(given, name)) else None,
        )
        for name in amounts
    }


def _with_amounts(adjustment: Adjustment, edits: dict[str, FigureEdit]) -> Adjustment:
    most = MOST_ADJUSTMENT - 1
    pins, handicap_pins, games = (
        edits[name].whole(-most, most) or 0 if name in edits else 0
        for name in ("pins", "handicap_pins", "games")
    )
    points = edits["points"].points() if "points" in edits else 0
    return Adjustment(*adjustment[:4], points, pins, handicap_pins, games)


def _last_week(league: League) -> int:
    return len(league.weeks) or MOST_WEEKS


class AdjustmentDialog(EditDialog):
    """It changes the `old` one, or adds one."""

    def __init__(self, parent: QWidget, league: League, given: Adjustment, old: bool) -> None:
        super().__init__(parent, tr("Adjustment"))
        self._old = given if old else None
        bowlers = sorted((member.name for member in league.members), key=natural_order)
        self._whose = [*((team, "") for team in league.teams), *(("", name) for name in bowlers)]
        self.who = QComboBox(maxVisibleItems=20, minimumContentsLength=20)
        self.who.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.who.addItems([team or bowler for team, bowler in self._whose])
        if (given.team, given.bowler) in self._whose:
            self.who.setCurrentIndex(self._whose.index((given.team, given.bowler)))
        self.week = FigureEdit(tr("Week"), given.week)
        self.amounts = _edits(given, list(_titles()))
        self.reason = QLineEdit(given.reason)
        self._form = form = QFormLayout()
        form.addRow(tr("&Team or bowler"), self.who)
        form.addRow(tr("&Week"), self.week)
        for name, title in _titles().items():
            form.addRow(title, self.amounts[name])
        form.addRow(tr("&Reason"), self.reason)
        self.column.addLayout(form)
        note = tr("It is added from the end of its week. A minus sign takes away: -2.")
        self.column.addWidget(plain_label(note))
        self.who.currentIndexChanged.connect(self._offer_amounts)
        self._offer_amounts()
        self.setMinimumWidth(self.fontMetrics().height() * 30)
        self.who.setFocus()

    def edited(self, league: League, new_id: NewId) -> League:
        week, whose = self.week.needed(0, _last_week(league)), self._whose[self.who.currentIndex()]
        edits = {name: edit for name, edit in self.amounts.items() if edit.isEnabled()}
        new = _with_amounts(Adjustment(week, self.reason.text(), *whose), edits)
        if not any(new[4:]):
            raise FieldError(tr("Give an amount to add or take away."), next(iter(edits.values())))
        if not new.reason.strip():
            raise FieldError(tr("Give a reason, for whoever asks later."), self.reason)
        adjustments = list(league.adjustments)
        if self._old in adjustments:
            adjustments[adjustments.index(self._old)] = new
        else:
            adjustments.append(new)
        return with_adjustments(league, adjustments)

    def _offer_amounts(self) -> None:
        offered = _OF_A_TEAM if self._whose[self.who.currentIndex()][0] else _OF_A_BOWLER
        for name, edit in self.amounts.items():
            edit.setEnabled(name in offered)
            self._form.labelForField(edit).setEnabled(name in offered)


class OpeningDialog(EditDialog):
    def __init__(self, parent: QWidget, league: League, week: int) -> None:
        """`week` is the one in view, which is taken for the first to be entered."""
        super().__init__(parent, tr("Opening totals"))
        known = opening_totals.opening_week(league)
        self.week = FigureEdit(tr("Week"), week - 1 if known is None else known)
        old = opening_totals.opening_totals(league)
        bowlers = [name for roster in rosters_in(league, week).values() for name in roster]
        bowlers += [member.name for member in substitutes(league, week)]
        self.tabs = QTabWidget()
        self.totals: list[tuple[Adjustment, dict[str, FigureEdit]]] = []
        titles, reason = _titles(), tr("Opening totals")
        self._grids = []
        for title, amounts, whose in (
            (tr("&Teams"), _OF_A_TEAM, [(team, "") for team in league.teams]),
            (tr("&Bowlers"), _OF_A_BOWLER, [("", name) for name in bowlers]),
        ):
            self._grids.append(grid := FieldGrid(["", *(titles[name] for name in amounts)]))
            for key in whose:
                given, name = old.get(key, Adjustment(0, reason, *key)), "".join(key)
                self.totals.append((given, edits := _edits(given, amounts, name)))
                grid.add_row(QLabel(name, textFormat=Qt.TextFormat.PlainText), *edits.values())
            grid.setContentsMargins(8, 8, 8, 8)
            grid.ended.connect(self._go_on)
            self.tabs.addTab(grid, title)
        note = tr(
            "For a league taken over in mid-season: copy its last standings sheet. "
            "The weeks that you enter after it add to these."
        )
        self.column.addWidget(plain_label(note))
        self.column.addLayout(titled_row((tr("Totals at the end of &week"), self.week)))
        self.column.addWidget(self.tabs, 1)
        self.fit(38, 34)
        self.week.setFocus()
        self.week.selectAll()

    def edited(self, league: League, new_id: NewId) -> League:
        week = self.week.needed(0, _last_week(league))
        try:
            totals = [_with_amounts(x._replace(week=week), edits) for x, edits in self.totals]
        except FieldError as error:
            self.tabs.setCurrentIndex(int(self._grids[1].isAncestorOf(error.field)))
            raise
        return opening_totals.with_opening_totals(league, totals)

    def _go_on(self) -> None:
        if self.tabs.currentIndex() == 0 and self._grids[1].rows:
            self.tabs.setCurrentIndex(1)
            self._grids[1].go(0)
        else:
            self.confirmed.emit()


class RollOffDialog(EditDialog):
    def __init__(self, parent: QWidget, league: League, part: int, tied: Sequence[str]) -> None:
        super().__init__(parent, tr("Roll-off"))
        self._part, self.winner = part, QComboBox()
        self.winner.addItem(tr("Not bowled yet"))
        for team in tied:
            self.winner.addItem(team, team)
        self.winner.setCurrentIndex(max(0, self.winner.findData(dict(league.roll_offs).get(part))))
        note = tr("Tied on points for first place: {teams}.", teams=words.listing(tied))
        self.column.addWidget(plain_label(note))
        self.column.addLayout(titled_row((tr("&Winner"), self.winner)))
        self.winner.setFocus()

    def edited(self, league: League, new_id: NewId) -> League:
        return with_roll_off(league, self._part, self.winner.currentData())
