"""Which folder each form of the program takes on Windows, given the books that are there.

The folders are laid out as Windows has them on disk. Its redirection itself can't be had here.
"""

import shutil
import sys
from pathlib import Path

import pytest

from bowlingqt.storage.book import BOOK_NAME
from bowlingqt.storage.home import home_folder
from tests.support import CASES

INSTALLED = "C:/Users/Zoe/AppData/Local/Programs/bowlingqt/_internal"
STORE = "C:/Program Files/WindowsApps/PythonSoftwareFoundation.Python.3.12_3.12.2800.0_x64__qbz5"
OLDER_STORE = "C:/Users/Zoe/WindowsApps/PythonSoftwareFoundation.Python.3.11_qbz5"
FORMS = [INSTALLED, STORE, OLDER_STORE]

USUAL = "AppData/Local/bowlingqt"
OUTSIDE = ".bowlingqt"
PACKAGE = "AppData/Local/Packages/PythonSoftwareFoundation.Python.{}_qbz5"
PRIVATE = f"{PACKAGE}/LocalCache/Local/bowlingqt"


@pytest.fixture
def user(tmp_path):
    folder = tmp_path / "Zoë [2]"
    (folder / "AppData" / "Local").mkdir(parents=True)
    return folder


@pytest.fixture
def start(user):
    def start(form):
        with pytest.MonkeyPatch.context() as system:
            system.delenv("BOWLINGQT_HOME")
            system.setenv("HOME", str(user))
            system.setenv("USERPROFILE", str(user))
            system.setenv("LOCALAPPDATA", str(user / "AppData" / "Local"))
            system.setattr(sys, "platform", "win32")
            system.setattr(sys, "base_prefix", form)
            return home_folder()

    return start


def keep_book(home: Path, whose: str = "") -> Path:
    home.mkdir(parents=True)
    shutil.copyfile(CASES / "book-format-1.sqlite", home / BOOK_NAME)
    (home / "settings.ini").write_text(whose)
    return home


def whose(home: Path) -> str:
    assert (home / BOOK_NAME).read_bytes() == (CASES / "book-format-1.sqlite").read_bytes()
    return (home / "settings.ini").read_text()


@pytest.mark.parametrize(("first", "folder"), [(INSTALLED, USUAL), (STORE, OUTSIDE)])
def test_every_form_follows_the_one_that_made_the_book(start, user, first, folder):
    assert keep_book(start(first)) == user / folder
    assert {start(form) for form in FORMS} == {user / folder}


@pytest.mark.parametrize("first", FORMS)
def test_a_private_book_outlives_its_python(start, user, first):
    keep_book(user / PRIVATE.format("3.12"), "private")
    assert start(first) == user / OUTSIDE
    shutil.rmtree(user / "AppData" / "Local" / "Packages")
    assert [whose(start(form)) for form in FORMS] == ["private"] * 3


def test_backups_without_their_book_count_as_one(start, user):
    (user / PRIVATE.format("3.12") / "backups").mkdir(parents=True)
    assert start(STORE) / "backups" in (user / OUTSIDE).iterdir()


def test_a_folder_without_games_hides_no_book(start, user):
    (user / USUAL / "window").mkdir(parents=True)
    keep_book(user / PRIVATE.format("3.12"), "private")
    assert whose(start(INSTALLED)) == "private"


@pytest.mark.parametrize("forms", [FORMS, FORMS[::-1]])
def test_forms_with_a_book_each_keep_their_own(start, user, forms):
    keep_book(user / USUAL, INSTALLED)
    keep_book(user / PRIVATE.format("3.12"), STORE)
    keep_book(user / PRIVATE.format("3.11"), OLDER_STORE)
    assert [whose(start(form)) for form in forms] == forms
    shutil.rmtree(user / "AppData" / "Local" / "Packages")
    assert [whose(start(form)) for form in forms] == forms


def test_a_book_that_cannot_be_moved_is_used_where_it_is(start, user):
    private = keep_book(user / PRIVATE.format("3.12"), "private")
    keep_book(user / OUTSIDE)
    keep_book(user / ".bowlingqt-Python.3.12")
    assert start(STORE) == private
    assert whose(private) == "private"
