"""Asks which display the scoreboard is for, and whether it shows the odds."""

from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from bowlingqt.ui.views.common.dialogs import FormDialog, plain_label
from bowlingqt.ui.wording.translation import tr


class ScoreboardDialog(FormDialog):
    def __init__(self, parent: QWidget, last: str, with_odds: bool) -> None:
        """`last` names the display used before. Failing that, it offers one that is free."""
        super().__init__(parent, tr("Scoreboard"))
        self._own = parent.screen()
        self._screens: list[QScreen] = []
        self.display = QComboBox()
        self.odds = QCheckBox(tr("Show the &odds"))
        self.odds.setChecked(with_odds)
        self.note = plain_label(
            tr(
                "The scoreboard will cover this window. You can go on typing balls, "
                "and Esc or a click brings the window back."
            )
        )
        self.ok.setText(tr("Show"))
        form = QFormLayout()
        form.addRow(tr("&Display", "a screen"), self.display)
        form.addRow(self.odds)
        self.column.addLayout(form)
        self.column.addWidget(self.note)
        self.display.currentIndexChanged.connect(self._explain)
        self.list_displays(last)
        self.display.setFocus()

    @property
    def chosen(self) -> QScreen:
        return self._screens[self.display.currentIndex()]

    def list_displays(self, last: str = "") -> None:
        self._screens = screens = QGuiApplication.screens()
        self.display.clear()
        for number, screen in enumerate(screens, 1):
            size = screen.size() * screen.devicePixelRatio()
            text = f"{screen.name() or number}, {size.width()} × {size.height()}"
            own = tr("{display} (this one)", display=text)
            self.display.addItem(own if screen is self._own else text)
        best = max(screens, key=lambda screen: (screen is not self._own, screen.name() == last))
        self.display.setCurrentIndex(screens.index(best))

    def _explain(self) -> None:
        self.note.setVisible(self.chosen is self._own)
