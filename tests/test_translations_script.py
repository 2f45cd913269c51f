"""scripts/translations.py, in a small project of its own."""

import shutil
import subprocess
import sys
import xml.etree.ElementTree as ET

import pytest
from PySide6.QtCore import QTranslator

from scripts import translations
from tests.support import ROOT

CODE = """
tr("&Save {name}…", name=name)
tr("Take back", "a ball"), tr("Take back", "an import")
tr("Books (*.sqlite);;All files (*)")
tr("d MMM", "a date, in the letters of QDate.toString")
tr_plural("{n} game", "{n:,} games", count)
"""
TEXTS = "resources/translations/bowlingqt_es.ts"
COMPILED = "src/bowlingqt/assets/translations/bowlingqt_es.qm"


@pytest.fixture
def project(tmp_path):
    (tmp_path / "scripts").mkdir()
    shutil.copy(ROOT / "scripts" / "translations.py", tmp_path / "scripts")
    (tmp_path / "src" / "bowlingqt").mkdir(parents=True)
    (tmp_path / "src" / "bowlingqt" / "code.py").write_text(CODE, "utf-8")
    return tmp_path


def run(project, *arguments, status=0):
    command = [sys.executable, project / "scripts" / "translations.py", *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def translate(project, comment, text):
    tree = ET.parse(project / TEXTS)
    translation = tree.find(f".//message[comment='{comment}']/translation")
    translation.attrib.clear()
    translation.text = text
    tree.write(project / TEXTS, encoding="utf-8")


def loaded(path):
    translator = QTranslator()
    assert translator.load(str(path))
    return translator


def test_a_translation_is_made_kept_through_an_update_and_compiled(project):
    assert "6 to translate" in run(project, "update", "es")
    translate(project, "a ball", "Anular")
    translate(project, "an import", "Retirar")
    (project / "src" / "bowlingqt" / "more.py").write_text('phrase("New")')
    assert "5 to translate" in run(project, "update")
    run(project, "compile")
    spanish = loaded(project / COMPILED)
    said = [spanish.translate("", "Take back", sense) for sense in ("a ball", "an import")]
    assert said == ["Anular", "Retirar"]


@pytest.mark.parametrize("slip", ["Anular {bola}", "Anular }"])
def test_a_slip_in_a_gap_is_named_and_nothing_is_compiled(project, slip):
    run(project, "update", "es")
    translate(project, "a ball", slip)
    assert f"bowlingqt_es.ts: {slip}" in run(project, "compile", status=1)
    assert not (project / COMPILED).exists()


def test_a_language_is_named_by_its_code(project):
    assert "such as es" in run(project, "update", "Spanish", status=2)


def test_the_pseudo_translation_changes_all_but_what_must_go_on_working(project):
    run(project, "pseudo", project / "pseudo.qm")
    pseudo = loaded(project / "pseudo.qm")
    assert pseudo.translate("", "&Save {name}…") == "Šááṽéé {name}(&S)…"
    kinds = pseudo.translate("", "Books (*.sqlite);;All files (*)")
    assert kinds == "Ɓóóóóķš (*.sqlite);;Áĺĺ ƒííĺééš (*)"
    assert pseudo.translate("", "d MMM", "a date, in the letters of QDate.toString") == "d MMM"
    forms = [pseudo.translate("", "{n} game", "{n:,} games", n) for n in (1, 2, 5)]
    assert forms == ["{n} ĝááɱéé", "{n:,} ĝááɱééš", "{n:,} ĝááɱééš"]


def test_what_ships_is_compiled_from_the_texts_as_they_stand(tmp_path):
    for path in translations.TEXTS.glob("*.ts"):
        translations.compile_one(path, tmp_path / f"{path.stem}.qm")
    fresh, shipped = (
        {path.name: path.read_bytes() for path in folder.glob("*.qm")}
        for folder in (tmp_path, translations.COMPILED)
    )
    assert fresh == shipped
