"""What the window says of a file: its games, problems and columns, and what must be asked."""

from collections.abc import Iterable

from bowlingqt.formats.problems import Problem, cause
from bowlingqt.formats.read.import_contents import Answers, Contents
from bowlingqt.formats.read.tables.dates import may_lead_with_year
from bowlingqt.formats.read.tables.meaning import Meaning
from bowlingqt.formats.read.tables.meaning_labels import label_of
from bowlingqt.formats.short_list import listed
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural, translated

_MOST_GUESSES = 4


def problems_in_brief(problems: Iterable[Problem]) -> str:
    """In place of a game's marks."""
    return "; ".join(map(_placed, problems))


def problem_sentence(problem: Problem, name_worksheet: bool) -> str:
    text = _placed(problem, problem.worksheet if name_worksheet else "")
    return text[:1].upper() + text[1:]


def column_meaning(meaning: Meaning) -> str:
    return translated(label_of(meaning))


def questions(contents: Contents, answers: Answers) -> str:
    asked = []
    if contents.lacks_bowler(answers):
        asked.append(
            tr_plural(
                "The file names no bowler for {n} game. Who bowled?",
                "The file names no bowler for {n:,} games. Who bowled?",
                contents.nameless,
            )
        )
    date = contents.unclear_date
    if contents.lacks_order(answers) and may_lead_with_year(date):
        asked.append(
            tr(
                "In dates such as {date}, does the month, the day or the year come first?",
                date=date,
            )
        )
    elif contents.lacks_order(answers):
        asked.append(
            tr("In dates such as {date}, does the month or the day come first?", date=date)
        )
    return words.sentences(*asked)


def summary(contents: Contents, known: int) -> str:
    found, left_out = len(contents.records) + contents.left_out, contents.left_out
    if not found:
        return tr("No games found")
    parts = [tr_plural("{n} new", "{n:,} new", len(contents.records) - known)]
    if known:
        parts.append(tr_plural("{n} already in the book", "{n:,} already in the book", known))
    if left_out:
        parts.append(
            tr_plural("{n} left out for problems", "{n:,} left out for problems", left_out)
        )
    return tr_plural(
        "Found {n} game: {parts}", "Found {n:,} games: {parts}", found, parts=words.listing(parts)
    )


def remarks(contents: Contents) -> str:
    survey, said = contents.survey, []
    if not contents.records:
        return ""
    if survey.refused:
        said.append(tr("Worksheets passed over: {names}.", names=listed([*survey.refused])))
    if rows := [row for rows in survey.passed_over.values() for row in rows]:
        said.append(tr("Rows without a game: {rows}.", rows=listed(rows)))
    if undated := sum(record.night.date is None for record in contents.records):
        said.append(tr_plural("Without a date: {n} game.", "Without a date: {n:,} games.", undated))
    if survey.recalled:
        said.append(tr("Columns are read as you corrected them before."))
    if survey.guesses:
        guesses = words.sentences(*map(translated, [*survey.guesses][:_MOST_GUESSES]))
        said.append(
            tr("Guessed, with nothing in the file to confirm it: {guesses}", guesses=guesses)
        )
    return words.sentences(*said)


def misjudged(contents: Contents) -> str:
    """Nothing, unless that is why there are no games."""
    if not contents.refusal:
        return ""
    return tr(
        "{reason} Correct the columns, or keep the games with problems.", reason=contents.refusal
    )


def _placed(problem: Problem, worksheet: str = "") -> str:
    frame, why = problem.frame_number, cause(problem)
    if worksheet and frame:
        return tr(
            "{worksheet}, frame {frame}: {cause}", worksheet=worksheet, frame=frame, cause=why
        )
    if worksheet:
        return tr("{worksheet}: {reason}", worksheet=worksheet, reason=why)
    if frame:
        return tr("frame {frame}: {cause}", frame=frame, cause=why)
    return translated(why)
