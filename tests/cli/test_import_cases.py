"""Small files in the shapes that people keep their scores in."""

import json

import pytest

from tests.support import CASES

IMPORTS = CASES / "imports"
EXPECTED = json.loads((IMPORTS / "expected.json").read_text(encoding="utf-8"))


def exported(run, tmp_path):
    run("export", path := tmp_path / "book.json")
    return json.loads(path.read_text(encoding="utf-8"))["games"] if path.exists() else []


@pytest.mark.parametrize("name", [name for name in EXPECTED if not name.startswith("lightning")])
def test_each_case_comes_in_whole_and_only_once(run, tmp_path, name):
    expected = EXPECTED[name]
    for _ in range(2):
        status, *said = run("import", IMPORTS / name, *expected["options"])
        games = exported(run, tmp_path)
        assert expected == {
            "options": expected["options"],
            "status": status,
            "games": len(games),
            "pinfall": sum(game["total"] for game in games),
            "with_balls": sum(bool(game["marks"]) for game in games),
            "bowlers": sorted({game["bowler"] for game in games}),
            "dates": sorted({game["date"] for game in games if game["date"]}),
        }, said


def written(tmp_path, text, name="games.csv"):
    (path := tmp_path / name).write_text(text, encoding="utf-8")
    return path


def test_a_corrected_layout_is_remembered_once_it_is_imported(run, tmp_path):
    first = written(tmp_path, "Kdo,Body\nAl,150\n")
    second = written(tmp_path, "My games\nKDO,Body\nJo,160\n", "more.csv")
    columns = ("--column", "kdo=bowler", "--column", "2=score")
    assert run("import", first, *columns, "--dry-run")[0] == 0
    assert run("import", second)[0] == 2
    assert run("import", first, *columns)[0] == 0
    status, out, _ = run("import", second)
    assert (status, "as you corrected them before" in out) == (0, True)
    assert [(x["bowler"], x["total"]) for x in exported(run, tmp_path)] == [
        ("Al", 150),
        ("Jo", 160),
    ]


@pytest.mark.parametrize(("column", "said"), [("Who=bowler", '"Who"'), ("Name=shoe", "MEANING")])
def test_a_wrong_column_is_refused(run, tmp_path, column, said):
    status, _, err = run("import", written(tmp_path, "Name,Score\nAl,150"), "--column", column)
    assert (status, said in err, exported(run, tmp_path)) == (2, True, [])


def test_a_column_that_the_user_calls_unused_is_no_problem(run, tmp_path):
    path = written(tmp_path, "Name,Score,Later\nAl,150,160\nJo,120,190")
    assert [run("import", path, *x)[0] for x in ((), ("--column", "Later=unused"))] == [1, 0]


def test_a_guess_is_noted_unless_the_file_confirms_it(run, tmp_path):
    for text, noted in (("\n2025-02-17,110,120", True), (",Total\n2025-02-17,110,120,230", False)):
        status, out, _ = run("import", written(tmp_path, f"Date,Al,Jo{text}"))
        assert (status, "A guess" in out) == (0, noted)


def test_a_misjudged_layout_is_said_once_and_imports_nothing(run, tmp_path):
    path = written(tmp_path, "Name,G1,G2,Series\n" + "Al,150,160,999\n" * 19 + "Jo,100,100,200")
    status, out, err = run("import", path)
    assert (status, out, err.count("\n"), exported(run, tmp_path)) == (2, "", 1, [])
    assert "19 of 20 rows have problems" in err
    assert (run("import", path, "--keep-problems")[0], len(exported(run, tmp_path))) == (1, 40)


@pytest.mark.parametrize(
    ("text", "former"),
    [
        ("Team,Score\nReds,150\nReds,160", "Team,Type,Score\nReds,Baker,150\nReds,Baker,160"),
        (
            "Game and Date,Name,Score\nGame1(2-17-25),Al,141\nGame2(2-17-25),Al,156",
            "Name,Score\nAl,141\nAl,156",
        ),
        (
            "Date,Name,Score\n2025-02-17,Al,150\n,Jo,160",
            '[{"date": "2025-02-17", "name": "Al", "score": 150}, {"name": "Jo", "score": 160}]',
        ),
    ],
)
def test_games_as_the_first_release_filed_them_are_recognised(run, tmp_path, text, former):
    run("import", written(tmp_path, former))
    status, out, _ = run("import", written(tmp_path, text))
    assert (status, "0 games imported, 2 already in the book" in out) == (0, True)


def test_many_notes_export_at_their_own_size(run, tmp_path):
    rows = "".join(f"Al,150,the note of game {at}\n" for at in range(500))
    run("import", written(tmp_path, f"Name,Score,Note\n{rows}"))
    run("export", path := tmp_path / "out.csv")
    assert path.stat().st_size < 10 * len(rows)
