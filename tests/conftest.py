import os

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.desktop")

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["BOWLINGQT_TRANSLATION"] = "en"  # Whatever the machine's language is.
if os.name == "nt":
    # Without a display, Qt looks for no fonts on Windows, and warns that it has none.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test, and each process that it starts, out of the user's own data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BOWLINGQT_HOME", str(folder))
    return folder
