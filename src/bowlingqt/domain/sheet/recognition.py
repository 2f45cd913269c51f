"""Which game of the book each game of an export is: by its id, or else by what it holds."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from bowlingqt.domain.sheet.duplicates import Key, Known, paired
from bowlingqt.domain.sheet.identity import Identity
from bowlingqt.domain.sheet.record import Record
from bowlingqt.domain.sheet.versions import Aspect, Kept, differ

_FEWEST_IN_PLACE = 3


class Claims(NamedTuple):
    """Of places among the file's games."""

    found: dict[int, int]
    """The id of the book's game that each is."""
    repeats: set[int]
    """Those that another row gives too, to the letter."""
    copies: list[int]
    """Those that were copied from another row, id and all, and made into another game."""


def by_id(
    records: Sequence[Record],
    identities: Sequence[Identity],
    ids: Mapping[int, int],
    kept: Mapping[int, Kept],
) -> Claims:
    """`ids` leads from each id that the book knows to its game's own."""
    rows: dict[int, list[int]] = defaultdict(list)
    for at, each in enumerate(identities):
        if each.id:
            rows[each.id].append(at)
    claims, owners = Claims({}, set(), []), {}
    for given, places in rows.items():
        owners[given] = places[0]
        if len(places) > 1:
            owners[given] = _owner(places, records, kept.get(ids.get(given, 0)), claims)
    # A game's own id comes first, since two of the file's may lead to one of the book's.
    taken = set()
    owned = ((given, at) for given, at in owners.items() if ids.get(given) == given)
    others = ((x, at) for given, at in owners.items() for x in (given, *identities[at].others))
    for given, at in chain(owned, others) if ids else ():
        if (game := ids.get(given)) and game not in taken and at not in claims.found:
            claims.found[at] = game
            taken.add(game)
    claims.copies.sort()
    return claims


def _owner(places: list[int], records: Sequence[Record], own: Kept | None, claims: Claims) -> int:
    """Of rows with one id, that which is most like the book's game keeps it; or else the first."""

    def distance(at: int) -> tuple[int, int]:
        if own is None:
            return 0, 0
        aspects = differ(own.record, records[at])
        moved = records[at].number != own.record.number
        return moved + (Aspect.DATE in aspects) + (Aspect.BOWLER in aspects), len(aspects)

    firsts = {records[at]: at for at in reversed(places)}
    distinct = sorted(firsts.values())
    owner = min(distinct, key=distance)
    claims.repeats.update({*places} - {*distinct})
    claims.copies.extend(at for at in distinct if at != owner)
    return owner


def by_content(
    games: Mapping[int, tuple[Record, Key, Identity]], known: Sequence[Known]
) -> dict[int, int]:
    """For games with ids that the book has never met: those that it came by on its own."""
    # One that came under another id is the same only in the same place of the same day.
    places = {(key.date, record.number) for record, key, _ in games.values() if key.date}
    free = [
        each
        for each in known
        if not each.travelled or (each.now and (each.now.date, each.number) in places)
    ]
    first = {at: identity.imported_as or key for at, (_, key, identity) in games.items()}
    now = {at: key for at, (_, key, _) in games.items()}
    found: dict[int, int] = {}

    def rest() -> list[Known]:
        taken = set(found.values())
        return [each for each in free if each.id not in taken]

    for keys in (first, now) if first != now else (now,):
        left = [at for at in games if at not in found]
        pairs = paired([keys[at] for at in left], rest())
        found |= {left[at]: each.id for at, each in pairs.items()}
    undated = {(key, games[at][0].number): at for at, key in first.items() if not key.date}
    found |= _in_place({place: at for place, at in undated.items() if at not in found}, rest())
    found |= _corrected(games, found, free)
    return found


def _corrected(
    games: Mapping[int, tuple[Record, Key, Identity]], found: dict[int, int], known: Sequence[Known]
) -> dict[int, int]:
    """Where both typed a night, a bowler's game is known by its number."""
    typed = {x.id: (x.now.date, x.now.who, x.number) for x in known if x.now and x.origin is None}
    places = {at: (key.date, key.who, x.number) for at, (x, key, _) in games.items() if key.date}
    nights = {
        games[at][0].night.id for at, x in found.items() if typed.get(x, ()) == places.get(at)
    }
    taken = set(found.values())
    free = {place: game for game, place in typed.items() if game not in taken}
    return {
        at: free.pop(place)
        for at, place in places.items()
        if at not in found and games[at][0].night.id in nights and place in free
    }


def _in_place(
    games: dict[tuple[Key, int], int], known: Sequence[Known]
) -> Iterator[tuple[int, int]]:
    """Games without a date, of an import that one side has only in part.

    Most of a bowler's must have the same score under the same number.
    """
    runs: dict[tuple[int | None, str], list[tuple[Key, Known]]] = defaultdict(list)
    for each in known if games else ():
        if (key := each.imported) and not key.date:
            runs[each.origin, key.who].append((key, each))
    numbers: dict[str, set[int]] = defaultdict(set)
    for key, number in games:
        numbers[key.who].add(number)
    for (_, who), run in runs.items():
        hits = {place: x.id for key, x in run if (place := (key, x.number)) in games}
        compared = sum(each.number in numbers[who] for _, each in run)
        if len(hits) >= _FEWEST_IN_PLACE and 2 * len(hits) > compared:
            yield from ((games.pop(place), game) for place, game in hits.items())
