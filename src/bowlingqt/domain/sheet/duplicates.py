"""Which of a file's games are in the book already."""

from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from typing import NamedTuple

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.sheet.record import Record, name_key

_MOST_STARTS = 100


def key_marks(game: Game) -> str:
    """The book stores this spelling, so it can't follow how Copy writes marks."""
    return " ".join([frame.marks for frame in game.frames])


class Key(NamedTuple):
    """What makes a game the same game."""

    date: str
    total: int
    marks: str
    """Empty for a game known only by its total."""
    who: str

    @staticmethod
    def of(record: Record) -> "Key":
        night, _, line = record
        marks = "" if line.typed_total is not None else key_marks(line.game)
        date = night.date.isoformat() if night.date else ""
        return Key(date, line.total, marks, name_key(line.owner))

    @staticmethod
    def read(text: str) -> "Key":
        date, total, marks, who = text.split("|", 3)
        return Key(date, int(total), marks, who)

    def __str__(self) -> str:
        return f"{self.date}|{self.total}|{self.marks}|{self.who}"


class Known(NamedTuple):
    """A game of the book."""

    now: Key | None
    """None once it is deleted."""
    imported: Key | None = None
    """As its file gave it, before any correction."""
    origin: int | None = None
    """Equal for the games of one import."""
    id: int = 0
    number: int = 0
    travelled: bool = False
    """Whether it came from another book, with its id."""


def already_known(games: Sequence[Key], known: Sequence[Known]) -> set[int]:
    """The places of the games that are known. Each known game answers for one, so repeats count."""
    return set(paired(games, known))


def paired(games: Sequence[Key], known: Sequence[Known]) -> dict[int, Known]:
    """Each with the game that answers for it. Equal games are paired in order."""
    found: dict[int, Known] = {}
    free = dict(enumerate(known))

    def pair(of_known: Callable[[Key], Hashable], of_game: Callable[[Key], Hashable]) -> None:
        for side in ("imported", "now"):
            if not free or len(found) == len(games):
                return
            waiting = defaultdict(list)
            for index, each in reversed(free.items()):
                if (key := getattr(each, side)) and key.date:
                    waiting[of_known(key)].append(index)
            for at, game in enumerate(games):
                if at not in found and (matches := waiting.get(of_game(game))):
                    found[at] = free.pop(matches.pop())

    def without_balls(key: Key) -> Hashable:
        return key.date, key.total, "", key.who

    pair(tuple, tuple)
    # Where either has only a total, the totals decide.
    pair(without_balls, tuple)
    pair(tuple, without_balls)
    return found | _undated(games, free.values(), found)


def _undated(
    games: Sequence[Key], known: Iterable[Known], dated: Container[int]
) -> dict[int, Known]:
    """Without a date equal scores prove little, so all of an earlier import must come again."""
    imports: dict[int | None, list[Known]] = defaultdict(list)
    for each in known:
        if any(key and not key.date for key in (each.now, each.imported)):
            imports[each.origin].append(each)
    bowlers: dict[str, list[int]] = defaultdict(list)
    for at, game in enumerate(games if imports else ()):
        if not game.date and at not in dated:
            bowlers[game.who].append(at)
    found: dict[int, Known] = {}
    for earlier in imports.values():
        for keys in ([each.imported for each in earlier], [each.now for each in earlier]):
            runs: dict[str, list[tuple[Key, Known]]] = defaultdict(list)
            for key, each in zip(keys, earlier, strict=True):
                if key and not key.date:
                    runs[key.who].append((key, each))
            places = [
                _places(
                    [key for key, _ in run], games, [at for at in bowlers[who] if at not in found]
                )
                for who, run in runs.items()
            ]
            if places and all(places):
                for run, own in zip(runs.values(), places, strict=True):
                    found.update(zip(own, (each for _, each in run), strict=True))
                break
    return found


def _places(run: list[Key], games: Sequence[Key], among: list[int]) -> list[int]:
    """Where a run comes again in order. A few games between are rows added or put right since."""
    starts = [start for start, at in enumerate(among) if games[at] == run[0]]
    for start in starts[:_MOST_STARTS]:
        places: list[int] = []
        for at in among[start : start + 2 * len(run) - 1]:
            if games[at] == run[len(places)]:
                places.append(at)
                if len(places) == len(run):
                    return places
    return []
