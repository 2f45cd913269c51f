import datetime

import pytest
from PIL import Image
from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from bowlingqt.formats import remembered_names
from bowlingqt.storage import imports
from bowlingqt.storage.book import reading_book
from tests.photo_files import saved
from tests.ui.driver import GAME
from tests.ui.photos.reviewer import AVERY, BLAKE, CASEY, Reviewer, blotted, photo

FIRST = (("AVERY", AVERY), ("BH", BLAKE))
_PLAIN = Qt.KeyboardModifier.NoModifier


@pytest.fixture
def user(ui, tmp_path):
    return Reviewer(ui, tmp_path)


def keys(marks):
    return marks.replace(" ", "")


def test_the_cursor_goes_from_doubt_to_doubt_and_nothing_is_stored_until_import(ui, user):
    user.drop(blotted())
    assert (
        user.summary == "3 lines found · 2 frames to check · 1 line needs a name · 1 is unfinished"
    )
    assert (user.focus, len(user.dialog.photo.outlines)) == ((2, "name"), 3)
    assert [view.grid.lines[0].outlined for view in user.views] == [False, True, False]
    assert user.type("Blake<Return>").focus == (2, 3)
    user.dialog.ok.click()
    assert "Nothing is imported yet" in user.dialog.notices.text("unchecked")
    assert user.type("7/").focus == (2, 4)
    assert user.views[1].line.doubts == [3]
    assert user.type("45").focus is user.dialog.ok
    assert (ui.records(), user.dialog.notices.text("unchecked")) == ([], "")
    assert user.confirm().startswith("Imported 2 games from 1 photo")
    assert ui.book() == [("Avery", AVERY), ("Blake", BLAKE)]
    assert {x.night.date for x in ui.records()} == {datetime.date(2025, 3, 4)}
    with reading_book(ui.home) as db:
        (past,) = imports.past(db)
    assert imports.take_back(ui.home, past.id) == 2


def test_lines_are_confirmed_finished_added_and_left_out_by_keys(ui, user):
    user.drop(blotted())
    assert not user.review.nights.edited
    user.type("Blake<Return><Escape>")
    ui.push("Go back", ui.dialog())
    user.dialog.activateWindow()
    ui.qtbot.waitUntil(user.dialog.isActiveWindow)
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, _PLAIN, "", True)
    QApplication.sendEvent(QApplication.focusWidget(), held)
    read = user.lines[1]
    user.type("X<Undo>")
    assert (user.lines[1], user.views[1].line.doubts) == (read, [2, 3])
    assert user.type("<Return><Return>").focus is user.dialog.ok
    QTest.mouseClick(user.views[2].grid.lines[0].boxes[4, 0], Qt.MouseButton.LeftButton)
    user.type(keys(CASEY[10:]))
    assert user.dialog.ok.text() == "&Import 3 games"
    ui.push("Add a missed line", user.dialog)
    user.type(f"Drew<Return>{GAME}")
    whole = user.dialog.photo
    first_row = whole.mapFromScene(whole.outlines[0].boundingRect().center())
    QTest.mouseClick(whole.viewport(), Qt.MouseButton.LeftButton, pos=first_row)
    assert (user.focus, user.type("<Down>").focus) == ((1, 1), (2, 1))
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Space)
    assert user.views[1].note.text() == "Left out"
    user.type("<Escape>")
    assert isinstance(ui.dialog(), QMessageBox)
    ui.push("Go back", ui.dialog())
    user.dialog.label.setText("Tuesday")
    user.confirm()
    found = [(x.night.label, x.number, x.line.name, x.line.total) for x in ui.records()]
    games = (("Avery", 178), ("Casey", 147), ("Drew", 149))
    assert found == [("Tuesday", 1, *each) for each in games]


def test_an_evening_is_one_night_and_its_names_are_remembered(ui, user):
    later = photo(("AVERY", CASEY), ("BH", AVERY), taken="2025:03:05 00:10:00")
    first, halfway = photo(*FIRST), [(name, marks[:16]) for name, marks in FIRST]
    user.drop(later, first, photo(*halfway, taken="2025:03:04 19:55:00"))
    assert user.lines == [("Avery", AVERY), ("BH", BLAKE), ("Avery", CASEY), ("BH", AVERY)]
    user.views[1].grid.lines[0].name.setText("Blake Hill")
    assert user.views[3].note.text() == "Shown as “BH”"
    user.confirm()
    assert len({x.night for x in ui.records()}) == 1
    assert [(x.number, x.line.name) for x in ui.records()][2:] == [(2, "Avery"), (2, "Blake Hill")]
    assert remembered_names.recall(ui.home)["bh"] == "Blake Hill"
    user.drop(first)
    assert (user.summary, user.dialog.ok.isEnabled()) == (
        "2 lines found · 2 are in the book",
        False,
    )


def test_a_pasted_picture_is_read_and_the_sheet_is_left_alone(ui, user):
    QGuiApplication.clipboard().setImage(QImage.fromData(photo(*FIRST)))
    ui.type("X<Paste>")
    user.wait()
    assert user.dialog.undated.isVisible()
    user.dialog.date.setFocus()
    user.type("2025-02-01")
    user.confirm()
    dates = {x.night.date for x in ui.records() if x.line.finished}
    assert (ui.marks(), dates) == ("X", {datetime.date(2025, 2, 1)})


def test_refusals_name_their_files_and_another_photo_can_follow(ui, user):
    user.drop(saved(Image.new("RGB", (900, 700), "grey")), photo(*FIRST)[:300])
    blank, damaged = user.dialog.notices.text("refused").splitlines()
    assert (blank[:6], damaged[:6], user.summary) == ("1.jpg:", "2.jpg:", "No scores were read")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(user.file(photo(*FIRST)))])
    held = Qt.MouseButton.LeftButton, _PLAIN
    user.dialog.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *held))
    assert (user.wait().summary, user.dialog.notices.text("refused")) == ("2 lines found", "")


def test_reading_can_be_stopped_or_cancelled(ui, user):
    ui.type("<Open or import>").choose_file(user.file(photo(*FIRST)))
    ui.push("Stop reading", ui.dialog())
    assert user.wait().summary == "No scores were read"
    user.review.add(user.file(photo(*FIRST)))
    ui.qtbot.wait(50)
    user.type("<Escape>")
    ui.activate()
    assert (QApplication.activeModalWidget(), ui.type("7").marks()) == (None, "7")


def test_a_table_dropped_with_a_photo_waits_for_its_turn(ui, user, tmp_path):
    (table := tmp_path / "games.csv").write_text("name,score\nAl,150\nBo,160\n")
    ui.window.files_dropped.emit([str(user.file(photo(*FIRST))), str(table)])
    assert ui.dialog().windowTitle() == "Import photos"
    ui.dialog().reject()
    assert ui.dialog().windowTitle() == "Import games.csv"


def test_cells_copied_with_their_picture_are_pasted_as_marks(ui):
    data = QMimeData()
    data.setText(AVERY)
    data.setImageData(QImage.fromData(photo(*FIRST)))
    QGuiApplication.clipboard().setMimeData(data)
    try:
        assert ui.type("<Paste>").scores()[-1] == 178
    finally:
        QGuiApplication.clipboard().clear()
