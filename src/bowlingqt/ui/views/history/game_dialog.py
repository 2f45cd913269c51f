"""A past game in a grid of its own, with the pin deck and buttons for its details."""

from collections.abc import Callable

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QWidget

from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.views.common.dialogs import FormDialog
from bowlingqt.ui.views.common.drawing import LEFT
from bowlingqt.ui.views.common.label import Label
from bowlingqt.ui.views.sheet.frame_grid import FrameGrid
from bowlingqt.ui.wording.translation import tr


class GameDialog(FormDialog):
    def __init__(self, parent: QWidget, model: SheetModel, save: Callable[[], bool]) -> None:
        """If `save` fails, the dialog stays open and nothing is lost."""
        super().__init__(parent, tr("Correct a game"))
        self._save = save
        model.setParent(self)
        self.grid = FrameGrid(model, editable=True)
        self.caption, self.status = Label(self, LEFT, muted=True), Label(self, LEFT, muted=True)
        titles = (
            *(tr("Type the &name"), tr("&Average, score, note…"), tr("S&ubstitute…")),
            *(tr("&Bowling balls…"), tr("Night &details…"), tr("Undo"), tr("Redo")),
        )
        more = [QPushButton(text, autoDefault=False) for text in titles]
        self.name, self.line_details, self.substitute, self.balls, self.night_details = more[:5]
        self.undo, self.redo = more[5:]
        buttons = QGridLayout()
        for at, each in enumerate(more):
            buttons.addWidget(each, *divmod(at + (at > 4), 2))
        self._below = QHBoxLayout()
        self._below.addStretch()
        self._below.addLayout(buttons)
        self.column.addWidget(self.caption)
        self.column.addWidget(self.grid)
        self.column.addLayout(self._below)
        self.column.addWidget(self.status)
        self.ok.setText(tr("&Save"))

    def add_deck(self, deck: QWidget) -> None:
        self._below.insertWidget(0, deck)

    def accept(self) -> None:
        if self._save():
            super().accept()
