import sys
from pathlib import Path

import pytest

from bowlingqt.storage.home import home_folder


def test_one_variable_moves_everything(home):
    assert home_folder() == home


@pytest.mark.parametrize(
    ("platform", "variable", "usual"),
    [("linux", "XDG_DATA_HOME", ".local/share"), ("win32", "LOCALAPPDATA", "AppData/Local")],
)
def test_the_platforms_data_folder(monkeypatch, tmp_path, platform, variable, usual):
    monkeypatch.delenv("BOWLINGQT_HOME")
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    monkeypatch.setenv("USERPROFILE", str(tmp_path / "user"))
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setenv(variable, str(tmp_path))
    assert home_folder() == tmp_path / "bowlingqt"
    monkeypatch.setenv(variable, "")
    assert home_folder() == Path.home() / usual / "bowlingqt"
