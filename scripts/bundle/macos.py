"""The disk image, with the application and a link to drag it to."""

import platform
import subprocess
from pathlib import Path

from bundle.project import NAME, VERSION, staging


def pack(folder: Path) -> list[Path]:
    application = folder.with_suffix(".app")
    volume = staging("dmg")
    # ditto keeps the links and attributes that the application's signature covers.
    subprocess.run(["ditto", application, volume / application.name], check=True)
    (volume / "Applications").symlink_to("/Applications")
    target = folder.parent / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    options = ["-volname", NAME, "-srcfolder", volume, "-fs", "HFS+", "-format", "UDZO", "-ov"]
    subprocess.run(["hdiutil", "create", *options, target], check=True)
    return [target]
