"""Worksheets and lists that only sum up the games of others, or give them again."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from bowlingqt.domain.sheet.record import name_key
from bowlingqt.formats.items import Entry, Item
from bowlingqt.formats.problems import Kind, Problem
from bowlingqt.formats.read.source_file import MOST_GAMES, check_limits
from bowlingqt.formats.read.tables.dates import days_of
from bowlingqt.formats.read.tables.nesting import is_of_figures, is_summary
from bowlingqt.formats.read.tables.table import ELSEWHERE, Survey, Table
from bowlingqt.phrases import Phrase, phrase

_FEWEST_REPEATS = 5
_LONGEST_LIST = 25
"""Of best games. More without dates may equal others by chance."""


class NamedTables:
    """Holds each table's games and problems until all the tables are known."""

    def __init__(self, survey: Survey) -> None:
        self._survey, self._keyed = survey, False
        self._held: dict[str, list[Item]] = {}

    def add(self, table: Table, found: Iterator[Item]) -> None:
        self._keyed, items = table.keyed, self._held.setdefault(table.name, [])
        items += islice(found, MOST_GAMES + 1)
        check_limits(games=sum(map(len, self._held.values())))
        faults = [x if isinstance(x, Problem) else x.problems[0] for x in filter(_is_faulty, items)]
        if table.detail and 2 * len(faults) > len(items) and self._survey.worksheet is None:
            items[:] = [faults[0]._replace(kind=Kind.UNUSED_TABLE, frame=None, bowler="")]
            self._survey.refused[table.name] = phrase("Most of its frames can't be read.")

    def items(self) -> Iterator[Item]:
        survey = self._survey
        if sum(map(bool, self._held.values())) > 1:
            self._prefer_balls()
            for name, reason in list(self._needless()):
                survey.refused.setdefault(name, reason)
                survey.passed = {key: x for key, x in survey.passed.items() if key[0] != name}
                survey.guesses = {x: None for x in survey.guesses if not x.startswith(f"{name}: ")}
                del self._held[name]
        return chain.from_iterable(self._held.values())

    def _games(self, name: str) -> list[Entry]:
        return [item for item in self._held[name] if isinstance(item, Entry)]

    def _prefer_balls(self) -> None:
        """Pass over the total of a game that another table has ball by ball."""
        with_balls = {x for x in self._held if any(y.line.game.begun for y in self._games(x))}
        others = [name for name in self._held if name not in with_balls and self._games(name)]
        games = chain.from_iterable(map(self._games, with_balls if others else ()))
        bowled = Counter(_key(entry) for entry in games if not entry.problems)
        for name in others if bowled else ():
            kept = []
            for item in self._held[name]:
                if isinstance(item, Entry) and (key := _key(item))[1] and bowled[key]:
                    bowled[key] -= 1
                    self._survey.pass_over(name, item.line_number, ELSEWHERE)
                else:
                    kept.append(item)
            self._held[name] = kept

    def _needless(self) -> Iterator[tuple[str, Phrase]]:
        held, keyed = self._held, self._keyed
        parts = {name: name.split(".") if keyed else [name] for name in held}
        summaries = {name for name in held if any(map(is_summary, parts[name]))}
        seen: set[tuple[object, ...]] = set()
        for name in sorted(held, key=lambda name: (name in summaries, -len(held[name]))):
            entries = self._games(name)
            games = list(map(_key, entries))
            dated, again = any(day for _, day, _ in games), seen.issuperset(games)
            if seen and name in summaries:
                bowled = any(entry.number or entry.line.game.begun for entry in entries)
                figures = any(map(is_of_figures, parts[name])) and (keyed or not bowled)
                listed = keyed or (again and 0 < len(games) <= _LONGEST_LIST)
                if figures or (again if dated else listed):
                    yield name, phrase("It is a summary.")
                    continue
            if again and dated and len(games) >= _FEWEST_REPEATS:
                yield name, phrase("It repeats the games of another.")
                continue
            for who, day, total in set(games):
                seen.update((x, y, total) for x in (who, "") for y in (day, None))


def _is_faulty(item: Item) -> bool:
    return isinstance(item, Problem) or bool(item.problems)


def _key(entry: Entry) -> tuple[str, object, int]:
    days = days_of(entry.written_date)
    return name_key(entry.name), days[0] or days[1], entry.line.total
