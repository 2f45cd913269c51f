"""What an import into a league would do, and the questions that it has."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QProgressBar,
    QWidget,
)

from bowlingqt.domain.league.imported_tables import SameAs
from bowlingqt.ui.views.common.dialogs import plain_label
from bowlingqt.ui.views.league.edit_dialog import EditDialog, FigureEdit, in_tab_order, titled_row
from bowlingqt.ui.views.league.field_grid import FieldGrid
from bowlingqt.ui.views.league.league_dialog import LONGEST_TITLE
from bowlingqt.ui.wording.translation import tr

_SAME, _MOST_SHOWN = 1, 5


class LeagueImportDialog(EditDialog):
    answered = Signal()
    """The preview is out of date."""

    def __init__(self, parent: QWidget, source: str, week: int) -> None:
        super().__init__(parent, tr("Import {name}", name=source))
        self.storing = False
        self.summary = plain_label(tr("Reading…"))
        font = self.summary.font()
        font.setBold(True)
        self.summary.setFont(font)
        self.name, self.dates = QLineEdit(maxLength=LONGEST_TITLE), QComboBox()
        self.dates.addItem(tr("Choose…"))
        self.dates.addItem(tr("Month first"), "mdy")
        self.dates.addItem(tr("Day first"), "dmy")
        self.week = FigureEdit(tr("From week"), week)
        self.naming = QCheckBox(tr("New teams take the &places of those that have only a number"))
        self.naming.setChecked(True)
        self._grid = FieldGrid([])
        self.questions: dict[tuple[bool, str], tuple[str, QComboBox]] = {}
        """By whether it is a team's and the new name: the known name, and the answer."""
        self.report = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.report.setAccessibleName(tr("What the import does"))
        self.progress = QProgressBar(textVisible=False, maximum=0)
        self.progress.setMaximumHeight(8)

        self.column.addWidget(self.summary)
        self._rows: dict[QWidget, QWidget] = {self.naming: self.naming, self._grid: self._grid}
        for title, field in (
            (tr("League's &name"), self.name),
            (tr("&Dates"), self.dates),
            (tr("Rosters hold from &week"), self.week),
        ):
            self._rows[field] = holder = QWidget()
            holder.setLayout(row := titled_row((title, field), stretch=field is not self.name))
            row.setContentsMargins(0, 0, 0, 0)
        order = (self.name, self.dates, self.week, self.naming, self._grid)
        for part in order:
            self.column.addWidget(self._rows[part])
            self._rows[part].hide()
        self.column.addWidget(self.report, 1)
        self.column.addWidget(self.progress)
        in_tab_order([*order[:-1], self.report, self.ok])
        self.ok.setText(tr("Import"))
        for signal in (self.dates.currentIndexChanged, self.week.textChanged, self.naming.toggled):
            signal.connect(self.answered)
        self.fit(54, 34)
        self.report.setFocus()

    def offer(self, field: QWidget) -> None:
        self._rows[field].show()

    def ask(self, of_team: bool, name: str, like: str) -> None:
        """A question stays once it is asked, so that its answer can be changed."""
        if (of_team, name) in self.questions:
            return
        text = tr('Is "{name}" the same as "{known}"?', name=name, known=like)
        answer = QComboBox()
        answer.setAccessibleName(text)
        other = tr("No, another team") if of_team else tr("No, another bowler")
        answer.addItems([tr("Choose…"), tr("Yes, the same"), other])
        answer.currentIndexChanged.connect(self.answered)
        self.questions[of_team, name] = like, answer
        self._grid.add_row(label := plain_label(text), answer)
        label.setMinimumHeight(
            2 * max(label.fontMetrics().lineSpacing(), label.fontMetrics().height())
        )
        row = max(answer.sizeHint().height(), label.minimumHeight()) + 4
        self._grid.setFixedHeight(min(len(self.questions), _MOST_SHOWN) * row)
        in_tab_order([self.naming, *(x for _, x in self.questions.values()), self.report])
        self.offer(self._grid)

    def unanswered(self) -> QComboBox | None:
        answers = [self.dates] * self.dates.isVisibleTo(self)
        answers += [answer for _, answer in self.questions.values()]
        return next((answer for answer in answers if answer.currentIndex() == 0), None)

    def same(self) -> SameAs:
        same = {key: like for key, (like, x) in self.questions.items() if x.currentIndex() == _SAME}
        return SameAs(
            {name: like for (of_team, name), like in same.items() if of_team},
            {name: like for (of_team, name), like in same.items() if not of_team},
        )

    def show_report(self, summary: str, lines: Sequence[str]) -> None:
        self.summary.setText(summary)
        self.report.setPlainText("\n".join(lines))

    def show_storing(self, storing: bool) -> None:
        self.storing = storing
        self.report.setFocus()
        for part in (*self._rows.values(), self.buttons):
            part.setEnabled(not storing)
        self.progress.setVisible(storing)

    def reject(self) -> None:
        if not self.storing:
            super().reject()
