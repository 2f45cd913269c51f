"""`bowlingqt league import`: tables or a whole league into a league, all of them or none."""

import argparse
from sqlite3 import Connection

from bowlingqt.cli.console import PROBLEMS, ProgressBar
from bowlingqt.cli.importing import add_dates, ask_for_order, refuse
from bowlingqt.cli.league.named_league import add_name, loaded, refusing, status_after
from bowlingqt.cli.sources import name_of, source_of
from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.league_edits import new_league
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.formats.plain import printable
from bowlingqt.formats.read.league.league_file import LeagueFile, read_league_file
from bowlingqt.formats.read.league.league_preview import Preview, preview
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.formats.write.league.league_import_report import file_words, preview_words
from bowlingqt.phrases import Phrase
from bowlingqt.storage import history
from bowlingqt.storage.book import Book, reading_book
from bowlingqt.storage.home import home_folder
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.league_list import league_named
from bowlingqt.storage.league_writing import save


def add_options(parser: argparse.ArgumentParser) -> None:
    add_name(parser)
    add = parser.add_argument
    add(
        "files", nargs="+", metavar="FILE", help="a table or a league's export; - is standard input"
    )
    add_dates(parser)
    add("--dry-run", action="store_true", help="tell what would change, and store nothing")


@refusing
def run(options: argparse.Namespace) -> int:
    files, refusals = [], []
    for file in options.files:
        try:
            files.append(_read(file, options))
        except UnreadableError as error:
            refusals.append(f"{name_of(file)}: {error}")
    try:
        if not refusals:
            return _import(options, files)
    except LeagueError as error:
        refusals.append(str(error))
    return refuse(refusals)


def _read(file: str, options: argparse.Namespace) -> LeagueFile:
    with ProgressBar("B", name_of(file), beside_results=False) as progress:
        read = read_league_file(source_of(file), options.dates, progress)
    if read.unclear_date:
        raise UnreadableError(ask_for_order(read.unclear_date))
    return read


def _import(options: argparse.Namespace, files: list[LeagueFile]) -> int:
    new_id = IdSource()

    def plan(db: Connection) -> tuple[League | None, Preview, list[Phrase]]:
        if any(file.whole for file in files) and league_named(db, options.name) is None:
            return None, preview(new_league(options.name, new_id), files, new_id), []
        league, unreadable = loaded(db, options.name, details=True)
        return league, preview(league, files, new_id, book_bowlers=history.bowlers(db)), unreadable

    with reading_book(home_folder()) as db:
        before, planned, unreadable = plan(db)
    changed = planned.league != before
    if changed and not options.dry_run:
        with Book(home_folder()) as book:
            book.back_up("before-import")
            with book.writing() as db:
                # The window may have changed the league meanwhile.
                if before is None or loaded(db, options.name, details=True).league != before:
                    before, planned, unreadable = plan(db)
                save(db, before, planned.league, new_id, adopt=True)
    for name, file in zip(options.files, files, strict=True):
        print(printable(name_of(name)), *(f"  {printable(x)}" for x in file_words(file)), sep="\n")
    if not changed:
        print("Nothing changed.")
    else:
        outcome = "This was a dry run: nothing is stored." if options.dry_run else "Imported."
        print(*map(printable, preview_words(planned)), outcome, sep="\n")
    status = status_after(unreadable)
    return PROBLEMS if any(file.problems for file in files) else status
