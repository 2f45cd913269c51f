from bowlingqt.__main__ import main
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.storage.book import reading_book
from bowlingqt.storage.league_list import league_named
from bowlingqt.storage.league_reading import load
from tests.desktop.test_screen_reader import heard  # noqa: F401
from tests.desktop.x_server import eventually
from tests.ui.league.long_season import WEEKS, create_long_season

# A first week without rosters, so each series follows its bowler's name. Some begin with A or V.
NAMES = [
    first + last for first in ("Al", "Be", "Ca", "Vi", "Do", "El", "Fa", "Go") for last in "nrst"
]
SERIES = [[90 + 5 * bowler + 11 * game for game in range(3)] for bowler in range(32)]


def keys(bowler):
    """Every other bowler's scores end with a habitual Enter."""
    scores = (f"{pins}" + "<Return>" * (pins < 100 or bowler % 2) for pins in SERIES[bowler])
    return [f"{NAMES[bowler]}<Return>", *scores]


def league_of(program):
    with reading_book(program.home) as db:
        return load(db, league_named(db, "Tuesday")).league


def test_a_new_leagues_first_week_without_the_mouse_killed_and_resumed(program):
    program.type("<ctrl+shift+l>").wait_for_dialog()
    program.type("Tuesday<Return>").wait_for_dialog(False)
    program.wait_until(lambda state: (state.page, state.focus) == ("league", "QTableView"))
    program.type("<alt+s>").wait_until(lambda state: state.focus == "SideTable")
    entries = [entry for bowler in range(32) for entry in keys(bowler)]
    half = 17 * 4 + 2  # Within the series of the third match's second bowler.
    program.type("".join(entries[:half]) + "1")
    program.kill()
    assert len(program.records()) == 17 * 3 + 1

    program.start()
    program.wait_until(lambda state: state.highlighted).type("<ctrl+4>")
    program.type("".join(entries[half:]))
    results = Season(league_of(program)).results_of(1)
    nights = [night for result in results for side in result.sides for night in side.bowlers]
    assert [(night.bowler, night.scores) for night in nights] == list(
        zip(NAMES, SERIES, strict=True)
    )
    assert [[side.points.won for side in result.sides] for result in results] == [[0, 4]] * 4
    assert len(program.records()) == 96


def test_keys_sent_ahead_of_a_long_season_wait_for_it(desktop, start, tmp_path):
    create_long_season(tmp_path)
    program = start(desktop).wait_until(lambda state: "League" in state.tabs)
    program.type("<ctrl+4>187<alt+t><Down><alt+s>196<ctrl+1>7")
    (match, *_) = league_of(program).matches_of(WEEKS + 1)
    assert [score.pins for side in match.sides for score in side.scores] == [187, 196]
    assert (program.state.marks, program.output()) == (["7"], "")


def test_a_screen_reader_hears_names_refusals_and_totals(heard, start):  # noqa: F811
    desktop, log = heard
    assert main(["league", "create", "Tuesday", "--teams=2", "--weeks=2", "--set=bowlers=1"]) == 0
    program = start(desktop, QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1").type("<ctrl+4>")
    assert eventually(lambda: program.type("400") and "400 is above 300" in log.read_text(), 10)
    program.type("Mia<Return>150160170Max<Return>140")
    for text in ("Enter: Mia (new)", "Team 1, game 1: 150", "Points: Team 1: 0"):
        assert eventually(lambda text=text: text in log.read_text(), 10), text
    program.assert_running()
