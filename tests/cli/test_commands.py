import csv
import json
import re

import pytest

from bowlingqt import __version__, cli
from tests.support import CASES, ROOT

JOHN, ERRORS = CASES / "john.dat", CASES / "errors.dat"
REPORT = (CASES / "john.txt").read_text(encoding="utf-8")


def test_a_clean_file(run):
    assert run("score", JOHN) == (0, REPORT, "")


def test_headers_come_first_and_stay_text(run):
    headers = ["--header", "Zoë", "--header", "-----", "--header", "CS\x1b[2J"]
    assert run("score", JOHN, *headers) == (0, f"Zoë\n-----\nCS\ufffd[2J\n{REPORT}", "")


def test_problems_give_status_1_in_every_format(run):
    for form in ("report", "frames", "sheet", "json", "csv"):
        status, out, err = run("score", ERRORS, "--format", form)
        assert (status, err) == (1, "")
        assert "Error at line 25, Eleven in frame two, frame 2" in out


def test_csv_tells_of_a_files_problem_beside_its_rows(run):
    status, out, err = run("score", ROOT / "resources/examples/errors.dat", "--format", "csv")
    assert (status, len(list(csv.DictReader(out.splitlines())))) == (1, 7)
    assert "follows the -2" in err


def test_an_unreadable_file_costs_no_other(run, tmp_path):
    status, out, err = run("score", JOHN, tmp_path / "none", "--format", "json", ERRORS)
    games = json.loads(out)["games"]
    assert (status, len(games)) == (2, 15)
    assert f"line 25 of {ERRORS}" in games[2]["problems"][0]["message"]
    assert err == f"bowlingqt: {tmp_path / 'none'}: There is no such file.\n"


@pytest.mark.parametrize(
    ("marks", "scores"),
    [("53 4", [8, 12]), ("-/", [10]), ("--", [0]), ("-1", [1]), ("-/|X", [20, 30])],
)
def test_marks_may_be_in_progress_and_start_with_a_dash(run, marks, scores):
    status, out, _ = run("score", "--marks", marks, "--format", "json")
    (game,) = json.loads(out)["games"]
    assert (status, game["complete"]) == (0, False)
    assert [frame["score"] for frame in game["frames"]] == scores


def test_rules(run):
    _, out, _ = run("score", "--marks", "9 " * 12, "--rules", "no-tap", "--format", "csv")
    assert out.splitlines()[1] == ",X X X X X X X X X XXX,300,,no-tap"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["score"], "either FILE or --marks"),
        (["score", JOHN, "--marks", "X"], "either FILE or --marks"),
        (["score", "--marks", ""], "no balls"),
        (["score", "--marks"], "expected one argument"),
        (["score", "none.dat", "--header", "Al"], "no such file"),
        (["score", "\x1b[2J"], "\ufffd[2J"),
        (["score", JOHN, "--form", "csv"], "unrecognized"),
        (["score", JOHN, "--rules", "duckpin"], "no-tap"),
        (["score", JOHN, "--format", "json", "--header", "Al"], "--header"),
        (["score", JOHN, "--format", "csv", "--header", "Al"], "--header"),
        (["simulate", "--average", "49"], "50 to 250"),
        (["simulate", "--average", "²"], "50 to 250"),
        (["simulate", "--games", "0"], "1 to 1000000"),
        (["scoer"], 'Did you mean "score"'),
        (["frobnicate"], "not a command or a file"),
        ([JOHN, JOHN], "not a command"),
        (["--vers"], "a command comes before"),
    ],
)
def test_a_wrong_call_gets_one_line(run, words, cause):
    status, out, err = run(*words)
    assert (status, out) == (2, "")
    assert cause in err
    assert err.removesuffix("\n").isprintable()


def test_version_and_help(run):
    assert run("--version") == (0, f"bowlingqt {__version__}\n", "")
    for name in cli.COMMANDS:
        assert f"\n  {name} " in run("--help")[1]
        status, out, _ = run(name, "--help")
        assert (status, out.split()[:3]) == (0, ["usage:", "bowlingqt", name])


@pytest.mark.parametrize("words", [[], ["league"], ["gone.dat"]])
def test_no_command_means_the_window(words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "league").touch()
    opened = []
    assert cli.run(words, lambda file: opened.append(file) or 7) == 7
    assert opened == (words or [None])


def test_simulate_draws_one_frame(run):
    boxes = {run("simulate", "--seed", seed)[1] for seed in range(40)}
    assert len(boxes) > 5
    for box in boxes:
        assert re.fullmatch(r"\|(  \|X| [-1-9]\|[-1-9/])\|\n\| [ 1]\d \|\n", box)
    (game,) = json.loads(run("simulate", "--format", "json")[1])["games"]
    assert (len(game["frames"]), game["complete"]) == (1, False)


def test_a_seed_repeats_a_run_and_the_average_sets_its_level(run):
    words = ("simulate", "--games", 400, "--average", 200, "--format", "json", "--seed")
    first = run(*words, 0)
    assert first == run(*words, 0) != run(*words, 1)
    games = json.loads(first[1])["games"]
    assert [game["complete"] for game in games] == [True] * 400
    assert sum(game["total"] for game in games) / 400 == pytest.approx(200, abs=6)
