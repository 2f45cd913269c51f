"""A virtual screen and keyboard for the real program. The proof on a clean Linux uses it too."""

import os
import subprocess
import time

TOOLS = {"Xvfb": "xvfb", "xdotool": "xdotool", "xclip": "xclip"}  # and their Debian packages

# Counts that clear a rack come back as spares, and a miss as a dash: the marks are not an echo.
KEYS = "825490xx5553639/91x"
MARKS = "8/ 54 9- X X 5/ 53 63 9/ 9/X"
SCORE = 149


def eventually(read, seconds=30):
    """The first true value that `read` gives in time, or else its last."""
    deadline = time.monotonic() + seconds
    while not (value := read()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return value


class XServer:
    """An X server, for a `with` block. Each command runs behind `prefix`, such as a chroot."""

    def __init__(self, prefix=(), environment=None, size=(1280, 800)):
        self.prefix, self.size = list(prefix), size
        self.environment = dict(os.environ if environment is None else environment)
        self.environment.pop("QT_QPA_PLATFORM", None)
        self.environment.pop("WAYLAND_DISPLAY", None)
        self.environment.pop("XDG_SESSION_TYPE", None)
        self.programs = []

    def __enter__(self):
        screen = "{}x{}x24".format(*self.size)
        options = ["-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
        self.server = self._spawn(
            ["Xvfb", *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        with self.server.stdout as announcement:
            number = announcement.readline().strip()
        assert number, "Xvfb did not start"
        self.environment["DISPLAY"] = f":{number}"
        return self

    def __exit__(self, *_):
        for program in reversed(self.programs):
            program.kill()
            program.wait()
        self.server.terminate()
        self.server.wait()

    def start(self, *command, **options):
        """Starts the program, and returns its process once its window has the keyboard."""
        program = self._spawn(command, **options)
        self.programs.append(program)
        eventually(lambda: program.poll() is not None or self._find("bowlingqt"), seconds=120)
        assert program.poll() is None, f"it ended with status {program.returncode}"
        self.focus("bowlingqt")
        return program

    def focus(self, title):
        """Gives the keyboard to a window or dialog, as a window manager would."""
        window = eventually(lambda: self._find(title))
        assert window, f"no window is called {title}"
        self.output("xdotool", "windowfocus", "--sync", window)
        time.sleep(0.3)  # Qt hears of it a moment later.

    def type(self, text):
        # Any faster, and the same key twice is taken for one held down.
        self.output("xdotool", "type", "--delay", "60", "--", text)

    def press(self, *keys):
        self.output("xdotool", "key", "--delay", "60", *keys)

    def line(self):
        """The line on the sheet, in marks."""
        self.press("ctrl+c")
        return eventually(lambda: self.output("xclip", "-out", "-selection", "clipboard"), 10)

    def output(self, *command):
        with self._spawn(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            return process.stdout.read().strip()

    def _find(self, title):
        return self.output("xdotool", "search", "--onlyvisible", "--name", title).partition("\n")[0]

    def _spawn(self, command, **options):
        return subprocess.Popen(
            [*self.prefix, *command], env=self.environment, encoding="utf-8", **options
        )
