"""Fuzzes one of our readers: `python scripts/fuzz.py READER [--seconds N]`.

It needs atheris, which is not among the tools for development: `pip install atheris`.
A finding is an error other than a refusal, a game that fails to come back from an export, or a run
over the caps on time and memory. Its input is saved in the folder given by --work.
"""

import argparse
import io
import sqlite3
import sys
import tempfile
import warnings
from contextlib import suppress
from pathlib import Path

import atheris

ROOT = Path(__file__).parent.parent
sys.path[:0] = [str(ROOT / "src"), str(ROOT)]

with atheris.instrument_imports(include=["bowlingqt"]):
    from bowlingqt.domain.sheet.duplicates import Key
    from bowlingqt.formats.read import any_table  # noqa: F401
    from bowlingqt.formats.read.import_contents import Answers, read_import
    from bowlingqt.formats.read.photo import pdf_pages  # noqa: F401
    from bowlingqt.formats.read.photo.photo_kinds import is_photo
    from bowlingqt.formats.read.photo.pictures import pictures_of
    from bowlingqt.formats.read.tables import aligned, database_tables, json_tables  # noqa: F401
    from bowlingqt.formats.read.tables.table import Survey
    from bowlingqt.formats.read.unreadable import UnreadableError
    from bowlingqt.formats.write import import_report, output
    from bowlingqt.formats.write.book_export import write_export
    from tests.app_files import FUZZ_SIGNS, seed_files
    from tests.photo_files import small_pictures

EXAMPLES = ROOT / "resources" / "examples"
LAYOUTS = ROOT / "tests" / "cases" / "tables"
IMPORTS = ROOT / "tests" / "cases" / "imports"
READERS = (
    "ball-files",
    "lines",
    "tables",
    "json",
    "nested-json",
    "databases",
    "aligned",
    "long-tables",
    "pictures",
    *FUZZ_SIGNS,
)
MOST_MEGABYTES = 1000
MOST_SECONDS = 10
MOST_BYTES = 3000
MOST_DATABASE_BYTES = 8192
ANSWERS = Answers("Avery", dates="mdy", keep_problems=True)
WORDS = [
    *("-1", "-2", "10", "X", "7/", "9-", "(8)", "F", "_", "7 / 2", "2-Jul", "2024-02-15", "3/4/24"),
    *("Frame 1", "Ball 2", "Game 1", "Score", "Series", "Bowler", "Date", "Team", "Total", "Pins"),
    *("no-tap", "current-frame", "2.1 left 7-10 split", "1.1 9 pins", "true", "null", "[]", "{}"),
    *(
        "games",
        "frames",
        "rolls",
        "players",
        "name",
        "Frame",
        "Roll",
        "running",
        "_id",
        "#N/A",
        "  ",
    ),
]
NESTED = (
    b'{"teams": {"Reds": {"2024-02-15": {"Al": [150, 160], "Jo": {"game 1": {"score": 99}}}}}}',
    b'{"date": ["2024-02-15"], "score": [150]}\n[[["Name", "Score"], ["Al", 150]]]',
    b'[{"total": 90, "frames": [%s]}]' % b",".join([b'{"rolls": [{"pins": 7}, 2]}'] * 10),
)
ALIGNED = (
    b"Date        Name    Game 1  Game 2\n2024-02-15  Al Lee  150     160\n            Jo   99\n",
    b"Feb 15, 2024  Al  X 7/ 9- X -8 8/ -6 X X X81  167\n",
)
LONG = (
    b"Game,Frame,Ball 1,Ball 2,Score\n"
    + b"".join(b"1,%d,7,2,%d\n" % (n, 9 * n) for n in range(1, 11)),
    b"Date,Al,Jo,Total\n2024-02-15,150,160,310\n,99,,99\n",
)


def read(data):
    return read_import(io.BytesIO(data), ANSWERS, Survey())


def check(data, scratch):
    if data.startswith((b"PK", b"\xd0")) or is_photo(data):
        return  # Workbooks and photos are opened by libraries, in a process of their own.
    try:
        contents = read(data)
    except UnreadableError:
        return
    shown = io.StringIO()
    shown.writelines(import_report.report("", contents, 0, stored=False))
    for write in output.WRITERS.values():
        write(contents.entries[:3], shown)
    shown.getvalue().encode()
    if (records := contents.records[:3]) and len(data) % 8 == 0:
        path = scratch / ("back.json" if len(data) % 16 else "back.csv")
        write_export(records, path)
        again = read(path.read_bytes()).records
        assert [each.line.game for each in again] == [each.line.game for each in records]
        assert [Key.of(each) for each in again] == [Key.of(each) for each in records]


def check_picture(data):
    """What the photo's own process does before it reads. The libraries' code is not traced."""
    with suppress(UnreadableError), warnings.catch_warnings(action="ignore"):
        for picture in pictures_of(data).each:
            assert picture.mode == "RGB"
            assert min(picture.size) > 0


def linked_database():
    db = sqlite3.connect(":memory:")
    db.executescript(
        """PRAGMA page_size = 512;
        CREATE TABLE players (id INTEGER PRIMARY KEY, name);
        CREATE TABLE games (id INTEGER PRIMARY KEY, player REFERENCES players, date, score);
        CREATE TABLE frames (game_id, frame, roll1, roll2);
        CREATE VIEW best AS SELECT max(score) FROM games;
        INSERT INTO players VALUES (1, 'Avery');
        INSERT INTO games VALUES (1, 1, '2024-02-15', 90), (2, 1, 1708000000, 150);"""
    )
    db.executemany("INSERT INTO frames VALUES (1, ?, 7, 2)", [(at,) for at in range(1, 11)])
    return db.serialize()


def seeds(reader, scratch):
    if files := seed_files(reader, scratch):
        return files
    if reader == "pictures":
        return small_pictures()
    if reader == "ball-files":
        return [path.read_bytes() for path in EXAMPLES.glob("*.dat")]
    if reader == "lines":
        return [(EXAMPLES / "games.txt").read_bytes(), b"Avery,10,7,3,9,0,10,0,8,8,2,0,6,10,10,8,1"]
    if reader == "nested-json":
        return [path.read_bytes() for path in IMPORTS.glob("json-*")] + list(NESTED)
    if reader == "databases":
        return [(IMPORTS / "own-database.sqlite").read_bytes(), linked_database()]
    if reader == "aligned":
        return [(IMPORTS / "aligned-text-log.txt").read_bytes(), *ALIGNED]
    if reader == "long-tables":
        return [path.read_bytes() for path in IMPORTS.glob("*.csv")] + list(LONG)
    tables = [path.read_bytes() for path in LAYOUTS.glob("*.csv")]
    exports = []
    for table in tables:
        path = scratch / ("seed.json" if reader == "json" else "seed.csv")
        write_export(read(table).records[:2], path)
        exports.append(path.read_bytes())
    if reader == "tables":
        return tables + exports[:3]
    scored = io.StringIO()
    output.write_json(read(tables[0]).entries[:1], scored)
    return [*exports, scored.getvalue().encode()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader", choices=READERS)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--work", type=Path, default=Path(tempfile.gettempdir(), "bowlingqt-fuzz"))
    options = parser.parse_args()
    work = options.work / options.reader
    (corpus := work / "corpus").mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds(options.reader, work)):
        (corpus / f"seed-{number}").write_bytes(seed)
    (work / "words").write_text("".join(f'"{word}"\n' for word in WORDS), encoding="utf-8")
    flags = {
        "max_total_time": options.seconds,
        "timeout": MOST_SECONDS,
        "rss_limit_mb": MOST_MEGABYTES * (2 if options.reader == "pictures" else 1),
        "max_len": MOST_DATABASE_BYTES if options.reader in ("databases", "pinpal") else MOST_BYTES,
        "dict": work / "words",
        "artifact_prefix": f"{work}/",
    }
    arguments = [sys.argv[0], *(f"-{flag}={value}" for flag, value in flags.items()), str(corpus)]
    # Other kinds of file are quicker to read, and would crowd these out.
    starts = {"databases": b"SQLite format 3\0", "nested-json": (b"[", b"{")}
    start, sign = starts.get(options.reader, b""), FUZZ_SIGNS.get(options.reader, b"")

    def check_games(data):
        return data.startswith(start) and sign in data and check(data, work)

    atheris.Setup(arguments, check_picture if options.reader == "pictures" else check_games)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
