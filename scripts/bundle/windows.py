"""The portable zip and the installer. Both can be made on any system, from a Windows build."""

import os
import shutil
import subprocess
from pathlib import Path

from bundle.project import COPYRIGHT, NAME, RESOURCES, VERSION, VERSION_NUMBERS
from system import say

STEM = f"{NAME}-{VERSION}-windows-x86_64"


def pack(folder: Path) -> list[Path]:
    archive = Path(
        shutil.make_archive(str(folder.parent / STEM), "zip", folder.parent, folder.name)
    )
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual_place)
    if not makensis:
        say("There is no installer without NSIS. To get that: winget install NSIS.NSIS")
        return [archive]
    return [archive, installer(folder, makensis)]


def installer(folder: Path, makensis: str) -> Path:
    target = folder.parent / f"{STEM}-setup.exe"
    values = {
        "COPYRIGHT": COPYRIGHT,
        "FILES": folder / "*",
        "ICON": RESOURCES / "icons" / f"{NAME}.ico",
        "TARGET": target,
        "VERSION": VERSION,
        "VERSION_NUMBERS": ".".join(map(str, VERSION_NUMBERS)),
    }
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    script = RESOURCES / "windows" / "installer.nsi"
    subprocess.run([makensis, "-V2", "-WX", *definitions, script], check=True)
    return target
