"""What a column can mean, and what a header says that it means."""

import re
import unicodedata
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from bowlingqt.domain.game.game import BOXES
from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.formats.read.tables.cells import plain_number


class Role(StrEnum):
    """What a column holds. `meaning_labels` names each for the user."""

    UNUSED = auto()
    BOWLER = auto()
    FIRST_NAME = auto()
    LAST_NAME = auto()
    TEAM = auto()
    DATE = auto()
    YEAR = auto()
    MONTH = auto()
    DAY = auto()
    LABEL = auto()
    CENTRE = auto()
    OIL = auto()
    NOTE = auto()
    BALL_USED = auto()
    RULES = auto()
    STATUS = auto()
    ABSENT = auto()
    NUMBER = auto()
    MARKS = auto()
    TOTAL = auto()
    SERIES = auto()
    HANDICAP = auto()
    OWN_TOTAL = auto()
    GAME = auto()
    FRAME = auto()
    BALL = auto()
    ROLL = auto()
    RUNNING = auto()
    LEFT = auto()
    SPLIT = auto()
    BY = auto()
    # Those of our own files.
    COMPLETE = auto()
    PROBLEMS = auto()
    NIGHT = auto()
    SEAT = auto()
    COUNTED = auto()
    BASE = auto()
    PERCENT = auto()
    AVERAGE = auto()
    AVERAGE_TYPED = auto()
    DETAILS = auto()
    FURTHER = auto()
    """Its number is its place in `further_columns.FURTHER`."""
    # What a header may say, until the rest of the table settles it.
    BARE = auto()
    PINS = auto()
    TALLY = auto()
    FRAME_NUMBER = auto()


class Meaning(NamedTuple):
    role: Role
    number: int = 0
    """Of the game, the frame or the ball of the game, from 1."""
    ball: int = 0
    """Within the frame, from 1."""


UNUSED = Meaning(Role.UNUSED)
_ROLES = list(Role)
CHOICES = (
    *map(Meaning, _ROLES[: _ROLES.index(Role.GAME)]),
    *(Meaning(Role.GAME, number) for number in range(1, 13)),
    *(Meaning(role, at + 1) for role in (Role.FRAME, Role.RUNNING) for at in range(FRAMES)),
    *(
        Meaning(role, box.frame + 1, box.ball + 1)
        for role in (Role.BALL, Role.LEFT, Role.SPLIT, Role.BY)
        for box in BOXES
    ),
    *(Meaning(Role.ROLL, number) for number in range(1, len(BOXES) + 1)),
)
"""What the user can say that a column means."""

_GAME = "game|gm|g|spiel|partie|partida|partita|juego|spel|peli"
_FRAME = "frame|frm|fr|f|cuadro|carreau|ruta"
_BALL = "ball|throw|roll|shot|bowl|try|attempt|delivery|wurf|lancer|tiro|worp|b|t|r|s"
_NUMBER = "(?:number|num|no|nr)"
# Of several columns with one role, the one whose words stand first here is used.
_WORDS = {
    Role.BOWLER: "bowlers?(?:name)? players?(?:name)? (?:full)?name athlete member person who"
    " spieler(?:in)? joueur jugador giocatore speler nom nombre nome naam namn",
    Role.FIRST_NAME: "name1|firstname|givenname|forename|vorname|prenom",
    Role.LAST_NAME: "lastname|surname|familyname|nachname",
    Role.TEAM: "team(?:name)? mannschaft|equipe|equipo|squadra",
    Role.DATE: "date (?:game|match|league|session|bowl|bowling|play|event|start)date"
    " date(?:bowled|played|time|andtime|of.*|[dmy]{3,8}) datum|fecha|data|dato"
    " (?:played|bowled)(?:on|at)?|when|timestamp",
    Role.YEAR: "year|jahr|annee",
    Role.MONTH: "month|monat|mois",
    Role.DAY: "day|tag|jour",
    Role.LABEL: "label league(?:name)? (?:tournament|event|competition)(?:name)? liga|ligue",
    Role.CENTRE: "(?:bowling)?(?:centre|center|alley)(?:name)? location|venue|house|place"
    " ort|lieu|centro|bolera lanes?",
    Role.OIL: "oil(?:pattern)?|pattern|lane(?:condition|pattern)s?",
    Role.NOTE: "notes?|comments?|remarks?|notiz(?:en)?|bemerkung(?:en)?",
    Role.BALL_USED: "(?:bowling|strike)?ball(?:used|name)?",
    Role.RULES: "rules|scoring",
    Role.STATUS: "(?:bowler|player|score|game)?status attendance|(?:bowler|score)type",
    Role.ABSENT: "(?:is)?(?:absent(?:ee)?|blind)",
    Role.NUMBER: f"(?:{_GAME}){_NUMBER} (?:{_GAME})(?:ofseries|inseries|index)?",
    Role.MARKS: "marks frames|balls|rolls|throws|shots|notation|scoresheet|scorecard|line",
    Role.TOTAL: "scratch(?:score|game|total|pins)?|totalscratch|scr"
    " (?:game|final|total|my)?scores?|ergebnis|puntuacion|punteggio|resultat|resultado"
    " (?:game|final)?total|tot|final|result|gesamt|summe|sum|totale|totaal"
    " (?:total)?pin(?:s|fall)"
    " (?:game|final|total|scratch)*(?:score|total|pins|pinfall)+(?:scratch|(?:knocked)?down)?",
    Role.SERIES: "scratchseries|seriesscratch|scrseries"
    " (?:scratch|total|3game)*ser(?:ies?)?(?:total|score|pins|pinfall|scratch|sum)*",
    Role.HANDICAP: "handicap|hdcp|hcp|hdc|hcap",
    Role.TALLY: "count|frequency|freq|occurrences|(?:numberof|total|num)?games(?:played|bowled)?",
    Role.FRAME_NUMBER: f"frame{_NUMBER}?",
    Role.COMPLETE: "complete",
    Role.PROBLEMS: "problems",
    Role.NIGHT: "night",
    Role.SEAT: "seat",
    Role.COUNTED: "counted",
    Role.BASE: "handicapbase",
    Role.PERCENT: "handicappercent",
    Role.AVERAGE: "average",
    Role.AVERAGE_TYPED: "averagetyped",
    Role.DETAILS: "details",
}
_RANKED = [(role, words) for role, ranked in _WORDS.items() for words in ranked.split()]
_PLAIN = re.compile("|".join(f"({words})" for _, words in _RANKED))

_ASPECTS = {
    Role.RUNNING: "(?:running|cumulative|cum)?(?:score|total)|running|cumulative|cum|sum|pts",
    Role.LEFT: "(?:pins)?(?:left|leave|standing|remaining)(?:standing)?",
    Role.SPLIT: "(?:is)?split",
    Role.BY: "bowler|player",
    Role.PINS: "pins",
    Role.FRAME: "marks?|result|count|pinfall|(?:pins)?(?:knocked)?down|pinshit|",
}
_ASPECT = "|".join(_ASPECTS.values())
_OF_A_FRAME = re.compile(
    rf"(?P<before>{_ASPECT})(?:after|at)?(?:(?:{_BALL})(?P<first>[123]))?(?P<word>{_FRAME}|ball|roll|throw)?"
    rf"(?P<frame>1[012]|[1-9])(?:(?:\.|{_BALL})(?P<ball>[123])|(?P<letter>[abc]))?"
    rf"(?P<after>{_ASPECT})"
)
_EXTRA = re.compile(rf"(?:(?:{_FRAME})?10)?(?:bonus|extra|fill)(?:{_BALL})?([12])?")
_SCRATCH = "(?:scratch|scr|scores?|total|pins)?"
_OF_A_GAME = re.compile(rf"{_SCRATCH}(?:(?:{_GAME})s?{_NUMBER}?|serie)([1-9][0-9]?){_SCRATCH}")
_ROLL = re.compile(rf"(?:{_BALL})s?([1-9][0-9]?)(?:pins|count)?")
_TOKEN = re.compile(r"[0-9]+(?:(?i:st|nd|rd|th)(?![a-z]))?|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W_]")
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_CARDINALS = "one two three four five six seven eight nine ten".split()  # noqa: SIM905
_LONGEST_HEADER = 60


@lru_cache(maxsize=4096)
def meaning_of(header: str) -> tuple[Meaning, int]:
    """What a header alone says, and its rank: the lower, the more surely it means that.

    >>> {meaning_of(text)[0] for text in ("f3_t1", "Frame3Ball1", "3rd frame, first throw")}
    {Meaning(role=<Role.BALL: 'ball'>, number=3, ball=1)}
    """
    text = squashed(plain_number(header)) if len(header) <= _LONGEST_HEADER else ""
    if text.isdecimal():
        return Meaning(Role.BARE, int(text)), 0
    if (plain := _PLAIN.fullmatch(text)) and plain.lastindex:
        return Meaning(_RANKED[plain.lastindex - 1][0]), plain.lastindex
    if game := _OF_A_GAME.fullmatch(text):
        return Meaning(Role.GAME, int(game[1])), 0
    if lettered := re.fullmatch("game([a-f])", text):
        return Meaning(Role.GAME, "abcdef".index(lettered[1]) + 1), 0
    if roll := _ROLL.fullmatch(text):
        return Meaning(Role.ROLL, int(roll[1])), 0
    if extra := _EXTRA.fullmatch(text):
        return Meaning(Role.BALL, FRAMES + 1, int(extra[1] or 1)), 0
    match = _OF_A_FRAME.fullmatch(text)
    return _of_a_frame(match) if match else UNUSED, 0


def squashed(header: str) -> str:
    """Small letters and digits, each number after its word, with a dot between two numbers.

    >>> squashed("1st Game (scratch)"), squashed("Frame 01-2")
    ('game1scratch', 'frame1.2')
    """
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", header))
    words: list[str] = []
    ordinal = ""
    for word in map(str.lower, _TOKEN.findall(bare)):
        if word in _ORDINALS or (word[0] in "0123456789" and word[-1].isalpha()):
            words.append(ordinal)
            ordinal = str(_ORDINALS.index(word) + 1) if word in _ORDINALS else word[:-2]
            continue
        word = str(_CARDINALS.index(word) + 1) if word in _CARDINALS else word
        words += [word.lstrip("0") or "0", ordinal]
        ordinal = ""
    spaced = " ".join(filter(None, [*words, ordinal]))
    return re.sub(r"(?<=[0-9]) (?=[0-9])", ".", spaced).replace(" ", "")


def _of_a_frame(match: re.Match[str]) -> Meaning:
    aspect = match["after"] or match["before"]
    role = next(role for role, words in _ASPECTS.items() if re.fullmatch(words, aspect))
    letter = match["letter"]
    ball = "abc".index(letter) + 1 if letter else int(match["ball"] or match["first"] or 0)
    frame = int(match["frame"])
    if match["word"] in ("ball", "roll", "throw") and not ball:
        return UNUSED
    if ball and role in (Role.FRAME, Role.RUNNING):
        return Meaning(Role.BALL, frame, ball)
    if role is Role.BY and not (ball or match["word"]):
        return UNUSED  # "Player 1" is a seat, not a frame.
    return Meaning(role, frame, ball or int(role in (Role.LEFT, Role.SPLIT)))
