"""The portable archive and the .deb."""

import gzip
import hashlib
import platform
import re
import shutil
import subprocess
import tarfile
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

from bundle.project import APP_ID, NAME, RESOURCES, SOURCE, SUMMARY, VERSION, staging
from system import ROOT, give_up, preflight, say

MAINTAINER = f"The {NAME} contributors"
C_LIBRARY = re.compile(r"ld-linux|lib(c|dl|m|pthread|rt|util)\.so")
PACKAGES = preflight.LIBRARIES | {"libgcc_s.so.1": "libgcc-s1"}
# Qt does without each of these plugins when its libraries are absent.
OPTIONAL_PLUGINS = {"libcupsprintersupport.so", "libqgtk3.so", "libqt-plugin-wayland-egl.so"}


def pack(folder: Path) -> list[Path]:
    if not shutil.which("dpkg-deb"):
        say("This system has no dpkg-deb, so there is no .deb.")
        return [archive(folder)]
    return [archive(folder), deb(folder)]


def archive(folder: Path) -> Path:
    def anybodys(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        member.mode = _public(member.mode)
        return member

    name = f"{NAME}-{VERSION}-linux-{platform.machine()}"
    target = folder.parent / f"{name}.tar.gz"
    with tarfile.open(target, "w:gz", compresslevel=6) as tar:
        tar.add(folder, name, filter=anybodys)
    return target


def deb(folder: Path) -> Path:
    """A package with files under /usr alone and no scripts, so it cannot touch anyone's book."""
    root = staging("deb")
    _lay_out(folder, root / "usr")
    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    architecture = _output("dpkg", "--print-architecture").strip()
    fields = {
        "Package": NAME,
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": MAINTAINER,
        "Installed-Size": sum(file.stat().st_size for file in files) // 1024,
        "Depends": ", ".join(_dependencies(files)),
        "Recommends": "libcups2, libwayland-egl1, fonts-noto-cjk | fonts-japanese-gothic",
        "Section": "misc",
        "Priority": "optional",
        "Description": f"{SUMMARY.removeprefix('A ')}\n"
        " Scores games from the keyboard or from files, and keeps them in a book\n"
        " on this computer. It works offline.",
    }
    control = "".join(f"{field}: {value}\n" for field, value in fields.items())
    sums = "".join(
        f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(root)}\n"
        for file in files
    )
    _write(root / "DEBIAN" / "control", control.encode())
    _write(root / "DEBIAN" / "md5sums", sums.encode())
    for path in [root, *root.rglob("*")]:
        if not path.is_symlink():
            path.chmod(_public(path.stat().st_mode))
    target = folder.parent / f"{NAME}_{VERSION}_{architecture}.deb"
    _output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, target)
    return target


def _lay_out(folder: Path, usr: Path) -> None:
    shutil.copytree(folder, usr / "lib" / NAME, symlinks=True)
    (usr / "bin").mkdir()
    for program in (NAME, f"{NAME}-cli"):
        (usr / "bin" / program).symlink_to(f"../lib/{NAME}/{NAME}")

    now = datetime.now(UTC)
    metainfo = (RESOURCES / "linux" / "metainfo.xml").read_text("utf-8")
    where = f"\nThe licences of the parts that it carries are in /usr/lib/{NAME}/licences.\n"
    changes = (
        f"{NAME} ({VERSION}) stable; urgency=medium\n\n  * Release {VERSION}.\n\n"
        f" -- {MAINTAINER} <>  {format_datetime(now)}\n"
    )
    shared = {
        f"applications/{NAME}.desktop": (RESOURCES / "linux" / f"{NAME}.desktop").read_bytes(),
        f"metainfo/{APP_ID}.metainfo.xml": metainfo.format(
            id=APP_ID, version=VERSION, date=now.date()
        ).encode(),
        f"doc/{NAME}/copyright": (ROOT / "LICENSE").read_bytes() + where.encode(),
        f"doc/{NAME}/changelog.gz": gzip.compress(changes.encode(), mtime=0),
        f"icons/hicolor/scalable/apps/{NAME}.svg": (SOURCE / "assets" / "icon.svg").read_bytes(),
    }
    for icon in (RESOURCES / "icons").glob("*.png"):
        shared[f"icons/hicolor/{icon.stem}x{icon.stem}/apps/{NAME}.png"] = icon.read_bytes()
    for name, content in shared.items():
        _write(usr / "share" / name, content)


def _dependencies(files: list[Path]) -> list[str]:
    """The packages that the binaries link to, read from the binaries themselves."""
    binaries = [file for file in files if file.name not in OPTIONAL_PLUGINS and _is_binary(file)]
    headers = _output("objdump", "--private-headers", *binaries)
    linked = set(re.findall(r"NEEDED +(\S+)", headers)) - {file.name for file in files}
    linked = {library for library in linked if not C_LIBRARY.match(library)}
    if unknown := linked - PACKAGES.keys():
        give_up(f"No package is known for {', '.join(sorted(unknown))}.")
    glibc = max(int(minor) for minor in re.findall(r"\bGLIBC_2\.(\d+)", headers))
    say(f"This build runs on glibc 2.{glibc} and later.")
    return [f"libc6 (>= 2.{glibc})", *sorted({PACKAGES[library] for library in linked})]


def _is_binary(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"


def _public(mode: int) -> int:
    """The usual permissions, whatever the builder's umask."""
    return 0o755 if mode & 0o100 else 0o644


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
