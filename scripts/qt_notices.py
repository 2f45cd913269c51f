"""Copies the notices of other people's code in Qt from its source archives into resources/.

    .venv/bin/python scripts/qt_notices.py qtbase-*.tar.xz qtsvg-*.tar.xz pyside-setup-*.tar.xz

Qt declares each such part in a qt_attribution.json, beside its licence. Its wheels have neither.
"""

import argparse
import hashlib
import json
import posixpath
import re
import tarfile
from collections.abc import Iterator
from pathlib import Path

from bundle.contents import QT_LIBRARIES
from bundle.project import RESOURCES

MODULES = {
    *(f"qt{library.lower()}" for library in QT_LIBRARIES),
    "qtwaylandcompositor",  # Qt files the protocols here that its Wayland client uses too.
    "qtforpython",
}
# For Android and WebAssembly.
UNUSED = {"android-native-style", "dejayvu"}
RULE = "=" * 79


Files = dict[str, bytes]


def notices(archive: Path) -> tuple[str, str]:
    """The name of the archive's project, and the notices of all that we ship of it."""
    files: Files = {}
    with tarfile.open(archive) as tar:
        for member in filter(tarfile.TarInfo.isfile, tar):
            release, _, name = member.name.partition("/")
            if not name.startswith(("examples/", "tests/")):
                files[name] = tar.extractfile(member).read()
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    head = f"Code by others in {release}\nCopied from {archive.name}\nSHA-256 {digest}\n"
    parts = (_notice(part, folder, files) for part, folder in _parts(files))
    return release.partition("-")[0], "\n".join([head, *parts])


def _parts(files: Files) -> Iterator[tuple[dict, str]]:
    for name in sorted(name for name in files if name.endswith("/qt_attribution.json")):
        for part in _listed(json.loads(files[name], strict=False)):
            in_library = "libs" in part.get("QtParts", ["libs"])
            if in_library and part["QDocModule"].lower() in MODULES and part["Id"] not in UNUSED:
                yield part, posixpath.dirname(name)


def _notice(part: dict, folder: str, files: Files) -> str:
    def named(key: str) -> list[str]:
        return [posixpath.normpath(f"{folder}/{name}") for name in _listed(part.get(key))]

    title = f"{part['Name']} {part.get('Version', '')}".strip()
    lines = [RULE, title, RULE, part["QtUsage"], f"Licence: {part['License']}", ""]
    lines += _listed(part.get("Copyright"))
    licences = named("LicenseFile") + named("LicenseFiles") or [
        f"LICENSES/{name}.txt" for name in re.split(" AND | OR | WITH ", part["LicenseId"])
    ]
    for name in named("CopyrightFile") + licences:
        lines += ["", f"----- {name} -----", files[name].decode().replace("\r\n", "\n")]
    return "\n".join(lines)


def _listed(value: object) -> list:
    """Qt writes one value bare, and several as a list."""
    return value if isinstance(value, list) else [value] if value else []


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("archives", nargs="+", type=Path, metavar="ARCHIVE")
    parser.add_argument("--into", type=Path, default=RESOURCES / "licences", metavar="FOLDER")
    options = parser.parse_args()
    for archive in options.archives:
        project, text = notices(archive)
        target = options.into / f"third-party-{project}.txt"
        target.write_text(text, "utf-8", newline="\n")
        print(target)
