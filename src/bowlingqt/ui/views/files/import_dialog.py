"""An import's preview: what was found, and the answers that the user can give or correct."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QProgressBar,
    QPushButton,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from bowlingqt.domain.game.rules import RULES
from bowlingqt.formats.read.import_contents import Answers
from bowlingqt.formats.read.tables.meaning import CHOICES
from bowlingqt.ui.models.import_models import ColumnsModel, FoundModel, PassedModel, ProblemsModel
from bowlingqt.ui.views.common.completion import complete_from
from bowlingqt.ui.views.common.dialogs import FormDialog, plain_label
from bowlingqt.ui.views.common.fields import rules_combo
from bowlingqt.ui.views.common.notices import Notices
from bowlingqt.ui.views.common.row_table import row_table
from bowlingqt.ui.views.files.differences_page import DifferencesPage
from bowlingqt.ui.wording import import_words
from bowlingqt.ui.wording.translation import tr

GAMES, PROBLEMS, COLUMNS, PASSED, DIFFERENCES = range(5)


class ImportDialog(FormDialog):
    """It stays open until the games are stored, so OK only asks for that."""

    confirmed = Signal()
    stop_asked = Signal()

    def __init__(self, parent: QWidget, name: str, bowlers: list[str], labels: list[str]) -> None:
        super().__init__(parent, tr("Import {name}", name=name))
        self.storing = False
        self.found, self.problems, self.columns = FoundModel(), ProblemsModel(), ColumnsModel()
        self.passed = PassedModel()
        self.summary, self.remarks, self.notices = plain_label(), plain_label(), Notices()
        font = self.summary.font()
        font.setBold(True)
        self.summary.setFont(font)

        self.worksheet, self.dates, self.rules = QComboBox(), QComboBox(), rules_combo()
        self.dates.addItem(tr("Choose…"))
        self.dates.addItem(tr("Month first"), "mdy")
        self.dates.addItem(tr("Day first"), "dmy")
        self.dates.addItem(tr("Year first"), "ymd")
        self.bowler = QLineEdit(placeholderText=tr("For games without one"))
        self.label = QLineEdit(placeholderText=tr("As in the file"))
        complete_from(self.bowler, bowlers)
        complete_from(self.label, labels)
        self.keep = QCheckBox(tr("&Keep games with problems, as “not counted”"))
        self._fields: dict[QWidget, QWidget] = {}
        self.answer_row = QWidget()
        row = QHBoxLayout(self.answer_row)
        row.setContentsMargins(0, 0, 0, 0)
        for title, field in (
            (tr("&Worksheet"), self.worksheet),
            (tr("&Bowler"), self.bowler),
            (tr("&Dates"), self.dates),
            (tr("&League or event"), self.label),
            (tr("&Rules"), self.rules),
        ):
            self._fields[field] = _titled(title, field)
            row.addWidget(self._fields[field], 1)
        for field in (self.worksheet, self.bowler, self.dates):
            self._fields[field].hide()

        self.tabs = QTabWidget()
        games = row_table(self.found, tr("Games found"), (3, 8, 8, 3.2, 3.2, 6))
        self.tabs.addTab(games, tr("Games"))
        self.tabs.addTab(row_table(self.problems, tr("Problems"), (3, 8)), tr("Problems"))
        self.tabs.addTab(self._columns_page(), tr("Columns"))
        self.tabs.addTab(row_table(self.passed, tr("Passed over"), (10,)), tr("Passed over"))
        self.differences = DifferencesPage()
        self.tabs.addTab(self.differences, tr("Differences"))
        self.tabs.setTabVisible(DIFFERENCES, False)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setMaximumHeight(8)
        policy = self.progress.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.progress.setSizePolicy(policy)

        self.column.addWidget(self.summary)
        self.column.addLayout(self.notices)
        for part in (self.answer_row, self.tabs, self.remarks, self.keep, self.progress):
            self.column.addWidget(part, int(part is self.tabs))
        self.keep.hide()
        self.ok.setText(tr("Import"))
        # Otherwise Enter would cancel, since Import is not yet enabled when the dialog opens.
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)
        self.ok.setDefault(True)
        self.on_ok(self.confirmed.emit)
        wanted = QSize(52, 32) * self.fontMetrics().height()
        self.resize(wanted.boundedTo(self.screen().availableSize() * 0.9))

    def answers(self) -> Answers:
        dates = self.dates.currentData() if self.dates.isEnabled() else None
        rules = RULES[self.rules.currentData()]
        return Answers(self.bowler.text(), self.label.text(), rules, dates, self.keep.isChecked())

    def offer(self, field: QWidget) -> None:
        self._fields[field].show()

    def show_progress(self, percent: int | None) -> None:
        """0 while the end is not in sight, and None when the work is over."""
        self.progress.setVisible(percent is not None)
        self.progress.setMaximum(100 if percent else 0)
        self.progress.setValue(percent or 0)

    def show_storing(self, storing: bool) -> None:
        self.storing = storing
        for part in (self.answer_row, self.meaning, self.keep, self.differences, self.ok):
            part.setEnabled(not storing)
        self.show_progress(0 if storing else None)

    def reject(self) -> None:
        if self.storing:
            self.stop_asked.emit()
        else:
            super().reject()

    def _columns_page(self) -> QWidget:
        self.column_list = row_table(self.columns, tr("Columns"), (5, 12, 14))
        self.meaning = QComboBox(maxVisibleItems=20)
        self.meaning.addItems([import_words.column_meaning(meaning) for meaning in CHOICES])
        title = QLabel(tr("Read the chosen &column as"))
        title.setBuddy(self.meaning)
        row = QHBoxLayout()
        row.addWidget(title)
        row.addWidget(self.meaning)
        row.addStretch()
        column = QVBoxLayout(page := QWidget())
        column.addWidget(self.column_list)
        column.addLayout(row)
        return page


def _titled(title: str, field: QWidget) -> QWidget:
    label = QLabel(title)
    label.setBuddy(field)
    column = QVBoxLayout(both := QWidget())
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(2)
    column.addWidget(label)
    column.addWidget(field)
    return both
