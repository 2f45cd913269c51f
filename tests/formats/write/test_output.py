import csv
import io
import json

import pytest

from bowlingqt.domain.game.rules import CURRENT_FRAME, NO_TAP, TEN_PIN
from bowlingqt.domain.sheet.record import Line
from bowlingqt.formats.items import Entry
from bowlingqt.formats.plain import guarded, unguarded
from bowlingqt.formats.problems import message
from bowlingqt.formats.read.any_file import read_games
from bowlingqt.formats.read.lines import read_game
from bowlingqt.formats.write.output import WRITERS
from bowlingqt.formats.write.report import box_text, frames_text, report_text, sheet_text
from tests.support import CASES, ROOT

NINE = "9- " * 9


def entry(marks, rules=TEN_PIN, bowler="Al"):
    return Entry(line=Line(name=bowler, game=read_game(marks, rules)))


def written(form, items):
    out = io.StringIO()
    WRITERS[form](items, out)
    return out.getvalue()


def test_john_to_the_character():
    (john,) = read_games(CASES / "john.dat")
    expected = (CASES / "john.txt").read_text(encoding="utf-8")
    assert report_text(john) == expected
    assert written("report", [john, john]) == f"{expected}\n{expected}"


@pytest.mark.parametrize(
    ("tenth", "rules", "last_line", "boxes"),
    [
        ("72", TEN_PIN, "Frame 10:   Ball 1:  7   Ball 2:  2              Score:   90", "|7|2| |"),
        ("7/8", TEN_PIN, "Extra Ball 1:  8", "|7|/|8|"),
        ("XF/", TEN_PIN, "Extra Ball 1:  F     Extra Ball 2: 10", "|X|F|/|"),
        ("X7", TEN_PIN, "Extra Ball 1:  7", "|X|7| |"),
        (
            "X",
            CURRENT_FRAME,
            "Frame 10:   Ball 1: 10   Ball 2: none  Strike    Score:  111",
            "|X| | |",
        ),
    ],
)
def test_the_tenth(tenth, rules, last_line, boxes):
    game = entry(NINE + tenth, rules)
    assert frames_text(game).splitlines()[-1] == last_line
    assert sheet_text(game).splitlines()[3].endswith(boxes)


def test_a_no_tap_game_in_progress_with_gaps():
    assert report_text(entry("9 7_ _ F/", NO_TAP)).splitlines() == [
        "Name:  Al",
        "Frame  1:   Ball 1:  9   Ball 2: none  Strike    Score:   17",
        "Frame  2:   Ball 1:  7   Ball 2:                 Score:   24",
        "Frame  3:   Ball 1:      Ball 2:                 Score:",
        "Frame  4:   Ball 1:  F   Ball 2: 10    Spare     Score:   34",
        "",
        "Name:  Al",
        "",
        "___1___2___3___4___5___6___7___8___9__10___",
        "| |X|7| | | |F|/| | | | | | | | | | | | | |",
        "| 17| 24|   | 34|   |   |   |   |   |     |",
        "-------------------------------------------",
    ]


def test_messages_stand_at_their_frame_and_above_the_grid():
    for game in read_games(CASES / "errors.dat"):
        listing, sheet = frames_text(game).splitlines(), sheet_text(game).splitlines()
        assert sheet[1:-5] == [message(problem) for problem in game.problems]
        for problem in game.problems:
            above = listing[listing.index(message(problem)) - 1]
            assert above.startswith(f"Frame {problem.frame_number or 10:2}:")


@pytest.mark.parametrize(
    ("marks", "box"),
    [
        ("15", "| 1|5|\n|  6 |\n"),
        ("X", "|  |X|\n| 10 |\n"),
        ("8/", "| 8|/|\n| 10 |\n"),
        ("9-", "| 9|-|\n|  9 |\n"),
    ],
)
def test_the_small_box(marks, box):
    assert box_text(read_game(marks).frames[0]) == box


def test_json():
    assert json.loads(written("json", [entry("8/ _ F-")])) == {
        "games": [
            {
                "bowler": "Al",
                "rules": "ten-pin",
                "total": 10,
                "complete": False,
                "frames": [
                    {"frame": 1, "balls": [8, 2], "marks": "8/", "score": 10},
                    {"frame": 3, "balls": [0, 0], "marks": "F-", "score": 10},
                ],
                "problems": [],
            }
        ],
        "problems": [],
    }


def test_json_keeps_a_files_problems_apart_from_its_games():
    document = json.loads(written("json", read_games(ROOT / "resources/examples/errors.dat")))
    problems = [*document["games"][0]["problems"], *document["problems"]]
    assert [(p["kind"], p["frame"], p["line"]) for p in problems] == [
        ("frame-over-ten", 2, 2),
        ("data-after-end", None, 16),
    ]
    assert "Avery, frame 2" in problems[0]["message"]


def test_csv_holds_no_formula():
    text = written("csv", [entry("-5 X", bowler='=HYPERLINK("a,b")')])
    (row,) = csv.DictReader(io.StringIO(text))
    assert (row["bowler"], row["marks"], row["total"]) == ('\'=HYPERLINK("a,b")', "'-5 X", "15")


@pytest.mark.parametrize("cell", ["", "Al", "'Al", "=1", "'=1", "''-", " +1", "@a", "\t1", "'"])
def test_a_guarded_cell_reads_back(cell):
    assert not guarded(cell).lstrip(" ").startswith(tuple("=+-@\t"))
    assert unguarded(guarded(cell)) == cell
