"""Which of the book's bowlers a screen's name most likely means."""

from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher

from bowlingqt.domain.sheet.record import name_key

_MISREAD = 0.8
"""How like a known name one must be, to be taken for that name misread."""
_LONGEST_INITIALS = 3


def bowler_for(shown: str, bowlers: Sequence[str], remembered: Mapping[str, str]) -> str:
    """A guess for the user to check. A name that fits nobody, or several, stands as shown.

    >>> known = ["Avery Stone", "Blake Hill", "Blake Young"]
    >>> [bowler_for(shown, known, {}) for shown in ("AVERY", "AS", "AVERV STONE", "BLAKE")]
    ['Avery Stone', 'Avery Stone', 'Avery Stone', 'Blake']
    """
    key = name_key(shown)
    if not key or key in remembered:
        return remembered.get(key, "")
    for fits in _WAYS:
        found = [name for name in bowlers if fits(key, name_key(name))]
        if len(found) == 1:
            return found[0]
        if found:
            break
    return shown.title() if shown.isupper() and len(shown) > _LONGEST_INITIALS else shown


def _first_words(shown: str, name: str) -> bool:
    return name.startswith(f"{shown} ")


def _cut_short(shown: str, name: str) -> bool:
    return len(shown) > _LONGEST_INITIALS and name.startswith(shown.rstrip("."))


def _initials(shown: str, name: str) -> bool:
    letters = "".join(filter(str.isalnum, shown))
    return len(letters) > 1 and letters == "".join(word[0] for word in name.split())


def _misread(shown: str, name: str) -> bool:
    # "Player 1" and "Player 2" are alike too, and so are most short names.
    if shown[-1].isdigit() or len(shown) <= _LONGEST_INITIALS + 1:
        return False
    forms = (name, name.partition(" ")[0])
    return any(SequenceMatcher(None, shown, form).ratio() >= _MISREAD for form in forms)


_WAYS: tuple[Callable[[str, str], bool], ...] = (
    str.__eq__,
    _first_words,
    _cut_short,
    _initials,
    _misread,
)
