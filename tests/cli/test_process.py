"""What only a real process shows: its streams, its signals and what it imports."""

import os
import signal
import subprocess
import sys

import pytest

from tests.support import CASES

BOWLINGQT = [sys.executable, "-m", "bowlingqt"]
LONG_RUN = [*BOWLINGQT, "simulate", "--games", "1000000"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and terminals")


def python(code):
    return subprocess.run([sys.executable, "-c", code], text=True, check=False, **PIPES)


def modules_after(words):
    code = f"import sys, bowlingqt.cli as cli; cli.run({words!r}, bool); print(*sys.modules)"
    return set(python(code).stdout.splitlines()[-1].split())


def test_standard_input_in_and_utf_8_out_whatever_the_locale():
    done = subprocess.run(
        [*BOWLINGQT, "score", "-", "--format", "csv"],
        input=f"李雷 Zoë: {'X' * 12}".encode("utf-16"),
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        check=True,
        **PIPES,
    )
    rows = done.stdout.decode().split(os.linesep)
    assert rows[1:] == ["李雷 Zoë,X X X X X X X X X XXX,300,,ten-pin", ""]


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen(LONG_RUN, **PIPES) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@posix_only
def test_ctrl_c_ends_quietly():
    def hear_ctrl_c():  # A test run in the background passes on its deafness.
        signal.signal(signal.SIGINT, signal.default_int_handler)

    with subprocess.Popen(LONG_RUN, preexec_fn=hear_ctrl_c, **PIPES) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


@posix_only
def test_long_work_shows_progress_on_a_terminal():
    import pty
    import select
    import termios

    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with subprocess.Popen(LONG_RUN, stdout=subprocess.DEVNULL, stderr=terminal) as process:
        shown = os.read(screen, 1000) if select.select([screen], [], [], 30)[0] else b""
        process.kill()
    os.close(screen)
    os.close(terminal)
    assert b"%|" in shown


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_gets_one_line():
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        done = subprocess.run([*BOWLINGQT, "simulate"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert b"can't be written" in done.stderr


def test_a_windowed_executable_has_no_streams():
    done = python(
        "import sys, bowlingqt.cli as cli; out = sys.stdout\n"
        "for words in ['simulate'], ['--help'], ['score', '-'], ['score', '--marks', '78']:\n"
        "    sys.stdin = sys.stdout = sys.stderr = None\n"
        "    print(cli.run(words, None), file=out, flush=True)"
    )
    assert done.stdout.split() == ["0", "0", "2", "1"]


def test_each_start_imports_only_what_it_needs():
    assert not modules_after([]) & {"argparse", "bowlingqt.domain", "bowlingqt.formats"}
    assert "bowlingqt.domain" not in modules_after(["--help"])
    assert not modules_after(["score", str(CASES / "john.dat")]) & {"PySide6", "tqdm", "sqlite3"}
