"""The manual's pages and the About box. Both work offline."""

from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QListWidget,
    QVBoxLayout,
    QWidget,
)

from bowlingqt import __version__
from bowlingqt.ui.views.common.dialogs import button
from bowlingqt.ui.views.common.message_box import message_box
from bowlingqt.ui.views.window.manual_reader import Reader
from bowlingqt.ui.wording.translation import tr

_PACKAGE = Path(__file__).parents[3]
_PAGES = (
    *("sheet", "night", "teams", "history", "statistics", "odds"),
    *("league", "league-scores", "league-rules"),
    *("files", "import", "photos", "other-apps", "book", "simulator"),
)


def manual_folder() -> Path:
    packaged = _PACKAGE / "assets" / "manual"
    return packaged if packaged.is_dir() else _PACKAGE.parent.parent / "docs"


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("bowlingqt manual"))
        paths = (manual_folder() / f"{page}.md" for page in _PAGES)
        self._paths = [path for path in paths if path.exists()]
        self.reader = Reader(manual_folder())
        self.contents = QListWidget()
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.setSpacing(3)
        for path in self._paths:
            self.contents.addItem(path.read_text(encoding="utf-8").splitlines()[0].lstrip("# "))
        self.contents.setFixedWidth(self.contents.sizeHintForColumn(0) + 24)
        self.contents.currentRowChanged.connect(self._show_row)
        self.reader.sourceChanged.connect(self._follow_link)
        pages = QHBoxLayout()
        pages.addWidget(self.contents)
        pages.addWidget(self.reader, 1)
        column = QVBoxLayout(self)
        column.addLayout(pages)
        column.addWidget(button(tr("Close"), self.reject), 0, Qt.AlignmentFlag.AlignRight)
        line, screen = self.fontMetrics().height(), self.screen().availableSize()
        self.resize(min(line * 60, screen.width()), min(line * 42, screen.height() - 40))

    def open_at_keys(self) -> None:
        self.show()  # First, so that pictures know the width of the page.
        self.contents.setCurrentRow(0)
        self.raise_()

    def _show_row(self, row: int) -> None:
        if row >= 0 and self.reader.source().fileName() != self._paths[row].name:
            self.reader.setSource(QUrl.fromLocalFile(self._paths[row]))

    def _follow_link(self, url: QUrl) -> None:
        names = [path.name for path in self._paths]
        self.contents.setCurrentRow(names.index(url.fileName()) if url.fileName() in names else -1)


def show_about(parent: QWidget, home: Path) -> None:
    text = tr(
        "bowlingqt {version}\n\nA scorebook for ten-pin bowling, under the MIT licence.\n"
        "It uses Qt and PySide6 under the LGPL, version 3.\n\nYour games are kept in\n{home}",
        version=__version__,
        home=home,
    )
    box = message_box(parent, text)
    box.setWindowTitle(tr("About bowlingqt"))
    box.setIconPixmap(parent.windowIcon().pixmap(64))
    box.open()
