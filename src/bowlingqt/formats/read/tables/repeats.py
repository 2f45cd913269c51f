"""Worksheets and lists that only sum up the games of others, or give them again."""

from collections import Counter
from collections.abc import Iterator, Mapping

from bowlingqt.domain.sheet.record import name_key
from bowlingqt.formats.items import Entry
from bowlingqt.formats.read.tables.dates import days_of
from bowlingqt.formats.read.tables.nesting import is_of_figures, is_summary
from bowlingqt.phrases import Phrase, phrase

_FEWEST_REPEATS = 5
_LONGEST_LIST = 25
"""Of best games. More without dates may equal others by chance."""


def needless(tables: Mapping[str, list[Entry]], keyed: bool) -> Iterator[tuple[str, Phrase]]:
    """Their names, with the reasons. In `keyed` tables, a summary's name is that of a key."""
    if len(tables) < 2:
        return
    parts = {name: name.split(".") if keyed else [name] for name in tables}
    summaries = {name for name in tables if any(map(is_summary, parts[name]))}
    seen: set[tuple[object, ...]] = set()
    for name in sorted(tables, key=lambda name: (name in summaries, -len(tables[name]))):
        games = list(map(_key, tables[name]))
        dated, again = any(day for _, day, _ in games), seen.issuperset(games)
        if seen and name in summaries:
            bowled = any(entry.number or entry.line.game.begun for entry in tables[name])
            figures = any(map(is_of_figures, parts[name])) and (keyed or not bowled)
            if figures or (
                again if dated else keyed or (again and 0 < len(games) <= _LONGEST_LIST)
            ):
                yield name, phrase("It is a summary.")
                continue
        if again and dated and len(games) >= _FEWEST_REPEATS:
            yield name, phrase("It repeats the games of another.")
            continue
        for who, day, total in games:
            seen.update((x, y, total) for x in (who, "") for y in (day, None))


def given_with_balls(tables: Mapping[str, list[Entry]]) -> Iterator[tuple[str, Entry]]:
    """The totals, with their tables, of games that another table has ball by ball."""
    with_balls = {name for name, games in tables.items() if any(x.line.game.begun for x in games)}
    if not 0 < len(with_balls) < len(tables):
        return
    bowled = Counter(_key(x) for name in with_balls for x in tables[name] if not x.problems)
    for name, games in tables.items():
        for entry in () if name in with_balls else games:
            if (key := _key(entry))[1] and bowled[key] and not entry.problems:
                bowled[key] -= 1
                yield name, entry


def _key(entry: Entry) -> tuple[str, object, int]:
    days = days_of(entry.written_date)
    return name_key(entry.name), days[0] or days[1], entry.line.total
