"""A line's average, handicap, status, rules and note, and a score in place of its balls."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QWidget

from bowlingqt.domain.game.rules import RULES
from bowlingqt.domain.sheet.line_details import LineDetails
from bowlingqt.domain.sheet.record import Line, Status
from bowlingqt.ui.views.common.dialogs import FormDialog, plain_label
from bowlingqt.ui.views.common.fields import rules_combo
from bowlingqt.ui.views.sheet.number_edits import LanesEdit, NumberEdit
from bowlingqt.ui.wording import sheet_words, words
from bowlingqt.ui.wording.translation import tr


class LineDialog(FormDialog):
    def __init__(self, parent: QWidget, line: Line, keeps_balls: bool, in_league: bool) -> None:
        """A league gives its lines their averages, handicaps and absent scores."""
        super().__init__(parent, tr("Details of {name}", name=words.bowler(line)))
        self._line, self._keeps_balls, self._in_league = line, keeps_balls, in_league
        of_team, known = (
            line.status is Status.TEAM_TOTAL,
            None if line.average_typed else line.average,
        )
        self.average = NumberEdit(
            LineDetails.of(line).typed_average,
            tr("From the book") if known is None else tr("{n}, from the book", n=known),
        )
        self.total = NumberEdit(
            line.typed_total,
            tr("Without handicap") if of_team else tr("For a game without its frames"),
            digits=3 + of_team,
        )
        self.handicap = NumberEdit(line.typed_handicap, tr("From the average"), signed=True)
        self.status = QComboBox()
        for status, text in _statuses(of_team).items():
            self.status.addItem(text, status.value)
        self.status.setCurrentIndex(self.status.findData(line.status.value))
        self.uncounted = QCheckBox(tr("&Not counted in averages"))
        self.uncounted.setChecked(not line.counted and line.status.bowls)
        self.rules = rules_combo()
        self.rules.setCurrentIndex(self.rules.findData(line.game.rules.name))
        self.lanes = LanesEdit(line.lanes, tr("As the night has them"))
        self.note = QLineEdit(line.note)
        self.warning = plain_label()
        self.warning.setMinimumHeight(self.fontMetrics().lineSpacing() * 3)

        form = QFormLayout()
        rows: tuple[tuple[str, QWidget], ...] = (
            (tr("&Average"), self.average),
            (tr("&Team total") if of_team else tr("Final &score"), self.total),
            (tr("&Handicap"), self.handicap),
            (tr("&Who bowls"), self.status),
            ("", self.uncounted),
            (tr("&Rules"), self.rules),
            (tr("&Lanes"), self.lanes),
            (tr("N&ote on this game"), self.note),
        )
        for title, field in rows:
            form.addRow(title, field)
            form.setRowVisible(field, not of_team or field in (self.total, self.note))
        self.column.addLayout(form)
        self.column.addWidget(self.warning)
        self.setMinimumWidth(self.fontMetrics().height() * 24)
        for edit in (self.average, self.total, self.lanes):
            edit.textChanged.connect(self._check)
        for combo in (self.rules, self.status):
            combo.currentIndexChanged.connect(self._check)
        for edit in (self.average, self.handicap):
            edit.setEnabled(not in_league)
        (self.total if of_team or in_league else self.average).setFocus()
        self.total.selectAll()
        self._check()

    def ask_absent_total(self) -> None:
        self.status.setCurrentIndex(max(0, self.status.findData(Status.ABSENT.value)))
        self.total.setFocus()

    def details(self) -> LineDetails:
        details = LineDetails(
            rules=RULES[self.rules.currentData()],
            typed_average=self.average.number,
            typed_total=self.total.number,
            counted=not self.uncounted.isChecked(),
            status=Status(self.status.currentData()),
            typed_handicap=self.handicap.number,
            note=self.note.text(),
            lanes=self.lanes.lanes or (),
        )
        if self._in_league and details.away:
            return details._replace(typed_total=self._line.total if self._line.absent else 0)
        if self._in_league and self._line.absent and not self.total.isModified():
            return details._replace(typed_total=None)  # The bowler is back.
        return details

    def _check(self) -> None:
        """Say what OK would cost, before it is pressed."""
        details, line = self.details(), self._line
        lacking = details.away and details.typed_total is None and not line.absent
        self.total.setEnabled(not (self._in_league and details.away))
        self.uncounted.setEnabled(details.status.bowls)
        self.ok.setEnabled(details.legal and not lacking and self.lanes.lanes is not None)
        if not details.legal:
            text = tr("No game scores more than {most:,}.", most=details.status.most_pins)
        elif self.lanes.lanes is None:
            text = self.lanes.advice()
        elif lacking:
            text = tr("Type the score that your league gives for a bowler who is not there.")
        elif details.displaces_balls(line):
            aside = sheet_words.put_aside([line]) if self._keeps_balls else ""
            text = words.sentences(tr("The score takes the place of this line's balls."), aside)
        elif lost := sheet_words.lost_balls(line, details.applied_to(line)):
            text = tr("These rules have no box for {balls}, which will be cleared.", balls=lost)
        elif self._in_league:
            text = tr(
                "The league gives the average, the handicap and an absent score. "
                "Change them in the League tab."
            )
        else:
            text = ""
        self.warning.setText(text)


def _statuses(of_team: bool) -> dict[Status, str]:
    if of_team:
        return {Status.TEAM_TOTAL: tr("The team's total")}
    return {
        Status.BOWLED: tr("The bowler"),
        Status.SUBSTITUTE: tr("A substitute"),
        Status.ABSENT: tr("Nobody: absent"),
        Status.VACANT: tr("Nobody: a vacant place"),
    }
