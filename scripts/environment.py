"""Makes .venv from the lock file, with nothing but the standard library."""

from __future__ import annotations

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

import system
from system import ROOT, say

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = ROOT / "requirements.lock"
STAMP = VENV / "installed.stamp"


def prepare() -> None:
    """Brings .venv up to date. Does nothing when it already is."""
    inputs = os.fsencode(ROOT) + LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    stamp = hashlib.sha256(inputs).hexdigest()
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text() == stamp:
        return
    say(f"Setting up {VENV}. The first time takes a minute or two.")
    STAMP.unlink(missing_ok=True)
    if not _works("-c", f"import sys; sys.exit(sys.version_info < {system.OLDEST_PYTHON})"):
        venv.create(VENV, clear=True, symlinks=os.name != "nt")
    if not _works("-m", "pip", "--version"):
        _add_pip()
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps"]
    _python(*install, "--requirement", LOCK)
    _python(*install, "--no-build-isolation", "--editable", ROOT)
    _python("-m", "compileall", "-q", ROOT / "src")  # As pip does for all else, to start quickly.
    STAMP.write_text(stamp)


def become(*arguments: str | Path) -> None:
    """Hands this process over to the environment's Python."""
    # -P: a file in the current folder is never taken for a module.
    command = [str(PYTHON), "-P", *map(str, arguments)]
    if os.name != "nt":
        os.execv(PYTHON, command)
    try:
        sys.exit(subprocess.call(command))  # On Windows, execv does not wait.
    except KeyboardInterrupt:
        sys.exit(130)


def _add_pip() -> None:
    # Debian and Ubuntu keep ensurepip in a package of its own.
    package = "python{}.{}-venv".format(*sys.version_info)
    if importlib.util.find_spec("ensurepip") or system.install([package]):
        _python("-m", "ensurepip")
    elif not _borrow_pip():
        system.give_up_without([package])


def _borrow_pip() -> bool:
    """Takes pip out of the system's package without installing that, which needs no rights."""
    if not shutil.which("apt-get"):
        return False
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if subprocess.call(["apt-get", "download", "-qq", "python3-pip-whl"], cwd=folder):
            return False
        subprocess.run(["dpkg-deb", "--extract", next(folder.glob("*.deb")), folder], check=True)
        wheel = next(folder.rglob("pip-*.whl"))
        _python(wheel / "pip", "install", "--quiet", "--no-index", wheel)
    return True


def _works(*arguments: str) -> bool:
    try:
        return subprocess.run([PYTHON, "-P", *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def _python(*arguments: str | Path) -> None:
    # Standard input and output belong to the program that runs afterwards.
    try:
        status = subprocess.call([PYTHON, *arguments], stdin=subprocess.DEVNULL, stdout=sys.stderr)
    except KeyboardInterrupt:
        sys.exit(130)
    if status:
        system.give_up("The set-up failed, as shown above. It needs the network: try it again.")
