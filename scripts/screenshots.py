"""Makes the manual's pictures from the real window: `.venv/bin/python scripts/screenshots.py`."""

import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from benchmarks.books import make_book  # noqa: E402
from benchmarks.in_window import idle  # noqa: E402
from bowlingqt.domain.sheet import series  # noqa: E402
from bowlingqt.domain.sheet.handicap import Terms  # noqa: E402
from bowlingqt.domain.sheet.lineup import Member  # noqa: E402
from bowlingqt.domain.sheet.sides import Side, with_sides  # noqa: E402
from bowlingqt.ui.application import start_qt  # noqa: E402
from tests.ui.driver import Driver  # noqa: E402

PICTURES = ROOT / "docs" / "pictures"
WIDTH = 1100


def shoot(ui: Driver, name: str, height: int) -> None:
    ui.window.resize(WIDTH, height)
    idle(6)  # For the odds and the charts, which arrive from other threads.
    ui.window.grab().save(str(PICTURES / f"{name}.png"))


def first_start(home: Path) -> None:
    ui = Driver(None, home).type("<Light colours>534")
    shoot(ui, "sheet", 290)
    ui.close()


def league(home: Path) -> None:
    ui = Driver(None, make_book(home, 540, pins=True)).type("<Light colours>")
    details = {"label": "Tuesday league", "centre": "Lakeside", "terms": Terms(220, 90)}
    ui.parts.model.change(
        "", lambda sheet: series.with_night(sheet, replace(sheet.night, **details))
    )
    ui.type("<Type the name>Avery<Return><Add bowler>Blake<Return><Add bowler>Casey<Return>")
    for frame in ("X8/7/", "X5481", "X90X", "72X62", "8s/X9/", "F95/70", "X53X", "7/"):
        ui.type(frame)
    ui.type("<Pins><Outlook><Tab>30<Return><Escape>")
    shoot(ui, "night", 720)
    ui.type("<Statistics>")
    shoot(ui, "statistics", 720)
    ui.close()


def match(home: Path) -> None:
    ui = Driver(None, home).type("<Light colours>")
    teams = {
        "Pin Pals": "Avery Blake Casey Drew Ellis",
        "Splitters": "Finley Gray Harper Indy Jules",
    }
    sides = [Side(team, tuple(map(Member, names.split()))) for team, names in teams.items()]
    sides[1] = sides[1]._replace(handicap=45)
    ui.parts.model.change(
        "", lambda sheet: with_sides(sheet, sides, ui.parts.book_controller.new_id)
    )
    ui.type("X9/81X7/" + "X8/X9-X" + "X72X8s19/" + "9/X9/X81" + "8/X")
    ui.type("t" + "9/X72X8/" + "X9-8/X63" + "7/XX9/X" + "X81")
    shoot(ui, "match", 720)
    ui.close()


if __name__ == "__main__":
    start_qt()
    PICTURES.mkdir(exist_ok=True)
    for scene in (first_start, league, match):
        with tempfile.TemporaryDirectory() as scratch:
            scene(Path(scratch))
