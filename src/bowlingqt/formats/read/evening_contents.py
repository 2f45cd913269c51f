"""An evening's photos as one file to import, where nobody is there to look them over."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.domain.sheet.identity import Identity
from bowlingqt.domain.sheet.record import Record, name_key
from bowlingqt.formats.items import Entry, Item
from bowlingqt.formats.plain import counted
from bowlingqt.formats.problems import Kind, Problem, place
from bowlingqt.formats.read.import_contents import Answers, Contents, contents_of
from bowlingqt.formats.read.photo import same_game
from bowlingqt.formats.read.photo.evening import LONGEST_PAUSE, Evening
from bowlingqt.formats.read.photo.readings import Photo
from bowlingqt.formats.read.photo.shown_names import bowler_for
from bowlingqt.formats.read.photo_entries import entry_of, page_name
from bowlingqt.formats.read.tables.table import Survey

_NEARLY_ALL_FRAMES = 8


def evening_contents(
    evening: Evening,
    files: Sequence[tuple[str, Photo]],
    answers: Answers,
    known: Sequence[str],
    remembered: Mapping[str, str],
) -> Contents:
    """`known` are the book's bowlers, and `remembered` the user's choices among them."""
    bowlers = _bowlers(evening, known, remembered)
    items = list(_items(evening, files, bowlers))
    contents = contents_of(items, answers, Survey(certain=True))
    if evening.date:
        contents.remarks.append(f"Taken on {evening.date}.")
    if twice := sum(bool(line.repeats) for line in evening.lines):
        contents.remarks.append(
            f"In more than one photo, and taken once: {counted(twice, 'game')}."
        )
    for entry in contents.entries:
        if not entry.name:
            where = place(Problem(Kind.UNSURE, entry.line_number, worksheet=entry.worksheet))
            contents.remarks.append(
                f"No name was read at {where}, which scores {entry.line.total}."
            )
    for shown, bowler in bowlers.items():
        if name_key(shown) != name_key(bowler):
            contents.remarks.append(f'"{shown}" is taken for {bowler}.')
    return contents


def _bowlers(
    evening: Evening, known: Sequence[str], remembered: Mapping[str, str]
) -> dict[str, str]:
    """By the name shown. Two names of one screen are never guessed to be one bowler."""
    screens: dict[tuple[int, int, int], set[str]] = defaultdict(set)
    for reading, source, *_ in evening.lines:
        screens[source.photo, source.page, reading.grid].add(reading.name)
    guesses = {x.reading.name: bowler_for(x.reading.name, known, remembered) for x in evening.lines}
    bowlers = dict(guesses)
    for names in screens.values():
        claims = Counter(name_key(guesses[shown]) for shown in names)
        for shown in names:
            if claims[name_key(guesses[shown])] > 1:
                bowlers[shown] = bowler_for(shown, (), remembered)
    return bowlers


def _items(
    evening: Evening, files: Sequence[tuple[str, Photo]], bowlers: Mapping[str, str]
) -> Iterator[Item]:
    for reading, source, number, _ in evening.lines:
        file, photo = files[source.photo]
        within = page_name(photo, source.page), file * (len(evening.photos) > 1)
        named = reading._replace(name=bowlers[reading.name])
        entry = entry_of(named, source.line + 1, " of ".join(filter(None, within)), evening.date)
        whole = Problem(
            Kind.UNFINISHED, entry.line_number, bowler=entry.name, worksheet=entry.worksheet
        )
        if not reading.game.begun:
            # There is nothing to keep, even on request.
            yield whole._replace(kind=Kind.UNSURE) if reading.doubts else whole
        else:
            problems = entry.problems + (whole,) * (not reading.game.finished)
            yield entry._replace(number=number, problems=problems)


def possible_days(evening: Evening, photos: Sequence[Photo]) -> list[datetime.date]:
    """When its games may be filed in the book: a night is dated by its start."""
    first = photos[evening.photos[0]].taken
    if first is None:
        return []
    began = first if first.time() == datetime.time() else first - LONGEST_PAUSE
    return sorted({began.date(), first.date()})


def recognise(contents: Contents, book: Sequence[Record]) -> None:
    """Give the games that the book has from another photo their ids there.

    Such a game is then no news, unless this photo shows it better: then it is another version.
    """
    pairs = [
        (likeness, at, own)
        for at, entry in enumerate(contents.entries)
        for own in book
        if (likeness := _likeness(entry, contents.records[at], own))
    ]
    found: dict[int, Record] = {}
    for _, at, own in sorted(pairs, key=lambda pair: pair[0], reverse=True):
        if at not in found and own not in found.values():
            found[at] = own
    if not found:
        return
    day = min(found.values(), key=lambda own: own.night.date or datetime.date.min).night.date
    for at, (night, number, line) in enumerate(contents.records):
        if (kept := found.get(at)) is None:
            contents.records[at] = Record(replace(night, date=day), number, line)
            continue
        entry = contents.entries[at]
        contents.entries[at] = entry._replace(identity=Identity(kept.line.id))
        if _is_better(entry, kept):
            kept = kept._replace(line=replace(kept.line, game=line.game, counted=line.counted))
        contents.records[at] = kept


def _likeness(entry: Entry, record: Record, own: Record) -> tuple[int, bool] | None:
    name, game = record.line.name, record.line.game
    if own.line.game.rules != game.rules or not same_game.may_be_one_bowler(name, own.line.owner):
        return None
    same_name = name_key(name) == name_key(own.line.owner)
    shared = same_game.shared_frames(game, own.line.game, ())
    if shared is not None:
        least = 0 if same_name and own.line.game.begun else same_game.TELLING_FRAMES
    else:
        doubts = [problem.frame for problem in entry.problems if problem.frame is not None]
        # The book does not keep which frames of a game that is "not counted" were in doubt.
        anywhere = not own.line.counted
        shared = same_game.shared_frames(game, own.line.game, range(FRAMES) if anywhere else doubts)
        least = _NEARLY_ALL_FRAMES if anywhere else same_game.TELLING_FRAMES
    return (shared, same_name) if shared is not None and shared >= least else None


def _is_better(entry: Entry, own: Record) -> bool:
    game, old = entry.line.game, own.line.game
    if not old.finished:
        return game.finished or game.length > old.length
    return not (entry.problems or own.line.counted) and game != old
