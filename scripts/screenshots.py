"""Makes the manual's pictures from the real window: `.venv/bin/python scripts/screenshots.py`."""
# ruff: noqa: E402

import csv
import os
import sys
import tempfile
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from benchmarks.in_window import idle
from bowlingqt.__main__ import main
from bowlingqt.domain.league.league_edits import with_team_renamed
from bowlingqt.domain.sheet import series
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.lineup import Member
from bowlingqt.domain.sheet.record import Record
from bowlingqt.domain.sheet.sides import Side, with_sides
from bowlingqt.storage import writing
from bowlingqt.storage.book import Book
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.league_list import leagues
from bowlingqt.storage.league_reading import load
from bowlingqt.storage.league_writing import save
from bowlingqt.ui.application import start_qt
from bowlingqt.ui.views.statistics.statistics_page import BREAKDOWN
from scripts import sample_bowlers
from tests.ui.driver import Driver

PICTURES = ROOT / "docs" / "pictures"
WIDTH = 1100
TEAMS = (
    *("Pin Pals", "Splitters", "Gutter Gang", "Lucky Strikes"),
    *("Spare Parts", "Alley Cats", "Ten Pins", "Late Frames"),
)
FIRST_NAMES = ("Avery", "Blake", "Casey", "Drew", "Ellis", "Finley", "Gray", "Harper")
LAST_NAMES = ("Stone", "Rivera", "Okafor", "Lind", "Tanaka")


def shoot(ui: Driver, name: str, height: int) -> None:
    ui.window.resize(WIDTH, height)
    idle(6)  # For the odds and the charts, which arrive from other threads.
    ui.window.grab().save(str(PICTURES / f"{name}.png"))


def open_on(home: Path, records: Iterable[Record]) -> Driver:
    with Book(home) as book, book.writing() as db:
        writing.store(db, list(records))
    return Driver(None, home).type("<Light colours>")


def choose(ui: Driver, detail: str, name: str) -> None:
    """In the Statistics tab's filters."""
    names = ui.type("<Statistics>").window.page_widget.filters[0].lists[detail]
    while names.findText(name) < 0:
        idle(0.2)
    names.setCurrentText(name)


def first_start(home: Path) -> None:
    ui = Driver(None, home).type("<Light colours>534")
    shoot(ui, "sheet", 290)
    ui.close()


def bowler(home: Path) -> None:
    ui = open_on(home, sample_bowlers.league_nights(30))
    details = {"label": "Tuesday league", "centre": "Lakeside", "terms": Terms(220, 90)}
    ui.parts.model.change(
        "", lambda sheet: series.with_night(sheet, replace(sheet.night, **details))
    )
    ui.type("<Type the name>Avery<Return><Add bowler>Blake<Return><Add bowler>Casey<Return>")
    for frame in ("X8/7/", "X5481", "X90X", "72X62", "8s1X9/", "F95/70", "X53X", "7/"):
        ui.type(frame)
    ui.type("<Pins><Outlook><Tab>30<Return><Escape>")
    shoot(ui, "night", 720)
    choose(ui, "bowler", "Avery")
    shoot(ui, "statistics", 640)
    ui.close()


def coach(home: Path) -> None:
    ui = open_on(home, sample_bowlers.school_matches(12))
    choose(ui, "team", "Varsity")
    ui.window.page_widget.views.setCurrentIndex(BREAKDOWN)
    shoot(ui, "coach", 600)
    ui.close()


def secretary(home: Path, weeks: int = 11) -> None:
    rng, league = Random(2), "Tuesday Mixed"
    scores: list[tuple[object, ...]] = [("Week", "Date", "Team", "Bowler", "G1", "G2", "G3")]
    for number in range(4 * len(TEAMS)):
        name = f"{FIRST_NAMES[number % len(FIRST_NAMES)]} {LAST_NAMES[number % len(LAST_NAMES)]}"
        own = sample_bowlers.Bowler(name, rng.uniform(0.2, 0.48), rng.uniform(0.75, 1.1))
        for week, day in enumerate(sample_bowlers.tuesdays(weeks), 1):
            games = (sample_bowlers.game_of(rng, own).total for _ in range(3))
            scores.append((week, day, TEAMS[number // 4], name, *games))
    os.environ["BOWLINGQT_HOME"] = str(home)
    main(["league", "create", league, f"--teams={len(TEAMS)}", "--weeks=28", "--set=bowlers=4"])
    with Book(home) as book, book.writing() as db:
        before = named = load(db, leagues(db)[0].id).league
        for old, new in zip(before.teams, TEAMS, strict=True):
            named = with_team_renamed(named, old, new)
        save(db, before, named, IdSource())
    with (table := home / "scores.csv").open("w", newline="") as out:
        csv.writer(out).writerows(scores)
    if status := main(["league", "import", league, str(table)]):
        sys.exit(status)
    ui = Driver(None, home).type("<Light colours>")
    idle(1)
    ui.parts.actions["league"].trigger()
    ui.window.page_widget.show_part("standings")
    shoot(ui, "secretary", 440)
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
    for scene in (first_start, bowler, match, coach, secretary):
        with tempfile.TemporaryDirectory() as scratch:
            scene(Path(scratch))
