"""What a correction changed, beneath the League tab's parts. It asks nothing of the typist."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPlainTextEdit, QVBoxLayout

from bowlingqt.ui.views.common.card import Card
from bowlingqt.ui.views.common.label import heading
from bowlingqt.ui.views.common.speech import announce
from bowlingqt.ui.views.common.styles import FlatButton
from bowlingqt.ui.wording.translation import tr

_MOST_LINES = 5


class ChangesPanel(Card):
    told = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.summary, self.text = heading(), QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName(tr("What the correction changed"))
        self.text.setFrameShape(QFrame.Shape.NoFrame)
        self.text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard
            | Qt.TextInteractionFlag.TextSelectableByMouse
        )
        self.copy, self.dismiss = FlatButton(tr("Cop&y")), FlatButton(tr("&Dismiss"))
        self.copy.clicked.connect(
            lambda: QGuiApplication.clipboard().setText(self.text.toPlainText())
        )
        words = QVBoxLayout()
        words.setSpacing(2)
        words.addWidget(self.summary)
        words.addWidget(self.text)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 6, 8, 6)
        row.addLayout(words, 1)
        for button in (self.copy, self.dismiss):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            row.addWidget(button, 0, Qt.AlignmentFlag.AlignTop)
        self.hide()

    def tell(self, summary: str, sentences: list[str]) -> None:
        self.summary.setText(summary)
        self.text.setPlainText("\n".join(sentences))
        lines = min(len(sentences), _MOST_LINES) + 1
        self.text.setFixedHeight(self.fontMetrics().lineSpacing() * lines)
        self.show()
        announce(self, summary)
        self.told.emit()
