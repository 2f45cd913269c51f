"""What the application tells macOS, and its disk image, with a link to drag it to."""

import platform
import subprocess
from pathlib import Path

from bundle.project import NAME, VERSION, staging

OLDEST_SYSTEM = "14.4"  # The `minos` that `vtool -show-build` gives for Qt's libraries.
# Finder and the Dock hand over only the kinds of file named here.
DOCUMENT_TYPES = [
    {
        "CFBundleTypeName": "Games and tables",
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Alternate",  # Under Open With, behind each kind's usual program.
        "LSItemContentTypes": [
            "com.microsoft.excel.xls",
            "org.oasis-open.opendocument.spreadsheet",
            "org.openxmlformats.spreadsheetml.sheet",
            "public.comma-separated-values-text",
            "public.json",
            "public.plain-text",
            "public.tab-separated-values-text",
        ],
    },
    {
        "CFBundleTypeName": "Photos of scores",
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Alternate",
        "LSItemContentTypes": [
            "com.adobe.pdf",
            "com.compuserve.gif",
            "com.microsoft.bmp",
            "org.webmproject.webp",
            "public.heic",
            "public.heif",
            "public.jpeg",
            "public.png",
            "public.tiff",
        ],
    },
    {
        "CFBundleTypeName": "Ball files",
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "None",  # Drops only: .dat has no usual program, so we would become it.
        "CFBundleTypeExtensions": ["dat"],
    },
]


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
