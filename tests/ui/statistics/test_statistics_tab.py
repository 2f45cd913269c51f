import datetime
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QToolTip

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import NO_TAP
from bowlingqt.storage import history
from bowlingqt.storage.book import Book
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.views.common.theme import theme_of
from bowlingqt.ui.views.statistics.chart import Chart
from tests.storage.counting import MIXED, PERFECT, fill, leaving, night
from tests.support import ROOT
from tests.ui.driver import GAME

MARKUP = "<b>Zoë</b> & co"
GAMES, SPREAD, BY_FRAME, BY_GAME, ALL_FIGURES = range(5)


def statistics(ui, *nights):
    fill(ui.home, *nights)
    ui.parts.book_controller.watch()  # Or its first look would count anew, at any moment.
    return ui.type("<Statistics>").window.page_widget


def says(ui, *texts):
    """Wait for the first cards to read so."""
    cards = ui.window.page_widget.cards

    def check():
        assert [card.text() for card in cards if card.isVisible()][: len(texts)] == [*texts]

    ui.qtbot.waitUntil(check)


def notice(ui, text):
    label = ui.window.page_widget.notice
    ui.qtbot.waitUntil(lambda: label.isVisible() and text in label.text())


def chart_of(ui):
    page = ui.window.page_widget
    ui.qtbot.waitUntil(page.save.isEnabled, timeout=20_000)
    QApplication.processEvents()
    return page.findChild(Chart)


def heights(chart, side=0):
    return [point.y for point in chart.plot.layers[side].points]


def rows(view):
    model = view.model()
    columns = range(model.columnCount())
    return [[model.index(row, at).data() for at in columns] for row in range(model.rowCount())]


def tip():
    return QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText().replace("\xa0", " ")


@pytest.fixture
def page(ui):
    page = statistics(
        ui,
        night(MIXED, PERFECT, leaving(({7, 10}, 1), ({10}, 1)), label="Tuesday", oil="Shark"),
        night(120, 140, day="2024-03-12", name=MARKUP, centre="Lakeside"),
        night(Game.of([9] * 12, NO_TAP)),
    )
    says(ui, "Average: 160, 800 pins, 5 games")
    return page


def test_the_figures_the_leaves_and_the_charts(ui, page):
    assert [card.text() for card in page.cards[1:]] == [
        "High game: 300, 3-game series 540",
        "Strikes: 45%, 15 of 33",
        "Spares: 28%, 5 of 18",
        "Single pins: 75%, 3 of 4",
        "Splits converted: 0%, 0 of 1",
    ]
    assert rows(page.practice.leaves) == [["10: All bowlers, 1 of 1, none lost"]]
    assert page.good_games.text() == "Games of 200: 1, in 5 games"
    chart = chart_of(ui)
    ui.qtbot.waitUntil(lambda: ui.status == "5 games")
    assert heights(chart) == [149, 300, 91, 120, 140]
    assert [name.split()[0] for _, name in chart.plot.ticks] == ["5", "12"]
    assert [point.y for point in chart.plot.layers[0].line] == [180, 117]
    for view, expected in ((SPREAD, [20, 20, 40, 20]), (BY_GAME, [134, 220, 91])):
        page.views.setCurrentIndex(view)
        assert heights(chart) == expected
    page.views.setCurrentIndex(BY_FRAME)
    assert heights(chart)[:2] == [18, 19]
    page.views.setCurrentIndex(ALL_FIGURES)
    table = dict(rows(page.table))
    assert (table["Clean games"], table["High series of 2 games"]) == ("33%  (1 of 3)", "260")
    assert (page.table.isVisible(), chart.isVisible()) == (True, False)


def test_filters(ui, page):
    bar = page.filters[0]
    bar.lists["oil"].setCurrentText("Shark")
    says(ui, "Average: 180, 540 pins, 3 games")
    bar.lists["centre"].setCurrentText("Lakeside")
    notice(ui, "No counted games match")
    bar.lists["oil"].setCurrentIndex(0)
    says(ui, "Average: 130, 260 pins, 2 games")
    bar.lists["centre"].setCurrentIndex(0)
    bar.rules.setCurrentText("No-tap")
    says(ui, "Average: 300, 300 pins, 1 game")


def test_two_bowlers_side_by_side(ui, page, qtmodeltester):
    page.filters[0].lists["bowler"].setCurrentText("Avery")
    page.compare.click()
    says(ui, f"Average: Avery, 180, 540 pins, 3 games; {MARKUP}, 130, 260 pins, 2 games")
    assert heights(chart_of(ui), 1) == [120, 140]
    assert ["Strikes", "45%  (15 of 33)", "–"] in rows(page.table)
    qtmodeltester.check(page.table.model())
    page.filters[1].lists["label"].setCurrentText("Tuesday")
    says(ui, f"Average: Avery, 180, 540 pins, 3 games; {MARKUP} · Tuesday, –, no games")
    for view in range(page.views.count()):
        page.views.setCurrentIndex(view)
        page.grab()
    page.compare.click()
    says(ui, "Average: 180, 540 pins, 3 games")


def test_a_bowler_alone_is_compared_with_another_period(ui):
    page = statistics(ui, night(100), night(200, day=datetime.date.today().isoformat()))
    says(ui, "Average: 150, 300 pins, 2 games")
    page.compare.click()
    ui.qtbot.waitUntil(lambda: "This season, 200, 200 pins" in page.cards[0].text())


def test_a_game_shows_under_the_mouse_and_opens_on_a_click(ui, page):
    chart = chart_of(ui)
    viewport, dots = chart.view.viewport(), chart.plot.layers[0].points
    QTest.mouseMove(viewport, chart.place_of(dots[3]) + QPoint(2, 2))
    assert tip().startswith(f"120  ·  {MARKUP}\n")
    QTest.mouseClick(viewport, Qt.MouseButton.LeftButton, pos=viewport.rect().center())
    assert QApplication.activeModalWidget() is None
    QTest.mouseClick(viewport, Qt.MouseButton.LeftButton, pos=chart.place_of(dots[0]))
    assert ui.dialog().grid.model.sheet.lines[0].total == 149
    ui.type("<Home>X")
    ui.accept()
    says(ui, "Average: 160, 804 pins, 5 games")


def test_the_charts_work_by_keyboard(ui, page):
    chart = chart_of(ui)
    page.views.setCurrentIndex(SPREAD)
    chart.setFocus()
    ui.type("<Left>")
    assert chart.accessibleDescription() == tip() == "140–149: 2 of 5 games"
    page.views.setCurrentIndex(GAMES)
    ui.type("<Home><Right><Return>")
    assert ui.dialog().grid.model.sheet.lines[0].total == 300


def test_a_chart_is_saved_as_a_picture(ui, page, tmp_path):
    chart_of(ui)
    ui.push("Save picture")
    ui.choose_file(tmp_path / "season.png")
    picture = QImage(str(tmp_path / "season.png"))
    assert picture.size() == page.panel.size() * 2
    column = {picture.pixel(picture.width() // 2, y) for y in range(picture.height())}
    assert theme_of(page).accent.rgb() in column


def test_the_page_follows_the_palette_and_fits_a_small_screen(ui, page):
    chart = chart_of(ui)
    page.compare.click()
    page.filters[0].period.setCurrentText("Between…")
    ui.window.resize(1024, 600)
    try:
        for name, dark in (("dark", True), ("light", False)):
            ui.parts.actions[name].trigger()
            QApplication.processEvents()
            for widget in (chart, page.practice.leaves, page.cards[0]):
                assert (widget.grab().toImage().pixelColor(2, 40).lightness() < 128) == dark
    finally:
        ui.parts.actions["system"].trigger()
    assert ui.window.size().toTuple() == (1024, 600)
    assert chart.height() > 150
    named = (chart, page.practice.leaves, page.table, page.views, *page.findChildren(QComboBox))
    assert all(widget.accessibleName() for widget in named)


def test_no_games_then_one_and_undo(ui):
    page = statistics(ui)
    notice(ui, "No counted ten-pin games yet")
    assert page.findChild(Chart) is None
    ui.type(f"<Sheet>{GAME}")
    assert not any(job.running for job in page.findChildren(Job))
    ui.type("<Statistics>")
    says(ui, "Average: 149, 149 pins, 1 game", "High game: 149, low game 149")
    assert (heights(chart_of(ui)), page.practice.no_leaves.isVisible()) == ([149], True)
    ui.type("<Sheet><Undo><Statistics>")
    notice(ui, "No counted ten-pin games yet")


def test_totals_without_dates(ui):
    page = statistics(ui, night(100, 150, 200, 250, day=None))
    says(ui, "Average: 175, 700 pins, 4 games", "High game: 250, low game 100")
    assert page.cards[2].text() == "Strikes: –, totals only"
    assert [point.x for point in chart_of(ui).plot.layers[0].points] == [1, 2, 3, 4]
    for view, reason in ((BY_FRAME, "only by totals"), (BY_GAME, "without a date")):
        page.views.setCurrentIndex(view)
        assert page.panel.notice.isVisible()
        assert (reason in page.panel.notice.text(), page.save.isEnabled()) == (True, False)


def test_a_weekend_is_drawn_game_by_game(ui):
    statistics(ui, night(100, 110, day="2024-03-09"), night(120, day="2024-03-10"))
    assert [point.x for point in chart_of(ui).plot.layers[0].points] == [1, 2, 3]


def test_a_few_games_without_dates_are_left_off_the_calendar(ui):
    nights = night(100, day="0001-01-01"), night(110, day="9999-12-31"), night(120, day=None)
    page = statistics(ui, *nights)
    says(ui, "Average: 110, 330 pins, 3 games")
    assert heights(chart_of(ui)) == [100, 110]
    assert page.panel.note.text() == "Not drawn: 1 game without a date"
    page.grab()


def test_many_games_keep_their_high_and_low(ui):
    page = statistics(ui, night(150, 3, 299, *[150] * 3000))
    says(ui, "Average: 150, 450,452 pins, 3,003 games")
    dots = heights(chart_of(ui))
    assert (min(dots), max(dots), len(dots) < 2100) == (3, 299, True)
    assert "a sample" in page.panel.note.text()


def test_a_chosen_bowler_who_is_merged_away_gives_way_to_all(ui, page):
    page.filters[0].lists["bowler"].setCurrentText(MARKUP)
    says(ui, "Average: 130, 260 pins, 2 games")
    ui.parts.book_controller.write(lambda db: history.rename_bowler(db, MARKUP, "Avery"))
    says(ui, "Average: 160, 800 pins, 5 games")


def test_a_locked_book_is_said_and_tried_again(ui, page):
    with Book(ui.home) as other, other.writing() as db:
        db.execute("COMMIT")
        db.execute("BEGIN EXCLUSIVE")
        page.filters[0].lists["bowler"].setCurrentText("Avery")
        notice(ui, "locked")
    says(ui, "Average: 180, 540 pins, 3 games")


def test_pyqtgraph_loads_with_the_first_chart(home):
    fill(home, night(MIXED))
    script = """if True:
        import sys, time
        from PySide6.QtWidgets import QApplication
        from bowlingqt.storage.home import home_folder
        from bowlingqt.ui.application import close_window, open_window
        app = QApplication()
        parts = open_window(home_folder())
        parts.window.show_page("statistics")
        assert not {"pyqtgraph", "numpy"} & set(sys.modules)
        while not parts.window.page_widget.save.isEnabled():
            app.processEvents()
            time.sleep(0.001)
        close_window(parts)"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, timeout=60)
    assert (done.returncode, b"Traceback" in done.stderr) == (0, False), done.stderr


@pytest.mark.parametrize(
    ("days", "games", "first_ticks"),
    [
        (["2024-01-06", "2024-01-07", "2024-06-01", "2024-11-02"], 8, ["Jan 2024", "Jun 2024"]),
        (["1999-05-01", *(f"2024-03-{day:02}" for day in range(1, 29))], 3, ["May 1999"]),
    ],
)
def test_games_that_crowd_into_few_days_come_one_after_another(ui, days, games, first_ticks):
    statistics(ui, *(night(*range(150, 150 + games), day=day) for day in days))
    plot = chart_of(ui).plot
    assert [point.x for point in plot.layers[0].points] == [*range(1, games * len(days) + 1)]
    assert [text for _, text in plot.ticks][: len(first_ticks)] == first_ticks
    assert plot.note == "One game after another"


@pytest.mark.parametrize(("game", "told"), [(MIXED, False), (leaving(({7, 10}, 1)), True)])
def test_counts_alone_do_not_claim_that_no_split_was_left(ui, game, told):
    page = statistics(ui, night(game), night(game, name="Blake"))
    chart_of(ui)
    assert dict(rows(page.table))["Splits left"].startswith("10%" if told else "–")
    assert (page.breakdown.sort_by.findText("Splits left") > 0) == told
