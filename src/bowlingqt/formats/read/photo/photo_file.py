"""The one way in for a photo.

Decoders can crash, and the models take seconds and much memory. So all of that happens in a
process of its own, `photo_process`, and the caller loads none of it. The photo goes there through
a pipe, and so never touches the disk.
"""

import io
import pickle
import sys
import time
from contextlib import suppress
from importlib.util import find_spec
from queue import Empty, SimpleQueue
from subprocess import PIPE
from threading import Thread

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import TEN_PIN, Rules
from bowlingqt.formats.items import Progress
from bowlingqt.formats.read.child_process import child
from bowlingqt.formats.read.photo import photo_refusals as refusals
from bowlingqt.formats.read.photo.photo_kinds import READING_OPTION, is_photo
from bowlingqt.formats.read.photo.readings import Photo, PhotoLine
from bowlingqt.formats.read.unreadable import UnreadableError

STEPS = 1000
"""The total that progress is told."""

_LIBRARIES = ("PIL", "numpy", "onnxruntime", "pi_heif", "pypdfium2", "rapidocr")
_SECONDS_BETWEEN_CALLS = 0.05
_SECONDS_TO_HANG_UP = 1

Message = float | Photo | UnreadableError
"""From the child: the share that is done, any number of times, and then the outcome."""


def read_photo(data: bytes, rules: Rules = TEN_PIN, progress: Progress | None = None) -> Photo:
    """A photo with at least one line. Raises UnreadableError.

    `progress` is called many times a second, and may raise to stop the reading.
    """
    refusals.check_bytes(len(data))
    if not is_photo(data):
        raise UnreadableError(refusals.OTHER_KIND)
    if not has_extra():
        raise UnreadableError(refusals.missing_extra())
    messages: SimpleQueue[Message] = SimpleQueue()
    with child(["score", READING_OPTION, "--rules", rules.name], PIPE, PIPE) as process:
        talk = Thread(
            target=_talk, args=(process.stdin, process.stdout, data, messages), daemon=True
        )
        # The thread closes them. On Windows, closing a pipe waits for whoever is reading it.
        process.stdin = process.stdout = None
        talk.start()
        try:
            photo = _outcome(messages, progress)
        finally:
            process.kill()
            # What the child has started, such as its console, may keep the pipes open.
            talk.join(_SECONDS_TO_HANG_UP)
    pages = (
        page._replace(lines=tuple(_made_here(line, rules) for line in page.lines))
        for page in photo.pages
    )
    return photo._replace(pages=tuple(pages))


def has_extra() -> bool:
    """Whether the libraries are installed. None of them is loaded to find out."""
    try:
        return getattr(sys, "frozen", False) or all(map(find_spec, _LIBRARIES))
    except ImportError:
        return False


def _talk(source: io.FileIO, out: io.FileIO, data: bytes, messages: "SimpleQueue[Message]") -> None:
    """On a thread, since Windows can't wait on a pipe for a limited time."""
    with suppress(OSError), io.BufferedWriter(source) as writer:
        writer.write(data)
    with suppress(OSError, EOFError, pickle.UnpicklingError), io.BufferedReader(out) as reader:
        while True:
            messages.put(pickle.load(reader))
    messages.put(UnreadableError(refusals.STOPPED))


def _outcome(messages: "SimpleQueue[Message]", progress: Progress | None) -> Photo:
    share, heard = 0.0, time.monotonic()
    while time.monotonic() - heard < refusals.MOST_SECONDS_A_STEP:
        if progress:
            progress(round(share * STEPS), STEPS)
        try:
            message = messages.get(timeout=_SECONDS_BETWEEN_CALLS)
        except Empty:
            continue
        if isinstance(message, UnreadableError):
            raise message
        if isinstance(message, Photo):
            return message
        share, heard = max(share, message), time.monotonic()
    raise UnreadableError(refusals.STOPPED)


def _made_here(line: PhotoLine, rules: Rules) -> PhotoLine:
    """With this process's own rules and shared frames, in place of copies."""
    balls = (frame.balls for frame in line.game.frames)
    return line._replace(game=Game.of(rules=rules).with_balls(balls))
