"""Gathers the licence of everything in a native build."""

import platform
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from bundle import photo_parts
from bundle.project import NAME, RESOURCES, VERSION
from system import ROOT


def gather(folder: Path, modules: list[str], system_libraries: list[Path]) -> None:
    """Fills `folder` with the texts for these Python modules and libraries, and an index."""
    shutil.rmtree(folder, ignore_errors=True)
    parts = {
        f"{NAME} {VERSION}": _copy([ROOT / "LICENSE"], folder / NAME),
        f"Python {platform.python_version()}": _copy(_python_texts(), folder / "Python"),
        f"Qt and PySide6 {metadata.version('shiboken6')}": _copy(
            list((RESOURCES / "licences").iterdir()), folder / "Qt"
        ),
    }
    for wheel in _wheels(modules):
        parts[f"{wheel.name} {wheel.version}"] = _copy_wheel(wheel, folder / wheel.name)
    parts["libheif and libde265"] = _write_heif(folder / "libheif")
    for library in system_libraries:
        parts[library.name] = _copy(_debian_texts(library), folder / "system" / library.name)
    index = [f"{NAME} is built from these parts. Each has its licence in the folder named.", ""]
    for part, place in parts.items():
        if place:
            index.append(f"{part:36}{place.relative_to(folder).as_posix()}")
        else:
            index.append(f"{part:36}(its text was not on the machine that made this build)")
            print(f"WARNING: found no licence text for {part}", file=sys.stderr)
    (folder / "README.txt").write_text("\n".join(index) + "\n", encoding="utf-8")


def _wheels(modules: list[str]) -> list[metadata.Distribution]:
    owners = metadata.packages_distributions()
    # PyInstaller's own code starts the program. Qt's wheels carry no texts, so resources/ does.
    tops = {module.partition(".")[0] for module in modules} - {NAME, "PySide6", "shiboken6"}
    # Of rapidocr only the models are taken, so no module leads to it.
    names = {name for top in tops for name in owners.get(top, [])} | {"pyinstaller", "rapidocr"}
    return [metadata.distribution(name) for name in sorted(names, key=str.lower)]


def _copy_wheel(wheel: metadata.Distribution, folder: Path) -> Path | None:
    for file in wheel.files or []:
        top, *inner = file.parts
        # A bill of materials names the code that is compiled into the wheel, and its licences.
        wanted = inner and inner[0].lower().startswith(("licen", "copying", "sboms"))
        if top.endswith(".dist-info") and wanted:
            _copy([Path(file.locate())], folder.joinpath(*inner[1:-1]))
        elif len(inner) == 1 and inner[0] in ("LICENSE", "ThirdPartyNotices.txt"):
            _copy([Path(file.locate())], folder)  # onnxruntime has them beside its code.
    return folder if folder.exists() else None


def _write_heif(folder: Path) -> Path:
    _copy(list((RESOURCES / "licences").glob("*GPL-3.0.txt")), folder)
    if sys.platform == "win32":
        _copy([RESOURCES / "windows" / "mingw-runtime.txt"], folder)
    (folder / "README.txt").write_text(photo_parts.heif_notice(), encoding="utf-8")
    return folder


def _python_texts() -> list[Path]:
    homes = [Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)]
    return [text for home in homes for text in home.glob("LICENSE*.txt")]


def _debian_texts(library: Path) -> list[Path]:
    if not shutil.which("dpkg-query"):
        return []
    query = ["dpkg-query", "--search", f"*/{library.resolve().name}"]
    lines = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    texts = (Path("/usr/share/doc", line.partition(":")[0], "copyright") for line in lines)
    return [text for text in texts if text.exists()]


def _copy(texts: list[Path], folder: Path) -> Path | None:
    for text in texts:
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(text, folder / text.name)
    return folder if texts else None
