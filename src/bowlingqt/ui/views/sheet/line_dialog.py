"""A line's rules, ball, average, and a total in place of its balls."""

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from bowlingqt.domain.game.rules import PERFECT_GAME, RULES
from bowlingqt.domain.sheet.line_details import LineDetails
from bowlingqt.domain.sheet.record import Line, Status
from bowlingqt.ui.views.common.completion import complete_from
from bowlingqt.ui.views.common.dialogs import FormDialog, plain_label
from bowlingqt.ui.views.common.fields import rules_combo
from bowlingqt.ui.wording import sheet_words, words
from bowlingqt.ui.wording.translation import tr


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
            LineDetails.of(line).typed_average,
            tr("From the book") if known is None else tr("{n}, from the book", n=known),
        )
        self.total = _score_edit(line.typed_total, tr("For a game without its balls"))
        self.uncounted = QCheckBox(tr("&Not counted in averages, as for an absent bowler"))
        self.uncounted.setChecked(not line.counted)
        self.rules = rules_combo()
        self.rules.setCurrentIndex(self.rules.findData(line.game.rules.name))
        self.ball = QLineEdit()
        complete_from(self.ball, balls)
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

    def details(self) -> LineDetails:
        return LineDetails(
            rules=RULES[self.rules.currentData()],
            typed_average=_score(self.average),
            typed_total=_score(self.total),
            counted=not self.uncounted.isChecked(),
            status=Status.ABSENT
            if self.uncounted.isChecked() and self.total.text()
            else Status.BOWLED,
        )

    def _check(self) -> None:
        """Say what OK would cost, before it is pressed."""
        details, line = self.details(), self._line
        lacking = self._needs_total and not details.counted and details.typed_total is None
        self.ok.setEnabled(details.legal and not lacking)
        if not details.legal:
            text = tr("No game scores more than {most}.", most=PERFECT_GAME)
        elif lacking:
            text = tr("Type the total that your league gives an absent bowler.")
        elif details.displaces_balls(line):
            aside = sheet_words.put_aside([line]) if self._keeps_balls else ""
            text = words.sentences(tr("The total takes the place of this line's balls."), aside)
        elif lost := sheet_words.lost_balls(line, details.applied_to(line)):
            text = tr("These rules have no box for {balls}, which will be cleared.", balls=lost)
        else:
            text = ""
        self.warning.setText(text)
