"""The Scores part of the League tab: the week's matches, and the two teams of the one in hand."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QListWidget,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from bowlingqt.ui.views.common.drawing import LEFT
from bowlingqt.ui.views.common.label import Label
from bowlingqt.ui.views.common.styles import FlatButton
from bowlingqt.ui.views.league.side_table import SideTable
from bowlingqt.ui.wording.translation import tr

_GAP = 8


class _Teams(QScrollArea):
    """Side by side where there is room, and otherwise one above the other."""

    def __init__(self, tables: list[SideTable]) -> None:
        super().__init__()
        self._tables, self._both = tables, QWidget()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(self._both)
        for table in tables:
            table.setParent(self._both)
            table.side_model.modelReset.connect(self.arrange)

    def arrange(self) -> None:
        shown = [table for table in self._tables if table.side_model.rowCount()]
        for table in self._tables:
            table.setVisible(table in shown)
        if not shown:
            return
        room, (least, most) = self.maximumViewportSize(), shown[0].widths()
        abreast = 2 * least + _GAP <= room.width()

        def height(row: int) -> int:
            each = [table.height_with(row) for table in shown]
            return max(each) if abreast else sum(each) + _GAP

        rows = shown[0].row_heights()
        row = next((row for row in rows if height(row) <= room.height()), rows[-1])
        scroll_bar = self.verticalScrollBar().sizeHint().width() * (height(row) > room.height())
        width = room.width() - scroll_bar
        width = max(least, min(most, (width - _GAP) // 2 if abreast else width))
        left = top = 0
        for table in shown:
            table.verticalHeader().setDefaultSectionSize(row)
            table.setGeometry(left, top, width, table.height_with(row))
            left, top = (width + _GAP, 0) if abreast else (0, table.height() + _GAP)
        self._both.resize(shown[-1].geometry().right() + 1, height(row))
        self.setMinimumHeight(shown[0].height_with(rows[-1]))

    def reveal(self, table: SideTable) -> None:
        if self.verticalScrollBar().maximum() or self.horizontalScrollBar().maximum():
            cell = table.cursor_rect().translated(table.pos())
            self.ensureVisible(*cell.center().toTuple(), cell.width(), cell.height() * 5)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.arrange()


class ScoresPart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._listed: list[str] = []
        self.matches = QListWidget()
        self.matches.setUniformItemSizes(True)
        self.matches.setSpacing(3)
        self.matches.setAlternatingRowColors(True)
        self.matches.setAccessibleName(tr("The week's matches"))
        self.matches.setFixedWidth(self.fontMetrics().height() * 13)
        self.matches.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.title = Label(self, LEFT, bold=True)
        self.menu, self.bowl_live = FlatButton(tr("&Match")), FlatButton(tr("Bowl l&ive"))
        self.menu.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tables = [SideTable(0), SideTable(1)]
        self.teams = _Teams(self.tables)
        self.notes, self.hint = Label(self, LEFT), Label(self, LEFT, muted=True)
        # Fixed, so that a new text lays nothing out again.
        line = self.fontMetrics().size(0, tr("Points")).height()  # Japanese has a taller font.
        self.notes.setFixedHeight(line * 2)
        self.hint.setFixedHeight(line)
        self.setFocusProxy(self.tables[0])

        top = QHBoxLayout()
        top.addWidget(self.title, 1)
        for widget in (self.menu, self.bowl_live):
            top.addWidget(widget)
        match = QVBoxLayout()
        match.setSpacing(4)
        match.addLayout(top)
        match.addWidget(self.teams, 1)
        match.addWidget(self.notes)
        match.addWidget(self.hint)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.matches)
        row.addLayout(match, 1)

    def list_matches(self, texts: list[str], chosen: int) -> None:
        if (texts, chosen) == (self._listed, self.matches.currentRow()):
            return
        self._listed = texts
        self.matches.blockSignals(True)
        if self.matches.count() != len(texts):
            self.matches.clear()
            self.matches.addItems(texts)
        for row, text in enumerate(texts):
            self.matches.item(row).setText(text)
        self.matches.setCurrentRow(chosen)
        self.matches.blockSignals(False)

    def focus_side(self, side: int) -> None:
        """Tab stops at the table that has the cursor, and not at the other."""
        typing = any(table.hasFocus() for table in self.tables)
        for table in self.tables:
            own = table.side == side
            table.setFocusPolicy(Qt.FocusPolicy.StrongFocus if own else Qt.FocusPolicy.NoFocus)
        if typing:
            self.tables[side].setFocus()
        self.setFocusProxy(self.tables[side])
        self.teams.reveal(self.tables[side])
