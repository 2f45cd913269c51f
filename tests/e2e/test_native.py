"""`pyinstaller build.spec`, with only the project, its extra and PyInstaller installed."""

import json
import os
import re
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from PIL import Image

from bowlingqt import __version__
from scripts.translations import PSEUDO_LANGUAGE
from tests.desktop import league_night
from tests.desktop.desktops import Desktop
from tests.desktop.program import Program
from tests.e2e import shipping
from tests.e2e.shipping import linux, run
from tests.support import CASES, PHOTO, outside

pytestmark = pytest.mark.shipped


@pytest.fixture(scope="module")
def native(tmp_path_factory):
    project = shipping.clone(tmp_path_factory.mktemp("project"), translated=True)
    programs = shipping.install(project / ".venv", f"{project}[photo]", "pyinstaller")
    run(programs / "pyinstaller", "build.spec", cwd=project)
    folder = tmp_path_factory.mktemp("moved") / "Zoë's programs"
    (project / "dist" / "bowlingqt").rename(folder)
    # Nothing may lean on what it was built from.
    shutil.rmtree(project / ".venv")
    shutil.rmtree(project / "src")
    return folder


def files(folder):
    return [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]


def test_the_console_program_works(native, tmp_path):
    assert run(native / "bowlingqt-cli", "--version").stdout == f"bowlingqt {__version__}\n"
    shipping.assert_scores_a_game(native / "bowlingqt-cli", cwd=tmp_path)


def test_a_workbook_goes_out_and_comes_back(native, tmp_path, monkeypatch):
    program = native / "bowlingqt-cli"
    run(program, "import", CASES / "john.dat")
    run(program, "export", tmp_path / "games.xlsx")
    monkeypatch.setenv("BOWLINGQT_HOME", str(tmp_path / "teammate"))
    run(program, "import", tmp_path / "games.xlsx")
    assert json.loads(run(program, "stats", "--format", "json").stdout)["pinfall"] == 133


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tiff", "pdf"])
def test_a_photo_is_scored(native, suffix, tmp_path):
    with Image.open(PHOTO) as picture:
        picture.save(path := tmp_path / f"Zoë.{suffix}")
    shipping.assert_scores_a_photo(native / "bowlingqt-cli", photo=path)


def test_a_phones_heic_is_decoded(native):
    command = [native / "bowlingqt-cli", "score", outside("photos/console.heic")]
    assert "Frame 10" in subprocess.run(command, capture_output=True, text=True).stdout


@linux
def test_a_game_is_typed_into_the_window(native, tmp_path):
    shipping.assert_takes_a_typed_game(native / "bowlingqt", cwd=tmp_path)


@pytest.mark.parametrize(("manager", "bowlers"), [("openbox", 12), ("weston", 4)])
def test_a_whole_league_night_on_a_real_desktop(native, manager, bowlers):
    with Desktop(manager) as desktop:
        league_night.play(Program(desktop, native / "bowlingqt"), league_night.NAMES[:bowlers])


@linux
def test_a_missing_display_is_explained(native):
    shipping.assert_explains_a_missing_display(native / "bowlingqt")


def test_the_icon_the_manual_and_the_translations_come_along(native):
    shipping.assert_has_the_assets(native / "_internal" / "bowlingqt" / "assets")


def test_the_licences_come_along(native):
    licences = native / "licences"
    assert "LESSER GENERAL PUBLIC" in (licences / "Qt" / "LGPL-3.0.txt").read_text()
    assert "MIT License" in (licences / "bowlingqt" / "LICENSE").read_text()
    assert files(licences / "Python")
    assert files(licences / "pyinstaller")


@pytest.mark.parametrize(
    ("project", "words"),
    [
        ("qtbase", ["The FreeType Project LICENSE", "HarfBuzz", "PCRE2", "Wayland Protocol"]),
        ("qtbase", ["Independent JPEG Group"]),
        ("qtsvg", ["XSVG", "Permission to use, copy, modify"]),
        ("pyside", ["PSF LICENSE AGREEMENT"]),
    ],
)
def test_the_notices_of_others_code_in_qt_come_along(native, project, words):
    text = (native / "licences" / "Qt" / f"third-party-{project}.txt").read_text("utf-8")
    assert [word for word in words if word not in text] == []


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("rapidocr", ["Apache License", "PP-OCRv6_rec_small.onnx", "Baidu"]),
        ("onnxruntime", ["MIT License", "THIRD PARTY SOFTWARE NOTICES"]),
        ("pypdfium2", ["PDFium Authors"]),
        ("pillow", ["LIBJPEG", "LIBTIFF", "LIBWEBP", "OPENJPEG"]),
        ("pi_heif", ["libde265"]),
        ("libheif", ["LESSER GENERAL PUBLIC", "strukturag/libde265"]),
    ],
)
def test_the_licences_of_the_photo_reader_come_along(native, part, words):
    text = b"".join(path.read_bytes() for path in files(native / "licences" / part))
    assert [word for word in words if word.encode() not in text] == []


def test_what_the_photo_reader_does_not_use_stays_out(native):
    unused = re.compile(r"cv2|opencv|avif|x265|_cls_|^libonnxruntime\.|^onnxruntime\.dll")
    assert [path.name for path in files(native) if unused.search(path.name)] == []


def test_qt_can_show_the_jpegs_of_the_photo_review(native):
    assert list(native.glob("_internal/PySide6/**/imageformats/*qjpeg.*"))


def test_the_unused_parts_of_qt_stay_out(native):
    unused = re.compile(r"Qt6?(Network|Qml|Quick|Test|Pdf|Designer)")
    assert [path.name for path in files(native) if unused.search(path.name)] == []
    assert sum(path.stat().st_size for path in files(native)) <= 280_000_000


def test_qts_own_words_come_along_in_our_languages_alone(native):
    ours = shipping.translations()
    qts = {path.name for path in files(native) if path.suffix == ".qm"} - ours
    languages = {re.split("[_.]", name)[1] for name in ours}
    assert {tuple(re.split("[_.]", name)[:2]) for name in qts} == {("qtbase", x) for x in languages}


@linux
def test_the_window_loads_both_translations_for_the_systems_language(native):
    wanted = [f"{name}_{PSEUDO_LANGUAGE}.qm" for name in ("bowlingqt", "qtbase")]
    environment = {**os.environ, "LANGUAGE": PSEUDO_LANGUAGE, "BOWLINGQT_TRANSLATION": ""}
    with subprocess.Popen([native / "bowlingqt"], env=environment) as program:
        lacking, end = wanted, time.monotonic() + 30
        while lacking and time.monotonic() < end:
            time.sleep(0.1)
            mapped = Path(f"/proc/{program.pid}/maps").read_text("utf-8")
            lacking = [name for name in wanted if name not in mapped]
        program.kill()
    assert lacking == []


@linux
@pytest.mark.parametrize(
    "plugin", ["qxcb", "qwayland", "qoffscreen", "compose", "ibus", "xdg-shell"]
)
def test_the_plugins_for_each_desktop_can_load(plugin, native):
    internal = native / "_internal"
    (path,) = internal.glob(f"PySide6/Qt/plugins/*/lib{plugin}*.so")
    linked = run("ldd", path, env={**os.environ, "LD_LIBRARY_PATH": str(internal)}).stdout
    assert "not found" not in linked
