import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QLineEdit

from bowlingqt.ui.views.common.theme import theme_of
from tests.support import CASES


def opened(ui, path):
    ui.type("<Open or import>").choose_file(path)
    return read(ui)


def read(ui):
    page = ui.window.page_widget
    ui.qtbot.waitUntil(page.progress.isHidden, timeout=30_000)
    return page


def test_a_file_shows_its_games_and_problems_and_leaves_the_sheet_alone(ui, qtmodeltester):
    page = opened(ui.type("X7"), CASES / "errors.dat")
    assert page.summary.text() == "errors.dat: 14 games, 15 problems"
    qtmodeltester.check(page.games.model())
    page.games.selectRow(1)
    assert [label.text() for label in page.preview.lines[0].scores[:3]] == ["10", "10", "18"]
    assert "frame 2: more than ten pins" in page.report.toPlainText()
    page.only_problems.click()
    assert page.games.model().rowCount() == 13
    assert not any(each.objectName() for each in page.preview.findChildren(QLineEdit))
    ui.push("Close")
    assert (ui.type("/").marks(), ui.book()) == ("X 7/", [("", "X 7/")])


def test_a_faulty_frame_is_marked(ui):
    page = opened(ui, CASES / "errors.dat")
    page.games.selectRow(1)
    line = page.preview.lines[0]
    picture = line.grab().toImage()
    corners = [picture.pixelColor(label.x() + 4, label.y() + 4) for label in line.scores[:3]]
    theme = theme_of(line)
    assert [each.rgb() for each in corners] == [
        each.rgb() for each in (theme.card, theme.alert_wash, theme.card)
    ]


def test_the_report_can_be_copied_and_saved(ui, tmp_path):
    opened(ui, CASES / "john.dat")
    expected = (CASES / "john.txt").read_text(encoding="utf-8")
    ui.push("Copy report")
    assert QGuiApplication.clipboard().text() == expected
    ui.push("Save report")
    ui.choose_file(tmp_path / "out.txt")
    ui.qtbot.waitUntil(lambda: ui.status.startswith("Saved"))
    assert (tmp_path / "out.txt").read_text(encoding="utf-8") == expected


def test_a_dropped_file_opens_and_other_rules_rescore_it(ui, tmp_path):
    path = tmp_path / "Tom&Jo.txt"
    path.write_text("<b>Al</b>: 9 9 9 9 9 9 9 9 9 9 9 9\n")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    ui.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, left, plain))
    read(ui).rules.setCurrentText("No-tap")
    model = read(ui).games.model()
    assert [model.index(0, column).data() for column in (1, 2)] == ["<b>Al</b>", "300"]


@pytest.mark.parametrize(("content", "words"), [(None, "no such file"), (b"", "empty")])
def test_a_file_that_cannot_be_read_says_why(ui, tmp_path, content, words):
    path = tmp_path / "games.dat"
    if content is not None:
        path.write_bytes(content)
    ui.window.files_dropped.emit([str(path)])
    page = read(ui)
    assert words in page.summary.text()
    assert not page.copy.isEnabled()


def test_the_sheet_takes_keys_while_a_large_file_is_read(ui, tmp_path):
    path = tmp_path / "large.dat"
    path.write_text(("Avery\n" + "4\n" * 20 + "-1\n") * 30_000)
    ui.window.files_dropped.emit([str(path)])
    page = ui.window.page_widget
    assert (ui.type("<Sheet>X").marks(), page.progress.isHidden()) == ("X", False)
    ui.qtbot.waitUntil(page.progress.isHidden, timeout=30_000)
    assert page.games.model().rowCount() == 30_000
