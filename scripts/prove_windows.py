"""Proves the Windows build under Wine, offscreen: the tests, the executables and the installer.

It needs Debian or Ubuntu on x86-64, and micromamba. To prove more, add a function to the list.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import proof
import system
from bundle import windows
from bundle.project import VERSION, write_checksums

CACHE = proof.CACHE / "windows"
PREFIX = CACHE / "wine"
PYTHON = CACHE / "python"
DRIVE = PREFIX / "drive_c"
SYSTEM32 = DRIVE / "windows" / "system32"
PROJECT = DRIVE / "bowlingqt"
BUILT = PROJECT / "dist" / "bowlingqt"
SETUP = BUILT.parent / f"{windows.STEM}-setup.exe"
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\bowlingqt"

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


def wine(*command: str | Path, status: int = 0, env: dict[str, str] = WINE) -> str:
    return proof.run("wine", *command, status=status, env=env, cwd=PROJECT)


def python(*arguments: str) -> str:
    return wine(PYTHON / "python.exe", *arguments, env=WITH_PYTHON)


def settle() -> None:
    """Waits for whatever an installer has left running."""
    proof.run("wineserver", "--wait", env=WINE)


def profile() -> Path:
    (folder,) = (path for path in (DRIVE / "users").iterdir() if path.name != "Public")
    return folder


def installed() -> Path:
    return profile() / "AppData/Local/Programs/bowlingqt"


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


def the_launcher_sets_itself_up() -> None:
    proof.copy_project(PROJECT)
    assert python("scripts/run", "--version").endswith(f"bowlingqt {VERSION}\n")
    fill_in_for_windows()


def the_tests_pass() -> None:
    print(python("scripts/test", "--quiet", "--tb=short").splitlines()[-1])


def the_packages_are_built() -> None:
    python("scripts/package")
    # NSIS for Windows is a 32-bit program, so this system's NSIS makes the installer.
    packages = [BUILT.parent / f"{windows.STEM}.zip", windows.installer(BUILT, "makensis")]
    write_checksums(packages)
    for package in packages:
        print(f"{package}  {package.stat().st_size / 1e6:.0f} MB")
    with zipfile.ZipFile(packages[0]) as archive:
        assert "bowlingqt/licences/Qt/LGPL-3.0.txt" in archive.namelist()


def the_executables_have_their_kind_icon_and_version() -> None:
    icon = (system.ROOT / "resources/icons/256.png").read_bytes()
    for name, kind in [("bowlingqt.exe", "GUI"), ("bowlingqt-cli.exe", "CUI")]:
        assert f"(Windows {kind})" in proof.run("objdump", "-p", BUILT / name)
        content = (BUILT / name).read_bytes()
        assert icon in content
        assert f"ProductVersion\0{VERSION}".encode("utf-16-le") in content


def the_installer_runs_silently() -> None:
    shutil.rmtree(profile() / "AppData/Local/bowlingqt", ignore_errors=True)  # The last run's book.
    wine(SETUP, "/S")
    settle()
    assert (installed() / "bowlingqt.exe").is_file()
    assert list(profile().rglob("Start Menu/Programs/bowlingqt.lnk"))
    assert VERSION in wine("reg", "query", ENTRY, "/v", "DisplayVersion")


def a_file_with_accents_is_scored() -> None:
    folder = DRIVE / "Soirée à Łódź"
    folder.mkdir(exist_ok=True)
    (folder / "équipe.dat").write_bytes(
        ("Zoë Dvořák\r\n" + "10\r\n" * 12 + "-1\r\n-2\r\n").encode()
    )
    path = rf"C:\{folder.name}\équipe.dat"
    output = wine(installed() / "bowlingqt-cli.exe", "score", path, "--format", "json")
    (game,) = json.loads(output)["games"]
    assert (game["bowler"], game["total"]) == ("Zoë Dvořák", 300)


def a_workbook_goes_out_and_comes_back() -> None:
    program, folder = installed() / "bowlingqt-cli.exe", r"C:\Soirée à Łódź"
    wine(program, "import", rf"{folder}\équipe.dat")
    wine(program, "export", rf"{folder}\équipe.xlsx")
    assert "Zoë Dvořák" in wine(program, "score", rf"{folder}\équipe.xlsx")


def the_window_starts_and_is_not_replaced_while_it_runs() -> None:
    # Under Wine, Python cannot start with a file for a standard stream.
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    program = subprocess.Popen(["wine", installed() / "bowlingqt.exe"], env=WINE, **streams)
    try:
        time.sleep(15)
        assert program.poll() is None, f"it ended with status {program.returncode}"
        wine(SETUP, "/S", status=2)
    finally:
        subprocess.run(["wineserver", "--kill"], env=WINE)  # Ends this prefix's programs alone.
        print(said := program.communicate()[0].decode(errors="replace"), end="")
        settle()
    assert "Traceback" not in said


def upgrading_and_uninstalling_leave_the_book_alone() -> None:
    def kept() -> dict[Path, bytes]:
        files = (path for path in (profile() / "AppData").glob("*/bowlingqt/**/*"))
        return {path: path.read_bytes() for path in files if path.is_file()}

    before = kept()
    assert before, "the window has stored nothing"
    stale = installed() / "_internal" / "stale.dll"
    stale.touch()
    wine(SETUP, "/S")
    settle()
    assert not stale.exists()
    wine(installed() / "uninstall.exe", "/S")
    settle()
    assert not installed().exists()
    assert not list(profile().rglob("bowlingqt.lnk"))
    wine("reg", "query", ENTRY, status=1)
    assert kept() == before


STEPS = [
    the_launcher_sets_itself_up,
    the_tests_pass,
    the_packages_are_built,
    the_executables_have_their_kind_icon_and_version,
    the_installer_runs_silently,
    a_file_with_accents_is_scored,
    a_workbook_goes_out_and_comes_back,
    the_window_starts_and_is_not_replaced_while_it_runs,
    upgrading_and_uninstalling_leave_the_book_alone,
]

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["tests", "packages"])
    only = parser.parse_args().only
    if not shutil.which("micromamba"):
        system.give_up("This needs micromamba, to fetch a Python for Windows from conda-forge.")
    system.require(["wine", "wine64", "nsis", "binutils", "fonts-dejavu-core"])
    proof.cached(PYTHON, lambda folder: from_conda(folder, "python=3.11"))
    proof.cached(PREFIX, make_prefix)
    steps = {"tests": STEPS[:2], "packages": [STEPS[0], *STEPS[2:]], None: STEPS}[only]
    sys.exit(0 if proof.take(steps) else 1)
