"""Random actions in one window, watching its memory and its book: `python -m benchmarks.soak`.

It takes many minutes, so it is not among the benchmarks that run by default. Needs Linux.
"""

import mmap
import os
import random
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent

from bowlingqt.storage.book import reading_book
from bowlingqt.ui.application import start_qt
from tests.ui.driver import Driver
from tests.ui.monkey import AT_THE_LANES, step
from tests.ui.sheet.test_random_sequences import check_book, check_screen

ACTIONS_A_NIGHT = 2000


def megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6


def soak(home: Path, actions: int) -> None:
    errors = []
    sys.excepthook = lambda *error: (errors.append(error), sys.__excepthook__(*error))
    ui, rng = Driver(None, home).type("<Outlook>"), random.Random(1)
    for done in range(1, actions + 1):
        step(ui, rng, AT_THE_LANES)
        if done % ACTIONS_A_NIGHT == 0:
            for page in ("<History>", "<Sheet>"):
                ui.type(page)
                QCoreApplication.processEvents()
            ui.type("<Reset>")
            ui.hours_later += 24
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if done % 500 == 0:
            check_screen(ui)
            check_book(ui)
        if done % (actions // 10) == 0:
            print(
                f"{done:7,} actions  {megabytes():5.1f} MB  {len(ui.records()):5,} games",
                flush=True,
            )
    ui.close()
    with reading_book(home) as db:
        (integrity,) = db.execute("PRAGMA integrity_check").fetchone()
        orphans = db.execute("PRAGMA foreign_key_check").fetchall()
    print(f"integrity {integrity}, {len(orphans)} broken references, {len(errors)} exceptions")
    sys.exit(integrity != "ok" or bool(orphans or errors))


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    start_qt()
    with tempfile.TemporaryDirectory() as scratch:
        soak(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 100_000)
