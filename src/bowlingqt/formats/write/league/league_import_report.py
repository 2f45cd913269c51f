"""What an import into a league found and did, in words, for the command and the window alike."""

from collections.abc import Iterator

from bowlingqt.formats.problems import cause, place
from bowlingqt.formats.read.league.league_columns import Use, kind_label, use_label
from bowlingqt.formats.read.league.league_file import LeagueFile
from bowlingqt.formats.read.league.league_preview import Preview
from bowlingqt.formats.short_list import listed
from bowlingqt.formats.write.league.league_words import changes_words, override_words
from bowlingqt.formats.write.league.other_changes import other_changes
from bowlingqt.phrases import Phrase, joined, phrase, plural


def file_words(file: LeagueFile) -> Iterator[Phrase]:
    """Its tables, their columns, and its problems."""
    if file.whole:
        yield phrase("The whole league {name}.", name=file.whole.name)
    for worksheet, (kind, titles, uses, _), rows in file.read:
        what = kind_label(kind) if kind else ""
        if worksheet:
            what = phrase('{kind} in worksheet "{name}"', kind=what, name=worksheet)
        yield plural("{table}: {n} row.", "{table}: {n:,} rows.", rows, table=what)
        columns = list(zip(titles, uses, strict=True))
        used = [_column(title, use) for title, use in columns if use]
        yield phrase("Columns used: {columns}", columns=joined(", ", used))
        if unused := [title for title, use in columns if title and not use]:
            yield phrase("Columns not used: {columns}", columns=listed(unused))
    for worksheet, reason in file.passed_over.items():
        yield phrase('Worksheet "{name}" is passed over. {reason}', name=worksheet, reason=reason)
    for problem in file.problems:
        yield phrase("Problem at {place}: {cause}.", place=place(problem), cause=cause(problem))


def preview_words(preview: Preview) -> Iterator[Phrase]:
    """New names, overrides, and what changed."""
    if teams := [each.name for each in preview.new_teams]:
        yield plural(
            "New team: {names}.", "{n} new teams: {names}.", len(teams), names=listed(teams)
        )
    if names := [each.name for each in preview.new_bowlers]:
        yield plural(
            "New bowler: {names}.", "{n} new bowlers: {names}.", len(names), names=listed(names)
        )
    for name, like in (*preview.new_teams, *preview.new_bowlers):
        if like:
            yield phrase('The new name "{name}" is close to "{known}".', name=name, known=like)
    if preview.entered:
        yield plural("{n} match has new scores.", "{n:,} matches have new scores.", preview.entered)
    if preview.corrected:
        yield plural("{n} match is corrected.", "{n:,} matches are corrected.", preview.corrected)
    yield from map(override_words, preview.overrides)
    yield from other_changes(preview.before, preview.league, preview.scores)
    yield from changes_words(preview.changes)


def _column(title: str, use: Use) -> str:
    label = use_label(use)
    return (
        title
        if title.lower() == label.lower()
        else phrase("{title} ({use})", title=title, use=label)
    )
