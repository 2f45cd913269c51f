import pytest

from bowlingqt import cli


@pytest.fixture
def run(capsys):
    def run(*words):
        status = cli.run([str(word) for word in words], lambda _: pytest.fail("a window opened"))
        return status, *capsys.readouterr()

    return run
