"""Proves the .deb, and the README's two commands, each in a minimal Debian root of its own.

Run it as root, after scripts/package. To prove more, add a function to one of the two lists.
"""

import argparse
import json
import os
import re
import shutil
import struct
import sys
import time
from functools import partial
from pathlib import Path

import old_release
import proof
import system
from bundle.project import DIST, VERSION

sys.path.append(str(system.ROOT))

from debian_root import HOME, Root
from tests.desktop.x_server import KEYS, MARKS, SCORE, XServer, eventually

CACHE = proof.CACHE / "linux"
DATA = f"{HOME}/.local/share/bowlingqt"
WORK_SECONDS = 8


def old_deb() -> Path:
    """The old release's package, built once by its own scripts."""

    def build(folder: Path) -> None:
        proof.copy_project(folder, old_release.COMMIT)
        proof.run(sys.executable, folder / "scripts/package")

    (deb,) = proof.cached(CACHE / old_release.VERSION, build).glob("dist/*.deb")
    return deb


def pinfall(root: Root, home: str) -> int:
    return json.loads(root.user(home, "bowlingqt", "stats", "--format", "json"))["pinfall"]


def keep_picture(desktop: XServer, name: str) -> None:
    """Leaves a picture of the screen in the user's home, for `convert NAME.xwd NAME.png`."""
    desktop.output("xwd", "-root", "-silent", "-out", f"{name}.xwd")


def blue_pixels(picture: Path) -> int:
    """How much of a kept picture has the colour of the example photo's screen."""
    data = picture.read_bytes()
    height, bits, row = struct.unpack_from(">20xI20xII", data)
    rows = (data[at : at + row] for at in range(len(data) - height * row, len(data), row))
    step = bits // 8
    pairs = (pair for each in rows for pair in zip(each[::step], each[2::step], strict=False))
    return sum(red < 40 and 80 < blue < 120 for blue, red in pairs)


def save_as(desktop: XServer, dialog: str, name: str) -> None:
    desktop.focus(dialog)
    desktop.press("ctrl+a")
    desktop.type(f"{HOME}/{name}")
    desktop.press("Return")


def apt_installs_the_deb_without_python(root: Root) -> None:
    (deb,) = DIST.glob(f"*_{VERSION}_*.deb")
    shutil.copyfile(deb, root.file("/tmp/bowlingqt.deb"))
    root.apt("/tmp/bowlingqt.deb")
    assert not list(root.file("/usr/bin").glob("python*"))
    assert root.user("bowlingqt", "--version") == f"bowlingqt {VERSION}\n"


def its_dependencies_are_enough(root: Root) -> None:
    # Checked before Xvfb comes, since that brings libraries of its own.
    internal = "/usr/lib/bowlingqt/_internal"
    for plugin in ("xcb", "wayland", "offscreen"):
        path = f"{internal}/PySide6/Qt/plugins/platforms/libq{plugin}.so"
        linked = root.user(f"LD_LIBRARY_PATH={internal}", "ldd", path)
        assert "not found" not in linked, linked
    assert list(root.file("/usr/share/fonts").rglob("*.ttf"))


def a_missing_display_is_explained(root: Root) -> None:
    assert "DISPLAY is not set" in root.user("bowlingqt", status=2)


def a_command_scores_a_game(root: Root) -> None:
    assert str(SCORE) in root.user("bowlingqt", "score", "--marks", MARKS)


def a_jpeg_a_heic_and_a_pdf_are_imported_without_a_network(root: Root) -> None:
    offline = ["unshare", "--net", *root.as_user]
    for photo in proof.photos(root.file("/tmp")):
        home = f"BOWLINGQT_HOME={HOME}/photo{photo.suffix}"
        command = [*offline, home, "bowlingqt", "import", f"/tmp/{photo.name}"]
        proof.run(*command, env=root.environment)
        assert pinfall(root, home) == sum(proof.PHOTO_TOTALS)


def the_photo_reader_is_not_loaded_without_a_photo(root: Root) -> None:
    with root.desktop() as desktop:
        program = desktop.start(f"BOWLINGQT_HOME={HOME}/plain", "bowlingqt")
        desktop.type(KEYS)
        assert desktop.line() == MARKS
        loaded = Path(f"/proc/{program.pid}/maps").read_text()
    assert "libQt6Widgets" in loaded
    assert not re.findall("onnx|/PIL/|heif|pdfium", loaded)


def a_photo_is_reviewed_in_the_window(root: Root) -> None:
    shutil.copyfile(proof.PHOTO, root.file("/tmp/screen.jpg"))
    home = f"BOWLINGQT_HOME={HOME}/reviewed"
    with root.desktop() as desktop:
        desktop.start(home, "bowlingqt", "/tmp/screen.jpg")
        desktop.focus("^Import photos")

        def imported() -> bool:
            time.sleep(WORK_SECONDS)
            keep_picture(desktop, "photo")
            desktop.press("Return")  # It does nothing while the photo is being read.
            return eventually(lambda: pinfall(root, home), WORK_SECONDS) > 0

        assert eventually(imported, 180)
    assert pinfall(root, home) == sum(proof.PHOTO_TOTALS)
    assert blue_pixels(root.file(f"{HOME}/photo.xwd")) > 10_000, "the photo is not shown"


def a_game_is_typed_into_the_window(root: Root) -> None:
    with root.desktop() as desktop:
        program = desktop.start("bowlingqt")
        desktop.type(KEYS)
        keep_picture(desktop, "game")
        assert desktop.line() == MARKS
        desktop.press("ctrl+q")
        assert program.wait(30) == 0


def that_game_is_saved_as_a_pdf(root: Root) -> None:
    pdf = root.file(f"{HOME}/sheet.pdf")
    with root.desktop() as desktop:
        desktop.start("bowlingqt")
        desktop.press("ctrl+p")
        desktop.focus("^Print")
        keep_picture(desktop, "print")
        desktop.press("alt+s")
        save_as(desktop, "^Save as PDF", "sheet.pdf")
        assert eventually(pdf.exists)
    assert str(SCORE) in proof.run("pdftotext", pdf, "-")


def a_killed_window_loses_no_ball(root: Root) -> None:
    command = [f"BOWLINGQT_HOME={HOME}/killed", "bowlingqt"]
    with root.desktop() as desktop:
        program = desktop.start(*command)
        desktop.type(KEYS[:5])
        assert desktop.line()  # The keys have all arrived.
        program.kill()
        program.wait()
    with root.desktop() as desktop:
        desktop.start(*command)
        desktop.type(KEYS[5:])
        assert desktop.line() == MARKS


def a_workbook_is_imported_and_charted(root: Root) -> None:
    shutil.copyfile(system.ROOT / "resources/examples/games.txt", root.file("/tmp/games.txt"))
    teammate, own = (f"BOWLINGQT_HOME={HOME}/{name}" for name in ("teammate", "imported"))
    root.user(teammate, "bowlingqt", "import", "/tmp/games.txt")
    root.user(teammate, "bowlingqt", "export", "season.xlsx")
    chart = root.file(f"{HOME}/chart.png")
    with root.desktop() as desktop:
        desktop.start(own, "bowlingqt", "season.xlsx")
        desktop.focus("^Import")
        time.sleep(WORK_SECONDS)
        keep_picture(desktop, "import")
        desktop.press("Return")
        time.sleep(WORK_SECONDS)
        desktop.focus("^bowlingqt")
        keep_picture(desktop, "chart")
        desktop.press("alt+s")
        save_as(desktop, "^Save the chart", "chart.png")
        assert eventually(chart.exists)
    assert pinfall(root, own) == 475


def reinstalling_and_removing_leave_the_book_alone(root: Root) -> None:
    before = root.home_files()
    assert any(root.file(DATA).iterdir())
    root.apt("--reinstall", "/tmp/bowlingqt.deb")
    root.admin("apt-get", "purge", "--yes", "bowlingqt")
    assert not root.file("/usr/lib/bowlingqt").exists()
    assert root.home_files() == before


def the_old_release_and_its_book_are_upgraded(root: Root) -> None:
    shutil.rmtree(root.file(DATA), ignore_errors=True)
    shutil.copyfile(old_deb(), root.file("/tmp/old.deb"))
    shutil.copyfile(system.ROOT / "resources/examples/games.txt", root.file("/tmp/games.txt"))
    root.apt("/tmp/old.deb")
    command = partial(root.user, "bowlingqt")
    assert command("--version") == f"bowlingqt {old_release.VERSION}\n"
    command("import", "/tmp/games.txt")
    with root.desktop() as desktop:
        program = desktop.start("bowlingqt")
        desktop.type(KEYS)
        desktop.press("Return")
        desktop.type(KEYS[:5])
        assert desktop.line() == MARKS[:7]
        desktop.press("ctrl+q")
        assert program.wait(30) == 0
    book = old_release.OldBook(root.file(DATA), command, root.file(HOME))
    old_files, before = root.package_files(), root.home_files()

    root.apt("/tmp/bowlingqt.deb")
    assert command("--version") == f"bowlingqt {VERSION}\n"
    assert root.admin("dpkg", "--verify", "bowlingqt") == ""
    candidates = {*old_files, *root.file("/usr/lib/bowlingqt").rglob("*")}
    assert not [path for path in candidates - root.package_files() if os.path.lexists(path)]
    book.assert_whole()
    assert root.home_files() == before

    with root.desktop() as desktop:
        desktop.start("bowlingqt")
        assert eventually(lambda: book.upgraded)
        book.assert_backed_up()
        book.assert_whole()
        desktop.type(KEYS[5:])
        keep_picture(desktop, "upgraded")
        assert desktop.line() == MARKS
    assert "0 games imported" in command("import", "/tmp/games.txt")
    assert pinfall(root, f"BOWLINGQT_HOME={DATA}") == 475 + 2 * SCORE


PACKAGE_STEPS = [
    apt_installs_the_deb_without_python,
    its_dependencies_are_enough,
    a_missing_display_is_explained,
    a_command_scores_a_game,
    a_jpeg_a_heic_and_a_pdf_are_imported_without_a_network,
    the_photo_reader_is_not_loaded_without_a_photo,
    a_photo_is_reviewed_in_the_window,
    a_game_is_typed_into_the_window,
    that_game_is_saved_as_a_pdf,
    a_killed_window_loses_no_ball,
    a_workbook_is_imported_and_charted,
    reinstalling_and_removing_leave_the_book_alone,
    the_old_release_and_its_book_are_upgraded,
]


def a_user_without_rights_gets_an_environment(root: Root) -> None:
    root.apt("python3", "git", "ca-certificates")
    proof.copy_project(root.file("/srv/bowlingqt"))
    root.admin("chown", "--recursive", "bowler:", "/srv/bowlingqt")
    root.user("git", "clone", "/srv/bowlingqt")
    assert root.user("bowlingqt/scripts/run", "--version").endswith(f"bowlingqt {VERSION}\n")


def that_user_is_told_what_to_install(root: Root) -> None:
    for command in (
        ["bowlingqt/scripts/test"],
        ["QT_QPA_PLATFORM=offscreen", "bowlingqt/scripts/run"],
    ):
        message = root.user(*command, status=2)
        assert "sudo apt-get install" in message, message
        assert "libegl1" in message, message


def an_administrator_has_it_installed(root: Root) -> None:
    root.admin("/srv/bowlingqt/scripts/run", "--version")
    assert list(root.file("/usr/lib").glob("*/libxcb-cursor.so.0"))


def the_tests_pass(root: Root) -> None:
    # Some tests open a terminal, and Qt's tools find their libraries by /proc. Both mounts end
    # with the command.
    mount = 'mount -t devpts -o newinstance devpts "$0/dev/pts" && mount -t proc proc "$0/proc"'
    shell = ["sh", "-c", f'{mount} && exec "$@"', root.file("/")]
    command = ["unshare", "--mount", *shell, *root.as_user]
    output = proof.run(*command, "bowlingqt/scripts/test", "--quiet", env=root.environment)
    print(output.splitlines()[-1])


def a_game_is_typed_into_the_launcher(root: Root) -> None:
    with root.desktop() as desktop:
        desktop.start("bowlingqt/scripts/run")
        desktop.type(KEYS)
        assert desktop.line() == MARKS


README_STEPS = [
    a_user_without_rights_gets_an_environment,
    that_user_is_told_what_to_install,
    an_administrator_has_it_installed,
    the_tests_pass,
    a_game_is_typed_into_the_launcher,
]

if __name__ == "__main__":
    proofs = {"package": PACKAGE_STEPS, "readme": README_STEPS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=proofs)
    parser.add_argument("--suite", default="bookworm", help="the release of Debian")
    options = parser.parse_args()
    if os.geteuid() != 0:
        system.give_up("chroot needs root.")
    if options.only != "readme" and not list(DIST.glob(f"*_{VERSION}_*.deb")):
        system.give_up("There is no .deb yet: run scripts/package.")
    system.require(["debootstrap", "poppler-utils"])
    base = proof.cached(
        CACHE / options.suite,
        lambda folder: proof.run("debootstrap", "--variant=minbase", options.suite, folder),
    )
    chosen = [options.only] if options.only else proofs
    results = [proof.take(proofs[name], Root(base, name)) for name in chosen]
    sys.exit(0 if all(results) else 1)
