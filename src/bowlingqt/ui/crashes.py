"""Logs an unexpected exception, and the trace of a hard crash, and tells the user of each."""

import datetime
import faulthandler
import os
import sys
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import TextIO

from PySide6.QtCore import QObject, Qt, Signal

from bowlingqt import __version__
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr

_LOG_BYTES = 500_000
# How faulthandler begins. On Windows it also logs exceptions that the program survives.
_SIGNS_OF_A_CRASH = (b"Fatal Python error", b"Windows fatal exception")


class CrashLog(QObject):
    """Left alone, an exception in a slot only prints, and a crash leaves nothing."""

    failed = Signal(str)
    """With what to tell the user."""
    _caught = Signal(str)

    def __init__(self, home: Path) -> None:
        super().__init__()
        self._path = home / "bowlingqt.log"
        self._running = home / "window" / "running"
        """There until a clean end, with the log's length at the start."""
        self._log: TextIO | None = None
        # Queued, because the exception may come from a thread or from the middle of a paint.
        self._caught.connect(self.failed, Qt.ConnectionType.QueuedConnection)

    def start(self) -> None:
        sys.excepthook = self._catch
        crashed = self._last_run_crashed()
        with suppress(OSError):
            self._running.parent.mkdir(parents=True, exist_ok=True)
            # The trace that the user is about to be told of stays where it is.
            if not crashed and self._path.exists() and self._path.stat().st_size > _LOG_BYTES:
                self._path.replace(f"{self._path}.1")
            self._log = self._path.open("a", encoding="utf-8", errors="replace")
            faulthandler.enable(self._log)
            self._running.write_text(str(self._log.tell()))
        if crashed:
            self._write("was started after the crash above\n")
            text = tr("bowlingqt crashed the last time. Every ball that was saved is here.")
            self._caught.emit(words.sentences(text, self._details()))

    def stop(self) -> None:
        with suppress(OSError):
            self._running.unlink()

    def _last_run_crashed(self) -> bool:
        """Being killed, or losing power, leaves no trace and is no crash."""
        with suppress(OSError, ValueError), self._path.open("rb") as log:
            log.seek(int(self._running.read_text()))
            since = log.read()
            return any(sign in since for sign in _SIGNS_OF_A_CRASH)
        return False

    def _catch(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        from traceback import format_exception  # Most runs never need it.

        sys.__excepthook__(kind, error, trace)
        logged = self._write("failed\n" + "".join(format_exception(error)))
        text = tr(
            "Something went wrong: {kind}: {error}. The sheet is still here.",
            kind=kind.__name__,
            error=error,
        )
        self._caught.emit(words.sentences(text, self._details() if logged else ""))

    def _write(self, text: str) -> bool:
        with suppress(OSError):
            # An exception in a paint would otherwise fill the disk.
            if self._log and os.fstat(self._log.fileno()).st_size < 4 * _LOG_BYTES:
                now = datetime.datetime.now().isoformat(" ", "seconds")
                self._log.write(f"{now} bowlingqt {__version__} {text}")
                self._log.flush()
                return True
        return False

    def _details(self) -> str:
        return tr("The details are in {path}", path=self._path)
