"""JSON of any nesting as tables, with a row for each record."""

from collections.abc import Iterator
from itertools import chain

from bowlingqt.formats.problems import RecordNumber
from bowlingqt.formats.read.tables.json_shapes import is_data
from bowlingqt.formats.read.tables.json_values import (
    Cells,
    check_size,
    loaded,
)
from bowlingqt.formats.read.tables.json_walk import NAMED_BY_KEY, Walk
from bowlingqt.formats.read.tables.meaning import UNUSED, Meaning, Role, meaning_of
from bowlingqt.formats.read.tables.nesting import role_of
from bowlingqt.formats.read.tables.table import MOST_COLUMNS, Table
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import phrase


def tables_of(pieces: Iterator[str], size: int | None) -> Iterator[Table]:
    """A table for each place in the nesting that has records."""
    check_size(size or 0)
    walk = Walk()
    walk.visit(loaded(pieces), (), {}, 1)
    if not walk.tables and not walk.grids:
        raise UnreadableError(phrase("The file is JSON, but has no list of games."))
    several = len(walk.tables) + len(walk.grids) > 1
    for path, found in walk.tables.items():
        found.resolve(walk.listed)
        titles = _merged(list(found.titles)[:MOST_COLUMNS], [row for _, row in found.rows])
        lines = [line for line, _ in found.rows]
        if len(set(lines)) < len(lines):
            lines = list(map(RecordNumber, range(1, len(lines) + 1)))
        cells = ([row.get(title, "") for title in titles] for _, row in found.rows)
        guessed = [NAMED_BY_KEY, "name"] * walk.named_by_key
        # Beside other lists, only its numbers say that one of an unknown key holds games.
        if several and path[-1:] == ("[]",) and path[1:] and is_data(path[-2]):
            guessed += [title for title in titles if role_of(title) is Role.GAME]
        yield Table(
            chain([(lines[0], titles)], zip(lines, cells, strict=True)),
            (".".join(path) or "JSON") * several,
            keyed=True,
            guessed=frozenset(guessed),
            nested=found.nested or len(path) > 1,
        )
    for number, grid in enumerate(walk.grids, 1):
        rows = ((RecordNumber(at), cells) for at, cells in enumerate(grid, 1) if any(cells))
        yield Table(rows, f"[{number}]" * several)


def _merged(titles: list[str], rows: list[Cells]) -> list[str]:
    """Keys of one meaning that no record has together, as "score" and "total", make one column."""
    first: dict[Meaning, str] = {}
    for title in list(titles):
        meaning = meaning_of(title)[0]
        other = title if meaning == UNUSED else first.setdefault(meaning, title)
        if other != title and not any(title in row and other in row for row in rows):
            titles.remove(title)
            for row in rows:
                if title in row:
                    row[other] = row[title]
    return titles
