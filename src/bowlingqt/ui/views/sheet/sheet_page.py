"""The Sheet tab: a caption, the grid, the result, and room for panels."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.views.common.drawing import LEFT, RIGHT
from bowlingqt.ui.views.common.label import Label
from bowlingqt.ui.views.sheet.frame_grid import FrameGrid
from bowlingqt.ui.views.window.main_window import MARGIN
from bowlingqt.ui.wording import sheet_words, words

if TYPE_CHECKING:
    from bowlingqt.ui.views.sheet.pin_deck import PinDeck

# In lines of text: the height of the window less the grid, with the deck under it,
# and the width of the deck and the margins, with the deck beside it.
_THE_REST, _UPRIGHT_DECK = 24, 17


class SheetPage(QWidget):
    outgrown = Signal()
    """A caption, a team's bar or the like has come, and would squeeze the lines."""

    def __init__(self, model: SheetModel) -> None:
        self._deck: PinDeck | None = None
        self._others: list[QWidget] = []
        super().__init__()
        self._model, self._extras = model, 0
        self.grid = FrameGrid(model, editable=True, live=True)
        self.grid.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self.caption = Label(self, LEFT, muted=True)
        self.headline, self.summary = Label(self, LEFT, bold=True), Label(self, RIGHT, muted=True)
        self.headline.setObjectName("headline")
        self.summary.setObjectName("summary")
        result = QHBoxLayout()
        result.setSpacing(16)
        result.addWidget(self.headline)
        result.addWidget(self.summary, 1)
        self._panels = QHBoxLayout()
        self._panels.setSpacing(8)
        self._panels.addStretch()
        lines = QVBoxLayout()
        lines.setSpacing(4)
        lines.addWidget(self.grid)
        lines.addLayout(result)
        self._beside = QHBoxLayout()
        self._beside.setSpacing(8)
        self._beside.addLayout(lines, 1)
        self._beside.setAlignment(lines, Qt.AlignmentFlag.AlignTop)
        column = QVBoxLayout(self)
        column.setContentsMargins(MARGIN, 8, MARGIN, 8)
        column.setSpacing(4)
        column.addWidget(self.caption)
        column.addLayout(self._beside)
        column.addLayout(self._panels)
        column.addStretch()
        model.changed.connect(self._refresh)
        self._refresh()

    def add_deck(self, deck: "PinDeck") -> None:
        self._deck = deck
        self._panels.insertWidget(0, deck)
        self._place_deck()

    def add_panel(self, panel: QWidget) -> None:
        """Under the grid, in the width that the deck leaves."""
        self._others.append(panel)
        self._panels.insertWidget(self._panels.count() - 1, panel, 1)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._place_deck()
        return super().event(event)

    def _place_deck(self) -> None:
        """Beside the lines, where the screen is too low to show them all above it."""
        if self._deck is None:
            return
        line = self.fontMetrics().height()
        low = self.screen().availableSize().height() < self.grid.least_height() + line * _THE_REST
        wide = self.width() >= self.grid.minimumSizeHint().width() + line * _UPRIGHT_DECK
        beside = low and wide and all(panel.isHidden() for panel in self._others)
        if beside != (self._beside.indexOf(self._deck) >= 0):
            self._deck.set_upright(beside)
            if beside:
                self._panels.removeWidget(self._deck)
                self._beside.addWidget(self._deck, 0, Qt.AlignmentFlag.AlignTop)
            else:
                self._beside.removeWidget(self._deck)
                self._panels.insertWidget(0, self._deck)

    def _refresh(self) -> None:
        sheet = self._model.sheet
        self.caption.setText(
            words.dotted(sheet_words.caption(sheet), sheet_words.no_average(sheet))
        )
        # With several lines its room is kept, or a first ball would shift and resize them all.
        self.caption.setVisible(bool(self.caption.text()) or len(sheet.lines) > 1)
        before, self._extras = self._extras, len(self.grid.between) + (not self.caption.isHidden())
        if self._extras > before and self.isVisible():
            self.outgrown.emit()
