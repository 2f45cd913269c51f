"""Which translation is installed, and what it reaches."""

import datetime
import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from bowlingqt import cli
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.languages import install_translators
from bowlingqt.ui.wording.translation import tr
from scripts.translations import disguised
from tests.support import CASES


@pytest.fixture
def shipped(pseudo_file, tmp_path):
    shutil.copy(pseudo_file, tmp_path / "bowlingqt_ru.qm")
    return tmp_path


def cancel():
    return QCoreApplication.translate("QPlatformTheme", "Cancel")


def test_a_country_gets_its_languages_translation_with_qts_own(app, shipped):
    QLocale.setDefault(QLocale("ru_KZ"))
    install_translators(app, shipped)
    assert (tr("Reset"), cancel(), QLocale().name()) == (disguised("Reset"), "Отмена", "ru_KZ")


def test_a_language_without_our_translation_gets_none_of_qts(app, shipped):
    QLocale.setDefault(QLocale("de_DE"))
    install_translators(app, shipped)
    assert (tr("Reset"), cancel(), app.findChildren(QTranslator)) == ("Reset", "Cancel", [])


def test_a_file_to_try_that_is_no_translation_leaves_english(app, monkeypatch):
    monkeypatch.setenv("BOWLINGQT_TRANSLATION", str(CASES / "john.dat"))
    install_translators(app)
    assert (tr("Reset"), app.findChildren(QTranslator)) == ("Reset", [])


def test_dates_follow_the_translation(pseudo):
    assert words.day(datetime.date(2024, 5, 7)) == "вт 7 мая 2024"


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the environment names no language")
@pytest.mark.parametrize(("choices", "translated"), [("de:ru", True), ("en_GB:ru", False)])
def test_a_second_language_counts_unless_english_comes_first(shipped, choices, translated):
    script = """
import pathlib, sys
from PySide6.QtCore import QCoreApplication
from bowlingqt.ui.wording import languages, translation
languages.install_translators(app := QCoreApplication(), pathlib.Path(sys.argv[1]))
print(translation.tr("Reset") != "Reset")"""
    environment = {**os.environ, "LANGUAGE": choices, "LC_ALL": "C.UTF-8"}
    said = subprocess.check_output([sys.executable, "-c", script, shipped], env=environment)
    assert said.decode().strip() == str(translated)


def test_the_program_installs_the_translation_before_it_makes_its_window(pseudo_file):
    script = """
from bowlingqt.storage.home import home_folder
from bowlingqt.ui import application
app = application.start_qt()
opened = application.open_window(home_folder())
print(ascii(opened.actions["reset"].text()))
application.close_window(opened)"""
    environment = {**os.environ, "BOWLINGQT_TRANSLATION": str(pseudo_file)}
    said = subprocess.check_output([sys.executable, "-c", script], env=environment)
    assert said.decode().strip() == ascii(disguised("Reset"))


@pytest.mark.parametrize(
    ("arguments", "english"),
    [
        (["score", str(CASES / "errors.dat")], "more than ten pins at one rack"),
        (["score", str(CASES / "john.dat" / "inside")], "The file can't be read: Not a directory"),
        (["odds", "--marks", "X 7/", "--target", "200"], "the default average of 150"),
    ],
)
def test_commands_stay_in_english(pseudo, capsys, arguments, english):
    cli.run(arguments, lambda _: pytest.fail("a window opened"))
    said = "".join(capsys.readouterr())
    assert english in said
    assert said.isascii()
