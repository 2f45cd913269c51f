"""Text in the user's language. docs/translating.md says how a translation is made."""

from PySide6.QtCore import QCoreApplication

from bowlingqt import phrases
from bowlingqt.phrases import Phrase

_CONTEXT = ""
"""Where `lupdate` files the text of a function that belongs to no class."""


def tr(pattern: str, sense: str = "", /, **values: object) -> str:
    """A `phrase`, translated at once."""
    return _filled(QCoreApplication.translate(_CONTEXT, pattern, sense), pattern, values)


def tr_plural(one: str, many: str, n: int, /, **values: object) -> str:
    """A sentence with a count, `{n}`. A translator gives it as many forms as the language has."""
    return translated(phrases.plural(one, many, n, **values))


def translated(text: object) -> str:
    """A Phrase, or an error made of one. Anything else is a user's or the system's own text."""
    if isinstance(text, Exception) and len(text.args) == 1:
        text = text.args[0]
    if not isinstance(text, Phrase):
        return str(text)
    if text.many is None:
        return tr(text.pattern, text.sense, **text.values)
    n = int(str(text.values["n"]))
    english = text.pattern if n == 1 else text.many
    found = QCoreApplication.translate(_CONTEXT, text.pattern, text.many, n)
    return _filled(english if found == text.pattern else found, english, dict(text.values))


def _filled(pattern: str, english: str, values: dict[str, object]) -> str:
    if not values and "{" not in pattern:
        return pattern
    for name, value in values.items():
        if isinstance(value, Phrase | Exception):
            values[name] = translated(value)
    try:
        return pattern.format(**values)
    except (LookupError, ValueError, AttributeError, TypeError):  # A slip in a translation.
        return english.format(**values)
