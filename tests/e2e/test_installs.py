"""A wheel and a git URL, each installed into a new environment outside the checkout."""

import sys

import pytest

from bowlingqt import __version__
from tests.e2e import shipping
from tests.e2e.shipping import linux, run
from tests.support import PHOTO, ROOT

pytestmark = pytest.mark.shipped


@pytest.fixture(scope="module", params=["wheel", "git URL"])
def programs(request, tmp_path_factory):
    project = shipping.clone(tmp_path_factory.mktemp("project"), translated=True)
    if request.param == "wheel":
        run(
            sys.executable,
            "-m",
            "pip",
            "wheel",
            "--no-deps",
            "--wheel-dir",
            project / "dist",
            project,
        )
        (requirement,) = (project / "dist").glob("*.whl")
    else:
        requirement = f"git+{project.as_uri()}"
    installed = shipping.install(tmp_path_factory.mktemp("environment"), requirement)
    (project / "src").rename(project / "gone")  # Nothing may lean on the checkout.
    return installed


@pytest.mark.parametrize("name", ["bowlingqt", "bowlingqt-cli"])
def test_the_commands_work(name, programs, tmp_path):
    assert run(programs / name, "--version").stdout == f"bowlingqt {__version__}\n"
    shipping.assert_scores_a_game(programs / name, cwd=tmp_path)


@linux
def test_a_game_is_typed_into_the_window(programs, tmp_path):
    shipping.assert_takes_a_typed_game(programs / "bowlingqt", cwd=tmp_path)


def test_the_icon_the_manual_and_the_translations_come_along(programs):
    (assets,) = programs.parent.rglob("site-packages/bowlingqt/assets")
    shipping.assert_has_the_assets(assets)


def test_a_photo_gets_a_command_that_makes_it_readable(programs):
    """Last, since it changes the environment."""
    advice = run(programs / "bowlingqt", "score", PHOTO, status=2).stderr
    python, _, requirement = advice.partition("with: ")[2].partition(" -m pip install ")
    assert requirement == '"bowlingqt[photo]"\n'
    # This environment has no pip of its own.
    pip = [sys.executable, "-m", "pip", "--python", python.strip('"'), "install", "--no-compile"]
    run(*pip, "--constraint", ROOT / "requirements.lock", "bowlingqt[photo]")
    shipping.assert_scores_a_photo(programs / "bowlingqt")
