"""What goes into the native build, and what stays out."""

import importlib.util
import re
import subprocess
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

from bundle import photo_parts
from bundle.project import SOURCE
from system import ROOT, preflight

QT_LIBRARIES = {
    *("Core", "Gui", "Widgets", "PrintSupport"),
    *("DBus", "Svg", "WaylandClient", "XcbQpa"),  # for the plugins, and screen readers on Linux
    *("OpenGL", "OpenGLWidgets"),  # pyqtgraph imports them, though it draws without them
}
QT_PLUGINS = re.compile(
    r"""platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)
    | platforminputcontexts/lib(compose|ibus)
    | (platformthemes|printsupport|styles|iconengines)/
    | imageformats/(lib)?q(svg|jpeg)  # The review of a photo is handed its pictures as JPEG.
    | wayland-decoration-client/
    | wayland-graphics-integration-client/libqt-plugin-wayland-egl
    | wayland-shell-integration/libxdg-shell""",
    re.VERBOSE,
)
UNUSED_FILES = re.compile(
    r"""PySide6/(Qt/)?translations/ | opengl32sw\.dll | pyqtgraph/(colors/maps|icons/peegee)/
    | \.pyi$
    | api-ms-win- | ucrtbase\.dll  # part of Windows since version 10
    | """
    + photo_parts.UNUSED_FILES,
    re.VERBOSE,
)
UNUSED_MODULES = [
    *(f"PySide6.Qt{name}" for name in ("DBus", "Network", "Svg", "Test", "UiTools")),
    *(f"numpy.{name}" for name in ("distutils", "f2py", "testing")),
    *(f"pyqtgraph.{name}" for name in ("examples", "flowchart", "jupyter", "opengl")),
    *("curses", "readline", "setuptools", "ssl", "tkinter", "unittest"),
    # Optional imports of the libraries, which the tools for development happen to satisfy.
    *("hypothesis", "mypy", "packaging", "pygments", "pytest", "rich"),
    # hashlib works without OpenSSL wherever Python has digests of its own.
    *(["_hashlib"] if importlib.util.find_spec("_md5") else []),
    *photo_parts.UNUSED_MODULES,
]
# Libraries under the GPL that a Python, or another wheel for pictures, may bring along.
UNDER_THE_GPL = re.compile(r"x26[45]|readline|gdbm|mupdf|poppler|pillow_heif", re.IGNORECASE)
# Many desktops lack these small helpers. The other system libraries must be the desktop's own,
# to match its graphics drivers, keyboard tables and font settings.
CARRIED = re.compile(r"libxcb-(cursor|icccm|image|keysyms|render-util|util)\.")


def modules() -> list[str]:
    """Every module of ours, since some are imported by name."""
    paths = (path.relative_to(SOURCE.parent).with_suffix("") for path in SOURCE.rglob("*.py"))
    return [".".join(path.parts) for path in paths if not path.name.startswith("__")]


def data() -> list[tuple[str, str]]:
    """The assets, the models and the manual, as (source, folder in the build)."""
    manual = [*(ROOT / "docs").glob("*.md"), *(ROOT / "docs" / "pictures").glob("*")]
    return [(str(SOURCE / "assets"), "bowlingqt/assets"), *photo_parts.models()] + [
        (str(path), str("bowlingqt/assets/manual" / path.parent.relative_to(ROOT / "docs")))
        for path in manual
    ]


def check_source() -> None:
    """Stops the build if our code uses something that would be left out."""
    for path in SOURCE.rglob("*.py"):
        text = path.read_text("utf-8")
        imported = set(re.findall(r"^\s*(?:from|import) ([\w.]+)", text, re.MULTILINE))
        imported |= {f"numpy.{name}" for name in re.findall(r"\b(?:np|numpy)\.(\w+)", text)}
        for name in imported:
            unused = any(f"{name}.".startswith(f"{module}.") for module in UNUSED_MODULES)
            if unused or not _wanted(name.replace(".", "/")):
                sys.exit(f"{path} uses {name}, which {__file__} leaves out of the build.")


def trimmed(entries: list[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    """PyInstaller's (destination, source, kind) entries, less those that are not needed."""
    entries = [entry for entry in entries if _wanted(Path(entry[0]).as_posix())]
    if sys.platform == "linux":
        needed = {
            name for entry in entries if is_python(entry) for name, _ in get_imports(entry[1])
        }
        needed -= {*preflight.LIBRARIES, "libgcc_s.so.1"}
        entries = [
            entry
            for entry in entries
            if not is_system(entry) or entry[0] in needed or CARRIED.match(entry[0])
        ]
    # A link at the top of the folder goes when its target does.
    kept = {Path(entry[0]) for entry in entries}
    return [
        (name, source, kind)
        for name, source, kind in entries
        if kind != "SYMLINK" or Path(name).parent != Path() or Path(source) in kept
    ]


def check_libraries(entries: list[tuple[str, str, str]]) -> None:
    """PyInstaller only warns of a library that it cannot find, and the build then fails at home."""
    if sys.platform == "linux":
        present = {entry[0] for entry in entries}
        lacking = [
            name for name in preflight.LIBRARIES if CARRIED.match(name) and name not in present
        ]
        if lacking:
            sys.exit(preflight.advice(lacking))


def check_licences(entries: list[tuple[str, str, str]]) -> None:
    if found := [
        name for name, _, kind in entries if kind != "DATA" and UNDER_THE_GPL.search(name)
    ]:
        sys.exit(f"The build would hold code under the GPL: {', '.join(found)}")


def strip_python(entries: list[tuple[str, str, str]], folder: Path) -> None:
    """Drops Python's debugging symbols. Stripping everything would break numpy's libraries."""
    files = [folder / entry[0] for entry in entries if is_python(entry)]
    subprocess.run(["strip", "--strip-unneeded", *files], check=True)


def is_python(entry: tuple[str, str, str]) -> bool:
    """Whether this is the interpreter, or a compiled part of its standard library."""
    return entry[0].startswith("libpython") or "lib-dynload" in Path(entry[1]).parts


def is_system(entry: tuple[str, str, str]) -> bool:
    """Whether this is a library that came with neither Python nor a wheel."""
    from_wheel = {"site-packages", "dist-packages"} & set(Path(entry[1]).parts)
    return entry[2] == "BINARY" and not from_wheel and not is_python(entry)


def _wanted(destination: str) -> bool:
    if plugin := re.match(r"PySide6/(?:Qt/)?plugins/(.+)", destination):
        return bool(QT_PLUGINS.match(plugin[1]))
    if library := re.match(r"PySide6/(?:Qt/lib/)?(?:lib)?Qt6?([A-Z]\w+)", destination):
        return library[1] in QT_LIBRARIES
    if words := re.match(r"PySide6/(?:Qt/)?translations/qtbase_([a-z]+)", destination):
        ours = (SOURCE / "assets" / "translations").glob("bowlingqt_*.qm")
        return words[1] in {path.stem.split("_")[1] for path in ours}
    return not UNUSED_FILES.search(destination)
