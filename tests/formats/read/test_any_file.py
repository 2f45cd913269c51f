import io
import random
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import CURRENT_FRAME, NO_TAP, RULES, TEN_PIN
from bowlingqt.formats.items import Entry
from bowlingqt.formats.problems import Kind, Problem
from bowlingqt.formats.read import any_file, source_file
from bowlingqt.formats.read.any_file import read_games
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.formats.write.output import WRITERS
from tests.support import CASES, ROOT, case, outside, random_game

EXAMPLES = ROOT / "resources" / "examples"
FOURS = "4 " * 18
GAME = "X 7/ 9- X -8 8/ -6 X X X81"


def items(content, rules=TEN_PIN):
    data = content.encode() if isinstance(content, str) else content
    return list(read_games(io.BytesIO(data), rules))


def read(content, rules=TEN_PIN):
    return [
        (item.line.name, item.line.game.total, [(p.kind, p.frame_number) for p in item.problems])
        if isinstance(item, Entry)
        else (item.kind, item.line_number)
        for item in items(content, rules)
    ]


def test_each_error_case():
    assert [
        {
            "bowler": entry.line.name,
            "scores": entry.line.game.scores,
            "problems": [{"kind": p.kind, "frame": p.frame_number} for p in entry.problems],
        }
        for entry in read_games(CASES / "errors.dat")
    ] == case("errors.json")


def test_the_examples_are_clean_but_one_which_has_every_error():
    for name in ("clean.dat", "games.txt"):
        assert not any(entry.problems for entry in read_games(EXAMPLES / name))
    *entries, last = read_games(EXAMPLES / "errors.dat")
    of_balls = [*Kind][: [*Kind].index(Kind.DATA_AFTER_END) + 1]
    assert [p.kind for entry in entries for p in entry.problems] + [last.kind] == of_balls


@pytest.mark.parametrize("joint", ["\n", " ", "\t", ",", ";", " , ", "\n\n", ",,\n"])
@pytest.mark.parametrize("end", [["-1", "-2"], ["-1"], ["-2"], []])
def test_any_separator_and_either_end_missing(joint, end):
    text = "Al\n" + joint.join(["10"] * 12 + end)
    assert read(text) == [("Al", 300, [])]


@pytest.mark.parametrize(
    ("tenth", "total", "kinds"),
    [
        ("10 11 5", 72, ["ball-over-ten"]),
        ("10 11 12", 72, ["ball-over-ten"]),
        ("10 ? 5 5", 72, ["not-a-ball", "too-many-balls"]),
        ("10 11", 72, ["ball-over-ten", "too-few-balls"]),
        ("12 5 5", 72, ["ball-over-ten", "too-many-balls"]),
        ("7 5 5", 72, ["frame-over-ten", "too-many-balls"]),
        ("7 3 7.5", 72, ["not-a-ball"]),
        ("X", 72, ["not-a-ball"]),
        ("9" * 5000, 72, ["ball-over-ten"]),
        ("7 3", 82, ["too-few-balls"]),
        ("0 10 10", 92, []),
        ("07 +2", 81, []),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_tenth(tenth, total, kinds):
    for joint in (" ", "\n"):
        (entry,) = items("Al\n" + f"{FOURS}{tenth} -1 -2".replace(" ", joint))
        assert (entry.line.game.total, [problem.kind for problem in entry.problems]) == (
            total,
            kinds,
        )


def test_the_tenth_under_other_rules():
    assert read(f"Al\n{FOURS}9 11 5 -1", NO_TAP) == [("Al", 72, [("ball-over-ten", 10)])]
    assert read(f"Al\n{FOURS}10 5 -1", CURRENT_FRAME) == [("Al", 102, [("too-many-balls", None)])]


def test_problems_name_their_line_bowler_and_values():
    (entry,) = items("\nAl\n7\n\n8\n?\n3\n11\n-1\n")
    assert entry.line_number == 2
    assert entry.problems == (
        Problem(Kind.FRAME_OVER_TEN, 5, 0, ("7", "8"), "Al"),
        Problem(Kind.NOT_A_BALL, 6, 1, ("?",), "Al"),
        Problem(Kind.BALL_OVER_TEN, 8, 2, ("11",), "Al"),
        Problem(Kind.TOO_FEW_BALLS, 9, 3, (), "Al"),
    )


def test_a_name_where_a_ball_is_due_begins_the_next_game():
    assert read(f"Al\n{FOURS}4 4\nPlayer 2\n10\nCy\n{FOURS}4 4\n-1") == [
        ("Al", 80, [("missing-end", None)]),
        ("Player 2", 10, [("too-few-balls", 2), ("missing-end", None)]),
        ("Cy", 80, []),
    ]


def test_a_name_may_follow_the_end_of_a_game_on_its_line():
    assert read(f"Al {FOURS}4 4 -1 Mary Ann {FOURS}4 5 -1 -2") == [
        ("Al", 80, []),
        ("Mary Ann", 81, []),
    ]


@pytest.mark.parametrize(("rest", "line"), [(" 5", 2), ("\n\nBo\n10\n-1", 4), ("\n-2", 3)])
def test_data_after_the_end(rest, line):
    assert read(f"Al\n{FOURS}4 4 -1 -2{rest}") == [("Al", 80, []), ("data-after-end", line)]


@pytest.mark.parametrize("name", ["X", "300", "???", "=1+1", "2 Fast", "Doe, John", "Lane 3: Al"])
def test_anything_is_a_name_where_one_is_due(name):
    assert read(f"{name}\n{FOURS}4 4\n-1\n" * 2) == [(name, 80, [])] * 2


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("-1 " * 10, [10]),
        (f"Al: {'9- ' * 9}-1\nBo: {'53 ' * 9}-2", [82, 74]),
        (f"Al,{FOURS}4 4 -1\nBo,{FOURS}4 5 -1 -2", [80, 81]),
        (f"Al\n{FOURS}4 4\nBo\n{FOURS}4 5", [80, 81]),
        (f"{FOURS}4 4\n{FOURS}4 5", [80, 81]),
        (f"Al,{FOURS}4 4\nBo,{FOURS}4 -1\nCy,{FOURS}4 5", [80, 72, 81]),
        (f"Al\n{GAME}", [167]),
        (f"sep=;\nAl;{GAME};;", [167]),
        ("4\n" * 20, [80]),
        ("Al\n" + "4 4\n" * 10, [80]),
        ("Al\n7 12\n3 11\n4 4\n-1", [8]),
    ],
)
def test_the_kind_is_told_from_the_content(text, totals):
    assert [entry.line.game.total for entry in items(text)] == totals


def as_excel_saves(text):
    return "".join(f'"{line}",,\r\n' if line else ",,\r\n" for line in text.split("\n"))


SAVES = {
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "notepad ansi": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "notepad unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "excel": lambda text: as_excel_saves(text).encode("cp1252"),
    "excel text": lambda text: text.replace("\n", "\t\t\r\n").encode("utf-16"),
    "mac": lambda text: unicodedata.normalize("NFD", text).replace("\n", "\r").encode(),
    "stray spaces": lambda text: text.replace("\n", " \u00a0\n\t ").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "dos": lambda text: text.encode() + b"\x1a",
}


@pytest.mark.parametrize("save", SAVES.values(), ids=SAVES)
@pytest.mark.parametrize("path", [*CASES.glob("*.dat"), *EXAMPLES.glob("*.[dt][ax]t")], ids=str)
def test_a_file_saved_again_gives_the_same(path, save):
    text = path.read_text(encoding="utf-8").replace("Avery", "Zoë D’Or").replace("John", "Jörg")
    assert read(save(text)) == read(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_characters_and_line_ends_may_straddle_chunks(encoding):
    text = f"Al\r\n{FOURS}4 4 -1\r\n" * 2000 + f"Zoé{'é' * 40}\r\n{FOURS}4 4 -1\r\n" * 2000
    entries = items(text.encode(encoding))
    assert {entry.line.name for entry in entries} == {"Al", "Zo" + "é" * 41}
    assert [entry.line_number for entry in entries] == list(range(1, 8000, 2))


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_any_games_read_back_whatever_lies_between(rules):
    rng = random.Random(3)
    games = [[ball.pins for ball in random_game(rng, rules).balls] for _ in range(200)]
    text = ""
    for balls in games:
        junk = rng.choices(["3", "9", "10", "12", "-7", "?", "7.5", "X"], k=rng.randrange(30))
        text += "\n".join(["Bad", *junk, *["-1"] * rng.randrange(2), "Good", *map(str, balls)])
        text += "\n-1\n"
    good = [entry for entry in items(text, rules) if entry.line.name == "Good"]
    assert [(entry.line.game, entry.problems) for entry in good] == [
        (Game.of(balls, rules), ()) for balls in games
    ]


PIECES = [*"0159X/-F_()S⑧ ,;|:\"'\t\n\n\r?é\x1b\x9b", "10", "-1", "-2", "Al", "\n-1\n"]


@given(st.binary() | st.lists(st.sampled_from(PIECES), min_size=8).map("".join))
def test_any_bytes_give_games_or_a_refusal(content):
    try:
        found = items(content)
    except UnreadableError:
        return
    assert found[0].line.game.finished
    for write in WRITERS.values():
        out = io.StringIO()
        write(found, out)
        assert not any(
            unicodedata.category(c) in ("Cc", "Cs") for c in set(out.getvalue()) - {"\n"}
        )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"-2\n", "no games"),
        (b"Dear Avery,\nsee you at the lanes.\n", "no games"),
        (b"\x7fELF\2\1\1\0\0\0\0\0", "binary"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "picture is damaged"),
        (random.Random(1).randbytes(3000), "binary"),
        (b"Al\n" + b"4 " * 100_000, "Line 2 is longer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(content, cause):
    with pytest.raises(UnreadableError, match=cause):
        items(content)


def test_paths_that_are_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(source_file.MOST_BYTES + 1)
    for name, cause in [("huge", "limit of 200 MB"), ("none", "no such file"), ("", "folder")]:
        with pytest.raises(UnreadableError, match=cause):
            next(read_games(tmp_path / name))


@pytest.mark.parametrize("game", ["Al\n" + "10\n" * 12 + "-1\n", f"{GAME}\n"])
def test_too_many_games_are_refused_before_the_first(game, monkeypatch):
    for module in (any_file, source_file):
        monkeypatch.setattr(module, "MOST_GAMES", 5000)
    assert len(items(game * 5000)) == 5000
    with pytest.raises(UnreadableError, match="limit of 5,000 games"):
        next(read_games(io.BytesIO(game.encode() * 5001)))


def test_games_come_before_the_file_is_read_through():
    data = f"{GAME}\n".encode() * 20_000
    told = []
    next(read_games(io.BytesIO(data), progress=lambda *figures: told.append(figures)))
    assert 0 < told[-1][0] < told[-1][1] == len(data)


def test_one_of_the_ball_lists_is_short():
    entries = list(read_games(outside("ball-lists.txt")))
    assert len(entries) == 360
    assert [p.kind for entry in entries for p in entry.problems] == ["too-few-balls"]
