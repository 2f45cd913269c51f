"""One team of the line-up dialog: its name, how it bowls, and its bowlers in order."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QToolButton, QWidget

from bowlingqt.domain.sheet.lineup import Member
from bowlingqt.domain.sheet.record import MOST_LINES, name_key, tidy
from bowlingqt.domain.sheet.sides import Play, Side
from bowlingqt.ui.views.common.completion import complete_from
from bowlingqt.ui.wording.translation import tr

_FEWEST_ROWS = 5


class SideEditor(QWidget):
    changed = Signal()
    sent_over = Signal(str)
    """A bowler who is to join the other team."""
    finished = Signal()
    """Enter, in the empty row after the last bowler."""

    def __init__(
        self, usual_name: str, arrow: Qt.ArrowType, bowlers: list[str], labels: Mapping[int, str]
    ) -> None:
        """`labels` are those of the lines that have no name, by seat."""
        super().__init__()
        self.usual_name, self._labels = usual_name, labels
        self.team = QLineEdit(placeholderText=usual_name)
        self.team.setAccessibleName(tr("Name of {team}", team=usual_name))
        bold = self.team.font()
        bold.setBold(True)
        self.team.setFont(bold)
        self.play = QComboBox()
        self.play.setAccessibleName(tr("How {team} bowls", team=usual_name))
        self.play.addItems([tr("A line each"), tr("Baker: a frame each"), tr("Only their total")])
        self.names = [QLineEdit() for _ in range(MOST_LINES)]
        self.arrows = [QToolButton(arrowType=arrow, autoRaise=True) for _ in self.names]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(3)
        grid.addWidget(self.team, 0, 0, 1, 2)
        grid.addWidget(self.play, 1, 0, 1, 2)
        for row, (edit, button) in enumerate(zip(self.names, self.arrows, strict=True)):
            edit.setAccessibleName(tr("Bowler {seat} of {team}", seat=row + 1, team=usual_name))
            complete_from(edit, bowlers)
            edit.textChanged.connect(self._edited)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setToolTip(tr("To the other team"))
            button.setAccessibleName(button.toolTip())
            button.clicked.connect(partial(self._send_over, row))
            grid.addWidget(edit, row + 2, 0)
            grid.addWidget(button, row + 2, 1)
        grid.setRowStretch(MOST_LINES + 2, 1)
        self.team.textChanged.connect(self.changed)
        self.play.currentIndexChanged.connect(self._edited)
        self._edited()

    @property
    def texts(self) -> list[str]:
        return [text for edit in self.names if (text := tidy(edit.text()))]

    def side(self) -> Side:
        seats = {name_key(label): seat for seat, label in self._labels.items()}
        play, team = list(Play)[self.play.currentIndex()], Member.of(self.team.text())
        members = tuple(seats.get(name_key(text)) or Member.of(text) for text in self.texts)
        return Side(
            tidy(team.name), () if play is Play.TOTAL else members, play, team.handicap or 0
        )

    def show_side(self, side: Side) -> None:
        self.team.setText(_spelt(Member(side.team, side.handicap or None)))
        self.play.setCurrentIndex(list(Play).index(side.play))
        self.show_texts(
            [self._labels.get(x, "") if isinstance(x, int) else _spelt(x) for x in side.members]
        )

    def show_texts(self, texts: list[str]) -> None:
        for row, edit in enumerate(self.names):
            edit.setText(texts[row] if row < len(texts) else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter goes down the names, and Alt with an arrow moves one."""
        fields, focused, key = [self.team, *self.names], self.focusWidget(), event.key()
        at = fields.index(focused) if isinstance(focused, QLineEdit) else 0
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(key), 0)
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            following = fields[at + 1] if at < MOST_LINES else None
            if following and following.isVisible() and (not at or fields[at].text().strip()):
                following.setFocus(Qt.FocusReason.TabFocusReason)
            else:
                self.finished.emit()
        elif step and 0 <= at + step <= MOST_LINES and fields[at + step].isVisible():
            here, there = fields[at], fields[at + step]
            if event.modifiers() & Qt.KeyboardModifier.AltModifier and at and at + step:
                texts = there.text(), here.text()
                here.setText(texts[0])
                there.setText(texts[1])
            there.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            super().keyPressEvent(event)

    def _edited(self) -> None:
        used = max((row for row, edit in enumerate(self.names, 1) if edit.text()), default=0)
        rows = 0 if self.side().play is Play.TOTAL else max(used + 1, _FEWEST_ROWS)
        for row, (edit, button) in enumerate(zip(self.names, self.arrows, strict=True)):
            shown = row < rows or edit.hasFocus()
            edit.setVisible(shown)
            edit.setPlaceholderText(tr("A bowler") if row == used else "")
            button.setVisible(shown)
            button.setEnabled(bool(edit.text()))
        self.changed.emit()

    def _send_over(self, row: int) -> None:
        text = self.names[row].text()
        self.names[row].clear()
        self.show_texts(self.texts)
        self.sent_over.emit(text)


def _spelt(member: Member) -> str:
    given = member.handicap is not None and member.handicap >= 0
    return f"{member.name} +{member.handicap}" if given else member.name
