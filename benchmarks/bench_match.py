"""Team odds: the time from a key to their paint, and a long simulation. Needs Linux and Xvfb."""

import json
import statistics
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks.bench_keys import FRAME_MS
from benchmarks.books import league_records
from benchmarks.measure import ROOT, Result, ceiling, percentile
from benchmarks.screen import virtual_screen
from bowlingqt.domain.sheet.bowling_order import in_turn
from bowlingqt.domain.sheet.record import Line, Night
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.storage import writing
from bowlingqt.storage.book import Book
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.sheet_saver import SheetSaver
from tests.domain.odds.matches import simulation_errors

TEAMS = {
    "Pin Pals": ("Avery", "Blake", "Casey", "Drew", "Ellis"),
    "Lane Rangers": ("Finley", "Gray", "Harper", "Indy", "Jules"),
}
FIVES = [Line(name=name, team=team) for team, names in TEAMS.items() for name in names]
BAKER = [Line(team=team, bowlers=in_turn(names)) for team, names in TEAMS.items()]
KEYS = 300
MATCHES = 50_000


def data_folder(data: Path, lines: Sequence[Line]) -> Path:
    """A book in which each bowler has 200 games, with these lines on its sheet."""
    with Book(data / "bowlingqt") as book, book.writing() as db:
        records = [
            record._replace(line=replace(record.line, name=FIVES[at % len(FIVES)].name))
            for at, record in enumerate(league_records(200 * len(FIVES)))
        ]
        writing.store(db, records)
    new_id = IdSource()
    seated = (replace(line, id=new_id(), seat=seat) for seat, line in enumerate(lines, 1))
    sheet, saver = Sheet.of(*seated, night=Night(new_id())), SheetSaver(book.home, new_id)
    saver.note(sheet, sheet)
    saver.save()
    saver.book.close()
    return data


def timings(scratch: Path) -> Iterator[Result]:
    with virtual_screen(scratch) as screen:
        for title, lines, more in (
            ("five against five", FIVES, ()),
            ("five against five, with the scoreboard", FIVES, ("scoreboard",)),
            ("a Baker match", BAKER, ()),
        ):
            data = {"XDG_DATA_HOME": str(data_folder(scratch / title, lines))}
            command = [sys.executable, "-m", "benchmarks.in_match", str(KEYS), *more]
            environment = screen.environment | data
            output = subprocess.check_output(command, cwd=ROOT, env=environment, timeout=300)
            odds, calm, hurried = map(json.loads(output).get, ("odds", "key", "hurried key"))
            slow, median = percentile(odds, 99), statistics.median(odds)
            note = f"median {median:.3g} ms, {median / statistics.median(calm):.1f}× a key's own"
            yield ceiling(
                f"Key to team odds painted, 99th percentile, {title}", slow, 50, "ms", note
            )
            note = f"{statistics.median(calm):.3g} ms between them"
            measure = "Key to repaint in the middle of those odds, median"
            yield ceiling(measure, statistics.median(hurried), round(FRAME_MS, 1), "ms", note)


def run(scratch: Path) -> Iterator[Result]:
    yield from timings(scratch)
    errors = list(simulation_errors(MATCHES))
    measure = f"Team odds against {MATCHES:,} simulated nights, the worst of {len(errors)} chances"
    note = f"the widest gap is {max(gap for gap, _ in errors):.2%}"
    yield ceiling(measure, max(size for _, size in errors), 3.5, "standard errors", note)
