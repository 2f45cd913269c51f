"""The translations that ship: whole, true to their English, and usable."""

import re
import shutil
import xml.etree.ElementTree as ET

import pytest

from bowlingqt.ui.settings import Settings
from bowlingqt.ui.views.common.notices import Notice
from bowlingqt.ui.wording.languages import install_translators, shipped_languages
from scripts.translations import TEXTS, extract
from tests.ui.wording.mnemonics import key_of
from tests.ui.wording.onlooker import Onlooker
from tests.ui.wording.walk import SCENES, Walk


@pytest.fixture(params=shipped_languages()[1:])
def language(request):
    return request.param


@pytest.fixture
def installed(app, language, monkeypatch):
    monkeypatch.setenv("BOWLINGQT_TRANSLATION", language)
    install_translators(app)


class Glancer(Onlooker):
    def read(self, widget):
        """Reading every text is half of a walk's time, and the pseudo-translation's job."""


def kept(text):
    """What a translation must keep: gaps, file patterns, a menu's key column, a mnemonic."""
    return {*re.findall(r"\{\w+|\(\*[^)]*\)|;;|\t", text), bool(key_of(text))}


def test_every_text_of_the_source_is_translated(language, tmp_path):
    extract(path := shutil.copy(TEXTS / f"bowlingqt_{language}.ts", tmp_path / "now.ts"), language)
    left = ET.parse(path).findall(".//translation[@type='unfinished']/..")
    assert [message.findtext("source") for message in left] == []


def test_no_translation_drops_a_gap_a_file_pattern_or_a_mnemonic(language):
    wrong = []
    for message in ET.parse(TEXTS / f"bowlingqt_{language}.ts").iter("message"):
        english = [message.findtext("source")]
        forms = message.findall("translation/numerusform")
        english += [message.findtext("comment")] if forms else []
        # A language with one form has only the plural.
        pairs = zip(english[::-1], forms[::-1] or message.findall("translation"), strict=False)
        wrong += [form.text for own, form in pairs if kept(form.text or "") != kept(own)]
    assert wrong == []


def test_the_whole_window_is_walked_and_no_mnemonics_clash(installed, ui, monkeypatch, tmp_path):
    walk = Walk(ui, Glancer(monkeypatch, tmp_path), tmp_path)
    for scene in SCENES:
        scene(walk)
    assert walk.onlooker.clashes == set()


def choices(ui):
    menu = ui.parts.actions["language"].menu()
    menu.aboutToShow.emit()
    return {action.text(): action for action in menu.actions()}


def test_a_choice_is_answered_in_its_own_language_and_remembered(ui):
    offered = choices(ui)
    assert list(offered)[:2] == ["System", "English"]
    assert {"Español", "日本語"} < offered.keys()
    assert offered["System"].isChecked()
    offered["Español"].trigger()
    assert "español" in ui.window.notices.text("language")
    offered["English"].trigger()
    assert not any(notice.isVisible() for notice in ui.window.findChildren(Notice))
    offered["日本語"].trigger()
    assert "日本語" in ui.window.notices.text("language")
    ui.restart()
    assert [name for name, action in choices(ui).items() if action.isChecked()] == ["日本語"]
    assert Settings(ui.home).text("language") == "ja"
