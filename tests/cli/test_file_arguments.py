"""The FILEs of `score` and `import`: patterns on Windows, and a file that is also the output."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from bowlingqt import cli

BOWLINGQT = [sys.executable, "-m", "bowlingqt"]
# What depends on the system is imported before the system is said to be Windows.
AS_ON_WINDOWS = [
    sys.executable,
    "-c",
    "import sys, bowlingqt.cli.score, bowlingqt.cli.import_games, bowlingqt.__main__ as program\n"
    "sys.platform = 'win32'\n"
    "sys.exit(program.main())",
]
COMMANDS = [["score", "--format", "csv"], ["import"]]
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX names, links or terminals")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "files").mkdir()
    monkeypatch.chdir(tmp_path / "files")


def game_file(name, bowler="Avery"):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"{bowler}: {'X' * 12}\n")
    return path


def call(program, *words, **streams):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.run([*program, *words], text=True, timeout=60, **pipes | streams)


def bowlers(output):
    return [row.partition(",")[0] for row in output.splitlines()[1:]]


@pytest.mark.parametrize(
    ("words", "found"),
    [
        (["*.txt"], ["Avery", "Blake", "Casey"]),
        (["?.txt", "week*"], ["Avery", "Blake", "Casey"]),
        (["week [1]*"], ["Casey"]),
        (["old [a]/*.txt", "a.txt"], ["Drew", "Avery"]),
        (["*/d.txt"], ["Drew"]),
    ],
)
def test_patterns_are_filled_in_on_windows(words, found):
    game_file("B.txt", "Blake")
    game_file("a.txt", "Avery")
    game_file("week [1].txt", "Casey")
    game_file("old [a]/d.txt", "Drew")
    Path("folder.txt").mkdir()
    done = call(AS_ON_WINDOWS, "score", "--format", "csv", *words)
    assert (done.returncode, bowlers(done.stdout), done.stderr) == (0, found, "")


def test_import_takes_patterns_too():
    game_file("a.txt", "Avery")
    game_file("b.txt", "Blake")
    assert call(AS_ON_WINDOWS, "import", "*.txt").returncode == 0
    assert call(BOWLINGQT, "export", "all.csv").stdout == "Wrote 2 games to all.csv.\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_a_pattern_without_a_match_is_named(command, home):
    game_file("a.txt")
    done = call(AS_ON_WINDOWS, *command, "*.csv", "*.txt")
    assert done.returncode == 2
    assert done.stderr.startswith("bowlingqt: *.csv: No file matches that.")
    assert not home.exists()


def test_a_pattern_leaves_out_the_new_file_for_the_output():
    game_file("a.txt")
    with Path("all.txt").open("w") as output:
        done = call(AS_ON_WINDOWS, "score", "*.txt", "--format", "csv", stdout=output)
    assert (done.returncode, bowlers(Path("all.txt").read_text())) == (0, ["Avery"])
    with Path("all.txt").open("a") as output:
        assert call(AS_ON_WINDOWS, "score", "*.txt", stdout=output).returncode == 2


@posix_only
def test_a_file_of_that_very_name_wins_and_other_systems_expand_nothing():
    game_file("a.txt", "Avery")
    assert "no such file" in call(BOWLINGQT, "score", "?.txt").stderr
    game_file("?.txt", "Blake")
    assert bowlers(call(AS_ON_WINDOWS, "score", "?.txt", "--format", "csv").stdout) == ["Blake"]


def test_the_window_opens_the_one_file_that_matches(monkeypatch):
    game_file("a.txt")
    game_file("b.txt")
    opened = []
    with monkeypatch.context() as system:
        system.setattr(sys, "platform", "win32")
        for pattern in ("a*.txt", "*.txt"):
            cli.run([pattern], opened.append)
    assert opened == ["a.txt", "*.txt"]


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    "name", ["s.txt", "./s.txt", "-", "hard", pytest.param("soft", marks=posix_only)]
)
def test_output_into_a_file_that_is_read_is_refused(command, name, home):
    game_file("first.txt")
    path = game_file("s.txt")
    before = path.read_bytes()
    if name in ("hard", "soft"):
        (os.link if name == "hard" else os.symlink)(path, name)
    with path.open() as source, path.open("a") as output:
        done = call(BOWLINGQT, *command, "first.txt", name, stdin=source, stdout=output)
    assert (done.returncode, path.read_bytes(), home.exists()) == (2, before, False)
    assert "The output goes to this same file." in done.stderr


@pytest.mark.parametrize("streams", [["stderr"], ["stdout", "stderr"]])
def test_not_even_the_refusal_is_written_into_it(streams):
    path = game_file("s.txt")
    before = path.read_bytes()
    with path.open("a") as output:
        done = call(BOWLINGQT, "score", "s.txt", **dict.fromkeys(streams, output))
    assert (done.returncode, path.read_bytes()) == (2, before)


def test_one_file_in_and_another_out_is_fine():
    with game_file("s.txt").open() as source, Path("out.csv").open("a") as output:
        done = call(BOWLINGQT, "score", "-", "--format", "csv", stdin=source, stdout=output)
    assert (done.returncode, bowlers(Path("out.csv").read_text())) == (0, ["Avery"])


def test_the_null_device_may_be_on_both_sides():
    done = call(BOWLINGQT, "score", "-", stdout=subprocess.DEVNULL)
    assert done.stderr == call(BOWLINGQT, "score", "-", stdin=None, input="").stderr


@posix_only
def test_a_terminal_may_be_on_both_sides():
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"XXXXXXXXXXXX\n\x04")
    done = call(BOWLINGQT, "score", "-", "--format", "csv", stdin=terminal, stdout=terminal)
    shown = os.read(keyboard, 1000)
    os.close(keyboard)
    os.close(terminal)
    assert (done.returncode, b",300," in shown) == (0, True)
