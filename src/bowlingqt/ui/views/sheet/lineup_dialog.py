"""Who bowls tonight: one team or two, a Baker order, or a line-up from another day."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QHBoxLayout, QWidget

from bowlingqt.domain.sheet.record import MOST_LINES, name_key
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.sides import Play, Side, both_bowl, refusal, sides_of
from bowlingqt.ui.views.common.completion import complete_from
from bowlingqt.ui.views.common.dialogs import FormDialog, plain_label
from bowlingqt.ui.views.sheet.side_editor import SideEditor
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, translated

LineUps = Sequence[tuple[tuple[Side, ...], datetime.date | None]]


class LineUpDialog(FormDialog):
    def __init__(
        self,
        parent: QWidget,
        sheet: Sheet,
        following: Sheet | None,
        bowlers: list[str],
        earlier: LineUps,
    ) -> None:
        """`following` is the next game, after a finished one."""
        super().__init__(parent, tr("Teams and line-up"))
        self._sheet, self._following = sheet, following
        self._cost: Callable[[list[Side]], str] = lambda _: ""
        lines = [*sheet.lines, *(following.lines if following else ())]
        labels = {line.seat: words.bowler(line) for line in lines if not line.name}
        self.again = QComboBox(placeholderText=tr("Choose one"), minimumContentsLength=20)
        self.again.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.again.addItems([_title(*each) for each in earlier])
        self.editors = (
            SideEditor(tr("Team 1"), Qt.ArrowType.RightArrow, bowlers, labels),
            SideEditor(tr("Team 2"), Qt.ArrowType.LeftArrow, bowlers, labels),
        )
        self.one_lane = QCheckBox(tr("Both teams take turns on one &lane"))
        self.one_lane.setChecked(sheet.one_lane)
        self.for_next = QCheckBox(tr("Start the &next game with it"))
        self.for_next.setChecked(following is not None)
        self.warning = plain_label()
        self.warning.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)

        form, both = QFormLayout(), QHBoxLayout()
        form.addRow(tr("&Use a line-up again"), self.again)
        form.setRowVisible(self.again, bool(earlier))
        both.setSpacing(16)
        teams = {
            name_key(side.team): side for sides, _ in earlier[::-1] for side in sides if side.team
        }
        for editor, other in zip(self.editors, self.editors[::-1], strict=True):
            editor.setMinimumWidth(self.fontMetrics().height() * 15)
            both.addWidget(editor, 1)
            complete_from(editor.team, [side.team for side in teams.values()])
            editor.team.editingFinished.connect(partial(_recall, editor, teams))
            editor.sent_over.connect(
                lambda text, to=other: to.show_texts([*to.texts, text][:MOST_LINES])
            )
            editor.changed.connect(self._check)
        self.column.addLayout(form)
        self.column.addLayout(both, 1)
        self.column.addWidget(self.one_lane)
        self.column.addWidget(self.for_next)
        self.column.addWidget(self.warning)
        self.for_next.setVisible(following is not None)
        self.setMinimumWidth(self.fontMetrics().height() * 32)
        first, second = self.editors
        first.finished.connect(lambda: second.team.setFocus(Qt.FocusReason.TabFocusReason))
        second.finished.connect(self.ok.click)
        self.again.activated.connect(lambda at: self._show(earlier[at][0]))
        self.for_next.toggled.connect(self._switch_game)
        self._show(self._present(following is not None))
        first.team.setFocus()

    def explain_with(self, cost: Callable[[list[Side]], str]) -> None:
        """`cost` says which games a line-up would put aside."""
        self._cost = cost

    def sides(self) -> list[Side]:
        """Two teams need names, so those without take the usual ones."""
        sides = [(editor, editor.side()) for editor in self.editors]
        used = [
            (x, side) for x, side in sides if side.members or side.team or side.play is Play.TOTAL
        ]
        return [
            side._replace(team=side.team or editor.usual_name)
            if used[1:] or side.handicap
            else side
            for editor, side in used
        ]

    def _present(self, for_next: bool) -> list[Side]:
        sheet = self._following if self._following and for_next else self._sheet
        line, *others = sheet.lines
        used = others or line.begun or line.owner or line.bowlers
        return sides_of(sheet.lines, sheet.earlier) if used else []

    def _show(self, sides: Sequence[Side]) -> None:
        for editor, side in zip(self.editors, [*sides, Side(), Side()], strict=False):
            editor.show_side(side)
        self._check()

    def _switch_game(self, for_next: bool) -> None:
        if self.sides() == self._present(not for_next):
            self._show(self._present(for_next))
        self._check()

    def _check(self) -> None:
        sides = self.sides()
        reason = refusal(sides)
        self.ok.setEnabled(reason is None)
        self.one_lane.setEnabled(both_bowl(sides))
        hint = tr("For a handicap, type it after a bowler or a team: Lily +40.")
        self.warning.setText(
            hint if not sides else translated(reason) if reason else self._cost(sides) or hint
        )


def _recall(editor: SideEditor, teams: dict[str, Side]) -> None:
    """A known team brings its last line-up to an empty column."""
    side = editor.side()
    known = teams.get(name_key(side.team))
    if known and not side.members and side.play is Play.LINES:
        editor.show_side(known._replace(handicap=side.handicap or known.handicap))


def _title(sides: Sequence[Side], date: datetime.date | None) -> str:
    def named(side: Side) -> str:
        names = words.listing(side.names)
        if side.play is Play.BAKER:
            names = tr("{names} (Baker)", names=names)
        return words.labelled(side.team, names) if side.team and names else side.team or names

    return words.dotted(words.day(date), *map(named, sides))
