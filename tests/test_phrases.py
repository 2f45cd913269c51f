"""Text that can be said again in another language, shown with a real compiled translation."""

import errno
import io
import subprocess
import xml.etree.ElementTree as ET
from pathlib import Path

import PySide6
import pytest
from PySide6.QtCore import QTranslator

from bowlingqt.domain.game.rules import TEN_PIN
from bowlingqt.domain.odds.advice import Step
from bowlingqt.domain.odds.needs import Need, Purpose
from bowlingqt.formats.problems import Kind, Problem, cause
from bowlingqt.formats.read.any_file import read_games
from bowlingqt.formats.read.lines import read_game
from bowlingqt.formats.read.tables.meaning import Meaning, Role
from bowlingqt.formats.read.tables.meaning_labels import label_of
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.formats.short_list import listed
from bowlingqt.formats.write.book_export import write_export
from bowlingqt.formats.write.odds_words import need_words
from bowlingqt.phrases import Phrase, joined, phrase, plural
from bowlingqt.ui.wording.translation import tr, tr_plural, translated

POLISH = {
    "{name} is damaged.": "Uszkodzono {name}.",
    "Nothing was read. {reason}": "{reason} Nic nie odczytano.",
    "Saved {name}.": "Zapisano {nazwa}.",
    "Reset": "Od {nowa}",
    ("{n} page", "{n:,} pages"): ["{n} strona", "{m} strony", "{n stron"],
    ("{n} game", "{n:,} games"): ["{n} gra", "{n} gry", "{n} gier"],
    ("{things} and {n} more", "{things} and {n:,} more"): ["{things} i jeszcze {n}"] * 3,
    ("{n} more", "{n:,} more"): ["{n} kręgla", "{n} kręgli", "{n} kręgli"],
    "{bowler} needs {more}: {balls} beats {rival}.": "{rival} ← {balls} ← {more} ← {bowler}",
    "{balls} and {next}": "{next} po {balls}",
    "a spare": "dobitce",
    "Frame {frame} is not legal: {cause}.": "Błąd ({cause}) w ramce {frame}.",
    "more than ten pins at one rack ({balls})": "{balls} to za dużo",
    "Write a game as marks (X 7/ 9-) or as counts (10,7,3,9,0).": "Pisz X 7/ 9-.",
}


@pytest.fixture
def polish(qapp, tmp_path):
    root = ET.Element("TS", version="2.1", language="pl")
    context = ET.SubElement(root, "context")
    ET.SubElement(context, "name")
    for english, words in POLISH.items():
        counted = isinstance(english, tuple)
        message = ET.SubElement(context, "message", numerus="yes" if counted else "no")
        ET.SubElement(message, "source").text = english[0] if counted else english
        translation = ET.SubElement(message, "translation")
        if counted:
            ET.SubElement(message, "comment").text = english[1]
            for form in words:
                ET.SubElement(translation, "numerusform").text = form
        else:
            translation.text = words
    ET.ElementTree(root).write(tmp_path / "pl.ts", encoding="utf-8")
    lrelease = Path(PySide6.__file__).with_name("lrelease")
    subprocess.run([lrelease, "-silent", tmp_path / "pl.ts"], check=True)
    translator = QTranslator()
    assert translator.load(str(tmp_path / "pl.qm"))
    qapp.installTranslator(translator)
    yield
    qapp.removeTranslator(translator)


def test_a_phrase_is_its_english_until_a_translation_is_installed():
    text = joined(" ", [phrase("{name} is damaged.", name="a"), plural("{n} x", "{n:,} xs", 1200)])
    assert text == translated(text) == "a is damaged. 1,200 xs"


def test_a_translation_reorders_the_gaps_and_reaches_the_phrases_in_them(polish):
    error = ValueError(phrase("{name} is damaged.", name="a.csv"))
    assert str(error) == "a.csv is damaged."
    assert tr("Nothing was read. {reason}", reason=error) == "Uszkodzono a.csv. Nic nie odczytano."


def test_a_plural_has_as_many_forms_as_the_language(polish):
    said = [tr_plural("{n} game", "{n:,} games", n) for n in (1, 3, 5, 22)]
    assert said == ["1 gra", "3 gry", "5 gier", "22 gry"]


def test_what_a_translation_lacks_or_gets_wrong_stays_english(polish):
    assert [tr_plural("{n} row", "{n:,} rows", n) for n in (1, 2)] == ["1 row", "2 rows"]
    assert tr("Saved {name}.", name="a") == "Saved a."
    assert tr("Reset") == "Reset"
    assert [tr_plural("{n} page", "{n:,} pages", n) for n in (1, 3, 5)] == [
        "1 strona",
        "3 pages",
        "5 pages",
    ]


def test_the_users_own_text_is_never_a_pattern(polish):
    assert translated("a spare") == translated(ValueError("a spare")) == "a spare"
    assert translated(phrase("{name} is damaged.", name="{n}")) == "Uszkodzono {n}."
    assert translated(joined("}", ["a spare", phrase("a spare")])) == "a spare}dobitce"
    assert translated(joined(", ", [])) == ""


def test_advice_can_be_put_in_any_order(polish):
    need = Need(Purpose.BEAT, 98, 17, (Step(9, 10), Step(9, 7)), frames_left=1, rival=1)
    advice = need_words(need, "Al", ["Al", "Jo"])
    assert advice == "Al needs 17 more: a spare and 7 beats Jo."
    assert translated(advice) == "Jo ← 7 po dobitce ← 17 kręgli ← Al"


def test_a_refused_paste_is_translated_with_its_cause(polish):
    with pytest.raises(UnreadableError) as refusal:
        read_game("X 78", TEN_PIN)
    assert translated(refusal.value) == "Błąd (7, 8 to za dużo) w ramce 2. Pisz X 7/ 9-."


def test_a_long_list_is_translated(polish):
    assert translated(listed(range(10))) == "0, 1, 2, 3, 4, 5, 6, 7 i jeszcze 2"


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\0\1\2\3\4\5",
        b"No balls here",
        b"X" * 20_000,
        b"PK\x03\x04 cut short",
        b"\xd0\xcf\x11\xe0 cut short",
        b'{"nights": 1}',
        b'{"games": [{',
        b"Name,Score\n",
        b"Name,Game 1,Game 2\nAl\x1b,150x,160x\nJo,400,500\n",
        b'Name,Score\n"Al,150\nJo,160\n",1\n',
    ],
    ids=lambda content: repr(content[:20]),
)
def test_each_refusal_of_a_file_is_a_phrase(content):
    with pytest.raises(UnreadableError) as refusal:
        list(read_games(io.BytesIO(content)))
    assert [type(each) for each in refusal.value.args] == [Phrase]


def test_our_own_reason_for_not_writing_is_a_phrase(tmp_path):
    with pytest.raises(OSError, match="must end in") as refusal:
        write_export([], tmp_path / "games.txt")
    assert (refusal.value.errno, type(refusal.value.strerror)) == (errno.EINVAL, Phrase)


def test_each_cause_and_each_meaning_has_a_phrase_of_its_own():
    causes = [cause(Problem(kind, values=("\x1b", "rules"))) for kind in Kind]
    labels = [label_of(Meaning(role, 1, 1)) for role in Role]
    for texts in (causes, labels):
        assert {type(text) for text in texts} == {Phrase}
        assert len({text.pattern for text in texts}) == len(texts)
    assert all(text.isprintable() for text in causes)
