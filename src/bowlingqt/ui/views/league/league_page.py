"""The League tab: which league and week, the switch between its parts, and the part in view."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QButtonGroup, QComboBox, QHBoxLayout, QVBoxLayout, QWidget

from bowlingqt.ui.views.common.styles import FlatButton
from bowlingqt.ui.views.league.changes_panel import ChangesPanel
from bowlingqt.ui.views.window.main_window import MARGIN
from bowlingqt.ui.wording.translation import tr


def action_button(action: QAction, text: str = "") -> FlatButton:
    """It leaves the focus where the typing is."""
    button = FlatButton(text or action.text())
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setAccessibleName(action.iconText())
    keys = action.shortcut().toString(action.shortcut().SequenceFormat.NativeText)
    button.setToolTip(f"{action.iconText()} ({keys})" if keys else "")
    button.setEnabled(action.isEnabled())
    button.clicked.connect(action.trigger)
    action.enabledChanged.connect(button.setEnabled)
    return button


class LeaguePage(QWidget):
    shown = Signal()
    hidden = Signal()
    part_left = Signal()
    """Before another part is made or shown."""

    def __init__(self) -> None:
        super().__init__()
        self.picker, self.weeks = self._combo(tr("League"), 12), self._combo(tr("Week"), 21)
        self.print, self.share = FlatButton(tr("&Print…")), FlatButton(tr("Sh&are…"))
        self.menu = FlatButton(tr("&League", "the menu"))
        self.part = ""
        self._makers: dict[str, Callable[[], QWidget]] = {}
        self._parts: dict[str, QWidget] = {}
        self._switch = QButtonGroup(self)
        self._switch.idClicked.connect(lambda at: self.show_part(list(self._makers)[at]))
        self._week_row, self._switch_row, self._foot = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        self._week_row.addWidget(self.weeks)
        top = QHBoxLayout()
        top.addWidget(self.picker)
        for row in (self._week_row, self._switch_row):
            row.setSpacing(2)
            top.addLayout(row)
            top.addStretch()
        top.addWidget(self.menu)
        self._foot.addStretch()
        self._foot.addWidget(self.print)
        self._foot.addWidget(self.share)
        self._body, self.changes = QHBoxLayout(), ChangesPanel()
        column = QVBoxLayout(self)
        column.setContentsMargins(MARGIN, 8, MARGIN, 4)
        column.addLayout(top)
        column.addLayout(self._body, 1)
        column.addWidget(self.changes)
        column.addLayout(self._foot)

    def add_buttons(self, earlier: QAction, later: QAction, steps: Sequence[QAction]) -> None:
        self._week_row.insertWidget(0, action_button(earlier, "<"))
        self._week_row.addWidget(action_button(later, ">"))
        for at, action in enumerate(steps):
            self._foot.insertWidget(at, action_button(action))

    def add_part(self, key: str, title: str, make: Callable[[], QWidget]) -> None:
        """It is made when first shown."""
        button = FlatButton(title)
        button.setCheckable(True)
        button.setObjectName(f"league-{key}")
        self._switch.addButton(button, len(self._makers))
        self._switch_row.addWidget(button)
        self._makers[key] = make

    def show_part(self, key: str) -> None:
        self.part_left.emit()
        if key not in self._parts:
            self._parts[key] = self._makers[key]()
            self._body.addWidget(self._parts[key], 1)
        self.part = key
        self._switch.button(list(self._makers).index(key)).setChecked(True)
        for other in self._parts.keys() - {key}:
            self._parts[other].hide()
        self._parts[key].show()
        self.setFocusProxy(self._parts[key])
        self.setFocus()

    def sizeHint(self) -> QSize:
        changes = self.changes.sizeHint().height() * self.changes.isVisibleTo(self)
        return QSize(60, 32) * self.fontMetrics().height() + QSize(0, changes)

    def showEvent(self, event: QShowEvent) -> None:
        self.shown.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.hidden.emit()

    @staticmethod
    def _combo(name: str, letters: int) -> QComboBox:
        combo = QComboBox(minimumContentsLength=letters)
        combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        combo.setAccessibleName(name)
        return combo


def fill(combo: QComboBox, texts: Sequence[str], chosen: int) -> None:
    """A list that is open stays so, unless its entries are others."""
    if list(texts) != [combo.itemText(at) for at in range(combo.count())]:
        combo.clear()
        combo.addItems(texts)
    combo.setCurrentIndex(chosen)
