"""What all dialogs share. None runs a loop of its own, and none takes text for markup."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLabel,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

_FOLDER = "last folder"
"""The window's property that says where a file was last chosen."""
_ARROWS = {
    "backButton": Qt.ArrowType.LeftArrow,
    "forwardButton": Qt.ArrowType.RightArrow,
    "toParentButton": Qt.ArrowType.UpArrow,
}
"""Where Qt's own file dialog stands in for the desktop's, its arrows are black in any colours."""


def plain_label(text: str = "") -> QLabel:
    return QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)


def button(text: str, act: Callable[[], object]) -> QPushButton:
    made = QPushButton(text, autoDefault=False)
    made.clicked.connect(lambda: act())
    return made


def choose_file(
    parent: QWidget,
    title: str,
    kinds: str,
    chosen: Callable[[Path], object],
    save_as: str | None = None,
    several: bool = False,
) -> QFileDialog:
    """Ask for a file to open, or `several`, or, with a name to suggest, for one to write."""
    window = parent
    while owner := window.parentWidget():
        window = owner
    dialog = QFileDialog(parent, title, window.property(_FOLDER) or _documents(), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.selectFile(save_as)
    else:
        modes = QFileDialog.FileMode
        dialog.setFileMode(modes.ExistingFiles if several else modes.ExistingFile)

    def accepted() -> None:
        for path in map(Path, dialog.selectedFiles()):
            window.setProperty(_FOLDER, str(path.parent))
            chosen(path)

    dialog.accepted.connect(accepted)
    dialog.open()
    for each in dialog.findChildren(QToolButton):
        each.setArrowType(_ARROWS.get(each.objectName(), each.arrowType()))
    return dialog


def _documents() -> str:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return folder if Path(folder).is_dir() else str(Path.home())


class FormDialog(QDialog):
    """A column to fill, over OK and Cancel. It goes when it closes."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        standard = QDialogButtonBox.StandardButton
        self.buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        for each in self.buttons.buttons():
            each.setIcon(QIcon())  # Qt's own icons are from another age.
        self.ok = self.buttons.button(standard.Ok)
        self.column = QVBoxLayout()
        whole = QVBoxLayout(self)
        # The title bar is bold, and has an icon and buttons too.
        metrics = self.fontMetrics()
        titled = metrics.horizontalAdvance(title) * 6 // 5 + metrics.height() * 9
        whole.addStrut(min(titled, metrics.height() * 30))
        whole.addLayout(self.column, 1)
        whole.addWidget(self.buttons)

    def on_ok(self, act: Callable[[], object]) -> None:
        """OK does this in place of closing, so that a refusal loses nothing that was typed."""
        self.buttons.accepted.disconnect()
        self.buttons.accepted.connect(act)
