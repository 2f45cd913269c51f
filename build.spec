"""The native build for Linux, Windows and macOS: `pyinstaller build.spec`."""

import shutil
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

sys.path.insert(0, str(Path(CONF["specpath"]) / "scripts"))

from bundle import contents, licences, macos
from bundle.project import APP_ID, COPYRIGHT, NAME, RESOURCES, SOURCE, VERSION
from system import ROOT

LINUX = sys.platform == "linux"

contents.check_source()
analysis = Analysis(
    [str(SOURCE / "__main__.py")],
    pathex=[str(SOURCE.parent)],
    datas=contents.data(),
    hiddenimports=contents.modules(),
    excludes=contents.UNUSED_MODULES,
    runtime_hooks=[str(ROOT / "scripts/bundle/restore_library_path.py")] if LINUX else [],
)
files = contents.trimmed(analysis.binaries + analysis.datas)
contents.check_libraries(files)
contents.check_licences(files)
code = PYZ(analysis.pure)
# pyqtgraph brings these start-up hooks along. They slow every start, and we never use them.
scripts = [entry for entry in analysis.scripts if "multiprocess" not in entry[0]]

texts = Path(CONF["workpath"]) / "licences"
licences.gather(
    texts,
    modules=[entry[0] for entry in analysis.pure],
    # Elsewhere such libraries come with Python, and its licence text has theirs.
    system_libraries=[Path(entry[1]) for entry in files if LINUX and contents.is_system(entry)],
)


def executable(name, console):
    details = {}
    if sys.platform == "win32":
        from bundle.version_details import version_details

        details = {"icon": str(RESOURCES / "icons/bowlingqt.ico"), "version": version_details(name)}
    return EXE(code, scripts, name=name, console=console, exclude_binaries=True, **details)


# One folder, not one file, which would unpack itself at every start. macOS takes the kind of
# the last executable for the whole application's, so the window comes last.
programs = [executable(NAME, console=False)]
if not LINUX:
    programs.insert(0, executable(f"{NAME}-cli", console=True))
collected = COLLECT(*programs, files, name=NAME)
folder = Path(collected.name)
shutil.copytree(texts, folder / "licences")

if LINUX:
    # Linux has no separate kind of executable for a console.
    (folder / f"{NAME}-cli").symlink_to(NAME)
    shutil.copyfile(SOURCE / "assets" / "icon.png", folder / f"{NAME}.png")
    contents.strip_python(files, folder / "_internal")
elif sys.platform == "darwin":
    BUNDLE(
        collected,
        [
            (str(path.relative_to(texts.parent)), str(path), "DATA")
            for path in texts.rglob("*")
            if path.is_file()
        ],
        name=f"{NAME}.app",
        icon=str(RESOURCES / "icons/bowlingqt.icns"),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist={
            "CFBundleExecutable": NAME,
            "CFBundleDocumentTypes": macos.DOCUMENT_TYPES,
            "LSApplicationCategoryType": "public.app-category.sports",
            "LSMinimumSystemVersion": macos.OLDEST_SYSTEM,
            "NSHumanReadableCopyright": COPYRIGHT,
        },
    )
