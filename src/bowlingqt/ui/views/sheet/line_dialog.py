"""A line's rules, ball, average, and a total in place of its balls."""

from dataclasses import replace

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QWidget

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import PERFECT_GAME, RULES
from bowlingqt.domain.sheet.record import Line, tidy
from bowlingqt.ui.views.common.dialogs import FormDialog, plain_label
from bowlingqt.ui.views.sheet.name_edit import completer_for
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr


def rules_combo() -> QComboBox:
    combo = QComboBox()
    combo.setAccessibleName(tr("Rules"))
    for rules in RULES.values():
        combo.addItem(words.rules_name(rules), rules.name)
    return combo


def _score_edit(score: int | None, placeholder: str) -> QLineEdit:
    edit = QLineEdit("" if score is None else str(score), placeholderText=placeholder)
    edit.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,3}"), edit))
    return edit


def _score(edit: QLineEdit) -> int | None:
    return int(edit.text()) if edit.text() else None


class LineDialog(FormDialog):
    def __init__(self, parent: QWidget, line: Line, balls: list[str], keeps_balls: bool) -> None:
        super().__init__(parent, tr("Details of {name}", name=words.bowler(line)))
        self._line, self._keeps_balls = line, keeps_balls
        self._needs_total = False
        known = None if line.average_typed else line.average
        self.average = _score_edit(
            line.average if line.average_typed else None,
            tr("From the book") if known is None else tr("{n}, from the book", n=known),
        )
        self.total = _score_edit(line.typed_total, tr("For a game without its balls"))
        self.uncounted = QCheckBox(tr("&Not counted in averages, as for an absent bowler"))
        self.uncounted.setChecked(not line.counted)
        self.rules = rules_combo()
        self.rules.setCurrentIndex(self.rules.findData(line.game.rules.name))
        self.ball = QLineEdit(line.equipment)
        completer_for(self.ball, balls)
        self.warning = plain_label()
        self.warning.setMinimumHeight(self.fontMetrics().lineSpacing() * 3)

        form = QFormLayout()
        form.addRow(tr("&Average"), self.average)
        form.addRow(tr("&Total alone"), self.total)
        form.addRow("", self.uncounted)
        form.addRow(tr("&Rules"), self.rules)
        form.addRow(tr("&Bowling ball"), self.ball)
        self.column.addLayout(form)
        self.column.addWidget(self.warning)
        for signal in (self.average.textChanged, self.total.textChanged, self.uncounted.toggled):
            signal.connect(self._check)
        self.rules.currentIndexChanged.connect(self._check)
        self.average.setFocus()

    def ask_absent_total(self) -> None:
        self._needs_total = True
        self.uncounted.setChecked(True)
        self.total.setFocus()
        self._check()

    def line(self) -> Line:
        old, total, typed = self._line, _score(self.total), _score(self.average)
        rules = RULES[self.rules.currentData()]
        return replace(
            old,
            game=old.game.under(rules) if total is None else Game.of(rules=rules),
            typed_total=total,
            counted=not self.uncounted.isChecked(),
            equipment=tidy(self.ball.text()),
            average=old.average if typed is None and not old.average_typed else typed,
            average_typed=typed is not None,
        )

    def _check(self) -> None:
        """Say what OK would cost, before it is pressed."""
        legal = all((_score(edit) or 0) <= PERFECT_GAME for edit in (self.average, self.total))
        lacking = self._needs_total and self.uncounted.isChecked() and not self.total.text()
        self.ok.setEnabled(legal and not lacking)
        if not legal:
            text = tr("No game scores more than {most}.", most=PERFECT_GAME)
        elif lacking:
            text = tr("Type the total that your league gives an absent bowler.")
        elif self.total.text() and self._line.game.begun:
            text = tr("The total takes the place of this line's balls.")
            if self._keeps_balls:
                text += f" {words.put_aside([self._line])}."
        elif lost := words.lost_balls(self._line, self.line()):
            text = tr("These rules have no box for {balls}, which will be cleared.")
            text = text.format(balls=lost)
        else:
            text = ""
        self.warning.setText(text)
