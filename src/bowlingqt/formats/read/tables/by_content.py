"""Columns that no header explains, known by what they hold. Each is noted as a guess."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.formats.read.tables.cells import (
    is_date,
    is_game,
    is_likely_total,
    is_plainly_a_total,
    whole,
)
from bowlingqt.formats.read.tables.meaning import UNUSED, Meaning, Role, meaning_of, squashed
from bowlingqt.formats.read.tables.sampled import BALLS, GAMES, Sampled
from bowlingqt.formats.read.tables.sums import is_sum

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_FIGURE_WORDS = re.compile(
    "av|ave|avg|averages?|mean|median|high|highest|hi|lowest|best|worst|top|pb|record|records"
    "|hd?cp?|hdcp|hcap|handicaps?|hs|hg|series|ser|ss|sum|running|cum|cumulative|diff|over|under"
    "|id|ids|key|pk|fk|index|no|nr|num|number|lanes?|table|rank|pct|percent|rate|ratio|points|pts"
    "|goal|target|par|base|basis|book|entering|trend|rolling|moving|expected|possible|potential"
    "|opp|opponents?|against|vs|speed|revs?|rpm|weight|height|length|temp|temperature|cost|price"
    "|fees?|paid|money|minutes|duration|calories|count|cnt|strikes|spares|opens|splits|balls"
    "|left|standing|stats|statistics|summary|totals|games|frames|rating|elo|year|age|heart|bpm|steps"
    "|schnitt|durchschnitt|bahn|moyenne|moy|piste|promedio|prom|media|pista"
)
_FRAME_MARKS = re.compile(r"[0-9Ff][/-][0-9Xx-]?|-[1-9/]|[Xx][-0-9Xx/]{2}")
_LIMIT_WORDS = ("max", "min", "low")
_NIGHT_WORDS = re.compile("week|wk|round|session|night|woche|semana|semaine|jornada")


def names_a_figure(title: str) -> bool:
    """Whether a header says that its numbers are something else than games."""
    words = [word.lower() for word in _WORD.findall(title[:60])]
    if any(sign in title for sign in ("%", "#", "+", "平均", "アベ", "ハイ", "レーン")):
        return True
    # "Max" alone is a bowler.
    limit = any(word in _LIMIT_WORDS for word in words) and title != "Max"
    return limit or any(map(_FIGURE_WORDS.fullmatch, words))


def holds_games(columns: Sampled, at: int) -> bool:
    """Whether a column's cells are like games, and not like a counter or a constant."""
    if columns.mostly(at, is_game):
        return True
    numbers = [x for cell in columns.cells(at) if (x := whole(cell)) is not None]
    steps = [abs(later - number) for number, later in pairwise(numbers)]
    steady = len(numbers) > 2 and 3 * sum(step <= 1 for step in steps) > 2 * len(steps)
    return columns.mostly(at, is_likely_total) and not steady


def find_dates(columns: Sampled) -> None:
    are_dates = partial(columns.mostly, test=is_date)
    if any(map(are_dates, columns.at(Role.DATE))):
        columns.drop(Role.DATE, unless=are_dates)
    for at in [] if columns.at(Role.DATE) else columns.at(Role.DAY, Role.NUMBER, Role.UNUSED):
        title = squashed(columns.titles[at][:60])
        if are_dates(at) and not any(word in title for word in ("birth", "dob")):
            columns.guess(at, Role.DATE)
            return


def find_nights(columns: Sampled) -> None:
    """A column a night, with its date for a header."""
    nights = [at for at in columns.at(Role.UNUSED) if is_date(columns.titles[at])]
    if not columns.at(Role.DATE, *BALLS, Role.GAME) and any(
        holds_games(columns, x) for x in nights
    ):
        for number, at in enumerate(nights, 1):
            columns.guess(at, Role.GAME, number)


def find_bowlers(columns: Sampled, above: Sequence[str]) -> None:
    """A column a bowler, named in its header or in the row above that."""
    if columns.at(Role.BOWLER, Role.FIRST_NAME, Role.LAST_NAME, Role.BALL, Role.FRAME, Role.ROLL):
        return
    spans = list(above)
    for at in range(1, len(spans)):
        spans[at] = spans[at] or spans[at - 1]
    found: dict[int, tuple[str, int]] = {}
    for at, title in enumerate(columns.titles):
        owner, meaning = _owner_in(title)
        if not owner and columns.meanings[at].role in (Role.GAME, Role.TOTAL) and spans:
            owner, meaning = spans[min(at, len(spans) - 1)], columns.meanings[at]
        elif columns.meanings[at] != UNUSED and at not in columns.guessed:
            continue
        if is_name(owner) and holds_games(columns, at):
            found[at] = owner, meaning.number
    rest = [at for at in columns.at(*GAMES) if at not in found]
    summed = [at for at in rest if is_sum(columns.sample, at, list(found))]
    nights = columns.at(Role.DATE, Role.NUMBER) or any(
        _NIGHT_WORDS.match(title.lower()) for title in columns.titles
    )
    nights = nights or all(at in found and x.istitle() for at, x in enumerate(columns.titles))
    if len({owner for owner, _ in found.values()}) < 2 or not nights:
        return
    if any(holds_games(columns, at) for at in rest if at not in summed):
        return
    # One who bowled seldom or badly is a bowler too.
    for at in range(min(found), max(found)):
        free = columns.meanings[at] == UNUSED and is_name(columns.titles[at])
        if free and columns.mostly(at, is_plainly_a_total):
            found.setdefault(at, (columns.titles[at], 0))
    columns.drop(*GAMES, Role.SERIES)
    for at, (owner, number) in found.items():
        columns.guess(at, Role.OWN_TOTAL, number)
        columns.owners[at] = owner
    for at in summed[:1]:
        columns.meanings[at] = Meaning(Role.SERIES)


def find_untitled(columns: Sampled) -> None:
    """The columns of a table without a header, where dates or whole games show what it is."""
    if any(columns.titles):
        return
    free = columns.at(Role.UNUSED)
    totals = [at for at in free if holds_games(columns, at)]
    anchors = columns.at(Role.DATE, *BALLS)
    totals = [
        at for at in totals if at > min(anchors, default=-1)
    ] or totals  # Not a running number.
    names = [at for at in free if columns.mostly(at, lambda cell: cell[0].isalpha())]
    # Frames such as 81 look like totals, so their other marks or their number must not be there.
    marked = any(_FRAME_MARKS.fullmatch(cell) for at in free for cell in columns.cells(at))
    many = sum(columns.mostly(at, str.isdigit) for at in free) >= FRAMES
    if not (anchors or names) or marked or many:
        return
    for at in names[:1]:
        if at < min(totals + columns.at(*BALLS), default=0):
            columns.guess(at, Role.BOWLER)
    series = [
        at
        for at in free
        if len(before := [each for each in totals if each < at]) > 1
        and is_sum(columns.sample, at, before)
    ]
    for at in series[:1]:
        columns.guess(at, Role.SERIES)
        totals = [each for each in totals if each < at]
    if len(totals) > 1 and not columns.at(*BALLS):
        for number, at in enumerate(totals, 1):
            if not _is_average(columns, at, totals[: number - 1]):
                columns.guess(at, Role.GAME, number)
        return
    for at in [at for at in totals if at > min(columns.at(*BALLS), default=-1)][:1] or totals[:1]:
        columns.guess(at, Role.TOTAL)
    for at in columns.at(Role.UNUSED):
        numbers = [whole(cell) or 0 for cell in columns.cells(at)]
        in_turn = all(number in (1, last, last + 1) for last, number in pairwise(numbers))
        if in_turn and min(numbers, default=0) == 1 < max(numbers) <= FRAMES:
            columns.guess(at, Role.NUMBER)
            return


def _is_average(columns: Sampled, at: int, games: list[int]) -> bool:
    def fits(row: list[str]) -> bool:
        scores = [score for each in games if (score := whole(row[each]))]
        return bool(scores) and abs(sum(scores) / len(scores) - (whole(row[at]) or 0)) < 1

    return len(games) > 1 and len(columns.sample) > 1 and all(map(fits, columns.sample))


def _owner_in(title: str) -> tuple[str, Meaning]:
    """The name in "Avery", "Avery G1" or "Avery's score"."""
    if meaning_of(title)[0] != UNUSED:
        return "", UNUSED
    for gap in re.finditer(r"(?:['’]s)?[ _:]+", title[:60]):
        meaning = meaning_of(title[gap.end() :])[0]
        if meaning.role in (Role.GAME, Role.TOTAL, Role.BARE):
            return title[: gap.start()], meaning
    return title, UNUSED


def is_name(title: str) -> bool:
    plain = re.fullmatch(r"[^\W\d_](?:[^\W\d_]|[-.,'’ ]){0,40}", title)
    known = meaning_of(title)[0] != UNUSED or _NIGHT_WORDS.fullmatch(title.lower())
    return bool(plain) and not known and not names_a_figure(title)
