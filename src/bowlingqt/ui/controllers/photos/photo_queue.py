"""Reads photos one after another, in the background."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QObject, QTimer, Signal
from PySide6.QtGui import QImage

from bowlingqt.domain.game.rules import Rules
from bowlingqt.formats.plain import printable
from bowlingqt.formats.read.any_file import opened
from bowlingqt.formats.read.photo.photo_file import read_photo
from bowlingqt.formats.read.photo.readings import Photo
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, translated

_QUICK_PNG = 90
"""Qt's "quality": the higher, the less a PNG is compressed."""


class PhotoSource(NamedTuple):
    name: str
    content: Callable[[], bytes]
    """Called in the background."""

    @staticmethod
    def of(given: Path | QImage) -> "PhotoSource":
        if isinstance(given, Path):
            return PhotoSource(printable(given.name), partial(_bytes_of_file, given))
        return PhotoSource(tr("Pasted picture"), partial(_bytes_of_image, given))


class PhotoQueue(QObject):
    progressed = Signal(str, int)
    """With the photo's name, and the percent that is done of all that were waiting."""
    drained = Signal()

    def __init__(self, parent: QObject, job_owner: QObject, rules: Rules) -> None:
        """The `job_owner` outlives the queue, and waits for its threads."""
        super().__init__(parent)
        self._owner, self._rules = job_owner, rules
        self.sources: list[PhotoSource] = []
        self.photos: list[Photo] = []
        """One for each of `sources`."""
        self.refusals: list[str] = []
        self._waiting: list[tuple[PhotoSource, int | None]] = []
        """Each with its place among `photos`, if it is being read again."""
        self._done = 0
        self._job: Job | None = None
        # Photos that are dropped together arrive one by one.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._next)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def add(self, source: PhotoSource) -> None:
        if not self.busy:
            self.refusals = []
        self._waiting.append((source, None))
        self._soon.start()

    def read_again(self, rules: Rules) -> None:
        new = [each for each in self._waiting if each[1] is None]
        self.cancel()
        self._rules = rules
        self._waiting = [(source, at) for at, source in enumerate(self.sources)]
        self._waiting += new
        self._soon.start()

    def stop(self) -> None:
        """What has been read stays."""
        self.cancel()
        self.drained.emit()

    def cancel(self) -> None:
        self._soon.stop()
        if self._job:
            self._job.cancel()
        self._job, self._waiting, self._done = None, [], 0

    def _next(self) -> None:
        if self._job:
            return
        if not self._waiting:
            self.stop()
            return
        work = partial(_read, self._waiting[0][0], self._rules)
        self._job = Job(self._owner, work, (UnreadableError,))
        self._job.reported.connect(self._report)
        self._job.done.connect(self._take)
        self._job.failed.connect(self._take)
        self._job.start()
        self._report(0)

    def _report(self, share: float) -> None:
        percent = 100 * (self._done + share) / (self._done + len(self._waiting))
        self.progressed.emit(self._waiting[0][0].name, round(percent))

    def _take(self, outcome: Photo | UnreadableError) -> None:
        source, at = self._waiting.pop(0)
        if isinstance(outcome, UnreadableError):
            self.refusals.append(words.labelled(source.name, translated(outcome)))
        elif at is None:
            self.sources.append(source)
            self.photos.append(outcome)
        else:
            self.photos[at] = outcome
        self._job, self._done = None, self._done + 1
        self._next()


def _read(source: PhotoSource, rules: Rules, job: Job) -> Photo:
    return read_photo(source.content(), rules, lambda done, steps: job.report(done / (steps or 1)))


def _bytes_of_file(path: Path) -> bytes:
    with opened(path) as file:
        return b"".join(file.chunks)


def _bytes_of_image(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG", _QUICK_PNG)  # type: ignore[call-overload]
    return bytes(buffer.data().data())
