"""A match's exceptions: an override, forfeits, and the day on which it was bowled."""

import datetime

from PySide6.QtWidgets import QCheckBox, QFormLayout, QGridLayout, QWidget

from bowlingqt.domain.league.match import Match, Override
from bowlingqt.domain.league.results import Basis
from bowlingqt.ui.views.common.dialogs import FormDialog, plain_label
from bowlingqt.ui.views.common.fields import date_edit, date_of
from bowlingqt.ui.views.sheet.number_edits import NumberEdit
from bowlingqt.ui.wording.translation import tr


class OverrideDialog(FormDialog):
    def __init__(self, parent: QWidget, name: str, override: Override, by_rules: Basis) -> None:
        super().__init__(parent, tr("Override"))
        self._bowler = override.bowler
        average = "" if by_rules.average is None else str(by_rules.average)
        self.average = NumberEdit(override.average, average)
        self.handicap = NumberEdit(override.handicap, str(by_rules.handicap), signed=True)
        self.absent = NumberEdit(override.absent, str(by_rules.absent_score))
        self.warning = plain_label()
        about = tr("For {name}, on this night only. An empty field follows the rules.", name=name)
        form = QFormLayout()
        form.addRow(plain_label(about))
        form.addRow(tr("&Average"), self.average)
        form.addRow(tr("&Handicap"), self.handicap)
        form.addRow(tr("A&bsent score"), self.absent)
        form.addRow(self.warning)
        self.column.addLayout(form)
        self.average.setFocus()
        self.average.selectAll()

    @property
    def fields(self) -> tuple[NumberEdit, ...]:
        return self.average, self.handicap, self.absent

    @property
    def override(self) -> Override:
        return Override(self._bowler, self.average.number, self.handicap.number, self.absent.number)

    def refuse(self, reason: str) -> None:
        self.warning.setText(reason)
        self.ok.setEnabled(not reason)


class ForfeitDialog(FormDialog):
    def __init__(self, parent: QWidget, match: Match, games: int, side: int) -> None:
        super().__init__(parent, tr("Forfeit"))
        about = tr("A team loses what it forfeits. Its opponent must still earn the points.")
        self.column.addWidget(plain_label(about))
        self.whole: list[QCheckBox] = []
        self.games: list[list[QCheckBox]] = []
        grid = QGridLayout()
        for at, own in enumerate(match.sides):
            whole = QCheckBox(tr("The whole match"))
            boxes = [QCheckBox(tr("Game {number}", number=game + 1)) for game in range(games)]
            grid.addWidget(plain_label(own.team), 0, at)
            for row, box in enumerate((whole, *boxes), 1):
                box.setAccessibleDescription(own.team)
                grid.addWidget(box, row, at)
            for game, box in enumerate(boxes):
                box.toggled.connect(lambda _, a=whole, b=boxes: a.setChecked(_all_of(b)))
                box.setChecked(game in own.forfeits)
            whole.clicked.connect(lambda on, b=boxes: [box.setChecked(on) for box in b])
            self.whole.append(whole)
            self.games.append(boxes)
        self.column.addLayout(grid)
        self.whole[side].setFocus()

    def forfeits(self, side: int) -> list[int]:
        return [game for game, box in enumerate(self.games[side]) if box.isChecked()]


def _all_of(boxes: list[QCheckBox]) -> bool:
    return all(box.isChecked() for box in boxes)


class DayDialog(FormDialog):
    def __init__(self, parent: QWidget, day: datetime.date) -> None:
        super().__init__(parent, tr("Postponed or bowled ahead"))
        self.other = QCheckBox(tr("&Bowled on another day than its week's"))
        self.other.setChecked(True)
        self.date = date_edit(day)
        self.other.toggled.connect(self.date.setEnabled)
        about = tr("Its points count in its own week, and its averages are those of the day.")
        form = QFormLayout()
        form.addRow(plain_label(about))
        form.addRow(self.other)
        form.addRow(tr("&Date"), self.date)
        self.column.addLayout(form)
        self.date.setFocus()

    @property
    def day(self) -> datetime.date | None:
        return date_of(self.date) if self.other.isChecked() else None
