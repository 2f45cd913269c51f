"""The window's shell: tabs over pages, notices, the bottom toolbar and the status line."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QMainWindow,
    QStatusBar,
    QTabBar,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from bowlingqt.system_errors import reason_of
from bowlingqt.ui.views.common import styles
from bowlingqt.ui.views.common.handed_over import has_files_or_picture, local_files
from bowlingqt.ui.views.common.lifetime import discard
from bowlingqt.ui.views.common.notices import Notices
from bowlingqt.ui.views.common.theme import theme_of
from bowlingqt.ui.views.window.menu_bar import MenuBar
from bowlingqt.ui.wording.translation import tr

MARGIN = 16


class _Centre(QWidget):
    """Where the screen is too low for it, it is squeezed, so that the toolbar stays in sight."""

    def __init__(self, bars: list[QWidget]) -> None:
        super().__init__()
        self._bars = bars

    def minimumSizeHint(self) -> QSize:
        window = self.window()
        bars = sum(bar.sizeHint().height() for bar in self._bars if not bar.isHidden())
        edges = window.frameGeometry().size() - window.size()
        room = self.screen().availableSize() - edges - QSize(0, bars)
        return super().minimumSizeHint().boundedTo(room)


class MainWindow(QMainWindow):
    page_shown = Signal(str)
    page_focused = Signal(str)
    files_dropped = Signal(list)
    picture_dropped = Signal(object)
    """With a QImage. Pasting counts as dropping."""
    closing = Signal(QCloseEvent)
    """Ignore the event to stay open."""
    reopening = Signal()
    """Asks to be closed and made anew, since its texts are set only once."""

    def __init__(self) -> None:
        # Else the widgets round one with a style sheet keep their old colours in a new palette.
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
        super().__init__()
        self.setWindowTitle("bowlingqt")
        self.setAcceptDrops(True)
        # The only context menu would hide the toolbar, and Reset with it.
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        # A notice or a caption can make the window grow by itself, and off the screen.
        self._grown = QTimer(self, singleShot=True, interval=0)
        self._grown.timeout.connect(lambda: self._fit(self.height(), may_move=True))
        self._makers: dict[str, Callable[[], QWidget]] = {}
        self._pages: dict[str, QWidget] = {}
        self._tabs = QTabBar(drawBase=False, expanding=False)
        self._tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._tabs.currentChanged.connect(self._show_tab)
        self.notices = Notices()
        self.toolbar = QToolBar(tr("Toolbar"), movable=False)
        self.setMenuBar(menus := MenuBar())
        menus.stranded.connect(self._focus_page)
        self.setStatusBar(QStatusBar(sizeGripEnabled=False))
        self._centre = _Centre([self.menuBar(), self.toolbar, self.statusBar()])
        self.setCentralWidget(self._centre)
        self._column = QVBoxLayout(self._centre)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(self._tabs)
        self._column.addLayout(self.notices)
        self.toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.addToolBar(Qt.ToolBarArea.BottomToolBarArea, self.toolbar)
        self.saved = QLabel()
        self.statusBar().setContentsMargins(MARGIN - 6, 0, MARGIN - 6, 0)
        self.statusBar().addPermanentWidget(self.saved)
        self._restyle()

    @property
    def page(self) -> str:
        return list(self._makers)[self._tabs.currentIndex()]

    @property
    def page_widget(self) -> QWidget:
        return self._pages[self.page]

    def add_page(self, key: str, title: str, make: Callable[[], QWidget]) -> None:
        """Add a tab. Its page is made when first shown, so that it costs nothing at the start."""
        self._makers[key] = make
        self._tabs.addTab(title)

    def remove_page(self, key: str) -> None:
        if key not in self._makers:
            return
        index = list(self._makers).index(key)
        if self.page == key:
            self._tabs.setCurrentIndex(0)
        del self._makers[key]
        self._tabs.removeTab(index)
        if page := self._pages.pop(key, None):
            page.close()
            self._column.removeWidget(page)
            discard(page)

    def show_page(self, key: str) -> None:
        self._tabs.setCurrentIndex(list(self._makers).index(key))

    def say(self, text: str) -> None:
        self.statusBar().showMessage(text)

    def say_saved(self, path: Path) -> None:
        self.say(tr("Saved {path}", path=path))

    def warn(self, text: str) -> None:
        """Say why something that the user asked for was not done."""
        # Not needed for the first paint.
        from bowlingqt.ui.views.common.message_box import message_box

        message_box(QApplication.activeModalWidget() or self, text).open()

    def warn_unwritten(self, path: Path, error: OSError) -> None:
        reason = reason_of(error)
        self.warn(tr("{path} could not be written: {reason}.", path=path, reason=reason))

    def make_room(self, may_move: bool = True) -> None:
        """Grow to the height that the page would like, and stay on the screen."""
        page = self.page_widget
        self._centre.updateGeometry()  # Its room depends on whether the toolbar is shown.
        for layout in (page.layout(), self._column, self.layout()):
            if layout and self.isVisible():
                layout.activate()
        self._fit(self.height() + max(0, page.sizeHint().height() - page.height()), may_move)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.PaletteChange:
            self._restyle()
        # A menu under the mouse would wipe the status line with its empty tip.
        return kind == QEvent.Type.StatusTip or super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not event.spontaneous() and self.height() == self.minimumHeight():
            self._grown.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if has_files_or_picture(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self._take(event.mimeData())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste()
        else:
            super().keyPressEvent(event)

    def paste(self) -> None:
        """Files and pictures, on any page."""
        if (data := QApplication.clipboard().mimeData()) and has_files_or_picture(data):
            self._take(data)

    def _take(self, data: QMimeData) -> None:
        if files := local_files(data):
            self.files_dropped.emit(files)
        else:
            self.picture_dropped.emit(data.imageData())

    def _fit(self, wanted: int, may_move: bool) -> None:
        if not self.isVisible() or self.isMaximized() or self.isFullScreen():
            return
        room, frame = self.screen().availableGeometry(), self.frameGeometry()
        edges = frame.height() - self.height()
        most = room.bottom() + 1 - (room.top() if may_move else frame.top()) - edges
        height = max(min(wanted, most), self.minimumHeight())
        top = max(room.top(), room.bottom() + 1 - height - edges)
        if may_move and top < frame.top():
            self.move(frame.left(), top)
        self.resize(self.width(), height)
        self._grown.stop()

    def _show_tab(self) -> None:
        key = self.page
        if key not in self._pages:
            self._pages[key] = self._makers[key]()
            self._column.addWidget(self._pages[key], 1)
        # Hidden, not stacked: a stack would make every page as large as the largest.
        for other in self._pages.keys() - {key}:
            self._pages[other].hide()
        self.say("")
        self._pages[key].show()
        self.page_shown.emit(key)
        self._focus_page()
        # The tabs must stay under the pointer.
        self.make_room(may_move=False)

    def _focus_page(self) -> None:
        self.page_widget.setFocus()
        self.page_focused.emit(self.page)

    def _restyle(self) -> None:
        theme = theme_of(self)
        self._tabs.setStyleSheet(styles.tabs(theme, MARGIN))
        self.toolbar.setStyleSheet(styles.toolbar(theme, MARGIN))
        self.statusBar().setStyleSheet(styles.status_bar(theme))
