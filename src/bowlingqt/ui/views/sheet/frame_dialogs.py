"""Changes that hold from a frame on: a substitute, and other bowling balls."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from bowlingqt.domain.game.game import BOXES, Box
from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.domain.sheet.equipment import Choice, choice_at
from bowlingqt.domain.sheet.lineup import Member
from bowlingqt.domain.sheet.record import Line, tidy
from bowlingqt.domain.sheet.substitution import taken_over
from bowlingqt.ui.views.common.completion import complete_from
from bowlingqt.ui.views.common.dialogs import FormDialog, plain_label
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr


class SubstituteDialog(FormDialog):
    def __init__(
        self,
        parent: QWidget,
        line: Line,
        start: Box,
        bowlers: list[str],
        is_bowling: Callable[[str], bool],
    ) -> None:
        super().__init__(parent, tr("Substitute"))
        self._line, self._is_bowling = line, is_bowling
        self.name, self.start, self.effect = QLineEdit(), QComboBox(), plain_label()
        complete_from(self.name, bowlers)
        frames = line.game.frames
        self._boxes = [x for x in BOXES if not x.ball or frames[x.frame].rack_at(x.ball)]
        for box in self._boxes:
            gaps = {
                "frame": box.frame + 1,
                "ball": box.ball + 1,
                "bowler": words.bowler_at(line, box),
            }
            self.start.addItem(tr("Frame {frame}, ball {ball} ({bowler})", **gaps))
        self.start.setCurrentIndex(self._boxes.index(start) if start in self._boxes else 0)
        self.start.setEnabled(not line.absent)
        self.effect.setMinimumHeight(self.fontMetrics().lineSpacing() * 3)
        form = QFormLayout()
        form.addRow(tr("&Who comes in"), self.name)
        form.addRow(tr("&From"), self.start)
        self.column.addLayout(form)
        self.column.addWidget(self.effect)
        self.setMinimumWidth(self.fontMetrics().height() * 26)
        self.name.textChanged.connect(self._explain)
        self.start.currentIndexChanged.connect(self._explain)
        self._explain()
        self.name.setFocus()

    @property
    def box(self) -> Box:
        return self._boxes[self.start.currentIndex()]

    def _explain(self) -> None:
        name, line = tidy(Member.of(self.name.text()).name), self._line
        after = taken_over(line, self.box, name)
        gaps = {"name": name, "bowler": words.bowler_at(line, self.box)}
        busy = bool(name) and self._is_bowling(name)
        self.ok.setEnabled(bool(name) and not busy and after != line)
        if not name or after == line:
            text = ""
        elif busy:
            text = tr("{name} is bowling on another line.", **gaps)
        elif after.bowlers:
            text = tr(
                "{name} takes over from {bowler}. The game counts for nobody's average, "
                "but each frame counts for whoever bowled it.",
                **gaps,
            )
        else:
            text = tr("The whole game is {name}'s.", **gaps)
        self.effect.setText(text)


class BallsDialog(FormDialog):
    def __init__(self, parent: QWidget, line: Line, frame: int, balls: list[str]) -> None:
        """`balls` are the bowler's own."""
        super().__init__(parent, tr("Bowling balls of {name}", name=words.bowler(line)))
        self._line = line
        self.strike, self.spare = QComboBox(editable=True), QComboBox(editable=True)
        for combo, empty in ((self.strike, tr("Type or choose one")), (self.spare, tr("The same"))):
            combo.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
            combo.addItems(["", *balls])
            if edit := combo.lineEdit():
                edit.setPlaceholderText(empty)
        self.frame = QSpinBox(minimum=1, maximum=FRAMES, value=frame + 1)
        form = QFormLayout()
        form.addRow(tr("&Strike ball"), self.strike)
        form.addRow(tr("S&pare ball"), self.spare)
        form.addRow(tr("&From frame"), self.frame)
        self.column.addLayout(form)
        changes = (
            tr(
                "From frame {frame}: {balls}",
                frame=x.frame + 1,
                balls=words.balls(x) or tr("no ball named"),
            )
            for x in line.equipment
        )
        self.column.addWidget(plain_label("\n".join(changes)))
        self.setMinimumWidth(self.fontMetrics().height() * 22)
        self._shown = Choice()
        self._show_frame()
        self.frame.valueChanged.connect(self._show_frame)
        self.strike.setFocus()

    def choice(self) -> Choice:
        return Choice(self.frame.value() - 1, self.strike.currentText(), self.spare.currentText())

    def _show_frame(self) -> None:
        """Until the user names others, the balls shown are those of the chosen frame."""
        if self.choice()[1:] == self._shown[1:]:
            self._shown = choice_at(self._line.equipment, self.frame.value() - 1)
            self.strike.setEditText(self._shown.strike)
            self.spare.setEditText(self._shown.spare)
            if edit := self.strike.lineEdit():
                edit.selectAll()
