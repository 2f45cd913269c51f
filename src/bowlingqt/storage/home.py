"""The one folder that holds all that the program stores."""

import os
import sys
from pathlib import Path

STORE_PYTHON = "PythonSoftwareFoundation."
"""How the package of each Python from the Microsoft Store begins its name."""


def home_folder() -> Path:
    if chosen := os.environ.get("BOWLINGQT_HOME"):
        return Path(chosen).expanduser().absolute()
    usual = _data_folder() / "bowlingqt"
    return _windows_home(usual) if sys.platform == "win32" else usual


def _data_folder() -> Path:
    # The folders that platformdirs gives. Its import would be a twentieth of the start.
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support"
    windows = sys.platform == "win32"
    folder = Path(os.environ.get("LOCALAPPDATA" if windows else "XDG_DATA_HOME", ""))
    usual = "AppData/Local" if windows else ".local/share"
    return folder if folder.is_absolute() else Path.home() / usual


def _windows_home(usual: Path) -> Path:
    """A folder that the Store's Python makes in AppData is private to it, and is deleted with it.

    So that Python makes ours outside AppData. Every form of the program follows to wherever a
    book already is, and where there are two, each keeps the one that it had.
    """
    outside = Path.home() / ".bowlingqt"
    package = _store_package()
    if package:
        # A second Python's book can't go where the first one's went.
        apart = outside.with_name(f".bowlingqt-{package.removeprefix(STORE_PYTHON)}")
        if private := _private_home(usual, f"{package}_"):
            return _moved(private, apart if os.path.lexists(outside) else outside)
        for folder in (apart, outside):
            if os.path.lexists(folder):
                return folder
    # Windows doesn't redirect within a folder that another program made.
    if _has_games(usual):
        return usual
    if os.path.lexists(outside):
        return outside
    if private := _private_home(usual, STORE_PYTHON):
        return _moved(private, outside)
    return outside if package else usual


def _store_package() -> str | None:
    """Such as "PythonSoftwareFoundation.Python.3.12", if this Python came from the Store."""
    folders = Path(sys.base_prefix).parts
    return next((name.split("_")[0] for name in folders if name.startswith(STORE_PYTHON)), None)


def _private_home(usual: Path, package: str) -> Path | None:
    """Where Windows put the book that release 1.0.0 made under a package whose name so begins."""
    try:
        homes = usual.parent.glob(f"Packages/{package}*/LocalCache/Local/{usual.name}")
        return max(filter(_has_games, homes), key=os.path.getmtime, default=None)
    except OSError:
        return None


def _has_games(home: Path) -> bool:
    return any(os.path.lexists(home / name) for name in ("book.sqlite", "backups"))


def _moved(home: Path, target: Path) -> Path:
    try:
        return home.rename(target)
    except OSError:  # It is in use, and the next start tries again; or another start came first.
        return home if os.path.lexists(home) else target
