import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from bowlingqt.ui import preflight
from bowlingqt.ui.preflight import obstacle

linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch):
    """No display, and no library needed but those that a test adds."""
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("XDG_SESSION_TYPE", raising=False)
    monkeypatch.setattr(preflight, "BY_PLATFORM", {"xcb": {}, "wayland": {}})


@pytest.fixture
def port():
    """A port of our own, where nobody listens yet."""
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        yield server


@pytest.fixture
def number(port):
    """The number of the display that belongs to that port."""
    return port.getsockname()[1] - 6000


@pytest.fixture
def x11(number, monkeypatch):
    with socket.socket(socket.AF_UNIX) as server:
        server.bind(f"\0/tmp/.X11-unix/X{number}")
        server.listen()
        monkeypatch.setenv("DISPLAY", f":{number}")
        yield server


@pytest.fixture
def wayland(monkeypatch):
    # A socket's path must be short, which tmp_path is not.
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as server:
        server.bind(f"{folder}/wayland-7")
        server.listen()
        monkeypatch.setenv("XDG_RUNTIME_DIR", folder)
        monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-7")
        yield server


@pytest.fixture
def need(monkeypatch):
    """Adds a library that no system has to a table of needs."""

    def add(table):
        monkeypatch.setitem(table, "libgutter.so.1", "libgutter1")
        monkeypatch.setitem(preflight.LIBRARIES, "libgutter.so.1", "libgutter1")

    return add


def test_it_imports_no_qt():
    code = (
        "import sys; from bowlingqt.ui.preflight import obstacle; obstacle();"
        "sys.exit('PySide6' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_windows_and_macos_need_nothing(system, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    assert obstacle() is None


@linux
class TestDisplay:
    def test_none_is_set(self):
        assert "DISPLAY is not set" in obstacle()

    @pytest.mark.parametrize("form", [":{}", ":{}.0", "unix:{}", "unix/:{}"])
    def test_a_local_one_answers_until_it_closes(self, form, x11, number, monkeypatch):
        monkeypatch.setenv("DISPLAY", form.format(number))
        assert obstacle() is None
        x11.close()
        assert f"no display answers at DISPLAY={form.format(number)}." in obstacle()

    @pytest.mark.parametrize("form", [":{}", "127.0.0.1:{}.0", "tcp/127.0.0.1:{}"])
    def test_a_forwarded_one_answers_once_it_listens(self, form, port, number, monkeypatch):
        monkeypatch.setenv("DISPLAY", form.format(number))
        assert "no display answers" in obstacle()
        port.listen()
        assert obstacle() is None

    @pytest.mark.parametrize("display", ["0", ":", ":x", ":²", ":" + "9" * 5000])
    def test_nonsense(self, display, monkeypatch):
        monkeypatch.setenv("DISPLAY", display)
        assert "no display answers" in obstacle()

    def test_wayland_alone_will_do(self, wayland):
        assert obstacle() is None
        wayland.close()
        assert "WAYLAND_DISPLAY=wayland-7, and there is no display" in obstacle()

    def test_x11_stands_in_for_wayland_unless_that_was_asked_for(self, wayland, x11, monkeypatch):
        wayland.close()
        assert obstacle() is None
        monkeypatch.setenv("QT_QPA_PLATFORM", "wayland")
        assert "WAYLAND_DISPLAY" in obstacle()

    @pytest.mark.parametrize("platform", ["offscreen", "minimal", "xcb;offscreen", "Offscreen:a=b"])
    def test_some_platforms_need_none(self, platform, monkeypatch):
        monkeypatch.setenv("QT_QPA_PLATFORM", platform)
        assert obstacle() is None

    def test_an_unknown_platform(self, monkeypatch):
        monkeypatch.setenv("QT_QPA_PLATFORM", "cocoa")
        assert "QT_QPA_PLATFORM names cocoa" in obstacle()


@linux
class TestLibraries:
    def test_a_missing_one_is_named_with_its_command(self, x11, need):
        need(preflight.BY_PLATFORM["xcb"])
        assert "missing: libgutter.so.1." in obstacle()
        assert obstacle().endswith("sudo apt-get install libgutter1") == preflight.has_apt()

    def test_offscreen_needs_only_the_common_ones(self, need, monkeypatch):
        monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
        need(preflight.BY_PLATFORM["xcb"])
        assert obstacle() is None
        need(preflight.ALWAYS)
        assert "libgutter.so.1" in obstacle()

    def test_one_whole_platform_is_enough(self, wayland, x11, need):
        need(preflight.BY_PLATFORM["xcb"])
        assert obstacle() is None

    def test_one_that_a_native_build_carries_counts(self, x11, need, tmp_path, monkeypatch):
        need(preflight.ALWAYS)
        (tmp_path / "libgutter.so.1").touch()
        monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
        assert obstacle() is None

    def test_the_list_has_all_that_qt_links_to(self):
        import PySide6

        qt = Path(PySide6.__file__).parent / "Qt"
        files = [qt / "plugins" / "platforms" / "libqxcb.so"] + [
            qt / "lib" / f"libQt6{name}.so.6"
            for name in ("Core", "Gui", "Widgets", "DBus", "XcbQpa", "WaylandClient")
        ]
        try:
            headers = subprocess.run(["objdump", "-p", *files], capture_output=True, text=True)
        except FileNotFoundError:
            pytest.skip("objdump is not installed")
        linked = {line.split()[1] for line in headers.stdout.splitlines() if "NEEDED" in line}
        given = ("libQt6", "libicu", "ld-", "libc.", "libm.", "libdl.", "libpthread.", "libgcc_s.")
        assert {name for name in linked if not name.startswith(given)} == set(preflight.LIBRARIES)
