"""English text that remembers how it was made, so that the window can say it in another language.

Commands print a Phrase as the English that it is. `ui.wording.translation.translated` makes it
again from a translator's patterns, which `lupdate` finds in the calls to `phrase` and `plural`.
"""

from collections.abc import Iterable, Mapping


class Phrase(str):
    """Adding to one, or slicing it, gives plain English: build on it with `phrase` instead."""

    pattern: str
    sense: str
    many: str | None
    """The pattern for a count other than 1. The count is the value `n`."""
    values: Mapping[str, object]
    """Those that are Phrases, or errors made of one, are translated too."""


def phrase(pattern: str, sense: str = "", /, **values: object) -> Phrase:
    """A whole sentence or label, with named gaps. The pattern must be a literal.

    So must the `sense`, which tells a translator what is meant where the English leaves doubt.

    >>> phrase("{name} is damaged.", name="book.sqlite")
    'book.sqlite is damaged.'
    """
    return _made(pattern.format(**values), pattern, sense, None, values)


def plural(one: str, many: str, n: int, /, **values: object) -> Phrase:
    """
    >>> [plural("{n} game", "{n:,} games", n) for n in (1, 1200)]
    ['1 game', '1,200 games']
    """
    english = (one if n == 1 else many).format(n=n, **values)
    return _made(english, one, "", many, {"n": n, **values})


def joined(separator: str, parts: Iterable[object]) -> Phrase:
    """Sentences, or the items of a list, each of which stays translatable.

    >>> joined(", ", [phrase("Bowler"), 7])
    'Bowler, 7'
    """
    values = {f"_{at}": part for at, part in enumerate(parts)}
    pattern = "{between}".join(f"{{{name}}}" for name in values)
    return phrase(pattern, between=separator, **values)


def _made(
    english: str, pattern: str, sense: str, many: str | None, values: Mapping[str, object]
) -> Phrase:
    made = Phrase(english)
    made.pattern, made.sense, made.many, made.values = pattern, sense, many, values
    return made
