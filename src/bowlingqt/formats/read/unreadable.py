"""Input that gives no games at all. A fault within a game is a Problem instead."""


class UnreadableError(ValueError):
    """Its one argument is a Phrase: a sentence for the user, which names the cause."""
