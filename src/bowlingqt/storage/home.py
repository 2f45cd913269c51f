"""The one folder that holds all that the program stores."""

import os
from pathlib import Path


def home_folder() -> Path:
    if chosen := os.environ.get("BOWLINGQT_HOME"):
        return Path(chosen).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("bowlingqt", appauthor=False)
