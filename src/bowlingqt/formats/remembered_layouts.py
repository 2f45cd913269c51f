"""The columns that the user has corrected, kept for later files with the same header."""

import json
from contextlib import suppress
from pathlib import Path

from bowlingqt.formats.read.tables.meaning import Meaning, Role
from bowlingqt.formats.read.tables.table import Layouts

FILE_NAME = "layouts.json"
MOST_LAYOUTS = 200


def recall(home: Path) -> Layouts:
    """A file that is missing or damaged holds none."""
    try:
        stored = json.loads((home / FILE_NAME).read_bytes())
        return {
            header: {
                int(at): Meaning(Role(role), int(number), int(ball))
                for at, role, number, ball in columns
            }
            for header, columns in stored.items()
        }
    except (OSError, ValueError, TypeError, AttributeError, RecursionError, OverflowError):
        return {}


def remember(home: Path, corrected: Layouts) -> None:
    """The games are stored by now, so a failure here only costs correcting the columns again."""
    if not corrected:
        return
    from bowlingqt.formats.write.whole_file import write_whole

    older = {header: each for header, each in recall(home).items() if header not in corrected}
    stored = {
        header: [[at, *meaning] for at, meaning in columns.items()]
        for header, columns in list((older | corrected).items())[-MOST_LAYOUTS:]
    }
    with suppress(OSError), write_whole(home / FILE_NAME) as draft:
        draft.write_text(json.dumps(stored), encoding="utf-8")
