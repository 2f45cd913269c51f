import csv
import random

import pytest

from bowlingqt.domain.game.game import Box, Game
from bowlingqt.domain.game.notation import frame_marks, game_marks
from bowlingqt.domain.game.rules import CURRENT_FRAME, NO_TAP, RULES, TEN_PIN
from bowlingqt.formats.read.lines import read_game, read_lines
from bowlingqt.formats.read.unreadable import UnreadableError
from tests.support import game_of, outside, random_game

GAME = "X 7/ 9- X -8 8/ -6 X X X81"
NINE = "X X X X X X X X X"


def marks(text, rules=TEN_PIN):
    return game_marks(read_game(text, rules))


def read(text):
    return [
        (entry.line.name, entry.line.game.total, [(p.kind, p.frame_number) for p in entry.problems])
        for entry in read_lines(text.split("\n"), TEN_PIN)
    ]


@pytest.mark.parametrize(
    "text",
    [
        GAME,
        "x7/9-x-88/-6xxx81",
        "X|7/|9-|X|-8|8/|-6|X|X|X||81",
        "X, 7/, 90, X, 08, 8/, 06, X, X, X, 8, 1",
        "X 7 / 9 - X - 8 8 / - 6 X X X 8 1",
        "X 73 9– X −8 82 —6 × X X81",
        "10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1",
        " 10;7;3;9;0;10;0;8;8;2;0;6;10;10;10;8;1;;; ",
        "10\t7 3\t9\u00a00\t10\t0 8\t8 2\t0 6\t10\t10\t10 8 1",
        "10 7/ 9- 10 -8 8/ -6 10 10 10 8 1",
        f'"{GAME}"',
        f"Avery\r\n\r\n{GAME}\r\n",
    ],
)
def test_one_game_in_many_hands(text):
    assert marks(text) == GAME


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("10", "X"),
        ("10 7 3", "X 7/"),
        ("10 F 5", "X F5"),
        ("53 90 10 81", "53 9- 1- 81"),
        ("53 4", "53 4"),
        ("539", "53 9"),
        ("12", "12"),
        ("10 7/", "1- 7/"),
        ("-1 -2", "-1 -2"),
        ("-5 4", "-5 4"),
        ("'-5 X", "-5 X"),
        ("-X 0x FX", "-/ -/ F/"),
        (f"{NINE} 10", f"{NINE} 1-"),
        (f"{NINE} 10 10 10", f"{NINE} XXX"),
        (f"{NINE} 9/10", f"{NINE} 9/X"),
        (f"{NINE} X10", f"{NINE} X1-"),
        (f"{NINE} X-X", f"{NINE} X-/"),
        ("X 7_ 9-", "X 7_ 9-"),
        ("_ _ 5", "_ _ 5"),
    ],
)
def test_digits_and_tens(text, meant):
    assert marks(text) == meant


def test_splits_keep_their_rings_where_the_count_allows_one():
    game = read_game("(8)/ S72 s6- ⑧1 (9)- 5(2)")
    assert game_marks(game) == "8/ 72 6- 81 9- 52"
    assert [ball.pins for ball in game.balls if ball.split] == [8, 7, 6, 8]


def test_other_rules():
    assert marks("9 8 2 9", NO_TAP) == "X 8/ X"
    assert read_game("8/ 54 90 X X 5/ 53 63 9/ 9/", CURRENT_FRAME).total == 166


@pytest.mark.parametrize(
    "name",
    ["Avery", "Mary Ann", "Doe, John", "Max", "Xi", "Zoë", "李雷", "P1", "O'Neil", "3M Team", "🎳"],
)
@pytest.mark.parametrize("joint", [": ", ":", ",", ", ", ";", "\t", " | ", "\n", ":\n"])
def test_names(name, joint):
    assert read(name + joint + GAME) == [(name, 167, [])]


@pytest.mark.parametrize("name", ["Player 2", "Malcolm X", "League 2024"])
@pytest.mark.parametrize("joint", [": ", ",", "\n"])
def test_names_that_end_like_balls(name, joint):
    assert read(name + joint + GAME) == [(name, 167, [])]


def test_a_name_before_a_space_or_a_colon():
    assert read(f"Mary Ann {GAME}\nX: {GAME}\nAl {'X' * 12}") == [
        ("Mary Ann", 167, []),
        ("X", 167, []),
        ("Al", 300, []),
    ]


def test_a_lone_dash_or_digit_before_whole_frames_is_no_ball():
    assert read(f"Avery - {GAME}\nPlayer 2 {GAME}\nAl {'- 5 ' * 10}") == [
        ("Avery", 167, []),
        ("Player 2", 167, []),
        ("Al", 50, []),
    ]


def test_a_quoted_name_is_taken_whole():
    assert read(f'"Cruz, de la ""Ace""",{GAME}') == [('Cruz, de la "Ace"', 167, [])]


def test_a_name_without_a_game_is_not_passed_over():
    short = [("too-few-balls", 1)]
    assert read(f"Avery\nBlake\n{GAME}\n{GAME}\nCasey") == [
        ("Avery", 0, short),
        ("Blake", 167, []),
        ("", 167, []),
        ("Casey", 0, short),
    ]


@pytest.mark.parametrize(
    ("start", "kind"),
    [
        ("5X", "frame-over-ten"),
        ("78", "frame-over-ten"),
        ("/", "not-a-ball"),
        ("?", "not-a-ball"),
        ("7.5", "not-a-ball"),
        ("9O", "not-a-ball"),
        ("5 oops", "not-a-ball"),
    ],
)
def test_a_faulty_frame_among_marks(start, kind):
    assert read(f"Al: {start} {'9- ' * 9}") == [("Al", 81, [(kind, 1)])]


@pytest.mark.parametrize(
    ("start", "kind"),
    [
        ("12", "ball-over-ten"),
        ("-5", "ball-over-ten"),
        ("3,100", "ball-over-ten"),
        ("7,8", "frame-over-ten"),
        ("7.5", "not-a-ball"),
        ("n/a", "not-a-ball"),
        ("NaN", "not-a-ball"),
        ("#DIV/0!", "not-a-ball"),
    ],
)
def test_a_faulty_frame_among_counts(start, kind):
    assert read(f"Al,{start},10{',9,0' * 8}") == [("Al", 91, [(kind, 1)])]


def test_a_file_holds_finished_games():
    assert read("53 4") == [("", 12, [("too-few-balls", 2)])]
    assert read("X 7_ _ 9- 9- 9- 9- 9- 9- 9-") == [("", 87, [("too-few-balls", 2)])]
    assert read_game("53 4").scores[:3] == [8, 12, None]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no balls"),
        (" \n", "no balls"),
        ("hello there", "no balls"),
        ("X\n7/", "several games"),
        ("X 78", r"Frame 2 .* \(7, 8\)"),
        ("X ²", "where a ball is due"),
        ("X" * 13, "too many balls"),
        ("X" * 20_000, "longer than the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_paste_is_whole_or_refused(text, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_game(text)


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_what_copy_writes_reads_back(rules):
    rng = random.Random(1)
    for _ in range(600):
        game = random_game(rng, rules, rng.randint(1, 25))
        for _ in range(rng.choice([0, 0, 1, 5])):
            game = game.without(Box(rng.randrange(10), rng.randrange(2)))
        if game.begun:
            text = game_marks(game)
            assert read_game(text, rules) == game_of(text, rules)


def test_any_game_in_any_notation_reads_back():
    rng = random.Random(2)
    for _ in range(400):
        game = random_game(rng)
        frames = [frame_marks(frame) for frame in game.frames]
        counts = ["F" if ball.foul else str(ball.pins) for ball in game.balls]
        for joint in (" ", ",", ", ", "|", "\t"):
            for words in (frames, list("".join(frames)), counts):
                assert read_game(joint.join(words).lower()) == game
            assert read_game(joint.join(frames).replace("-", "0")) == game
        assert read_game("".join(frames)) == game
        assert read_game("".join(frames).replace("-", "0")) == game


def test_a_gutter_game_is_not_an_empty_one():
    assert read_game("-" * 20) == read_game("0" * 20) == Game.of([0] * 20)


def test_code_golf_games_give_their_totals():
    with outside("code-golf.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 18
    for row in rows:
        assert read(row["game"]) == [("", int(row["score"]), [])]


@pytest.mark.parametrize("joint", [",", ";", "\t", ", "])
@pytest.mark.parametrize(
    ("row", "total", "short"),
    [
        ("10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1", 167, None),
        (",X,7,/,9,-,,X,-,S8,8,/,-,6,,X,,X,X,8,1", 167, None),
        ("10,,7,3,,9,0,,10,,0,8,,8,2,,0,6,,10,,10,,10,8,1", 167, None),
        ("X,7/,9-,X,-8,8/,-6,X,X,X,,81", 167, None),
        ("3,4," * 9 + "6,4,,5", 78, None),
        ("3,," + "3,4," * 8 + "6,4,5", 74, 1),
        ("3,4,,4," + "3,4," * 7 + "6,4,5", 75, 2),
        ("10,,7,3,9,,10,,,8,8,2,,6,10,,10,,10,8,1", 167, 3),
    ],
)
def test_an_empty_cell_that_is_owed_a_ball_is_reported_and_shifts_nothing(row, total, short, joint):
    problems = [("too-few-balls", short)] if short else []
    assert read(f"Al,{row}".replace(",", joint)) == [("Al", total, problems)]


def test_a_no_tap_strike_leaves_a_cell_empty_too():
    assert marks("9,,8,1", NO_TAP) == "X 81"


@pytest.mark.parametrize("text", ["[10, 7, 3, 9, 0]", "[[10], [7, 3], [9, 0]]", "[X][7/][9-]"])
def test_lists_in_brackets(text):
    assert marks(text) == "X 7/ 9-"
