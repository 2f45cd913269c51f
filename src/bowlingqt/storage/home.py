"""The one folder that holds all that the program stores."""

import os
import sys
from pathlib import Path


def home_folder() -> Path:
    if chosen := os.environ.get("BOWLINGQT_HOME"):
        return Path(chosen).expanduser().absolute()
    return _data_folder() / "bowlingqt"


def _data_folder() -> Path:
    # The folders that platformdirs gives. Its import would be a twentieth of the start.
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support"
    windows = sys.platform == "win32"
    folder = Path(os.environ.get("LOCALAPPDATA" if windows else "XDG_DATA_HOME", ""))
    usual = "AppData/Local" if windows else ".local/share"
    return folder if folder.is_absolute() else Path.home() / usual
