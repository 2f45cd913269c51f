"""One game in the frame grid, to look at only."""

from collections.abc import Collection

from PySide6.QtWidgets import QSizePolicy

from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.views.sheet.frame_grid import FrameGrid


class Preview(FrameGrid):
    def __init__(self) -> None:
        super().__init__(SheetModel(Sheet()))
        self.model.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_sheet(self, sheet: Sheet | None, faults: Collection[int] = ()) -> None:
        self.model.load(sheet or Sheet())
        self.mark_faults(faults)
        self.setVisible(sheet is not None)
