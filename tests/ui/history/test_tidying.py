from dataclasses import replace

import pytest
from PySide6.QtCore import QDate, QLocale, Qt

from bowlingqt.domain.sheet.bowling_order import in_turn
from bowlingqt.domain.sheet.equipment import equipment_of
from bowlingqt.domain.sheet.record import Line, Status
from bowlingqt.ui.models.history_models import OPTIONAL_COLUMNS, TEAM_COLUMN
from tests.storage.counting import MIXED, fill, leaving, night
from tests.support import game_of
from tests.ui.driver import GAME
from tests.ui.history.test_history import history, shows
from tests.ui.league.secretary import MATCH, Secretary


def column(page, index):
    model = page.games.model()
    return [model.index(row, index).data() for row in range(model.rowCount())]


@pytest.fixture
def teams(ui):
    def total(pins, status, name="", team="Reds"):
        return Line(name=name, typed_total=pins, counted=status.bowls, status=status, team=team)

    own = replace(
        total(180, Status.SUBSTITUTE, "Al"),
        note="Épaule <b>sore</b> [50%]",
        equipment=equipment_of("Blue", "White", [[6, "Red", ""]]),
    )
    baker = Line(game=game_of(MIXED), team="Reds", bowlers=in_turn(["Al", "Bo"]))
    others = (total(140, Status.ABSENT, "Cy"), total(120, Status.VACANT))
    fill(
        ui.home,
        night(own, baker, *others, total(801, Status.TEAM_TOTAL, team="Blues"), lanes=(7, 8)),
    )
    page = history(ui)
    shows(ui, "Al 180", "Al / Bo 149", "Cy 140", "Vacant 120", "Blues 801")
    return page


def test_the_list_tells_teams_and_who_bowled(ui, teams):
    assert [text.split(")")[0] for text in column(teams, 6)] == [
        "(substitute",
        "(Baker",
        "(absent",
        "(vacant",
        "(team total",
    ]
    assert teams.particulars.text().split("  ·  ") == [
        "Lanes 7 & 8",
        "Blue, White for spares",
        "From frame 6: Red",
        "Épaule <b>sore</b> [50%]",
    ]
    assert not teams.games.isColumnHidden(TEAM_COLUMN)
    teams.games.horizontalHeader().setSortIndicator(TEAM_COLUMN, Qt.SortOrder.AscendingOrder)
    ui.qtbot.waitUntil(lambda: column(teams, TEAM_COLUMN) == ["Blues", *["Reds"] * 4])


def test_search_finds_notes_teams_and_those_who_shared(ui, teams):
    for words, found in (
        ("éPAULE [50%]", ["Al 180"]),
        ("*", []),
        ("blues", ["Blues 801"]),
        ("s?re", []),
        ("reds cy", ["Cy 140"]),
        ("bo", ["Al / Bo 149"]),
    ):
        teams.search.setText(words)
        shows(ui, *found)


def test_a_bowler_comes_with_their_shared_games_or_without(ui, teams):
    assert not teams.shared.isVisible()
    teams.filters.lists["bowler"].setCurrentText("Al")
    shows(ui, "Al 180", "Al / Bo 149")
    ui.push("Shared games")
    shows(ui, "Al 180")
    teams.filters.lists["bowler"].setCurrentText("Cy")
    shows(ui, "Cy 140")
    assert not teams.shared.isVisible()


def test_leaves_are_shown_on_request(ui):
    fill(ui.home, night(leaving(({7, 10}, 1))))
    page = history(ui)
    shows(ui, "Avery 81")
    plain = page.preview.sizeHint().height()
    ui.type("<Show leaves under the frames>")
    assert page.preview.sizeHint().height() > plain


def test_games_are_moved_to_a_new_date(ui):
    fill(ui.home, night(150, 160, 170, label="Cup"))
    page = history(ui)
    shows(ui, "Avery 150", "Avery 160", "Avery 170")
    assert page.games.isColumnHidden(TEAM_COLUMN)
    page.games.selectRow(2)
    ui.push("Move")
    dialog = ui.dialog()
    dialog.night.setCurrentIndex(1)
    assert (dialog.ok.isEnabled(), dialog.date.isEnabled()) == (False, False)
    assert "in that night already" in dialog.outcome.text()
    dialog.night.setCurrentIndex(0)
    dialog.date.setDate(QDate(2024, 3, 12))
    assert dialog.outcome.text() == "That makes game 1 of Tue 12 Mar 2024  ·  Cup."
    ui.accept()
    shows(ui, "Avery 170", "Avery 150", "Avery 160")
    assert ui.status == "Moved 1 game to Tue 12 Mar 2024  ·  Cup"


def test_the_sheets_own_game_is_refused_with_the_reason(ui):
    history(ui.type("X"))
    shows(ui, "Bowler 1 10")
    ui.push("Merge nights")
    assert "no other night" in ui.status
    ui.push("Move")
    assert "on the sheet can't be moved" in ui.dialog().outcome.text()
    assert not ui.dialog().ok.isEnabled()
    ui.accept()
    assert "Nothing was changed" in ui.dialog().text()


def test_a_night_cut_in_two_is_merged_and_bowled_on(ui):
    fill(ui.home, night(150))
    page = history(ui.type(f"{GAME}<Reset>X7"))
    shows(ui, "Bowler 1 24", "Bowler 1 149", "Avery 150")
    ui.push("Merge nights")
    assert ui.dialog().outcome.text().endswith("The sheet becomes game 2.")
    ui.accept()
    shows(ui, "Bowler 1 149", "Bowler 1 24", "Avery 150")
    assert page.nights.model().rowCount() == 3
    ui.type("<Sheet>/").restart()
    assert (ui.marks(), [record.number for record in ui.records()]) == ("X 7/", [1, 1, 2])
    assert len(ui.parts.model.sheet.earlier) == 1


@pytest.mark.parametrize("language", ["en_GB", "es_ES", "de_DE", "ru_RU"])
def test_no_date_is_cut_short(ui, language, request):
    request.addfinalizer(lambda usual=QLocale(): QLocale.setDefault(usual))  # noqa: B008
    QLocale.setDefault(QLocale(language))
    fill(ui.home, *(night(150, day=f"2020-{month:02}-28") for month in range(1, 13)))
    page = history(ui)
    shows(ui, *["Avery 150"] * 12)
    assert page.games.columnWidth(0) >= page.games.sizeHintForColumn(0)


def test_a_column_waits_until_the_book_has_something_for_it(ui):
    fill(ui.home, night(150, centre="Lakeside"))
    games = history(ui).games
    assert [x for x, at in OPTIONAL_COLUMNS.items() if not games.isColumnHidden(at)] == ["centre"]


def test_selecting_all_asks_the_model_only_about_the_rows_in_view(ui, monkeypatch):
    fill(ui.home, night(*[150] * 1000))
    games, asked = history(ui).games, []
    ui.qtbot.waitUntil(lambda: games.model().rowCount() == 1000)
    monkeypatch.setattr(games.model(), "size", lambda: asked.append(1) or 1000)
    games.selectAll()
    games.horizontalHeader().grab()
    assert len(asked) < 1000
    assert games.selectionModel().selection()[0].height() == 1000


def test_nights_to_merge_are_told_apart_by_their_centre(ui):
    fill(ui.home, *(night(150, centre=x) for x in ("Lakeside", "Hilltop", "Lakeside")))
    history(ui)
    shows(ui, *["Avery 150"] * 3)
    ui.push("Merge nights")
    nights = ui.dialog().night
    assert nights.itemText(0) == "Tue 5 Mar 2024  ·  Hilltop  ·  1 game"
    assert nights.currentText() == "Tue 5 Mar 2024  ·  Lakeside  ·  1 game"


def test_two_who_bowled_one_league_game_are_not_merged(ui, tmp_path):
    Secretary(ui, tmp_path).create().open().type(MATCH)
    page = history(ui)
    ui.qtbot.waitUntil(page.bowlers.isEnabled)
    ui.push("Rename or merge")
    dialog = ui.dialog()
    dialog.old.setCurrentText("Mia")
    for name in ("bo", "Cy"):
        dialog.new.setText(name)
        assert not dialog.ok.isEnabled()
        assert f"Mia and {name.title()} both bowled game 1 of week 1" in dialog.outcome.text()
    dialog.new.setText("Vera")
    assert (dialog.ok.isEnabled(), dialog.ok.text()) == (True, "Merge")
