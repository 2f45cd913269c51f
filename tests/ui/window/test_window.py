from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QAccessible, QColor, QPalette, QTextTable
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow, QPushButton, QToolBar, QWidget

from bowlingqt import __version__
from bowlingqt.domain.game.game import BOXES
from bowlingqt.ui.views.common.theme import contrast, own_palette, theme_of
from bowlingqt.ui.views.sheet.pin_deck import PinDeck
from bowlingqt.ui.views.window.manual import Manual, manual_folder
from tests.ui.driver import GAME


def spoken(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def test_the_first_start_is_one_plain_line(ui):
    windows = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
    assert (windows, isinstance(ui.window, QMainWindow)) == ([ui.window], True)
    assert "bowlingqt" in ui.window.windowTitle()
    assert (ui.lines, ui.cursor) == (1, [1, 1, 1])
    assert not any(each.text() for each in ui.window.findChildren(QLabel) if each.isVisible())


def test_reset_is_on_a_toolbar_at_the_bottom_and_keeps_the_names(ui):
    toolbar, reset = ui.window.findChild(QToolBar), ui.action("Reset")
    assert ui.window.toolBarArea(toolbar) == Qt.ToolBarArea.BottomToolBarArea
    assert (reset in toolbar.actions(), reset.shortcut().isEmpty()) == (True, False)
    ui.type("X7<Type the name>Avery").push("Reset")
    assert (ui.marks(), ui.text("name-1"), ui.cursor) == ("", "Avery", [1, 1, 1])


@pytest.mark.parametrize("page", ["sheet", "history", "statistics"])
def test_a_menu_bar_left_highlighted_for_another_window_gives_the_keys_back(ui, page):
    ui.type(GAME).window.show_page(page)
    before, menus = ui.window.focusWidget(), ui.window.menuBar()
    menus.setActiveAction(menus.actions()[0])
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Escape)
    if not menus.hasFocus():
        pytest.skip("this style's menu bar takes no keys")
    ui.qtbot.addWidget(other := QWidget())
    other.show()
    ui.activate(other)
    ui.activate()
    assert QApplication.focusWidget() is before


def test_escape_leaves_a_menu_bar_that_took_the_focus_from_nobody(ui):
    ui.type("53").window.menuBar().setFocus()
    assert ui.type("<Escape>72").marks() == "53 72"


def test_no_two_actions_share_a_shortcut(ui):
    keys = [key.toString() for action in ui.parts.actions.values() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))


def test_all_ten_frames_fit_in_800_pixels_and_grow_with_the_window(ui):
    ui.type(f"{GAME}<Return>")
    widths = []
    for width in (800, 1600):
        ui.window.resize(width, 500)
        QApplication.processEvents()
        box = ui.box(1, 10, 3)
        assert ui.window.width() == width
        assert box.mapTo(ui.window, QPoint(box.width(), 0)).x() < width
        widths.append((box.width(), box.font().pixelSize()))
    assert widths[0] >= (22, 12)
    assert all(large > 1.8 * small for small, large in zip(*widths, strict=True))


def test_the_size_is_remembered(ui):
    ui.window.resize(760, 470)
    ui.window.close()
    ui.restart()
    assert ui.window.size().toTuple() == (760, 470)


def test_a_screen_reader_can_name_every_box_and_score(ui):
    ui.type("<Type the name>Avery<Return>534")
    names = [spoken(ui.box(1, frame + 1, ball + 1)) for frame, ball in BOXES]
    assert (len(set(names)), names[-1]) == (21, "Avery, Frame 10, ball 3")
    scores = [spoken(ui.window.findChild(QLabel, f"score-1-{frame}")) for frame in (1, 2, 3)]
    assert [each.removeprefix("Avery, score at frame ") for each in scores] == [
        "1: 8",
        "2: 12 so far",
        "3: none yet",
    ]


def test_a_score_that_can_change_differs_by_more_than_colour(ui):
    fonts = [label.font() for label in ui.type("53X").parts.page.grid.lines[0].scores[:2]]
    assert [(font.bold(), font.italic()) for font in fonts] == [(True, False), (False, True)]


@pytest.fixture
def system_palette(qapp):
    yield
    qapp.setPalette(QPalette())


@pytest.mark.parametrize("page", ["#202020", "#efefef"])
@pytest.mark.usefixtures("system_palette")
def test_the_sheet_follows_the_palette_and_stays_readable(ui, page):
    QApplication.setPalette(QPalette(QColor(page)))
    QApplication.processEvents()
    line = ui.type("X7").parts.page.grid.lines[0]
    theme = theme_of(line)
    assert line.grab().toImage().pixelColor(line.scores[5].geometry().center()) == theme.card
    assert (theme.card.lightness() < 128) == (QColor(page).lightness() < 128)
    assert ui.parts.page.palette().window().color() == theme.page
    inks = (theme.ink, theme.muted, theme.accent, theme.alert)
    assert min(contrast(ink, theme.card) for ink in inks) >= 4.5


@pytest.mark.usefixtures("system_palette")
def test_dark_colours_can_be_chosen_and_are_remembered(ui):
    ui.type("<Dark colours>").close()
    QApplication.setPalette(QPalette())
    ui.open()
    assert theme_of(ui.window).card.lightness() < 128
    ui.type("<System colours>")
    QApplication.processEvents()
    assert theme_of(ui.window).card.lightness() > 128


@pytest.mark.usefixtures("system_palette")
def test_the_deck_is_dark_too_after_a_start_in_dark_colours(ui):
    ui.type("<Pins><Dark colours>").close()
    QApplication.setPalette(QPalette())
    QApplication.processEvents()
    ui.open()
    button = ui.window.findChild(PinDeck).enter
    assert button.grab().toImage().pixelColor(8, 8).lightness() < 128


@pytest.mark.usefixtures("system_palette")
def test_an_empty_tick_box_shows_in_dark_colours(ui):
    box = ui.type("<Dark colours><History>").window.page_widget.deleted
    QApplication.processEvents()
    corner = box.mapTo(ui.window, QPoint(0, box.height() // 2))
    picture = ui.window.grab().toImage()
    across = [picture.pixelColor(corner + QPoint(x, 0)) for x in range(8)]
    assert max(contrast(colour, theme_of(box).page) for colour in across) >= 3
    ui.type("<Light colours>")
    QApplication.processEvents()
    assert box.palette().window().color() == theme_of(box).page


@pytest.mark.usefixtures("system_palette")
@pytest.mark.parametrize("darkened", ["by choice", "by the desktop", "from the start"])
def test_a_dialogs_fields_are_outlined_in_dark_colours(ui, darkened):
    if darkened == "by choice":
        ui.type("<Dark colours>")
    else:
        QApplication.setPalette(own_palette(dark=True))
    if darkened == "by the desktop":
        QApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    elif darkened == "from the start":
        ui.restart()
    dialog = ui.type("<Night details and handicap>").dialog()

    def outline(field):
        edge = field.mapTo(dialog, QPoint(0, field.height() // 2))
        return contrast(dialog.grab().toImage().pixelColor(edge), theme_of(dialog).page)

    assert outline(dialog.base) < 3  # It is switched off.
    dialog.handicap.setChecked(True)
    assert min(map(outline, (dialog.centre, dialog.date, dialog.base))) >= 3


@pytest.mark.usefixtures("system_palette")
def test_the_buttons_of_every_page_follow_the_colours(ui):
    ui.type("<Pins><History><Statistics>")
    for colours in ("<Dark colours>", "<Light colours>", "<Dark colours>", "<System colours>"):
        ui.type(colours)
        QApplication.processEvents()
        buttons = ui.window.findChildren(QPushButton)
        faces = {each.grab().toImage().pixelColor(6, 8).name() for each in buttons}
        assert faces == {theme_of(ui.window).card.name()}


def test_a_window_low_on_the_screen_moves_up_to_grow(ui):
    room, height = ui.window.screen().availableGeometry(), ui.window.height()
    ui.window.move(0, room.bottom() - height - 20)
    ui.type("<Add bowler><Return>" * 4)
    assert ui.window.height() > height + 100
    assert ui.window.frameGeometry().bottom() <= room.bottom()


def test_a_file_is_asked_for_where_the_last_one_was(ui, tmp_path):
    ui.type("X<Back up>").choose_file(tmp_path / "copy.sqlite")
    ui.qtbot.waitUntil(lambda: ui.status.startswith("Backed up"))
    assert Path(ui.type("<Open or import>").dialog().directory().path()).samefile(tmp_path)


def test_about_gives_the_version(ui):
    assert __version__ in ui.type("<About bowlingqt>").dialog().text()


def test_help_opens_the_keys_and_every_page_of_the_manual(ui):
    manual = ui.type("<Manual>").window.findChild(Manual)
    assert "Backspace" in manual.reader.toPlainText()
    for_developers = {"api", "architecture", "benchmarks", "contributing", "install", "translating"}
    pages = {path.stem for path in manual_folder().glob("*.md")} - for_developers
    assert manual.contents.count() == len(pages)
    for row in range(manual.contents.count()):
        manual.contents.setCurrentRow(row)
        assert manual.reader.toPlainText().startswith(manual.contents.item(row).text())


def test_a_link_in_the_manual_goes_to_its_heading(ui):
    reader = ui.type("<Manual>").window.findChild(Manual).reader
    reader.setSource(QUrl("files.md#ball-files"))
    top = reader.cursorForPosition(QPoint(40, reader.fontMetrics().height() // 2))
    assert top.block().text() == "Ball files"


def test_every_table_in_the_manual_has_its_heading(ui):
    manual = ui.type("<Manual>").window.findChild(Manual)
    corners = []
    for row in range(manual.contents.count()):
        manual.contents.setCurrentRow(row)
        frames = manual.reader.document().rootFrame().childFrames()
        cells = [each.cellAt(0, 0) for each in frames if isinstance(each, QTextTable)]
        corners += [(each.firstCursorPosition(), each.lastCursorPosition()) for each in cells]
        assert all(first.blockNumber() == last.blockNumber() for first, last in corners)
    assert corners
