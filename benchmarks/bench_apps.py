"""Other apps' files, and an export that comes home, against our own CSV with the same games."""

from dataclasses import replace
from functools import partial
from shutil import rmtree

from benchmarks.bench_import import GAMES, command_seconds
from benchmarks.books import league_records
from benchmarks.measure import medians, ratio
from bowlingqt.formats.write.book_export import write_export
from tests.app_files import lightning_bowl_rows, write_csv, write_pinpal


def run(scratch):
    records = [x._replace(line=replace(x.line, name="Al")) for x in league_records(GAMES, True)]
    write_export(records, ours := scratch / "ours.csv")
    pinpal = write_pinpal(records, scratch / "backup.pinpal")
    lightning = write_csv(lightning_bowl_rows(records), scratch / "lightning.csv")
    home = scratch / "imported"

    def imported(path, anew=True):
        if anew:
            rmtree(home, ignore_errors=True)
        return command_seconds(home, "import", path, "--bowler", "Al")

    *apps, own = medians(3, *(partial(imported, path) for path in (pinpal, lightning, ours)))
    for name, time in zip(("PinPal", "Lightning Bowl"), apps, strict=True):
        yield ratio(f"Import 20,000 games from {name}, against our own CSV", time, own, 2)
    imported(ours)
    again, first = medians(3, partial(imported, ours, False), partial(imported, ours))
    yield ratio("Compare 20,000 games by their ids, against importing them", again, first, 1.5)
