"""Says why the window cannot open, before Qt is imported.

Qt aborts, with one misleading message, for a missing display and for any missing library.
This runs at every start, so it imports next to nothing. The set-up scripts load it by itself.
"""

import os
import socket
import sys
from collections.abc import Iterable

# The system libraries that Qt links to on Linux, each with its package on Debian and Ubuntu.
ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libstdc++.so.6": "libstdc++6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
}
BY_PLATFORM = {
    "xcb": {
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxcb-cursor.so.0": "libxcb-cursor0",
        "libxcb-icccm.so.4": "libxcb-icccm4",
        "libxcb-image.so.0": "libxcb-image0",
        "libxcb-keysyms.so.1": "libxcb-keysyms1",
        "libxcb-randr.so.0": "libxcb-randr0",
        "libxcb-render-util.so.0": "libxcb-render-util0",
        "libxcb-render.so.0": "libxcb-render0",
        "libxcb-shape.so.0": "libxcb-shape0",
        "libxcb-shm.so.0": "libxcb-shm0",
        "libxcb-sync.so.1": "libxcb-sync1",
        "libxcb-util.so.1": "libxcb-util1",
        "libxcb-xfixes.so.0": "libxcb-xfixes0",
        "libxcb-xkb.so.1": "libxcb-xkb1",
        "libxcb.so.1": "libxcb1",
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    },
    "wayland": {
        "libwayland-client.so.0": "libwayland-client0",
        "libwayland-cursor.so.0": "libwayland-cursor0",
    },
}
LIBRARIES = ALWAYS | BY_PLATFORM["xcb"] | BY_PLATFORM["wayland"]

_X11_FIRST_PORT = 6000


def obstacle() -> str | None:
    """What keeps the window from opening and what to do about it, or None if nothing does."""
    if sys.platform != "linux":
        return None  # Windows and macOS always have a display, and Qt brings all that it needs.
    platforms = _platforms()
    absences = [_absence(platform) for platform in platforms]
    usable = [name for name, absence in zip(platforms, absences, strict=True) if not absence]
    if not usable:
        return (
            f"The window cannot open: {', and '.join(filter(None, absences))}.\n"
            "Start bowlingqt on a desktop, or over `ssh -X`. "
            "The commands in `bowlingqt --help` need no display."
        )
    lacking = [missing(ALWAYS | BY_PLATFORM.get(platform, {})) for platform in usable]
    # A Qt that the system installed has its own needs, and the system has met them.
    if all(lacking) and _wheel_platforms() is not None:
        return advice(lacking[0])
    return None


def missing(libraries: Iterable[str]) -> list[str]:
    """Those of the libraries that this system lacks."""
    folders = [
        f"/usr/lib/{getattr(sys.implementation, '_multiarch', '')}",
        "/usr/lib64",
        "/usr/lib",
        getattr(sys, "_MEIPASS", "/lib"),  # A native build carries some of them.
    ]
    return [
        library
        for library in libraries
        if not any(os.access(f"{folder}/{library}", os.R_OK) for folder in folders)
        and not _loads(library)
    ]


def packages(libraries: Iterable[str]) -> list[str]:
    return sorted({LIBRARIES[library] for library in libraries})


def apt_command(names: Iterable[str]) -> str:
    return f"sudo apt-get update && sudo apt-get install {' '.join(names)}"


def has_apt() -> bool:
    return os.access("/usr/bin/apt-get", os.X_OK)


def advice(libraries: list[str]) -> str:
    """Names missing libraries, and says how to get them."""
    remedy = (
        f"Install them with:\n\n    {apt_command(packages(libraries))}"
        if has_apt()
        else "Install them with your system's package manager."
    )
    return f"The window needs system libraries that are missing: {', '.join(libraries)}.\n{remedy}"


def _platforms() -> list[str]:
    """The platform plugins that Qt will try, in order."""
    chosen = os.environ.get("QT_QPA_PLATFORM", "").lower()
    if names := [entry.partition(":")[0] for entry in chosen.split(";") if entry]:
        return ["wayland" if name.startswith("wayland") else name for name in names]
    if "WAYLAND_DISPLAY" in os.environ or os.environ.get("XDG_SESSION_TYPE") == "wayland":
        return ["wayland", "xcb"]
    return ["xcb"]


def _absence(platform: str) -> str | None:
    """Why a platform has nowhere to draw, if that is so."""
    if platform == "xcb":
        if not (display := os.environ.get("DISPLAY")):
            return "there is no display (DISPLAY is not set)"
        return None if _x11_answers(display) else f"no display answers at DISPLAY={display}"
    if platform == "wayland":
        name = os.environ.get("WAYLAND_DISPLAY", "wayland-0")
        path = name if name.startswith("/") else f"{os.environ.get('XDG_RUNTIME_DIR')}/{name}"
        if "WAYLAND_SOCKET" in os.environ or _answers(path):
            return None
        return f"no display answers at WAYLAND_DISPLAY={name}"
    if platform == "offscreen" or "QT_QPA_PLATFORM_PLUGIN_PATH" in os.environ:
        return None
    known = _wheel_platforms()
    if known is None or platform in known:
        return None
    return f"QT_QPA_PLATFORM names {platform}, which is not one of {', '.join(known)}"


def _x11_answers(display: str) -> bool:
    """Tries the addresses that Xlib would, for `[protocol/][host]:number[.screen]`."""
    if display.startswith(("/", "unix:/")):
        return True  # A socket by its path, which only some systems understand: Qt may try.
    place, colon, screen = display.rpartition(":")
    number = screen.partition(".")[0]
    if not (colon and number.isascii() and number.isdigit() and len(number) < 10):
        return False
    protocol, _, host = place.rpartition("/")
    port = _X11_FIRST_PORT + int(number)
    if host not in ("", "unix") and protocol != "unix":
        return _answers_on_network(host.strip("[]"), port)
    path = f"/tmp/.X11-unix/X{int(number)}"
    if _answers(f"\0{path}") or _answers(path):
        return True
    return not place and _answers_on_network("localhost", port)


def _answers(path: str) -> bool:
    probe = socket.socket(socket.AF_UNIX)
    probe.setblocking(False)
    try:
        probe.connect(path)
    except OSError as error:
        return isinstance(error, BlockingIOError)  # There, but busy.
    finally:
        probe.close()
    return True


def _answers_on_network(host: str, port: int) -> bool:
    if port > 0xFFFF:
        return False
    try:
        socket.create_connection((host, port), timeout=5).close()
    except (OSError, UnicodeError):
        return False
    return True


def _loads(library: str) -> bool:
    """Asks the system's loader, which is slow, but knows every folder."""
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _wheel_platforms() -> list[str] | None:
    """The platform plugins that came with PySide6, or None if it uses the system's Qt."""
    from importlib.util import find_spec
    from pathlib import Path

    spec = find_spec("PySide6")
    if spec is None or spec.origin is None:
        return None
    plugins = (Path(spec.origin).parent / "Qt" / "plugins" / "platforms").glob("libq*.so")
    return sorted(plugin.stem.removeprefix("libq") for plugin in plugins) or None
