import pytest

from tests.desktop.desktops import Desktop
from tests.desktop.program import ObservedProgram


@pytest.fixture(params=["openbox", "weston"])
def desktop(request, home):
    with Desktop(request.param) as desktop:
        yield desktop


@pytest.fixture
def start():
    started = []

    def start(desktop, *arguments, **variables):
        started.append(ObservedProgram(desktop, *arguments, **variables))
        return started[-1]

    yield start
    for program in started:
        program.close()


@pytest.fixture
def program(desktop, start):
    """A crash, a Qt warning or a logged exception fails the test."""
    program = start(desktop)
    yield program
    program.assert_running()
    assert program.output() == ""
