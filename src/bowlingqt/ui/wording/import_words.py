"""A file's problems and columns, as the window's lists put them."""

from collections.abc import Iterable

from bowlingqt.formats.problems import Problem, cause
from bowlingqt.formats.read.tables.meaning import Meaning
from bowlingqt.formats.read.tables.meaning_labels import label_of
from bowlingqt.ui.wording.translation import tr, translated


def problems_in_brief(problems: Iterable[Problem]) -> str:
    """In place of a game's marks."""
    return "; ".join(map(_placed, problems))


def problem_sentence(problem: Problem, name_worksheet: bool) -> str:
    text = _placed(problem, problem.worksheet if name_worksheet else "")
    return text[:1].upper() + text[1:]


def column_meaning(meaning: Meaning) -> str:
    return translated(label_of(meaning))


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
