"""Tables in which most rows fail, so that their layout was probably misjudged."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from bowlingqt.formats.items import Entry
from bowlingqt.formats.problems import Kind, Problem

FEWEST_ROWS = 20


def misjudged(entries: list[Entry], loose: list[Problem]) -> Iterator[tuple[Problem, Problem]]:
    """For each, one problem for all, and its first. `loose` problems are those of no game."""
    failed: dict[str, dict[int, Problem]] = defaultdict(dict)
    for each in chain((x.problems[0] for x in entries if x.problems and not x.exported), loose):
        if each.kind not in (Kind.MENDED, Kind.UNUSED_COLUMN, Kind.UNUSED_TABLE):
            failed[each.worksheet].setdefault(each.line_number, each)
    for sheet, problems in failed.items():
        if 2 * len(problems) > FEWEST_ROWS:
            sound = {x.line_number for x in entries if x.worksheet == sheet and not x.problems}
            rows, first = len(problems) + len(sound), problems[min(problems)]
            if rows >= FEWEST_ROWS and 2 * len(problems) > rows:
                values = (f"{len(problems):,}", f"{rows:,}")
                yield (
                    Problem(Kind.MISJUDGED, first.line_number, values=values, worksheet=sheet),
                    first,
                )
