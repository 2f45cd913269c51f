"""What every package shares: its facts, each read from its one place, and its checksum."""

import hashlib
import re
import shutil
import tomllib
from pathlib import Path

from system import ROOT

SOURCE = ROOT / "src" / "bowlingqt"
RESOURCES = ROOT / "resources"
BUILD = ROOT / "build"
DIST = ROOT / "dist"

NAME = "bowlingqt"
VERSION = re.findall(r'__version__ = "(.+)"', (SOURCE / "__init__.py").read_text("utf-8"))[0]
VERSION_NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)  # Windows wants four.
SUMMARY = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["description"]
COPYRIGHT = re.findall(r"Copyright .+", (ROOT / "LICENSE").read_text("utf-8"))[0]
APP_ID = "org.bowlingqt.bowlingqt"


def staging(name: str) -> Path:
    """An empty folder in which to lay a package out."""
    folder = BUILD / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def write_checksums(packages: list[Path]) -> None:
    """Writes SHA256SUMS beside the packages, as `sha256sum --check` reads it."""
    lines = [
        f"{hashlib.sha256(package.read_bytes()).hexdigest()}  {package.name}\n"
        for package in sorted(packages)
    ]
    (packages[0].parent / "SHA256SUMS").write_bytes("".join(lines).encode())
