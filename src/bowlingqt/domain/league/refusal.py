"""Input that a league does not take."""


class LeagueError(ValueError):
    """Its one argument is a Phrase: a sentence for the user, which names the cause."""
