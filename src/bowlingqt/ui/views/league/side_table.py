"""The table of one team in a league match. It opens no editor: its keys go to a controller."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFont,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from bowlingqt.domain.league.typing_order import Spot
from bowlingqt.domain.sheet.record import narrow
from bowlingqt.ui.models.sheet_model import Index
from bowlingqt.ui.models.side_figures import FIRST_GAME
from bowlingqt.ui.models.side_model import Figure, Look, SideModel
from bowlingqt.ui.views.common.drawing import LEFT, RIGHT, draw_card, draw_text
from bowlingqt.ui.views.common.theme import Theme, sized, theme_of

# In lines of text.
_NAME, _WIDEST_NAME, _BASIS, _SCORE = 8, 16, 2.5, 3.3
_ROWS = (1.25, 1.9)
_PAD = 6


class _Painter(QStyledItemDelegate):
    def __init__(self, table: "SideTable") -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self._table.paint_cell(painter, option.rect, index.row(), index.column())


class SideTable(QTableView):
    typed = Signal(str)
    """Text from an input method, such as a letter with its accent."""
    picked = Signal(object)
    """A Spot, by a click or an assistive tool."""
    opened = Signal(int)
    """A column, by a double click."""
    left = Signal()

    def __init__(self, side: int) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.side, self.side_model = side, SideModel(self)
        self.take_key: Callable[[QKeyEvent], bool] = lambda event: False
        self._ringed: tuple[int, int] | None = None
        self._typing: str | None = None
        self._composing = ""
        """What an input method has not committed yet."""
        self._placing = False
        self._theme = theme_of(self)
        self._fonts: dict[Look | None, QFont] = {}
        self._box = QWidget(self)
        self._box.hide()
        self.setObjectName(f"side-{side + 1}")
        self.setModel(self.side_model)
        self.setItemDelegate(_Painter(self))
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(0)
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.side_model.modelReset.connect(self._lay_out)

    def show_cursor(self, spot: Spot | None, typing: str | None) -> None:
        """`typing` is not entered yet. A name shows in the column of the names."""
        index = self.side_model.index_of(spot) if spot else QModelIndex()
        naming = typing is not None and not typing.isdecimal()
        ringed = (index.row(), 0 if naming else index.column()) if index.isValid() else None
        if (ringed, typing) != (self._ringed, self._typing):
            self._repaint_cursor()
            self._ringed, self._typing = ringed, typing
            self._repaint_cursor()
        if index.isValid() and index != self.currentIndex():
            self._placing = True
            self.setCurrentIndex(index)
            self._placing = False

    def cursor_rect(self) -> QRect:
        return self.visualRect(self.currentIndex()).translated(self.viewport().pos())

    def cursor_box(self) -> QWidget:
        """An unseen widget over the cursor's cell, for a tip to point at."""
        self._box.setGeometry(self.cursor_rect())
        return self._box

    def widths(self) -> tuple[int, int]:
        """The least that it needs, and the most that it can use."""
        line, count = self.fontMetrics().height(), self.side_model.columnCount()
        figures = sum(map(self.columnWidth, range(1, count))) + 2 * self.frameWidth()
        return figures + _NAME * line, figures + _WIDEST_NAME * line

    def height_with(self, row: int) -> int:
        edges = self.horizontalHeader().sizeHint().height() + 2 * self.frameWidth()
        return edges + self.side_model.rowCount() * row

    def row_heights(self) -> range:
        """The highest first."""
        least, most = (round(lines * self.fontMetrics().height()) for lines in _ROWS)
        return range(most, least - 1, -1)

    def paint_cell(self, painter: QPainter, rect: QRect, row: int, column: int) -> None:
        theme, figures = self._theme, self.side_model.figures
        figure = figures.rows[row][column]
        if row >= len(figures.places):
            painter.fillRect(rect, theme.page if row < len(figures.rows) - 1 else theme.wash)
        elif figure.look is Look.FAR:
            painter.fillRect(rect, theme.alert_wash)
        if row < len(figures.places):
            painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme.rule)
        if (row, column) == self._ringed:
            edge = QPen(theme.accent, 2) if self.hasFocus() else QPen(theme.muted, 1)
            painter.save()
            draw_card(painter, rect.adjusted(1, 1, -1, -1), theme.wash, edge, 4)
            painter.restore()
            if self._typing is not None or self._composing:
                figure = Figure((self._typing or "") + self._composing, Look.TOTAL)
        if figure.text:
            self._paint_figure(painter, rect.adjusted(_PAD, 0, -_PAD, 0), figure, column, theme)

    def _paint_figure(
        self, painter: QPainter, rect: QRect, figure: Figure, column: int, theme: Theme
    ) -> None:
        if figure.note:
            small = self._font(None)
            colour = theme.accent if column else theme.muted
            draw_text(painter, rect, figure.note, small, colour, LEFT if column else RIGHT)
            taken = painter.fontMetrics().horizontalAdvance(figure.note) + 2
            rect = rect.adjusted(taken, 0, 0, 0) if column else rect.adjusted(0, 0, -taken, 0)
        font, colour = self._font(figure.look), _colour(figure.look, theme)
        draw_text(painter, rect, figure.text, font, colour, RIGHT if column else LEFT)

    def _font(self, look: Look | None) -> QFont:
        """None is small print."""
        if look not in self._fonts:
            pixels = self.fontInfo().pixelSize() * (1 if look else 0.8)
            bold, italic = look in (Look.TOTAL, Look.FAR), look is Look.GIVEN
            self._fonts[look] = sized(self.font(), pixels, bold, italic)
        return self._fonts[look]

    def paintEvent(self, event: QPaintEvent) -> None:
        self._theme, self._fonts = theme_of(self), {}  # Once for all the cells.
        super().paintEvent(event)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.widths()[0], 0)

    def event(self, event: QEvent) -> bool:
        # Undo first takes back what is half typed.
        asked = event.type() == QEvent.Type.ShortcutOverride and self._typing is not None
        if asked and isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.take_key(event))

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = event.preeditString()
        self._repaint_cursor()
        self.typed.emit(narrow(event.commitString()))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._placing = True  # Qt would move to the first cell.
        super().focusInEvent(event)
        self._repaint_cursor()
        self._placing = False

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self.left.emit()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if not self._placing and (spot := self.side_model.figure(current).spot):
            self.picked.emit(spot)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Beside the scores, a click goes to the row's nearest."""
        index, figures = self.indexAt(event.position().toPoint()), self.side_model.figures
        if 0 <= index.row() < len(figures.places):
            spots = [(at, x.spot) for at, x in enumerate(figures.rows[index.row()]) if x.spot]
            self.picked.emit(min(spots, key=lambda each: abs(each[0] - index.column()))[1])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if 0 <= index.row() < len(self.side_model.figures.places):
            self.opened.emit(index.column())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A drag selects nothing."""

    def _repaint_cursor(self) -> None:
        if self._ringed:
            self.update(self.side_model.index(*self._ringed))

    def _lay_out(self) -> None:
        line, header = self.fontMetrics().height(), self.horizontalHeader()
        if titles := self.side_model.figures.titles:
            self.setAccessibleName(titles[0])
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for column in range(1, len(titles)):
            width = round(line * (_BASIS if column < FIRST_GAME else _SCORE))
            self.setColumnWidth(column, max(width, header.sectionSizeHint(column)))


def _colour(look: Look, theme: Theme) -> QColor:
    colours = {Look.QUIET: theme.muted, Look.GIVEN: theme.muted, Look.FAR: theme.alert}
    return theme.accent if look is Look.OVERRIDDEN else colours.get(look, theme.ink)
