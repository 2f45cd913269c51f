"""Proves the .deb, and the README's two commands, each in a minimal Debian root of its own.

Run it as root, after scripts/package. To prove more, add a function to one of the two lists.
"""

import argparse
import json
import os
import shutil
import sys
import time
from pathlib import Path

import proof
import system
from bundle.project import DIST, VERSION

sys.path.append(str(system.ROOT))

from tests.desktop.x_server import KEYS, MARKS, SCORE, TOOLS, XServer, eventually

CACHE = proof.CACHE / "linux"
HOME = "/home/bowler"
CERTIFICATES = "/etc/builder-certificates.crt"
WORK_SECONDS = 8


class Root:
    """A new copy of the minimal system, with one ordinary user."""

    def __init__(self, base: Path, name: str) -> None:
        self.path = base.with_name(f"{base.name}-{name}")
        shutil.rmtree(self.path, ignore_errors=True)
        proof.run("cp", "--archive", base, self.path)
        shutil.copyfile("/etc/resolv.conf", self.path / "etc/resolv.conf")
        shutil.copyfile("/etc/hosts", self.path / "etc/hosts")
        # Whatever lets this machine reach the packages must let the root reach them too.
        shutil.copyfile(proof.CERTIFICATES, self.file(CERTIFICATES))
        self.environment = {
            **{name: value for name, value in os.environ.items() if name.endswith("_proxy")},
            "DEBIAN_FRONTEND": "noninteractive",
            "LANG": "C.UTF-8",
            "PATH": "/usr/sbin:/usr/bin",
            "PIP_CERT": CERTIFICATES,
        }
        self.as_user = ["chroot", "--userspec=bowler:bowler", self.path]
        self.as_user += ["env", f"--chdir={HOME}", f"HOME={HOME}"]
        self.admin("useradd", "--create-home", "bowler")
        self.admin("apt-get", "update")

    def file(self, inside: str) -> Path:
        return self.path / inside.lstrip("/")

    def admin(self, *command: str) -> str:
        return proof.run("chroot", self.path, *command, env=self.environment)

    def apt(self, *packages: str) -> None:
        self.admin("apt-get", "install", "--yes", "--no-install-recommends", *packages)

    def user(self, *command: str, status: int = 0) -> str:
        return proof.run(*self.as_user, *command, status=status, env=self.environment)

    def desktop(self) -> XServer:
        if not self.file("/usr/bin/Xvfb").exists():
            self.apt(*TOOLS.values(), "x11-apps")
            self.admin("install", "--directory", "--mode=1777", "/tmp/.X11-unix")
        return XServer(self.as_user, self.environment)

    def home_files(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.file(HOME).rglob("*") if path.is_file()}


def keep_picture(desktop: XServer, name: str) -> None:
    """Leaves a picture of the screen in the user's home, for `convert NAME.xwd NAME.png`."""
    desktop.output("xwd", "-root", "-silent", "-out", f"{name}.xwd")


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


def a_photo_is_imported_without_a_network(root: Root) -> None:
    shutil.copyfile(system.ROOT / "resources/examples/screen.jpg", root.file("/tmp/screen.jpg"))
    program = [f"BOWLINGQT_HOME={HOME}/photos", "bowlingqt"]
    offline = ["unshare", "--net", *root.as_user]
    proof.run(*offline, *program, "import", "/tmp/screen.jpg", env=root.environment)
    assert json.loads(root.user(*program, "stats", "--format", "json"))["pinfall"] == 475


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
    assert json.loads(root.user(own, "bowlingqt", "stats", "--format", "json"))["pinfall"] == 475


def reinstalling_and_removing_leave_the_book_alone(root: Root) -> None:
    before = root.home_files()
    assert any(root.file(f"{HOME}/.local/share/bowlingqt").iterdir())
    root.apt("--reinstall", "/tmp/bowlingqt.deb")
    root.admin("apt-get", "purge", "--yes", "bowlingqt")
    assert not root.file("/usr/lib/bowlingqt").exists()
    assert root.home_files() == before


PACKAGE_STEPS = [
    apt_installs_the_deb_without_python,
    its_dependencies_are_enough,
    a_missing_display_is_explained,
    a_command_scores_a_game,
    a_photo_is_imported_without_a_network,
    a_game_is_typed_into_the_window,
    that_game_is_saved_as_a_pdf,
    a_killed_window_loses_no_ball,
    a_workbook_is_imported_and_charted,
    reinstalling_and_removing_leave_the_book_alone,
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
    # Some tests open a terminal. The mount that gives them one ends with the command.
    mount = 'mount -t devpts -o newinstance devpts "$0" && exec "$@"'
    command = ["unshare", "--mount", "sh", "-c", mount, root.file("/dev/pts"), *root.as_user]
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
