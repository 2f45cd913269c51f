import csv
import json
import random
from collections import Counter
from dataclasses import replace

import pytest
from python_calamine import CalamineWorkbook

from bowlingqt.domain.game.game import BOXES, Box
from bowlingqt.domain.sheet.bowling_order import bowler_at, in_turn, substituted
from bowlingqt.domain.sheet.equipment import choice_at, equipment_of
from bowlingqt.domain.sheet.lanes import lane_at
from bowlingqt.domain.sheet.record import Line, Status
from bowlingqt.storage.book import Book
from tests.storage.counting import MIXED, PERFECT, fill, leaving, night
from tests.support import game_of, outside, random_game


def stats(run, *words):
    status, out, err = run("stats", "--format", "json", *words)
    assert (status, err) == (0, "")
    return json.loads(out)


def by(run, way, *words):
    return {each.pop("name"): each for each in stats(run, "--by", way, *words)["groups"]}


def rates(groups, key):
    return {name: (each[key]["made"], each[key]["tried"]) for name, each in groups.items()}


def games(groups):
    return [(name, each["games"]) for name, each in groups.items()]


def baker(marks, *names):
    return Line(team="Varsity", game=game_of(marks), bowlers=in_turn(names))


def test_each_way_groups_the_games_that_have_it(run, home):
    fill(
        home,
        night(100, 110, day="2024-07-31", label="Tuesday", centre="Lakeside", oil="Shark"),
        night(120, day="2024-08-01", name="blake", label="TUESDAY", centre="Astro"),
        night(Line(name="Avery", team="Varsity", typed_total=130), baker(MIXED, "A", "B")),
        night(140, day=None, name=""),
        night(Line(name="Casey", typed_total=150, counted=False, status=Status.ABSENT)),
    )
    assert games(by(run, "bowler")) == [("Avery", 3), ("blake", 1)]
    assert games(by(run, "team")) == [("Varsity", 2)] == games(by(run, "team", "--team", "varsity"))
    assert games(by(run, "season")) == [("2023-24", 4), ("2024-25", 1)]
    assert games(by(run, "month")) == [("2024-03", 2), ("2024-07", 2), ("2024-08", 1)]
    assert [count for _, count in games(by(run, "label"))] == [3]
    assert games(by(run, "centre")) == [("Astro", 1), ("Lakeside", 2)]
    assert by(run, "oil") == {"Shark": stats(run, "--oil", "Shark")}
    assert by(run, "ball") == by(run, "lane") == {}
    assert run("stats", "--by", "oil")[1].endswith("Under no oil pattern: 4 games.\n")
    assert run("stats", "--by", "oil", "--bowler", "nobody")[1] == "No counted games match.\n"


def test_totals_on_a_pair_are_said_to_be_under_no_lane(run, home):
    fill(home, night(100, 110, lanes=(1, 2)))
    assert run("stats", "--by", "lane")[1] == "Under no lane: 2 games.\n"
    fill(home, night(MIXED, day="2024-08-01", lanes=(1, 2)))
    assert run("stats", "--by", "lane")[1].endswith("Under no lane: 2 games.\n")


def test_shared_frames_add_to_rates_and_to_no_average(run, home):
    fill(home, night(MIXED, baker(PERFECT, "Avery", "Blake")))
    assert rates(by(run, "bowler"), "strikes") == {"Avery": (3, 11)}
    found = by(run, "bowler", "--shared-frames")
    assert rates(found, "strikes") == {"Avery": (8, 16), "Blake": (7, 7)}
    assert rates(found, "filled_frames") == {"Avery": (11, 15), "Blake": (5, 5)}
    assert [(each["games"], each["average"]) for each in found.values()] == [(1, 149), (0, None)]
    assert found["Avery"]["clean_games"] == {"made": 0, "tried": 1}
    for name, figures in found.items():
        assert stats(run, "--bowler", name, "--shared-frames") == figures
    assert stats(run, "--shared-frames") == stats(run)
    assert stats(run, "--bowler", "Varsity", "--shared-frames")["pinfall"] == 300
    assert "7 of 7" in run("stats", "--bowler", "Blake", "--shared-frames")[1]


def test_a_substitute_who_shot_only_the_spare_has_only_the_try(run, home):
    order = substituted(in_turn(["Avery"]), Box(9, 1), "Blake")
    fill(home, night(Line(game=game_of("X " * 9 + "9/7"), bowlers=order)))
    found = by(run, "bowler", "--shared-frames")
    assert rates(found, "strikes") == {"Avery": (9, 10), "Blake": (0, 1)}
    assert rates(found, "single_pins") == {"Avery": (0, 0), "Blake": (1, 1)}


def test_racks_count_for_the_ball_in_use_and_a_score_for_one_that_lasted(run, home):
    changed = equipment_of("Blue", changes=[(4, 'Réd "2"', "White")])
    fill(
        home,
        night(
            Line(name="Avery", game=game_of(MIXED), equipment=changed),
            Line(name="Avery", game=game_of(PERFECT), equipment=equipment_of("blue", "White")),
        ),
    )
    found = {name.lower(): each for name, each in by(run, "ball").items()}
    assert rates(found, "strikes") == {"blue": (12, 15), 'réd "2"': (3, 8), "white": (0, 0)}
    assert rates(found, "spares") == {"blue": (1, 3), 'réd "2"': (0, 0), "white": (3, 5)}
    assert [each["pinfall"] for each in found.values()] == [300, 0, 0]
    for name, figures in found.items():
        assert stats(run, "--ball", name) == figures
    assert "3 of 5" in run("stats", "--ball", "White")[1]


def test_a_pair_alternates_by_frame_and_by_game(run, home):
    marks = "X 90 " * 5
    fill(home, night(marks, marks, marks, lanes=(9, 10)), night(150, lanes=(2,)))
    found = by(run, "lane")
    assert games(found) == [("2", 1), ("9", 0), ("10", 0)]
    assert rates(found, "strikes") == {"2": (0, 0), "9": (10, 15), "10": (5, 15)}


def test_any_games_agree_with_a_count_ball_by_ball(run, home):
    rng, nights = random.Random(3), []
    for _ in range(60):
        lines = []
        for _ in range(3):
            order = tuple(rng.choice("ABC") for _ in BOXES)
            balls = equipment_of("P", rng.choice(["", "Q"]), [(rng.randint(2, 10), "Q", "R")])
            lines.append(Line(game=random_game(rng), bowlers=order, equipment=balls))
        nights.append(night(*lines, lanes=tuple(rng.sample(range(1, 5), 2))))
    records = fill(home, *nights)

    def ball(record, box, fresh):
        _, strike, spare = choice_at(record.line.equipment, box.frame)
        return strike if fresh else spare or strike

    ways = {
        "bowler": lambda record, box, _: bowler_at(record.line.bowlers, box),
        "lane": lambda record, box, _: str(lane_at(record.lanes, box.frame)),
        "ball": ball,
    }
    for way, name_of in ways.items():
        for only in ((), ("--bowler", "B")):
            made, tried = Counter(), Counter()
            for record in records:
                for box in filter(record.line.game.ball_at, BOXES):
                    shot = record.line.game.frames[box.frame].shots[box.ball]
                    if not only or bowler_at(record.line.bowlers, box) == "B":
                        key = name_of(record, box, shot.rack.fresh), shot.rack.fresh
                        made[key] += shot.clears
                        tried[key] += 1
            found = by(run, way, "--shared-frames", *only)
            assert found.keys() == {name for name, _ in tried}
            for key, fresh in (("strikes", True), ("spares", False)):
                expected = {name: (made[name, fresh], tried[name, fresh]) for name in found}
                assert rates(found, key) == expected


@pytest.mark.parametrize(
    ("way", "edit"), [("ball", "ball_changes = '[['"), ("lane", "game_lanes = 'left'")]
)
def test_a_game_whose_ball_or_lane_is_garbled_is_named(run, home, way, edit):
    line = Line(name="Avery", game=game_of(MIXED), equipment=equipment_of("Blue"), lanes=(7,))
    bad, _ = fill(home, night(line, replace(line, game=game_of(PERFECT))))
    with Book(home) as book, book.writing() as db:
        db.execute(f"UPDATE line SET {edit} WHERE id = ?", (bad.line.id,))
    status, out, err = run("stats", "--by", way, "--format", "json")
    assert (status, json.loads(out)["groups"][0]["pinfall"]) == (1, 300)
    assert "can't be read" in err


def test_the_text_says_when_a_gap_means_nothing(run, home):
    fill(home, night(200, 190), night(185, 195, name="Blake\x1b"), night(90, 80, name="Casey"))
    assert run("stats", "--by", "bowler")[1].splitlines() == [
        "Bowler  Games  Average",
        "Avery       2      195",
        "Blake�      2      190",
        "Casey       2       85",
        "",
        "Best average: Avery. Too close for this sample to mean anything: Blake�.",
    ]


def test_games_of_200_series_of_600_and_recent_form(run, home):
    fill(home, night(200, 200, 200, 199, 200, 200, 300), night(300, 300, day="2024-03-12"))
    found = stats(run)
    assert (found["games_of_200"], found["series_of_600"], found["recent_average"]) == (
        {"made": 8, "tried": 9},
        {"made": 1, "tried": 2},
        249,
    )


@pytest.mark.parametrize("number", [1, 2, 3])
def test_each_college_bowlers_strikes_equal_a_plain_count(run, number):
    path, strikes = outside(f"college-{number}.csv"), Counter()
    with path.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(filter(str.strip, file)):
            tenth = [row[f"Frame10Ball{ball}"] for ball in (1, 2, 3)]
            if not all(tenth[:2]) or (int(tenth[0]) + int(tenth[1]) >= 10 and not tenth[2]):
                continue  # A summary, or the game that lacks its last ball.
            for frame in range(1, 11):
                fresh = True
                for box in (f"Frame{frame}Ball{ball}" for ball in (1, 2, 3)):
                    strike = fresh and row.get(box) == "10"
                    if strike:
                        strikes[row[f"{box}Bowler"]] += 1
                    fresh = strike or not fresh
    run("import", path)
    found = rates(by(run, "bowler", "--shared-frames"), "strikes")
    assert Counter({name: made for name, (made, _) in found.items()}) == strikes


@pytest.mark.parametrize("repeats", [1, 40])
def test_the_workbook_has_each_bowler_and_their_leaves_and_imports_as_before(
    run, home, tmp_path, repeats
):
    series = (leaving(({7, 10}, 1), ({10}, 1)), baker(PERFECT, "Avery", "=Blake"))
    fill(home, *(night(*series) for _ in range(repeats)))
    run("export", path := tmp_path / "squad.xlsx")
    with CalamineWorkbook.from_path(path) as book:
        sheets = {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}
    assert list(sheets) == ["Games", "Summary", "By bowler", "Leaves"]
    titles, *rows = sheets["By bowler"]
    blake, avery = (dict(zip(titles, row, strict=True)) for row in rows)
    assert (avery["Average"], avery["Strikes"], avery["Spare rate"]) == (91, 5 * repeats, 0.1)
    assert (blake["Bowler"], blake["Games"], blake["Strike rate"]) == ("=Blake", 0, 1)
    assert [row[2:6] for row in sheets["Leaves"][1:]] == [
        ["7-10", "split", 0, repeats],
        ["10", "single pin", repeats, repeats],
    ]
    status, out, _ = run("import", path)
    assert (status, f"0 games imported, {2 * repeats} already" in out) == (0, True)
    assert out.count("is passed over") == 3


@pytest.mark.parametrize("pins", range(1, 11))
def test_no_leave_in_a_workbook_is_imported_as_a_game(run, home, tmp_path, pins):
    fill(home, night(leaving((range(11 - pins, 11), 0))))
    run("export", path := tmp_path / "one.xlsx")
    status, out, _ = run("import", path)
    assert (status, out.count("is passed over")) == (0, 3)
