"""What the two proofs share: a cache outside the checkout, and a way to run and report steps."""

import os
import shutil
import subprocess
import sys
import time
import traceback
from collections.abc import Callable, Iterable
from pathlib import Path

import environment
from system import ROOT, require, say

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "bowlingqt-proofs"
CERTIFICATES = os.environ.get("SSL_CERT_FILE", "/etc/ssl/certs/ca-certificates.crt")
PHOTO = ROOT / "resources/examples/screen.jpg"
PHOTO_TOTALS = [167, 159, 149]


def run(*command: str | Path, status: int = 0, **options) -> str:
    """Runs a command that must end with `status`, and returns all that it printed."""
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        **options,
    )
    words = " ".join(map(str, command))
    assert done.returncode == status, f"{words}\nended with {done.returncode}:\n{done.stdout}"
    return done.stdout


def copy_project(folder: Path, commit: str = "FETCH_HEAD") -> None:
    """Makes `folder` a copy of the project's last commit, or an earlier. A .venv there is kept."""
    if not (folder / ".git").exists():
        run("git", "init", folder)
    run("git", "fetch", ROOT, "HEAD", cwd=folder)
    run("git", "checkout", "--force", "--detach", commit, cwd=folder)
    run("git", "clean", "-dx", "--force", "--exclude", ".venv", cwd=folder)


def cached(folder: Path, make: Callable[[Path], object]) -> Path:
    """Makes the folder, unless an earlier run finished doing so."""
    finished = folder.with_name(f"{folder.name}.done")
    if not (finished.exists() and folder.exists()):
        say(f"Making {folder}")
        finished.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.parent.mkdir(parents=True, exist_ok=True)
        make(folder)
        finished.touch()
    return folder


def photos(folder: Path) -> list[Path]:
    """Puts the example photo into `folder`, once for each library that decodes."""
    jpeg, heic, pdf = (folder / f"screen.{suffix}" for suffix in ("jpg", "heic", "pdf"))
    shutil.copyfile(PHOTO, jpeg)
    require(["libheif-examples"])
    run("heif-enc", "--quality", "80", "--output", heic, jpeg)
    environment.prepare()
    code = "import sys, PIL.Image; PIL.Image.open(sys.argv[1]).save(sys.argv[2])"
    run(environment.PYTHON, "-c", code, jpeg, pdf)
    return [jpeg, heic, pdf]


def take(steps: Iterable[Callable[..., None]], *arguments: object) -> bool:
    """Takes each step, says how it went, and returns whether all passed."""
    passed = True
    for step in steps:
        outcome, start = "passed", time.monotonic()
        try:
            step(*arguments)
        except (AssertionError, OSError, subprocess.SubprocessError):
            outcome, passed = "FAILED", False
            traceback.print_exc(file=sys.stdout)
        name = step.__name__.replace("_", " ")
        print(f"{outcome}  {name} ({time.monotonic() - start:.0f} s)", flush=True)
    return passed
