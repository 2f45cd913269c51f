import pytest

from bowlingqt.ui.wording.languages import ENGLISH, install_translators
from scripts.translations import make_pseudo


@pytest.fixture(scope="session")
def pseudo_file(tmp_path_factory):
    make_pseudo(path := tmp_path_factory.mktemp("pseudo") / "pseudo.qm")
    return path


@pytest.fixture
def app(qapp):
    """The application, which is put back into its own language afterwards."""
    yield qapp
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BOWLINGQT_TRANSLATION", ENGLISH)
        install_translators(qapp)


@pytest.fixture
def pseudo(app, pseudo_file, monkeypatch):
    """Ask for it before `ui`, so that the window opens under it."""
    monkeypatch.setenv("BOWLINGQT_TRANSLATION", str(pseudo_file))
    install_translators(app)
