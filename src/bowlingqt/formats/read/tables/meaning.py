"""What a header says that its column means, in English, Spanish, German, French or Japanese."""

import re
import unicodedata
from functools import lru_cache

from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.formats.read.tables.cells import plain_number
from bowlingqt.formats.read.tables.roles import CHOICES, UNUSED, Meaning, Role

__all__ = ["CHOICES", "UNUSED", "Meaning", "Role", "meaning_of", "squashed"]

_GAME = "game|gm|g|spiel|sp|durchgang|partie|partida|partita|juego|linea|ligne|spel|peli|ゲーム"
_FRAME = "frame|frm|fr|f|cuadro|entrada|casilla|carreau|ruta|フレーム|フレ"
_BALL = (
    "ball|throw|roll|shot|bowl|try|attempt|delivery|wurf|lancer|boule|tiro|tirada|bola"
    "|lanzamiento|worp|投目?|b|t|r|s"
)
_NUMBER = "(?:number|numero|nummer|num|no|nr|番号)"
# Of several columns with one role, the one whose words stand first here is used.
_WORDS = {
    Role.BOWLER: "bowlers?(?:name)? players?(?:name)? (?:full|user|(?:whatis)?your)?name"
    " (?:athlete|member|person)(?:name)?|user|who"
    " spieler(?:in|name)? (?:nomdu)?joueur|joueuse|quilleur (?:nombredel?)?jugadora?|bolichero"
    " giocatore speler nom nombre nome naam namn 名前|氏名|選手名?|プレ[イー]ヤー名?|ボウラー名?"
    "|参加者|メンバー",
    Role.FIRST_NAME: "name1|firstname|givenname|forename|vorname|prenom",
    Role.LAST_NAME: "lastname|surname|familyname|nachname|apellidos?|nomdefamille",
    Role.TEAM: "team(?:name)? mannschaft|equipe|equipo|squadra|チーム名?",
    Role.DATE: "date (?:game|match|league|session|bowl|bowling|play|event|start|series)date"
    " date(?:bowled|played|time|andtime|of.*|[dmy]{3,8}) (?:spiel)?datum|fecha|data|dato"
    " 日付|日時|年月日|投球日|開催日|実施日 (?:played|bowled)(?:on|at)?|when|timestamp",
    Role.YEAR: "year|jahr|annee|ano|年",
    Role.MONTH: "month|monat|mois|mes|月",
    Role.DAY: "day|tag|jour|dia|日",
    Role.LABEL: "label league(?:name)? (?:tournament|event|competition)(?:name)?"
    " liga|ligue|リーグ名? turnier|tournoi|torneo|大会名?",
    Role.CENTRE: "(?:bowling)?(?:centre|center|alley)(?:name)?"
    " (?:location|venue|house|place)(?:name)? ort|anlage|halle|lieu|centro|bolera|boliche|lugar"
    " 場所|会場|ボウリング場|センター lanes?",
    Role.OIL: "oil(?:pattern)?|(?:oil)?pattern(?:name)?|lane(?:condition|pattern)s?"
    " olmuster|olbild|huilage|aceitado|patron|オイル(?:パターン)?",
    Role.NOTE: "notes?|comments?|remarks?|notiz(?:en)?|bemerkung(?:en)?|kommentar|notas?"
    "|comentarios?|observaciones|remarques?|commentaires?|メモ|備考|コメント",
    Role.BALL_USED: "(?:bowling|strike)?ball(?:used|name)?|bola|boule|(?:使用)?ボール",
    Role.RULES: "rules|scoring",
    Role.STATUS: "(?:bowler|player|score|game)?status attendance|(?:bowler|score)type",
    Role.ABSENT: "(?:is)?(?:absent(?:ee)?|blind)",
    Role.DELETED: "(?:is)?deleted(?:at)?",
    Role.NUMBER: f"(?:{_GAME}){_NUMBER}|{_NUMBER}de(?:{_GAME})"
    f" (?:{_GAME})(?:ofseries|inseries|index)?",
    Role.MARKS: "marks frames|balls|rolls|throws|shots|notation|scoresheet|scorecard|line"
    " wurfe|lancers|tiros|tiradas|lanzamientos",
    Role.TOTAL: "scratch(?:score|game|total|pins)?|totalscratch|scr"
    " (?:game|final|total|my)?scores?|ergebnis|puntuacion|puntaje|punteggio|resultat|resultado"
    "|pointage|スコア|得点|点数"
    " (?:game|final)?total|tot|final|result|gesamt|summe|sum|suma|totale|totaal|合計|トータル"
    " (?:total)?(?:pin(?:s|fall)|quilles|pinos|palos|bolos)|holz|ピン数?"
    " (?:game|final|total|scratch)*(?:score|total|pins|pinfall)+(?:scratch|(?:knocked)?down)?"
    " (?:bowling|bowler|player|individual|actual|raw)score",
    Role.POINTS: "(?:total)?(?:points|puntos)|(?:gesamt)?punkte|punktzahl",
    Role.SERIES: "scratchseries|seriesscratch|scrseries"
    " (?:scratch|total|3game)*ser(?:ies?)?(?:total|score|pins|pinfall|scratch|sum)* シリーズ",
    Role.HANDICAP: "handicap|hdcp|hcp|hdc|hcap|ハンデ(?:ィキャップ|ィ)?",
    Role.TALLY: "count|frequency|freq|occurrences|(?:numberof|total|num)?games(?:played|bowled)?"
    "|spiele|parties|partidas|juegos|lineas|ゲーム数",
    Role.FRAME_NUMBER: f"(?!f$)(?:{_FRAME})(?:{_NUMBER}|index|idx)?",
    Role.BALL_NUMBER: f"(?![btrs]$)(?:{_BALL})(?:{_NUMBER}|index|idx|inframe)?",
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
    Role.RUNNING: "(?:running|cumulative|cum|frame)?(?:score|total)|running|cumulative|cum|sum|pts",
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
# "1. Spiel", "2e partie", "第3ゲーム".
_NTH = re.compile(
    r"第?([0-9]{1,2})(?:\.?(?:ere?|re|eme|e|ra|da|a|o)|\.)? ?"
    r"(spiel|wurf|partie|partida|juego|linea|ligne|lancer|tiro|ゲーム|フレーム|投|[GF](?![a-z]))目?",
    re.IGNORECASE,
)
_NUMBER_FIRST = re.compile(rf"(?:{_NTH.pattern}[ ,_]*)+", re.IGNORECASE)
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
    bare = header
    if not header.isascii():
        bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", header))
        bare = unicodedata.normalize("NFC", bare)
    if _NUMBER_FIRST.fullmatch(bare.strip()):
        bare = _NTH.sub(r" \2 \1 ", bare.strip())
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
