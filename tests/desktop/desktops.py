"""A real desktop on a virtual screen: X11 under openbox, or Wayland under Weston."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.desktop.x_server import XServer, eventually

LAPTOP = (1366, 728)
"""A small screen, less its task bar."""
_WESTON = """
[shell]
panel-position=none
locking=false
startup-animation=none
close-animation=none
[input-method]
path=
"""


def require(*tools):
    if sys.platform != "linux":
        pytest.skip("for Linux only")
    if absent := [tool for tool in tools if not shutil.which(tool)]:
        # CI installs them, and must not pass by skipping.
        (pytest.fail if "CI" in os.environ else pytest.skip)(f"not installed: {absent}")


class Desktop(XServer):
    wayland = False

    def __init__(self, manager, displays=1):
        require("Xvfb", "xdotool", manager)
        super().__init__(size=(LAPTOP[0] * displays, LAPTOP[1]))
        self.wayland, self.displays = manager == "weston", displays

    def __enter__(self):
        super().__enter__()
        # Not under pytest's folder, whose path is too long for a socket.
        self.folder = Path(tempfile.mkdtemp())
        # The user's own home, settings, session bus and screen reader stay out of it.
        own = ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
        self.environment |= dict.fromkeys(own, str(self.folder)) | {"LANG": "C.UTF-8"}
        for name in ("DBUS_SESSION_BUS_ADDRESS", "SESSION_MANAGER", "XDG_CURRENT_DESKTOP"):
            self.environment.pop(name, None)
        try:
            self._start_weston() if self.wayland else self._start_openbox()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        super().__exit__()
        shutil.rmtree(self.folder, ignore_errors=True)

    def launch(self, *command, **options):
        self.programs.append(process := self._spawn(command, **options))
        return process

    def align_pointer(self):
        """Weston follows X's pointer by steps, and may miss one as it starts. Corners stop both."""
        corner = [str(each - 1) for each in LAPTOP]
        self.output("xdotool", "mousemove", *corner, "mousemove", "0", "0")

    def _start_openbox(self):
        ready = self.folder / "ready"
        self.launch(
            "openbox",
            "--startup",
            f"touch {ready}",
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        assert eventually(ready.exists), "openbox did not start"

    def _start_weston(self):
        (self.folder / "weston.ini").write_text(_WESTON)
        self.launch(
            *("weston", "--backend=x11-backend.so", "--use-pixman", "--socket=wayland"),
            *(f"--width={LAPTOP[0]}", f"--height={LAPTOP[1]}", f"--output-count={self.displays}"),
            *("--idle-time=0", f"--log={self.folder / 'weston.log'}"),
            stderr=subprocess.DEVNULL,
        )
        search = ("xdotool", "search", "--onlyvisible", "--class", "weston")
        assert eventually(lambda: len(self.output(*search).split()) == self.displays), "no Weston"
        assert eventually((self.folder / "wayland").exists), "Weston did not start"
        outputs = sorted(self.output(*search).split())
        for number, window in enumerate(outputs):
            self.output("xdotool", "windowmove", window, str(number * LAPTOP[0]), "0")
        self.output("xdotool", "windowfocus", "--sync", outputs[0], "mousemove", "600", "300")
        self.environment |= {"WAYLAND_DISPLAY": "wayland", "QT_QPA_PLATFORM": "wayland"}
