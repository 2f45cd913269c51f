"""The first few of many things, within a sentence."""

from collections.abc import Sequence

from bowlingqt.phrases import Phrase, joined, phrase, plural

_MOST_LISTED = 8


def listed(things: Sequence[object]) -> Phrase:
    comma = phrase(", ", "between the items of a list")
    first, more = joined(comma, things[:_MOST_LISTED]), len(things) - _MOST_LISTED
    if more <= 0:
        return first
    return plural("{things} and {n} more", "{things} and {n:,} more", more, things=first)
