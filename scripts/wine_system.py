"""A Windows of the proof's own: Wine, a Python, and what our wheels need beyond those."""

import os
import re
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import proof
import system

CACHE = proof.CACHE / "windows"
PREFIX = CACHE / "wine"
PYTHON = CACHE / "python"
DRIVE = PREFIX / "drive_c"
SYSTEM32 = DRIVE / "windows" / "system32"
PROJECT = DRIVE / "bowlingqt"

WINE = {
    **{name: value for name, value in os.environ.items() if name.endswith("_proxy")},
    "HOME": str(CACHE),  # Wine links a user's Documents and Desktop to this.
    "LANG": "C.UTF-8",
    "PATH": os.environ["PATH"],
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
    "WINEPREFIX": str(PREFIX),
    # Wine 8 cannot load Qt's plugin for Windows. It passes QT_ settings on only with this prefix.
    "WINEQT_QPA_PLATFORM": "offscreen",
}
# What is built must run without these.
WITH_PYTHON = WINE | {
    "PIP_CERT": f"Z:{proof.CERTIFICATES}",
    "WINEPATH": f"Z:{PYTHON};Z:{PYTHON}/Library/bin",
}
# Under Wine, Python cannot start with a file for a standard stream.
STREAMS = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}


def prepare() -> None:
    if not shutil.which("micromamba"):
        system.give_up("This needs micromamba, to fetch a Python for Windows from conda-forge.")
    system.require(["wine", "wine64", "nsis", "binutils", "fonts-dejavu-core"])
    proof.cached(PYTHON, lambda folder: from_conda(folder, "python=3.11"))
    proof.cached(PREFIX, make_prefix)


def wine(*command: str | Path, status: int = 0, env: dict[str, str] = WINE) -> str:
    return proof.run("wine", *command, status=status, env=env, cwd=PROJECT)


def python(*arguments: str) -> str:
    return wine(PYTHON / "python.exe", *arguments, env=WITH_PYTHON)


def python_alone(*arguments: str) -> str:
    """Then ends this prefix's programs: under Wine, a killed child's own may hold the pipe open."""
    command = ["wine", PYTHON / "python.exe", *arguments]
    with (
        subprocess.Popen(command, env=WITH_PYTHON, cwd=PROJECT, **STREAMS) as process,
        ThreadPoolExecutor() as pool,
    ):
        output = pool.submit(process.stdout.read)
        status = process.wait()
        subprocess.run(["wineserver", "--kill"], env=WINE)
        said = output.result().decode(errors="replace")
    assert status == 0, f"{' '.join(arguments)}\nended with {status}:\n{said}"
    return said


def settle() -> None:
    """Waits for whatever an installer has left running."""
    proof.run("wineserver", "--wait", env=WINE)


def profile() -> Path:
    (folder,) = (path for path in (DRIVE / "users").iterdir() if path.name != "Public")
    return folder


def from_conda(folder: Path, package: str) -> None:
    options = ["--yes", "--platform", "win-64", "--channel", "conda-forge", "--prefix", folder]
    proof.run("micromamba", "create", *options, package)
    shutil.rmtree(folder / "lib", ignore_errors=True)  # On Windows, that would be the same as Lib.


def make_prefix(_: Path) -> None:
    proof.run("wineboot", "--init", env=WINE)
    proof.run("wine", "winecfg", "-v", "win10", env=WINE)
    settle()
    # Wine's C library lacks functions that numpy calls. Python came with Microsoft's.
    shutil.copy(PYTHON / "ucrtbase.dll", SYSTEM32)
    for font in Path("/usr/share/fonts/truetype/dejavu").glob("*.ttf"):
        shutil.copy(font, DRIVE / "windows" / "Fonts")


def fill_in_for_windows() -> None:
    """Adds the two libraries of Windows that our wheels use and Wine 8 lacks."""
    icu = proof.cached(CACHE / "icu", lambda folder: from_conda(folder, "icu")) / "Library" / "bin"
    (real,) = icu.glob("icuuc[0-9]*.dll")
    release = real.stem.removeprefix("icuuc")
    for library in (real, icu / f"icudt{release}.dll"):
        shutil.copy(library, SYSTEM32)
    headers = proof.run("objdump", "-p", PROJECT / ".venv/Lib/site-packages/PySide6/Qt6Core.dll")
    names = re.findall(r"\b(?:ucnv|UCNV)\w+", headers)
    forward("icuuc.dll", {name: f"{real.stem}.{name}_{release}" for name in names})
    forward("bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})  # for calamine


def forward(library: str, functions: dict[str, str]) -> None:
    """Makes a library whose every function is that of another."""
    with tempfile.TemporaryDirectory() as folder:
        exports = Path(folder, "exports.def")
        lines = [f"{name} = {target}" for name, target in functions.items()]
        exports.write_text("\n".join([f"LIBRARY {library}", "EXPORTS", *lines, ""]))
        proof.run("ld", "-m", "i386pep", "--shared", "-e", "0", exports, "-o", SYSTEM32 / library)
