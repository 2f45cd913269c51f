"""`bowlingqt import`: the games of files into the book, all of them or none."""

import argparse
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from bowlingqt.cli.console import CLEAN, PROBLEMS, ProgressBar, collector_paused, complain
from bowlingqt.cli.importing import add_dates, ask_for_order, refuse
from bowlingqt.cli.options import add_rules
from bowlingqt.cli.sources import name_of, source_of
from bowlingqt.cli.take_options import add_take, choice
from bowlingqt.domain.game.rules import RULES
from bowlingqt.domain.sheet.record import Record
from bowlingqt.formats import remembered_layouts
from bowlingqt.formats.plain import counted, printable
from bowlingqt.formats.read.any_file import games_in, opened
from bowlingqt.formats.read.import_contents import Answers, Contents, contents_of
from bowlingqt.formats.read.photo.photo_kinds import is_photo
from bowlingqt.formats.read.photo.readings import Photo
from bowlingqt.formats.read.tables.meaning import Meaning
from bowlingqt.formats.read.tables.meaning_labels import meaning_named
from bowlingqt.formats.read.tables.table import UNPACK_OPTION, Survey
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.formats.write.difference_words import exchange_report
from bowlingqt.formats.write.import_report import MISJUDGED_ADVICE, report
from bowlingqt.storage import imports
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.home import home_folder

_COLUMN_ADVICE = " --column HEADER=MEANING says what a column holds."


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help="games, tables or photos; - is standard input")
    add("--bowler", default="", metavar="NAME", help="the bowler of the games that name none")
    add("--label", default="", metavar="TEXT", help="a label for all the nights")
    add_rules(parser)
    add_dates(parser)
    add(
        "--column",
        action="append",
        default=[],
        type=_column,
        metavar="HEADER=MEANING",
        help="what a column holds, such as ID=bowler; it is remembered, and may be repeated",
    )
    add("--keep-problems", action="store_true", help='import faulty games too, as "not counted"')
    add_take(parser)
    add("--dry-run", action="store_true", help="tell what would be imported, and store nothing")
    add(UNPACK_OPTION, dest="memory", type=int, help=argparse.SUPPRESS)


def _column(text: str) -> tuple[str, Meaning]:
    header, _, name = text.rpartition("=")
    if not header.strip() or not (meaning := meaning_named(name)):
        raise argparse.ArgumentTypeError(
            f'"{printable(text)}" is not HEADER=MEANING, with a meaning such as bowler, team, '
            'date, label, total, series, marks, "game 1", "frame 1", "frame 1 ball 1" or unused'
        )
    return header.strip(), meaning


def run(options: argparse.Namespace) -> int:
    if options.memory:
        # Only the workbook's own process loads calamine, which a bad file can make abort.
        from bowlingqt.formats.read.tables.unpacking import unpack

        unpack(sys.stdin.buffer, sys.stdout.buffer, options.memory)
        return CLEAN
    with collector_paused():
        return _import(options)


def _import(options: argparse.Namespace) -> int:
    answers = Answers(
        options.bowler, options.label, RULES[options.rules], options.dates, options.keep_problems
    )
    files: list[tuple[str, Contents]] = []
    photos: list[tuple[str, Photo]] = []
    refusals: list[str] = []
    home, named = home_folder(), dict(options.column)
    layouts = remembered_layouts.recall(home)
    surveys = [Survey(named=named, layouts=layouts) for _ in options.files]
    for file, survey in zip(options.files, surveys, strict=True):
        name = name_of(file)
        try:
            contents = _read(file, name, answers, survey)
            if isinstance(contents, Photo):
                photos.append((name, contents))
                continue
            if contents.refusal:
                raise UnreadableError(f"{contents.refusal} {MISJUDGED_ADVICE}")
            contents.recognise(partial(_known, home))
            files.append((name, contents))
            refusals += [f"{name}: {question}" for question in _questions(contents, answers)]
        except (UnreadableError, BookError) as error:
            hint = _COLUMN_ADVICE * bool(survey.refused and survey.columns)
            refusals.append(f"{name}: {error}{hint}")
    if photos:
        from bowlingqt.cli.import_photos import by_evening

        try:
            for name, contents in by_evening(photos, answers, home):
                files.append((name, contents))
                refusals += [f"{name}: {question}" for question in _questions(contents, answers)]
        except BookError as error:
            refusals.append(str(error))
    for header in named:
        if not any(header in survey.found_names for survey in surveys):
            refusals.append(f'--column: No table has a column "{printable(header)}".')
    unreadable = False
    if not refusals or options.dry_run:
        try:
            unreadable = _carry_out(files, options)
        except BookError as error:
            refusals.append(str(error))
    if refusals:
        return refuse(refusals)
    for survey in [] if options.dry_run else surveys:
        remembered_layouts.remember(home, survey.corrected)
    return PROBLEMS if unreadable or any(contents.problems for _, contents in files) else CLEAN


def _read(file: str, name: str, answers: Answers, survey: Survey) -> Contents | Photo:
    with (
        ProgressBar("B", name, beside_results=False) as progress,
        opened(source_of(file), progress) as source,
    ):
        if is_photo(source.first_bytes):
            from bowlingqt.formats.read.photo_entries import photo_in

            return photo_in(source, answers.rules)
        return contents_of(games_in(source, answers.rules, survey), answers, survey, progress)


def _known(home: Path, records: list[Record]) -> set[int]:
    return imports.preview(home, [imports.Source("", records)]).duplicates[0]


def _questions(contents: Contents, answers: Answers) -> Iterator[str]:
    if contents.lacks_bowler(answers):
        yield f"No bowler is named for {counted(contents.nameless, 'game')}. Give --bowler NAME."
    if contents.lacks_order(answers):
        yield ask_for_order(contents.unclear_date)


def _carry_out(files: list[tuple[str, Contents]], options: argparse.Namespace) -> bool:
    """Whether a game in the book could not be read, or still differs from a file's."""
    sources = [
        imports.Source(printable(Path(name).name), x.records, x.identities) for name, x in files
    ]
    dry_run, take = options.dry_run, choice(options, sources)
    if dry_run:
        outcome = imports.preview(home_folder(), sources, take)
    else:
        with ProgressBar(" games", "Storing", beside_results=False) as progress:
            outcome = imports.carry_out(home_folder(), sources, progress, take)
    duplicates, unreadable, exchanges = outcome
    for (name, contents), known, exchange in zip(files, duplicates, exchanges, strict=True):
        print(*report(name, contents, len(known), stored=not dry_run), sep="\n")
        for line in exchange_report(exchange, contents.entries, stored=not dry_run):
            print(f"  {line}")
    for game in unreadable:
        complain(game.message)
    return bool(unreadable) or any(exchange.open for exchange in exchanges)
