import json

import pytest

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import CURRENT_FRAME, NO_TAP
from bowlingqt.domain.sheet.bowling_order import UNKNOWN
from bowlingqt.domain.sheet.equipment import equipment_of
from bowlingqt.domain.sheet.record import Line
from tests.storage.counting import MIXED, fill, leaving, night
from tests.support import outside


def stats(run, *words):
    status, out, err = run("stats", "--format", "json", *words)
    assert (status, err) == (0, "")
    return json.loads(out)


def test_no_games_make_no_book(run, home):
    nothing = {"made": 0, "tried": 0}
    assert stats(run) == {
        **dict.fromkeys(("games", "pinfall"), 0),
        **dict.fromkeys(("average", "high_game", "low_game")),
        **dict.fromkeys(("strikes", "spares", "single_pins", "splits", "clean_games"), nothing),
        **dict.fromkeys(("first_ball_average", "longest_strike_run")),
        **{key: [] for key in ("high_series", "average_by_game", "average_by_frame", "leaves")},
        **dict.fromkeys(("filled_frames", "splits_left", "games_of_200", "series_of_600"), nothing),
        "frames": 0,
        "recent_average": None,
    }
    assert run("stats") == (0, "No counted games match.\n", "")
    assert not home.exists()


def test_every_figure_as_json_and_as_text(run, home):
    fill(home, night(leaving(({7, 10}, 1), ({10}, 1)), 200))
    assert stats(run) == {
        "games": 2,
        "pinfall": 291,
        "average": 145,
        "high_game": 200,
        "low_game": 91,
        "strikes": {"made": 0, "tried": 10},
        "spares": {"made": 1, "tried": 10},
        "single_pins": {"made": 1, "tried": 1},
        "splits": {"made": 0, "tried": 1},
        "clean_games": {"made": 0, "tried": 1},
        "first_ball_average": 8.1,
        "longest_strike_run": 0,
        "high_series": [{"games": 2, "pinfall": 291}],
        "average_by_game": [
            {"number": 1, "games": 1, "average": 91},
            {"number": 2, "games": 1, "average": 200},
        ],
        "average_by_frame": [9, 18, *[8] * 8],
        "leaves": [
            {"pins": [7, 10], "split": True, "made": 0, "tried": 1, "pins_lost": 9.1},
            {"pins": [10], "split": False, "made": 1, "tried": 1, "pins_lost": 0},
        ],
        "frames": 10,
        "filled_frames": {"made": 1, "tried": 10},
        "splits_left": {"made": 1, "tried": 10},
        "recent_average": None,
        "games_of_200": {"made": 1, "tried": 2},
        "series_of_600": {"made": 0, "tried": 0},
    }
    lines = {" ".join(line.split()) for line in run("stats")[1].splitlines()}
    assert lines >= {"Average 145", "High series 291 2 games", "Spares 10% 1 of 10"}
    assert lines >= {"First-ball average 8.10", "Average in game 2 200 1 game", "7-10 9 0 of 1"}


def test_totals_alone_say_nothing_of_strikes(run, home):
    fill(home, night(180))
    assert [line.split()[-1] for line in run("stats")[1].splitlines()] == ["1", *["180"] * 4]


@pytest.mark.parametrize(
    ("words", "pinfall"),
    [
        ((), 1 + 2 + 4 + 8 + 16 + 32),
        (("--bowler", " ZOË  ann"), 1 + 2),
        (("--bowler", "varsity"), 8),
        (("--bowler", "Bowler 1"), 0),
        (("--bowler", "%"), 0),
        (("--bowler", ""), 0),
        (("--bowler", "' OR 1 --\udcff"), 0),
        (("--label", "tuesday LEAGUE"), 1 + 4),
        (("--label", ""), 2 + 8 + 16 + 32),
        (("--rules", "no-tap"), 300),
        (("--rules", "current-frame"), 80),
        (("--from", "2024-01-09"), 2 + 4 + 8 + 16),
        (("--to", "2024-01-09"), 1 + 2),
        (("--from", "2024-01-09", "--to", "2024-01-09"), 2),
        (("--centre", " lakeside"), 1 + 2),
        (("--oil", "shark"), 2),
        (("--ball", "blue"), 16),
        (("--ball", "\udcff"), 0),
        (("--bowler", "Zoë Ann", "--label", "Tuesday league", "--to", "2030-01-01"), 1),
    ],
)
def test_filters(run, home, words, pinfall):
    fill(
        home,
        night(1, name="Zoë Ann", day="2024-01-02", label="Tuesday league", centre="Lakeside"),
        night(2, name="Zoë Ann", day="2024-01-09", centre="Lakeside", oil="Shark"),
        night(4, name="Blake", day="2024-01-10", label="Tuesday league"),
        night(
            Line(team="Varsity", typed_total=8, bowlers=UNKNOWN),
            Line(typed_total=16, equipment=equipment_of("Blue")),
        ),
        night(32, day=None),
        night(Game.of([9] * 12, NO_TAP), Game.of([4] * 20, CURRENT_FRAME)),
    )
    assert stats(run, *words)["pinfall"] == pinfall


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("--from", "2024-02-30"), "2024-02-30"),
        (("--to", "1/2/2024"), "YYYY-MM-DD"),
        (("--from", "2024-02-02", "--to", "2024-02-01"), "is after"),
        (("--rules", "duckpin"), "duckpin"),
        (("--bowl", "Avery"), "--bowl"),
        (("--by", "colour"), "colour"),
    ],
)
def test_a_wrong_call_is_refused(run, words, cause):
    status, out, err = run("stats", *words)
    assert (status, out, cause in err) == (2, "", True)


def test_a_damaged_book_is_refused(run, home):
    fill(home, night(MIXED))
    (home / "book.sqlite").write_bytes(b"no book" * 100)
    status, out, err = run("stats")
    assert (status, out, "is damaged" in err) == (2, "", True)


@pytest.mark.parametrize(
    ("name", "games", "pinfall", "strikes", "single_pins"),
    [
        ("college-1.csv", 67, 11_273, 225, {"made": 121, "tried": 159}),
        ("college-2.csv", 30, 5_155, 106, {"made": 64, "tried": 82}),
        ("college-3.csv", 64, 10_997, 220, None),
    ],
)
def test_college_teams(run, name, games, pinfall, strikes, single_pins):
    run("import", outside(name))
    found = stats(run)
    assert (found["games"], found["pinfall"], found["strikes"]["made"]) == (games, pinfall, strikes)
    if single_pins:
        assert found["single_pins"] == single_pins
        assert found["leaves"][0]["pins_lost"] > 0
