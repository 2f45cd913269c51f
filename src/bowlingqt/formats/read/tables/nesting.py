"""What a game takes from the records that it lies in: in JSON, or by a database's keys."""

import re
from functools import lru_cache

from bowlingqt.formats.read.tables.meaning import UNUSED, Role, meaning_of, squashed

SCORES = frozenset(
    (Role.TOTAL, Role.GAME, Role.MARKS, Role.FRAME, Role.BALL, Role.ROLL, Role.RUNNING, Role.POINTS)
)
_OWNERS = {
    "Bowler": "(?:bowler|player|user|member|athlete|participant|profile)s?|people|person|roster"
    "|spieler|joueurs?|jugador(?:es)?",
    "Team": "teams?|mannschaft(?:en)?|equipes?|equipos?",
    "League": "(?:league|tournament|event|competition|season|liga|ligue)s?",
    "Centre": "(?:bowling)?(?:centre|center|alley|location|venue|house|place)s?",
    "Oil pattern": "(?:oil)?patterns?",
    "Ball used": "(?:bowling)?balls?|equipment|arsenal",
}
_WRAPPERS = re.compile(
    "(?:all|my|bowling|game)?(?:game|score|result|session|visit|night|week|day|round|outing|record"
    "|row|item|log|set|meta|detail|value|attribute|field)s?(?:list|data|history|bydate)?"
    "|data|metadata|info|history|entry|entries|series|match(?:es)?|bowling|export|scratch"
    "|spiele|parties|partidas|juegos|lineas|ergebnisse|resultats|resultados|puntuaciones|"
)
_SUMMARIES = re.compile(
    ".*(?:stats|statistics|summary|summaries|dashboard|pivot|bests)[0-9]*"
    "|(?:high(?:est)?|best|top|low(?:est)?|worst|personal)(?:games?|scores?|series|records?|best|s"
    "|[0-9])*|winners?|losers?|(?:last|latest)(?:game)?"
)
_FIGURES = re.compile(".*(?:averages|handicaps|standings|leaderboard|rankings|goals)|opponent.*")


@lru_cache(4096)
def role_of(title: str) -> Role:
    return meaning_of(title)[0].role


@lru_cache(4096)
def owner_of(key: str) -> str:
    """The header for the names of what a key such as "players" holds."""
    word = squashed(key[:60])
    return next((title for title, words in _OWNERS.items() if re.fullmatch(words, word)), "")


@lru_cache(4096)
def kind_of(key: str) -> str:
    """What "sessions" and "sessionId" have in common."""
    word = squashed(key[:60]).removesuffix("id")
    return owner_of(word) or word.removesuffix("s")


@lru_cache(4096)
def is_wrapper(key: str) -> bool:
    """Whether a key such as "games" only holds things together."""
    return bool(_WRAPPERS.fullmatch(squashed(key[:60])))


@lru_cache(4096)
def is_summary(key: str) -> bool:
    return is_of_figures(key) or bool(_SUMMARIES.fullmatch(squashed(key[:60])))


def is_of_figures(key: str) -> bool:
    """Whether a name such as "averages" says that its numbers are not the bowlers' games."""
    return bool(_FIGURES.fullmatch(squashed(key[:60])))


@lru_cache(4096)
def qualified(outer: str, inner: str) -> str:
    """The header for one key within another.

    >>> qualified("leagues", "name"), qualified("info", "date"), qualified("rival", "score")
    ('League', 'date', 'rival score')
    """
    owner, role = owner_of(outer), role_of(inner)
    if squashed(inner[:60]) in ("name", "title", "nombre", "nom", "displayname", "nickname"):
        named = not outer or role_of(outer) is Role.TOTAL
        return owner or (inner if named else f"{outer} {inner}")
    if not outer or is_wrapper(outer) or (owner and role is not Role.UNUSED):
        return inner
    both = f"{outer} {inner}"
    if role_of(outer) is Role.DATE and squashed(inner[:60]) in ("date", "iso", "seconds"):
        return outer
    return (
        inner
        if role is Role.DATE and meaning_of(both)[0] == UNUSED and not is_summary(outer)
        else both
    )
