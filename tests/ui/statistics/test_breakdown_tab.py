import datetime

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from bowlingqt.domain.sheet.bowling_order import in_turn
from bowlingqt.domain.sheet.equipment import equipment_of
from bowlingqt.domain.sheet.record import Line
from bowlingqt.domain.statistics.chance import Measure
from bowlingqt.ui.views.statistics.statistics_page import BREAKDOWN
from bowlingqt.ui.wording.breakdown_words import verdict
from tests.storage.counting import MIXED, PERFECT, leaving, night
from tests.support import game_of
from tests.ui.printing.test_printing import pages, pdf
from tests.ui.statistics.test_statistics_tab import MARKUP, chart_of, notice, rows, says, statistics


@pytest.fixture
def page(ui):
    def own(name, game, ball=""):
        game = game_of(game) if isinstance(game, str) else game
        return Line(name=name, team="Varsity", game=game, equipment=equipment_of(ball))

    misses = leaving(({4, 6, 7}, 0), ({4, 6, 7}, 0), ({4, 6, 7}, 0), ({10}, 0), ({10}, 0))
    baker = Line(team="Varsity", game=game_of(PERFECT), bowlers=in_turn(["Avery", MARKUP]))
    page = statistics(
        ui,
        night(own("Avery", MIXED, "Blue"), own("Avery", PERFECT, "Red"), oil="Shark", lanes=(7, 8)),
        night(own("Blake", misses), baker, day="2024-03-12"),
        night(210, name="Guest", day="2024-03-19"),
    )
    says(ui, "Average: 207, 1,038 pins, 5 games")
    return page


def column(page, title):
    model = page.breakdown.model
    at = [cell.figure for cell in model.printed()[0]].index(title)
    return [row[at] for row in rows(page.breakdown.table)]


def shows(ui, title, *texts):
    def check():
        page = ui.window.page_widget
        assert title in [cell.figure for cell in page.breakdown.model.printed()[0]]
        assert column(page, title) == [*texts]

    ui.qtbot.waitUntil(check)


def click_title(page, title):
    header = page.breakdown.table.horizontalHeader()
    at = page.breakdown.sort_by.findText(title)
    place = QPoint(header.sectionViewportPosition(at) + header.sectionSize(at) // 2, 5)
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=place)


def test_a_coach_ranks_a_team(ui, page, qtmodeltester):
    page.views.setCurrentIndex(BREAKDOWN)
    shows(ui, "Bowler", "Avery", "Guest", "Blake", MARKUP)
    page.filters[0].lists["team"].setCurrentText("Varsity")
    shows(ui, "Average", "224", "79", "–")
    click_title(page, "Strikes")
    shows(ui, "Strikes", "100%  (7 of 7)", "71%  (20 of 28)", "0%  (0 of 10)")
    assert f"from {MARKUP} to Avery is too small" in page.breakdown.verdict.text()
    page.breakdown.table.selectRow(2)
    assert "Blake and each other row is more than chance" in page.breakdown.verdict.text()
    click_title(page, "Strikes")
    shows(ui, "Bowler", "Blake", "Avery", MARKUP)
    qtmodeltester.check(page.breakdown.model)
    page.shared.click()
    shows(ui, "Strikes", "0%  (0 of 10)", "65%  (15 of 23)")
    page.breakdown.table.selectRow(0)
    QTest.keyClick(page.breakdown.table, Qt.Key.Key_Return)
    says(ui, "Average: 79, 79 pins, 1 game")


def test_which_ball_on_a_pattern_and_which_lane(ui, page):
    page.views.setCurrentIndex(BREAKDOWN)
    page.breakdown.by.setCurrentText("Ball")
    page.filters[0].lists["oil"].setCurrentText("Shark")
    shows(ui, "Ball", "Red", "Blue")
    page.filters[0].lists["ball"].setCurrentText("Blue")
    shows(ui, "Ball", "Blue")
    page.breakdown.by.setCurrentText("Left or right lane")
    shows(ui, "Left or right lane", "Left (odd lanes)", "Right (even lanes)")
    assert column(page, "Strikes") == ["20%  (1 of 5)", "33%  (2 of 6)"]
    assert page.breakdown.sort_by.findText("Average") == -1


def test_a_few_games_get_a_plain_page(ui):
    page = statistics(ui, night(MIXED, 150))
    says(ui, "Average: 149, 299 pins, 2 games")
    extras = (page.shared, page.good_games, page.practice.kinds, page.filters[0].lists["team"])
    assert [each.isVisible() for each in extras] == [False] * 4
    assert not page.views.isTabVisible(BREAKDOWN)


def test_a_bowler_with_only_shared_frames_has_rates(ui, page):
    page.filters[0].lists["bowler"].setCurrentText(MARKUP)
    says(ui, *(f"{card}: –, no whole games" for card in ("Average", "High game")))
    assert (page.cards[2].text(), ui.status) == (
        "Strikes: 100%, 7 of 7",
        "5 frames",
    )
    page.shared.click()
    notice(ui, "No counted games match")


def test_a_leave_opens_its_games_and_a_split_is_no_advice(ui, page):
    card = page.practice
    assert card.advice.text() == "Start with the 10 pin: missed 2 of 2"
    assert [card.kinds.isTabVisible(at) for at in range(3)] == [True, False, True]
    card.kinds.setCurrentIndex(2)
    assert rows(card.leaves)[0][0].startswith("4-6-7: All bowlers, 0 of 3")
    QTest.keyClick(card.leaves, Qt.Key.Key_Return)
    assert [row[2:5] for row in rows(ui.dialog().games)] == [["Blake", "79", "0 of 3"]]
    ui.accept()
    assert ui.dialog().grid.model.sheet.lines[0].total == 79


def test_statistics_opens_on_the_bowler_last_chosen(ui, page):
    page.filters[0].lists["bowler"].setCurrentText("Guest")
    ui.restart()
    page = ui.type("<Statistics>").window.page_widget
    says(ui, "Average: 210, 210 pins, 1 game")
    page.filters[0].lists["bowler"].setCurrentIndex(0)
    ui.restart()
    ui.type("<Statistics>")
    says(ui, "Average: 207, 1,038 pins, 5 games")


def test_no_line_crosses_a_month_without_games(ui):
    days = ("2024-03-01", "2024-04-30", "2024-06-01", "2024-06-08")
    statistics(ui, *(night(150, 160, 170, day=day) for day in days))
    assert [point.stretch for point in chart_of(ui).plot.layers[0].line] == [0, 0, 1, 1]


@pytest.mark.parametrize("start", ["tab", "click", "select"])
def test_a_typed_date_is_taken_as_typed(ui, page, start):
    bar = page.filters[0]
    bar.period.setCurrentText("Between…")
    edit = bar.first
    for keys, day in (
        ("2022-03-26", "2022-03-26"),
        ("20240229", "2024-02-29"),
        ("2021/1/5<Return>", "2021-01-05"),
        ("2023-02-30", "2021-01-05"),
        ("2023-0<Escape>", "2021-01-05"),
        ("2020<Tab>", "2020-01-05"),
        ("2025<Backspace>4-03-19", "2024-03-19"),
    ):
        bar.period.setFocus()
        edit.setFocus(Qt.FocusReason.TabFocusReason)
        if start == "click":
            QTest.mouseClick(edit.findChild(QLineEdit), Qt.MouseButton.LeftButton)
        elif start == "select":
            edit.selectAll()
        ui.type(keys)
        assert (edit.text(), str(bar.chosen().between[0])) == (day, day)
    says(ui, "Average: 210, 210 pins, 1 game")
    QGuiApplication.clipboard().setText(" 2019-12-31\n")
    ui.type("<Paste>")
    assert bar.chosen().between[0] == datetime.date(2019, 12, 31)
    bar.period.setFocus()
    ui.type("<Tab>2024-03-06<Tab>2024-03-12")
    assert bar.chosen().between == (datetime.date(2024, 3, 6), datetime.date(2024, 3, 12))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_print_takes_the_page_in_view_or_the_whole_squad(ui, page, tmp_path, paper):
    if not QFontDatabase.families():
        pytest.skip("Qt finds no fonts here")
    page.filters[0].lists["team"].setCurrentText("Varsity")
    page.views.setCurrentIndex(BREAKDOWN)
    (table,) = pages(pdf(ui, tmp_path / "table.pdf", paper=paper))
    assert table.index("Avery") < table.index("Blake") < table.index(MARKUP)
    page.filters[0].lists["bowler"].setCurrentText("Blake")
    for view in range(BREAKDOWN):
        page.views.setCurrentIndex(view)
        (own,) = pages(pdf(ui, tmp_path / f"{view}.pdf", paper=paper))
        assert all(text in own for text in ("Blake", "79 pins", "4-6-7", "Start with the 10 pin"))
        assert ("Average by frame" in own) == (view == 2)
    squad = pages(pdf(ui, tmp_path / "squad.pdf", "A report for each of 3 bowlers", paper))
    for name, text in zip((MARKUP, "Avery", "Blake"), squad, strict=True):
        assert (name in text, "Varsity" in text) == (True, True)


def test_print_without_games_says_so(ui):
    statistics(ui)
    notice(ui, "No counted")
    ui.type("<Print>")
    ui.qtbot.waitUntil(lambda: ui.status == "There are no figures to print")


def test_several_rows_that_are_too_close_read_as_a_sentence():
    assert "from Ava to Bea, Cy or Di is" in verdict(Measure.AVERAGE, "Ava", ["Bea", "Cy", "Di"])
