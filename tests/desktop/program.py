"""The program as a process on a desktop, worked with real keys and clicks."""

import json
import re
import socket
import sys
import time
from pathlib import Path
from types import SimpleNamespace

from bowlingqt.domain.game.notation import game_marks
from bowlingqt.storage import reading
from bowlingqt.storage.book import reading_book
from bowlingqt.storage.selection import KEPT, Selection
from tests.desktop.x_server import eventually
from tests.support import ROOT

_NAMES = {"/": "slash", "-": "minus", " ": "space", ".": "period", "_": "underscore"}


class Program:
    """A `command`, such as the native executable, is seen only from outside."""

    def __init__(self, desktop, *command, **variables):
        self.desktop, self.command = desktop, [str(word) for word in command]
        desktop.environment |= variables
        self.home = Path(desktop.environment["BOWLINGQT_HOME"])
        self.errors = desktop.folder / "errors.txt"
        self.start()

    def start(self):
        self._offset, self._last_key = None, (None, 0)
        with self.errors.open("a") as errors:
            self.process = self._launch(errors)
        self.wait_for_dialog(False)

    def type(self, keys):
        """Characters, and xdotool's names for keys, as in <Return> or <ctrl+b>."""
        command = []
        for key in re.findall(r"<[^>]+>|.", keys):
            name = _NAMES.get(key, key.strip("<>"))
            # Any sooner, and the same key again is taken for one held down.
            if name.lower() == self._last_key[0] and (command or time.time() < self._last_key[1]):
                command += ["sleep", "0.06"]
            command += ["key", "--delay", "8", name]
            self._last_key = (name.lower(), time.time() + 0.1)
        self.desktop.output("xdotool", *command)
        return self

    def wait_for_dialog(self, there=True):
        if self.desktop.wayland:
            time.sleep(1.5)  # Nobody outside can see Wayland's windows.
            return self

        def ready():
            title = self.desktop.output("xdotool", "getactivewindow", "getwindowname")
            self.assert_running()
            return title and (title != "bowlingqt") == there

        assert eventually(ready)
        time.sleep(0.1)  # Qt hears of it a moment later.
        return self

    def records(self):
        with reading_book(self.home) as db:
            return list(reading.records(db, Selection().where(KEPT)))

    def book(self):
        return [(line.name, game_marks(line.game)) for _, _, line in self.records()]

    def assert_book(self, expected):
        eventually(lambda: self.book() == expected, 10)
        assert self.book() == expected

    def assert_running(self):
        assert self.process.poll() is None, f"it ended: {self.process.returncode}\n{self.output()}"

    def output(self):
        """All warnings, tracebacks and logged errors."""
        log = self.home / "bowlingqt.log"
        return self.errors.read_text() + (log.read_text() if log.exists() else "")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def quit(self):
        self.assert_running()
        self.desktop.output("xdotool", "key", "ctrl+q")
        status = self.process.wait(30)
        assert (status, self.output()) == (0, ""), f"status {status}\n{self.output()}"

    def _launch(self, errors):
        process = self.desktop.launch(*self.command, stderr=errors)
        if self.desktop.wayland:
            assert eventually((self.home / "book.sqlite").exists)
        return process


class ObservedProgram(Program):
    """From the source, and able to say what it shows."""

    def type(self, keys):
        """Returns once the keys have arrived."""
        return super().type(keys).settle()

    def click(self, name, button=1, must=True):
        across, down = self._find_offset()
        if name in (places := self.places()) or must:
            left, top, width, height = places[name]
            x, y = across + left + width // 2, down + top + height // 2
            self.desktop.output("xdotool", "mousemove", str(x), str(y), "click", str(button))
        return self.settle()

    def can_click(self, name):
        return name in self.places() and name not in self.state.greyed

    def settle(self):
        """Wait for all that has been sent, by sending a key behind it."""
        for _ in range(60):
            before = self.state.markers
            self.desktop.output("xdotool", "key", "--delay", "0", "F12")
            # It is lost if it meets a window that is just going or coming.
            if eventually(lambda before=before: self.state.markers > before, 0.5):
                return self
        raise TimeoutError(f"no window takes keys: {self.state}")

    def wait_until(self, holds):
        assert eventually(lambda: (state := self.state) and holds(state), 20), self.state
        return self

    def wait_for_dialog(self, there=True):
        if there:
            return self.wait_until(lambda state: state.modal and state.active == state.modal)
        return self.wait_until(lambda state: state.active and not state.modal)

    @property
    def state(self):
        answer = self._ask(b"s")
        return answer and SimpleNamespace(**answer)

    def places(self):
        return self._ask(b"p")

    def close(self):
        self._answers.close()
        self._line.close()

    def kill(self):
        super().kill()
        self.close()

    def _find_offset(self):
        if self.desktop.wayland and self._offset is None:
            # A window on Wayland does not know where it is, so it is put where we know.
            self.type("<super+shift+m>")
            assert eventually(lambda: self.places()["frame"][3] > 700)
            time.sleep(0.3)
            assert eventually(self._measure_offset), self.places()["pointer"]
        return self._offset or (0, 0)

    def _measure_offset(self):
        """Whether the pointer is seen where it is, but for the title bar and the border."""
        self.desktop.align_pointer()
        self.desktop.output("xdotool", "mousemove", "610", "310")
        seen = self.settle().places()["pointer"]
        self._offset = (610 - seen[0], 310 - seen[1])
        return all(0 <= each < 60 for each in self._offset)

    def _ask(self, question):
        try:
            self._line.sendall(question)
            answer = self._answers.readline()
        except ConnectionError:
            answer = b""
        if not answer:
            self.process.wait(10)
            self.assert_running()
        return json.loads(answer)

    def _launch(self, errors):
        self._line, theirs = socket.socketpair()
        self._line.settimeout(60)
        self._answers = self._line.makefile("rb")
        with theirs:
            command = [sys.executable, "-m", "tests.desktop.observed", str(theirs.fileno())]
            options = {"cwd": ROOT, "stderr": errors, "pass_fds": [theirs.fileno()]}
            return self.desktop.launch(*command, *self.command, **options)
