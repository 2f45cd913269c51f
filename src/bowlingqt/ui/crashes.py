"""Logs and shows an unexpected exception. Left alone, one in a slot only prints."""

import sys
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from bowlingqt import __version__
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording.translation import tr

_LOG_BYTES = 500_000


class CrashGuard(QObject):
    _caught = Signal(str)

    def __init__(self, window: MainWindow, home: Path) -> None:
        super().__init__(window)
        self._notices, self._log = window.notices, home / "bowlingqt.log"
        # Queued, because the exception may come from a thread or from the middle of a paint.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self._catch

    def _catch(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        import logging.handlers

        sys.__excepthook__(kind, error, trace)
        text = tr("Something went wrong: {kind}: {error}. The sheet is still here.")
        text = text.format(kind=kind.__name__, error=error)
        with suppress(OSError):
            self._log.parent.mkdir(parents=True, exist_ok=True)
            log = logging.handlers.RotatingFileHandler(self._log, "a", _LOG_BYTES, 1, "utf-8")
            log.setFormatter(logging.Formatter(f"%(asctime)s bowlingqt {__version__} %(message)s"))
            log.emit(logging.makeLogRecord({"msg": "failed", "exc_info": (kind, error, trace)}))
            log.close()
            text += " " + tr("The details are in {path}", path=self._log)
        self._caught.emit(text)

    def _show(self, text: str) -> None:
        self._notices.tell("error", text, alert=True)
