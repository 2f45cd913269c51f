"""Start to first paint, memory, and the native folder's size. Needs Linux and Xvfb."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.books import league_records, make_book
from benchmarks.measure import BOWLINGQT, ROOT, Result, ceiling, medians, ratio
from benchmarks.screen import virtual_screen
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.sheet_saver import SheetSaver

BARE = (
    sys.executable,
    "-c",
    "from PySide6.QtWidgets import QApplication, QMainWindow\n"
    "app = QApplication([]); window = QMainWindow(); window.resize(1170, 300); window.show()\n"
    "app.exec()",
)
# The least that any window with text in it pays: the fonts, and PySide's enums.
WITH_TEXT = (
    *BARE[:2],
    BARE[2].replace(
        "app.exec()",
        "from PySide6.QtCore import Qt; from PySide6.QtWidgets import QLineEdit\n"
        "window.setCentralWidget(QLineEdit('X', alignment=Qt.AlignmentFlag.AlignCenter))\n"
        "app.exec()",
    ),
)
NATIVE = ROOT / "dist" / "bowlingqt"
RUNS = 15
# Long enough for the backup that follows a start.
SETTLING_SECONDS = 4


def data_folder(scratch: Path, games: int, lines: int, switches: tuple[str, ...] = ()) -> Path:
    """A user's data, with a book of so many games and a sheet of so many lines left open."""
    data = scratch / f"data-{games}-{lines}-{len(switches)}"
    saver = SheetSaver(make_book(data / "bowlingqt", games), IdSource())
    records = list(league_records(lines))
    open_lines = (replace(each.line, id=each.line.id + 10**9) for each in records)
    sheet = Sheet.of(*open_lines, night=replace(records[0].night, id=10**9))
    saver.note(sheet, sheet)
    saver.save()
    saver.book.close()
    settings = "".join(f"{switch}=true\n" for switch in switches)
    (saver.book.home / "settings.ini").write_text(f"[General]\n{settings}")
    return data


def run(scratch: Path) -> Iterator[Result]:
    empty, lifetime = scratch / "data", data_folder(scratch, 20_000, 1)
    cases = [
        ("for comparison, a bare window with one QLineEdit", WITH_TEXT, empty, 1.3),
        ("from source, no games", BOWLINGQT, empty, 1.3),
        ("20,000 games", BOWLINGQT, lifetime, 1.5),
        ("200,000 games", BOWLINGQT, data_folder(scratch, 200_000, 1), 1.5),
        (
            "20,000 games, six lines, Outlook open",
            BOWLINGQT,
            data_folder(scratch, 20_000, 6, ("outlook",)),
            1.5,
        ),
    ]
    if NATIVE.exists():
        cases.insert(2, ("native, no games", (NATIVE / "bowlingqt",), empty, 1.3))
    starts = [(BARE, empty), *((command, data) for _, command, data, _ in cases)]
    with virtual_screen(scratch) as screen:
        trials = (partial(lambda *start: screen.start(*start).seconds, *each) for each in starts)
        bare, *times = medians(RUNS, *trials)
        for (name, _, _, limit), seconds in zip(cases, times, strict=True):
            yield ratio(f"Start to first paint, {name}", seconds, bare, limit)
        bare, *sizes = (screen.start(*each, SETTLING_SECONDS).megabytes for each in starts)
        for (name, _, _, limit), size in zip(cases, sizes, strict=True):
            yield ratio(f"Memory, {name}", size, bare, limit, "MB")
    if NATIVE.exists():
        files = (path for path in NATIVE.rglob("*") if path.is_file() and not path.is_symlink())
        yield ceiling("Native folder", sum(path.stat().st_size for path in files) / 1e6, 190, "MB")
