"""One window a book: a second start leaves a note for the first, which comes forward."""

import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal


class SingleInstance(QObject):
    notified = Signal(str)
    """With the file that the second start was given, if any."""

    def __init__(self, home: Path) -> None:
        super().__init__()
        self._folder = home / "window"
        self._lock = QLockFile(str(self._folder / "lock"))
        # A file left by a power cut names no process, so only its age can make it stale.
        # That of a running window is safe: Qt removes none that the system still holds locked.
        self._lock.setStaleLockTime(100)

    def claim(self) -> bool:
        """False if another window has the book. Where nothing can be written, none has."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        if not self._lock.tryLock(0):
            held = self._lock.error() == QLockFile.LockError.LockFailedError
            return not (held and os.access(self._folder, os.W_OK))
        self._take_notes()  # Those left for a window that never read them.
        watcher = QFileSystemWatcher([str(self._folder)], self)
        watcher.directoryChanged.connect(self._answer)
        return True

    def renew(self) -> None:
        """The lock goes with its folder, and then a second window would fight this one."""
        if not os.path.lexists(self._lock.fileName()):
            self._lock.unlock()
            self.claim()

    def notify(self, file: str | None) -> None:
        draft = self._folder / f"{os.getpid()}.draft"
        with suppress(OSError):
            draft.write_bytes(os.fsencode(Path(file).absolute()) if file else b"")
            draft.replace(draft.with_suffix(".knock"))

    def release(self) -> None:
        self._lock.unlock()

    def _answer(self) -> None:
        for file in self._take_notes():
            self.notified.emit(file)

    def _take_notes(self) -> list[str]:
        files = []
        for note in self._folder.glob("*.knock"):
            with suppress(OSError):
                files.append(os.fsdecode(note.read_bytes()))
                note.unlink()
        return files
