"""What the scripts need from the system: a recent Python, and packages on Debian and Ubuntu.

Run as a script, it installs the packages named, and those that a native build needs.
"""

from __future__ import annotations

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def give_up(message: str) -> NoReturn:
    say(message)
    sys.exit(2)


if sys.version_info < OLDEST_PYTHON:
    give_up(f"bowlingqt needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

# The program keeps the list of libraries. Its package cannot be imported before the set-up.
_spec = importlib.util.spec_from_file_location("preflight", ROOT / "src/bowlingqt/ui/preflight.py")
preflight = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(preflight)


def install(packages: list[str]) -> bool:
    """Installs with apt, if that can be done without asking for a password."""
    if not preflight.has_apt():
        return False
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if os.geteuid() != 0:
        if not shutil.which("sudo") or _fails(["sudo", "-n", "true"]):
            return False
        apt = ["sudo", "-n", *apt]
    say(f"Installing {' '.join(packages)}")
    _fails([*apt, "update"])  # One source that is out of reach need not stop the rest.
    command = [*apt, "install", "--yes", "--no-install-recommends", *packages]
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def require(packages: list[str]) -> None:
    """Installs those of these Debian packages that are absent, or stops and says how to."""
    absent = [package for package in packages if not _installed(package)]
    if absent and not install(absent):
        give_up_without(absent)


def give_up_without(packages: list[str]) -> NoReturn:
    if not preflight.has_apt():
        give_up(f"This needs what Debian calls {', '.join(packages)}.")
    give_up(
        f"Some packages are missing. Install them with:\n\n    {preflight.apt_command(packages)}"
    )


def provide_for_qt(needed: dict[str, str] | None = None) -> None:
    """Installs all of Qt's libraries if it may, and stops if a `needed` one is still missing."""
    if sys.platform != "linux":
        return
    if missing := preflight.missing(preflight.LIBRARIES):
        install(preflight.packages(missing))
        if needed and preflight.missing(needed):
            give_up(preflight.advice(preflight.missing(missing)))


def provide_for_pyinstaller() -> None:
    provide_for_qt(needed=preflight.LIBRARIES)
    if sys.platform == "linux" and preflight.has_apt():
        # The system's own Python keeps its shared library in a separate package.
        own = ["libpython{}.{}".format(*sys.version_info)] if sys.base_prefix == "/usr" else []
        require(["binutils", *own])


def _installed(package: str) -> bool:
    if not preflight.has_apt():
        return False
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}", package]
    return subprocess.run(query, capture_output=True, text=True).stdout.startswith("installed")


def _fails(command: list[str]) -> bool:
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode != 0


if __name__ == "__main__":
    require(sys.argv[1:])
    provide_for_pyinstaller()
