"""Columns that no header explains, known by what they hold. Each is noted as a guess."""

import re
from itertools import pairwise

from bowlingqt.domain.game.rules import FRAMES, TEN_PIN
from bowlingqt.formats.read.tables.balls import GameCells
from bowlingqt.formats.read.tables.cells import (
    is_date,
    is_game,
    is_likely_total,
    whole,
)
from bowlingqt.formats.read.tables.dates import days_of
from bowlingqt.formats.read.tables.meaning import UNUSED, Role, meaning_of, squashed
from bowlingqt.formats.read.tables.sampled import BALLS, GAMES, Sampled
from bowlingqt.formats.read.tables.sums import is_average, is_sum

_MOST_TRIED = 20
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_FIGURE_WORDS = frozenset(
    """av ave avg average averages mean median high highest hi lowest best worst top pb record
    records hc hcp hdc hdcp hcap handicap handicaps hs hg series ser ss sum running cum
    avgs hcps hdcps hcaps speeds
    cumulative diff over under id ids key pk fk index no nr num number lane lanes table rank
    pct percent rate ratio points pts goal target par base basis book entering trend rolling
    moving expected possible potential team opp opponent opponents against vs speed rev revs
    rpm weight height length temp temperature cost price fee fees paid money minutes
    duration calories count cnt strikes spares opens splits balls left standing stats
    statistics summary totals games frames rating elo year age heart bpm steps net gross adj
    adjusted bonus margin prev previous predicted prediction forecast ma sma ema humidity
    accuracy pocket carry fill conversion ball pulse hr mood sleep odds winning losing
    attempts tries chances times made converted missed misses lost loss losses estimated
    schnitt durchschnitt bahn moyenne moy piste promedio prom media pista""".split()  # noqa: SIM905
)
_FRAME_MARKS = re.compile(r"[0-9Ff][/-][0-9Xx-]?|-[1-9/]|[Xx][-0-9Xx/]{2}")
_ALSO_NAMES = ("lane", "price", "ball", "best", "ave", "min", "low", "book", "par")
_LIMIT_WORDS = ("max", "min", "low")
_OF_A_TIME = re.compile("date|time|creat|ymd|day|start|ed(?:at|on)$|^(?:ts|dt)$")
_CENTRE = re.compile(r"\b(?:lanes|bowl|bowling|bowlero|alley|cent(?:er|re)|amf)\b", re.IGNORECASE)
_WEEKDAY = re.compile(r"(?:mon|tue?s?|wed(?:nes)?|thu?r?s?|fri|sat(?:ur)?|sun)(?:day)?\.?")
NIGHT_WORDS = re.compile("week|wk|round|session|night|woche|semana|semaine|jornada")


def names_a_figure(title: str) -> bool:
    """Whether a header says that its numbers are something else than games."""
    words = [word.lower() for word in _WORD.findall(title[:60])]
    if any(sign in title for sign in ("%", "#", "+", "平均", "アベ", "ハイ", "レーン")):
        return True
    # "Max" alone is a bowler.
    limit = any(word in _LIMIT_WORDS for word in words) and title != "Max"
    return limit or words == ["last"] or not _FIGURE_WORDS.isdisjoint(words)


def may_be_a_name(title: str) -> bool:
    """Whether a header is a name, or would be if "Frank Lane" did not end like a figure."""
    *first, last = title.split() or [""]
    doubtful = title.istitle() and last.lower() in _ALSO_NAMES
    return is_name(title) or (doubtful and (not first or is_name(" ".join(first))))


def holds_balls(columns: Sampled, at: int) -> bool:
    """Ids and telephone numbers have ten digits too, so one cell must show that it is a game."""
    if not columns.mostly(at, is_game):
        return False
    cells, reader = columns.cells(at)[:_MOST_TRIED], GameCells()
    games = (reader.read(cell, TEN_PIN, True) for cell in cells)
    return any("x" in cell.lower() for cell in cells) or any(x and not x[1] for x in games)


def holds_games(columns: Sampled, at: int) -> bool:
    """Whether a column's cells are like games, and not like a counter or a constant."""
    if holds_balls(columns, at):
        return True
    numbers = [x for cell in columns.cells(at) if (x := whole(cell)) is not None]
    steps = [abs(later - number) for number, later in pairwise(numbers)]
    steady = len(numbers) > 2 and 3 * sum(step <= 1 for step in steps) > 2 * len(steps)
    return columns.mostly(at, is_likely_total) and not steady


def holds_names(columns: Sampled, at: int) -> bool:
    return columns.mostly(at, _may_be_a_bowler) and not columns.mostly(at, _CENTRE.search)


def find_dates(columns: Sampled) -> None:
    def are_dates(at: int) -> bool:
        # A long number is a date only under a title that speaks of time.
        timed = _OF_A_TIME.search(squashed(columns.titles[at][:60]))
        return columns.mostly(at, lambda x: is_date(x) or (timed and x[7:] and any(days_of(x))))

    if any(map(are_dates, columns.at(Role.DATE))):
        columns.drop(Role.DATE, unless=are_dates)
    for at in [] if columns.at(Role.DATE) else columns.at(Role.DAY, Role.NUMBER, Role.UNUSED):
        title = squashed(columns.titles[at][:60])
        if are_dates(at) and not any(word in title for word in ("birth", "dob")):
            columns.guess(at, Role.DATE)
            return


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
    words = [at for at in free if columns.mostly(at, lambda cell: cell[0].isalpha())]
    bare = totals == free and any(len(cell) == 3 for at in free for cell in columns.cells(at))
    # Frames such as 81 look like totals, so their other marks or their number must not be there.
    marked = any(_FRAME_MARKS.fullmatch(cell) for at in free for cell in columns.cells(at))
    many = sum(columns.mostly(at, str.isdigit) for at in free) >= FRAMES
    if not (anchors or words or bare) or marked or many:
        return
    words = [at for at in words if at < min(totals + columns.at(*GAMES), default=0)]
    for at in [at for at in words if holds_names(columns, at)][:1]:
        columns.guess(at, Role.BOWLER)
    for at in [at for at in words if columns.mostly(at, _CENTRE.search)][:1]:
        columns.guess(at, Role.CENTRE)
    if columns.at(Role.GAME):
        return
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
            if not is_average(columns.sample, at, totals[: number - 1]):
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


def _may_be_a_bowler(cell: str) -> bool:
    """Not "Game" or "Tuesday", which stand where a name might."""
    word = meaning_of(cell)[0] != UNUSED and len(cell) > 3
    timely = NIGHT_WORDS.match(cell.lower()) or _WEEKDAY.fullmatch(cell.lower())
    return cell[0].isalpha() and not (word or timely)


def is_name(title: str) -> bool:
    plain = re.fullmatch(r"[^\W\d_](?:[^\W\d_]|[-.,'’ ]){0,40}", title)
    known = meaning_of(title)[0] != UNUSED or NIGHT_WORDS.fullmatch(title.lower())
    return bool(plain) and not known and not names_a_figure(title)
