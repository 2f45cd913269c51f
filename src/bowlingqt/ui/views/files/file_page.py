"""A file's tab: its games and problems, the chosen game in the grid, and its text report."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QCloseEvent, QFontDatabase
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QPlainTextEdit,
    QProgressBar,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from bowlingqt.ui.models.file_model import FileModel
from bowlingqt.ui.views.common.drawing import LEFT
from bowlingqt.ui.views.common.fields import rules_combo
from bowlingqt.ui.views.common.label import Label
from bowlingqt.ui.views.common.row_table import row_table
from bowlingqt.ui.views.common.styles import FlatButton
from bowlingqt.ui.views.sheet.preview import Preview
from bowlingqt.ui.views.window.main_window import MARGIN
from bowlingqt.ui.wording.translation import tr


class FilePage(QWidget):
    leaving = Signal()

    def __init__(self, model: FileModel) -> None:
        super().__init__()
        self.summary = Label(self, LEFT)
        self.progress = QProgressBar(textVisible=False)
        self.only_problems = QCheckBox(tr("&Only problems"))
        self.rules = rules_combo()
        self.games = row_table(model, tr("The file's games"), (3.2, 9, 3))
        self.report = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.report.setAccessibleName(tr("The chosen game's report"))
        self.report.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.preview = Preview()
        self.copy, self.save = FlatButton(tr("&Copy report")), FlatButton(tr("&Save report…"))
        self.print, self.close_tab = FlatButton(tr("&Print…")), FlatButton(tr("Close"))
        self.import_games = FlatButton(tr("&Import…"))

        top = QHBoxLayout()
        top.addWidget(self.summary, 2)
        top.addWidget(self.progress, 1)
        top.addWidget(self.only_problems)
        top.addWidget(self.rules)
        halves = QSplitter(childrenCollapsible=False)
        halves.addWidget(self.games)
        halves.addWidget(self.report)
        halves.setSizes([10_000, 10_000])
        self.buttons = QHBoxLayout()
        for button in (self.import_games, self.copy, self.save, self.print):
            self.buttons.addWidget(button)
        self.buttons.addStretch()
        self.buttons.addWidget(self.close_tab)
        column = QVBoxLayout(self)
        column.setContentsMargins(MARGIN, 8, MARGIN, 4)
        column.addLayout(top)
        column.addWidget(halves, 1)
        column.addWidget(self.preview)
        column.addLayout(self.buttons)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.leaving.emit()

    def sizeHint(self) -> QSize:
        return QSize(60, 34) * self.fontMetrics().height()
