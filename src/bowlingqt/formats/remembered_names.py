"""Whom the user has named for what a screen shows, kept for later photos."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from bowlingqt.formats.write.whole_file import write_whole

FILE_NAME = "screen-names.json"
MOST_NAMES = 500


def recall(home: Path) -> dict[str, str]:
    """Bowlers by the `name_key` of the name shown. A missing or damaged file holds none."""
    try:
        stored = json.loads((home / FILE_NAME).read_bytes())
        return {shown: name for shown, name in stored.items() if isinstance(name, str)}
    except (OSError, ValueError, AttributeError, RecursionError):
        return {}


def remember(home: Path, chosen: Mapping[str, str]) -> None:
    """The games are stored by now, so a failure here only costs typing the names again."""
    older = recall(home)
    if chosen.items() <= older.items():
        return
    names = [*(each for each in older.items() if each[0] not in chosen), *chosen.items()]
    with suppress(OSError), write_whole(home / FILE_NAME) as draft:
        draft.write_text(json.dumps(dict(names[-MOST_NAMES:])), encoding="utf-8")
