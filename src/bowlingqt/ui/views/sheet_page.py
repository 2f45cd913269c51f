"""The Sheet tab: a caption, the grid, the team's totals, and room for panels."""

from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from bowlingqt.ui import words
from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.views.drawing import LEFT, RIGHT
from bowlingqt.ui.views.frame_grid import FrameGrid
from bowlingqt.ui.views.label import Label
from bowlingqt.ui.views.main_window import MARGIN


class SheetPage(QWidget):
    def __init__(self, model: SheetModel) -> None:
        super().__init__()
        self._model = model
        self.grid = FrameGrid(model, editable=True, live=True)
        self.grid.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self.caption = Label(self, LEFT, muted=True)
        self.team = Label(self, RIGHT)
        self.team.setObjectName("team-total")
        font = self.team.font()
        font.setBold(True)
        self.team.setFont(font)
        self._panels = QHBoxLayout()
        self._panels.setSpacing(8)
        self._panels.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(MARGIN, 8, MARGIN, 8)
        column.setSpacing(4)
        column.addWidget(self.caption)
        column.addWidget(self.grid)
        column.addWidget(self.team)
        column.addLayout(self._panels)
        column.addStretch()
        model.changed.connect(self._refresh)
        self._refresh()

    def add_panel(self, panel: QWidget, first: bool = False) -> None:
        """Under the grid. The first keeps its own width, and the others take the rest."""
        self._panels.insertWidget(0 if first else self._panels.count() - 1, panel, int(not first))

    def _refresh(self) -> None:
        sheet = self._model.sheet
        for label, text in (
            (self.caption, words.caption(sheet)),
            (self.team, words.team_totals(sheet)),
        ):
            label.setText(text)
            label.setVisible(bool(text))
