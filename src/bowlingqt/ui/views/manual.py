"""The manual's pages and the About box. Both work offline."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QPixmap, QTextDocument
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QListWidget,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from bowlingqt import __version__
from bowlingqt.ui.views.dialogs import message_box
from bowlingqt.ui.words import tr

_PACKAGE = Path(__file__).parent.parent.parent
_PAGES = ("sheet", "night", "book", "files", "import", "statistics", "odds", "simulator")


def manual_folder() -> Path:
    packaged = _PACKAGE / "assets" / "manual"
    return packaged if packaged.is_dir() else _PACKAGE.parent.parent / "docs"


class _Reader(QTextBrowser):
    def loadResource(self, kind: int, url: QUrl | str) -> object:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(kind, url)
        # Markdown gives a picture no width, and a screenshot is wider than the page.
        picture = QPixmap(str(manual_folder() / "pictures" / QUrl(url).fileName()))
        picture.setDevicePixelRatio(max(1.0, picture.width() / (self.fontMetrics().height() * 38)))
        return picture


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("bowlingqt manual"))
        paths = (manual_folder() / f"{page}.md" for page in _PAGES)
        self._paths = [path for path in paths if path.exists()]
        self.reader = _Reader(openExternalLinks=True)
        self.reader.document().setDocumentMargin(16)
        self.contents = QListWidget()
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.setSpacing(3)
        for path in self._paths:
            self.contents.addItem(path.read_text(encoding="utf-8").splitlines()[0].lstrip("# "))
        self.contents.setFixedWidth(self.contents.sizeHintForColumn(0) + 24)
        self.contents.currentRowChanged.connect(self._show_row)
        self.reader.sourceChanged.connect(self._follow_link)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        pages = QHBoxLayout()
        pages.addWidget(self.contents)
        pages.addWidget(self.reader, 1)
        column = QVBoxLayout(self)
        column.addLayout(pages)
        column.addWidget(buttons)
        line, screen = self.fontMetrics().height(), self.screen().availableSize()
        self.resize(min(line * 60, screen.width()), min(line * 42, screen.height() - 40))

    def open_at(self, row: int | None) -> None:
        """Open at this page, or where the reader left off."""
        self.contents.setCurrentRow(max(0, self.contents.currentRow()) if row is None else row)
        self.show()
        self.raise_()

    def _show_row(self, row: int) -> None:
        if self.reader.source().fileName() != self._paths[row].name:
            self.reader.setSource(QUrl.fromLocalFile(self._paths[row]))

    def _follow_link(self, url: QUrl) -> None:
        names = [path.name for path in self._paths]
        if url.fileName() in names:
            self.contents.setCurrentRow(names.index(url.fileName()))


def show_about(parent: QWidget, home: Path) -> None:
    text = tr(
        "bowlingqt {version}\n\nA scorebook for ten-pin bowling, under the MIT licence.\n"
        "It uses Qt and PySide6 under the LGPL, version 3.\n\nYour games are kept in\n{home}"
    )
    box = message_box(parent, text.format(version=__version__, home=home))
    box.setWindowTitle(tr("About bowlingqt"))
    box.setIconPixmap(parent.windowIcon().pixmap(64))
    box.open()
