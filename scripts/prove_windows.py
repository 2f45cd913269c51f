"""Proves the Windows build under Wine, offscreen: the tests, the executables and the installer.

It needs Debian or Ubuntu on x86-64, and micromamba. To prove more, add a function to the list.
"""

import argparse
import json
import shutil
import subprocess
import sys
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import old_release
import proof
import system
import wine_system
from bundle import windows
from bundle.project import VERSION, write_checksums
from wine_system import DRIVE, PROJECT, STREAMS, WINE, profile, python, python_alone, settle, wine

BUILT = PROJECT / "dist" / "bowlingqt"
SETUP = BUILT.parent / f"{windows.STEM}-setup.exe"
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\bowlingqt"
START_SECONDS = 30


def installed() -> Path:
    return profile() / "AppData/Local/Programs/bowlingqt"


def data_folder() -> Path:
    return profile() / "AppData/Local/bowlingqt"


def command(*arguments: str) -> str:
    return wine(installed() / "bowlingqt-cli.exe", *arguments)


def install(setup: Path) -> None:
    wine(setup, "/S")
    settle()


def files(folder: Path) -> dict[Path, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in paths}


@contextmanager
def window() -> Iterator[None]:
    """The installed window, which must stay open and print no trace."""
    program = subprocess.Popen(["wine", installed() / "bowlingqt.exe"], env=WINE, **STREAMS)
    try:
        time.sleep(START_SECONDS)
        assert program.poll() is None, f"it ended with status {program.returncode}"
        yield
    finally:
        subprocess.run(["wineserver", "--kill"], env=WINE)  # Ends this prefix's programs alone.
        print(said := program.communicate()[0].decode(errors="replace"), end="")
        settle()
    assert "Traceback" not in said


def old_setup() -> Path:
    """The old release's installer, built once by its own scripts."""

    def build(folder: Path) -> None:
        proof.copy_project(folder, old_release.COMMIT)
        python(rf"C:\{folder.name}\scripts\package")
        code = "from bundle import project, windows\n"
        code += "windows.installer(project.DIST / project.NAME, 'makensis')"
        proof.run(sys.executable, "-c", code, cwd=folder / "scripts")

    (setup,) = proof.cached(DRIVE / old_release.VERSION, build).glob("dist/*-setup.exe")
    return setup


def the_launcher_sets_itself_up() -> None:
    proof.copy_project(PROJECT)
    assert python("scripts/run", "--version").endswith(f"bowlingqt {VERSION}\n")
    wine_system.fill_in_for_windows()


def the_tests_pass() -> None:
    print(python_alone("scripts/test", "--quiet", "--tb=short").splitlines()[-1])


def the_packages_are_built() -> None:
    python("scripts/package")
    # NSIS for Windows is a 32-bit program, so this system's NSIS makes the installer.
    packages = [BUILT.parent / f"{windows.STEM}.zip", windows.installer(BUILT, "makensis")]
    write_checksums(packages)
    for package in packages:
        print(f"{package}  {package.stat().st_size / 1e6:.0f} MB")
    with zipfile.ZipFile(packages[0]) as archive:
        for text in ("Qt/LGPL-3.0.txt", "libheif/mingw-runtime.txt"):
            assert f"bowlingqt/licences/{text}" in archive.namelist()


def the_executables_have_their_kind_icon_and_version() -> None:
    icon = (system.ROOT / "resources/icons/256.png").read_bytes()
    for name, kind in [("bowlingqt.exe", "GUI"), ("bowlingqt-cli.exe", "CUI")]:
        assert f"(Windows {kind})" in proof.run("objdump", "-p", BUILT / name)
        content = (BUILT / name).read_bytes()
        assert icon in content
        assert f"ProductVersion\0{VERSION}".encode("utf-16-le") in content


def the_installer_runs_silently() -> None:
    shutil.rmtree(data_folder(), ignore_errors=True)  # The last run's book.
    install(SETUP)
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
    (game,) = json.loads(command("score", path, "--format", "json"))["games"]
    assert (game["bowler"], game["total"]) == ("Zoë Dvořák", 300)


def a_workbook_goes_out_and_comes_back() -> None:
    folder = r"C:\Soirée à Łódź"
    command("import", rf"{folder}\équipe.dat")
    command("export", rf"{folder}\équipe.xlsx")
    assert "Zoë Dvořák" in command("score", rf"{folder}\équipe.xlsx")


def a_jpeg_a_heic_and_a_pdf_are_read() -> None:
    for photo in proof.photos(DRIVE / "Soirée à Łódź"):
        output = command("score", rf"C:\{photo.parent.name}\{photo.name}", "--format", "json")
        assert [game["total"] for game in json.loads(output)["games"]] == proof.PHOTO_TOTALS


def the_window_starts_and_is_not_replaced_while_it_runs() -> None:
    with window():
        wine(SETUP, "/S", status=2)


def uninstalling_leaves_the_book_alone() -> None:
    before = files(data_folder())
    assert before, "the window has stored nothing"
    wine(installed() / "uninstall.exe", "/S")
    settle()
    assert not installed().exists()
    assert not list(profile().rglob("bowlingqt.lnk"))
    wine("reg", "query", ENTRY, status=1)
    assert files(data_folder()) == before


def the_old_release_and_its_book_are_upgraded() -> None:
    install(old_setup())
    assert command("--version") == f"bowlingqt {old_release.VERSION}\n"
    # Nothing can be typed without a screen, so the old release begins with a book that it wrote.
    shutil.rmtree(data_folder(), ignore_errors=True)
    data_folder().mkdir()
    kept = system.ROOT / f"tests/cases/book-format-{old_release.FORMAT}.sqlite"
    shutil.copyfile(kept, data_folder() / "book.sqlite")
    command("import", "resources/examples/games.txt")
    with window():
        pass
    book = old_release.OldBook(data_folder(), command, PROJECT)
    before = files(data_folder())

    install(SETUP)
    now = files(installed())
    del now[Path("uninstall.exe")]
    assert now == files(BUILT)
    assert VERSION in wine("reg", "query", ENTRY, "/v", "DisplayVersion")
    book.assert_whole()
    assert files(data_folder()) == before

    with window():
        pass
    assert book.upgraded
    book.assert_backed_up()
    book.assert_whole()
    assert "0 games imported" in command("import", "resources/examples/games.txt")


STEPS = [
    the_launcher_sets_itself_up,
    the_tests_pass,
    the_packages_are_built,
    the_executables_have_their_kind_icon_and_version,
    the_installer_runs_silently,
    a_file_with_accents_is_scored,
    a_workbook_goes_out_and_comes_back,
    a_jpeg_a_heic_and_a_pdf_are_read,
    the_window_starts_and_is_not_replaced_while_it_runs,
    uninstalling_leaves_the_book_alone,
    the_old_release_and_its_book_are_upgraded,
]

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["tests", "packages"])
    only = parser.parse_args().only
    wine_system.prepare()
    steps = {"tests": STEPS[:2], "packages": [STEPS[0], *STEPS[2:]], None: STEPS}[only]
    sys.exit(0 if proof.take(steps) else 1)
