"""Under a pseudo-translation, the whole window is walked and no English is left."""

import importlib
import inspect
import pkgutil

import pytest
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QLabel, QTabBar, QWidget

import bowlingqt.ui
from tests.ui.wording.onlooker import Onlooker
from tests.ui.wording.walk import SCENES, Walk


@pytest.fixture
def walk(pseudo, ui, monkeypatch, tmp_path):
    return Walk(ui, Onlooker(monkeypatch, tmp_path), tmp_path)


def our_widgets():
    for module in pkgutil.walk_packages(bowlingqt.ui.__path__, "bowlingqt.ui."):
        for _, kind in inspect.getmembers(importlib.import_module(module.name), inspect.isclass):
            if kind.__module__ == module.name and issubclass(kind, QWidget):
                yield kind


def test_the_whole_window_is_walked_and_shows_no_english(walk):
    for scene in SCENES:
        scene(walk)
    seen, ui = walk.onlooker, walk.ui
    assert seen.english() == {}
    assert seen.clashes == set()  # It keeps the English mnemonics.
    # Whatever is added to the window must be added to the walk.
    assert ui.parts.actions.keys() - walk.done == set()
    assert [kind.__name__ for kind in our_widgets() if kind not in seen.kinds] == []
    tabs = ui.window.centralWidget().findChild(QTabBar)
    for at in range(tabs.count()):
        tabs.setCurrentIndex(at)
        assert ui.window.page in seen.pages


def test_english_is_noticed_wherever_it_stands(walk):
    window = walk.ui.window
    window.menuBar().actions()[0].menu().addAction("An action")
    window.say("A status")
    window.say("")
    QLabel("A label", window, toolTip="A tip", accessibleName="A name")
    with QPainter(picture := QPixmap(9, 9)) as painter:
        painter.drawText(picture.rect(), "Paint")
    walk.look()
    expected = {"An action", "A status", "A label", "A tip", "A name", "Paint"}
    assert walk.onlooker.english().keys() == expected
