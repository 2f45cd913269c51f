"""Which translation is installed, and what it reaches."""

import datetime
import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QCoreApplication, QTranslator

from bowlingqt import cli
from bowlingqt.domain.sheet.lineup import Member
from bowlingqt.formats.read.league.pasted_roster import read_pasted_roster
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.languages import install_translators
from bowlingqt.ui.wording.translation import tr
from scripts.translations import disguised
from tests.support import CASES

linux = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere no variable names a language")


@pytest.fixture
def shipped(pseudo_file, tmp_path, monkeypatch):
    monkeypatch.delenv("BOWLINGQT_TRANSLATION")
    shutil.copy(pseudo_file, tmp_path / "bowlingqt_ru.qm")
    return tmp_path


def cancel():
    return QCoreApplication.translate("QPlatformTheme", "Cancel")


def test_a_country_gets_its_languages_translation_with_qts_own(app, shipped):
    install_translators(app, "ru_KZ", shipped)
    assert (tr("Reset"), cancel()) == (disguised("Reset"), "Отмена")


def test_a_language_without_our_translation_gets_none_of_qts(app, shipped):
    install_translators(app, "de_DE", shipped)
    assert (tr("Reset"), cancel(), app.findChildren(QTranslator)) == ("Reset", "Cancel", [])


def test_a_file_to_try_that_is_no_translation_leaves_english(app, monkeypatch, tmp_path):
    monkeypatch.setenv("BOWLINGQT_TRANSLATION", str(shutil.copy(__file__, tmp_path / "no.qm")))
    install_translators(app)
    assert (tr("Reset"), app.findChildren(QTranslator)) == ("Reset", [])


def test_dates_follow_the_translation(pseudo):
    assert words.day(datetime.date(2024, 5, 7)) == "вт 7 мая 2024"


@linux
@pytest.mark.parametrize(
    ("system", "chosen", "expected"),
    [
        ("es_MX", "", "Reiniciar Cancelar mar, 7 may 2024"),
        ("es_419", "", "Reiniciar Cancelar mar, 7 may 2024"),
        ("ja_JP", "", "リセット キャンセル 2024年5月7日(火)"),
        ("de:ja", "", "リセット キャンセル 2024年5月7日(火)"),
        ("en_GB:ja", "", "Reset Cancel Tue 7 May 2024"),
        ("ja_JP", "en", "Reset Cancel Tue 7 May 2024"),
        ("ja_JP", "es", "Reiniciar Cancelar mar, 7 may 2024"),
        ("ja_JP", "gone", "リセット キャンセル 2024年5月7日(火)"),
    ],
)
def test_the_start_takes_the_chosen_language_or_else_the_systems(home, system, chosen, expected):
    script = """
import datetime
from bowlingqt.ui.application import start_qt
from bowlingqt.ui.wording import translation, words
cancel = start_qt().translate("QPlatformTheme", "Cancel")
print(translation.tr("Reset"), cancel, words.day(datetime.date(2024, 5, 7)))"""
    Settings(home).put("language", chosen)
    variables = {"LANGUAGE": system, "LC_ALL": "C.UTF-8", "BOWLINGQT_TRANSLATION": ""}
    said = subprocess.check_output([sys.executable, "-c", script], env=os.environ | variables)
    assert said.decode().strip() == expected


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
        (
            ["score", str(CASES / "john.dat" / "inside")],
            "no such file" if os.name == "nt" else "The file can't be read: Not a directory",
        ),
        (["odds", "--marks", "X 7/", "--target", "200"], "the default average of 150"),
    ],
)
def test_commands_stay_in_english(pseudo, capsys, arguments, english):
    cli.run(arguments, lambda _: pytest.fail("a window opened"))
    said = "".join(capsys.readouterr())
    assert english in said
    assert said.isascii()


def test_a_handicap_and_a_roster_may_be_typed_in_full_width():
    def wide(text):
        return "".join("\u3000" if x == " " else chr(ord(x) + 0xFEE0) for x in text)

    assert Member.of("さくら" + wide(" +40"))[:2] == ("さくら", 40)
    (row,) = read_pasted_roster(f"ピンパルズ{wide(':')}\n佐藤{wide(' 171')}")
    assert (row.team, *row.member[:2]) == ("ピンパルズ", "佐藤", 171)
