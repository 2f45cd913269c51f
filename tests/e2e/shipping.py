"""What the tests of the shipped forms share."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from scripts.translations import COMPILED, PSEUDO_LANGUAGE, make_pseudo
from tests.desktop.desktops import require
from tests.desktop.x_server import KEYS, MARKS, SCORE, TOOLS, XServer
from tests.support import PHOTO, PHOTO_TOTALS, ROOT

linux = pytest.mark.skipif(sys.platform != "linux", reason="for Linux only")


def run(*command, status=0, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == status, done.stdout + done.stderr
    return done


def clone(folder, translated=False):
    """A repository of its own with the project as it stands, uncommitted changes included."""
    listing = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listing.stdout.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    if translated:
        make_pseudo(folder / COMPILED.relative_to(ROOT) / f"bowlingqt_{PSEUDO_LANGUAGE}.qm")
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run(*git, "init")
    run(*git, "add", "--all")
    run(*git, "commit", "--no-gpg-sign", "--message", "As it stands")
    return folder


def install(folder, *requirements):
    """Makes an environment with only these in it, and returns the folder of its programs."""
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    pip = [sys.executable, "-m", "pip", "--python", folder]
    run(*pip, "install", "--no-compile", "--constraint", ROOT / "requirements.lock", *requirements)
    return folder / ("Scripts" if os.name == "nt" else "bin")


def assert_scores_a_game(*command, cwd):
    assert str(SCORE) in run(*command, "score", "--marks", MARKS, cwd=cwd).stdout


def assert_scores_a_photo(*command, photo=PHOTO):
    games = json.loads(run(*command, "score", photo, "--format", "json").stdout)["games"]
    assert [game["total"] for game in games] == PHOTO_TOTALS


def assert_takes_a_typed_game(*command, cwd):
    require(*TOOLS)
    errors = cwd / "errors.txt"
    with XServer() as desktop, errors.open("w") as log:
        program = desktop.start(*command, cwd=cwd, stderr=log)
        desktop.type(KEYS)
        assert desktop.line() == MARKS
        desktop.press("ctrl+q")
        assert program.wait(30) == 0
    assert "Traceback" not in errors.read_text()


def assert_explains_a_missing_display(*command):
    unset = {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE"}
    bare = {name: value for name, value in os.environ.items() if name not in unset}
    assert "DISPLAY is not set" in run(*command, status=2, env=bare).stderr


def translations():
    """The names of the files that a `translated` clone has."""
    return {f"bowlingqt_{PSEUDO_LANGUAGE}.qm", *(path.name for path in COMPILED.glob("*.qm"))}


def assert_has_the_assets(assets):
    docs = ROOT / "docs"
    pages = [path.relative_to(docs) for path in [*docs.glob("*.md"), *docs.glob("pictures/*")]]
    assert pages
    assert [page for page in pages if not (assets / "manual" / page).is_file()] == []
    assert (assets / "icon.png").is_file()
    assert {path.name for path in assets.glob("translations/*")} == translations()
