"""Tables that run across: a column a night, a bowler, a seat or a game of unknown title."""

import re
from collections import defaultdict
from collections.abc import Sequence

from bowlingqt.formats.read.tables.by_content import (
    NIGHT_WORDS,
    holds_games,
    holds_names,
    is_name,
    names_a_figure,
)
from bowlingqt.formats.read.tables.cells import is_date, is_plainly_a_total, whole
from bowlingqt.formats.read.tables.meaning import UNUSED, Meaning, Role, meaning_of, squashed
from bowlingqt.formats.read.tables.sampled import BALLS, GAMES, Sampled
from bowlingqt.formats.read.tables.sums import is_sum
from bowlingqt.formats.read.tables.table import padded

_NUMBERED = re.compile(r"(?:(?:week|wk|w)[0-9]+)?(\D+)[0-9]{1,2}")
_SEAT = re.compile("([^0-9]+)([0-9]{1,2})(?:name)?")
_COUNTER = re.compile("|id|idx|index|no|n|nr|num")


def find_nights(columns: Sampled, above: Sequence[str]) -> None:
    """Columns with a date for a header, or in the row above that."""
    if columns.at(Role.DATE, *BALLS):
        return
    spans = _spans(columns, above)
    if len(set(filter(is_date, spans))) > 1:
        nights = {at: spans[at] for at in columns.at(Role.GAME) if is_date(spans[at])}
    else:
        free = [] if columns.at(Role.GAME) else columns.at(Role.UNUSED)
        nights = {at: columns.titles[at] for at in free if is_date(columns.titles[at])}
    if not any(holds_games(columns, at) for at in nights):
        return
    if columns.at(Role.GAME):
        columns.drop(Role.TOTAL, Role.SERIES)  # Each night has its own.
    for number, at in enumerate(nights, 1):
        columns.guess(at, Role.GAME, number)
    columns.owners |= nights


def find_numbered(columns: Sampled) -> None:
    """Columns such as "Round 1" and "Round 2", where no title is known for a game's."""
    if columns.at(*BALLS, Role.GAME, Role.RUNNING):
        return
    runs: dict[str, list[int]] = defaultdict(list)
    for at in columns.at(Role.UNUSED, Role.ROLL):
        title = columns.titles[at]
        match = _NUMBERED.fullmatch(squashed(title[:60]))
        # A week's one number is more likely its average.
        if match and match[1] not in ("week", "wk", "w") and not names_a_figure(title):
            runs[match[1]].append(at)
    for run in runs.values():
        held = [at for at in run if holds_games(columns, at)]
        totals = [at for at in columns.at(Role.TOTAL) if holds_games(columns, at)]
        if len(held) > 1 and all(is_sum(columns.sample, at, run) for at in totals):
            for number, at in enumerate(run, 1):
                columns.guess(at, Role.GAME, number)
            return


def find_bowlers(columns: Sampled, above: Sequence[str]) -> None:
    """A column a bowler, named in its header or in the row above that."""
    if columns.at(Role.BOWLER, Role.FIRST_NAME, Role.LAST_NAME, Role.BALL, Role.FRAME, Role.ROLL):
        return
    spans = _spans(columns, above)
    found: dict[int, tuple[str, int]] = {}
    for at, title in enumerate(columns.titles):
        owner, meaning = _owner_in(title)
        if not owner and columns.meanings[at].role in (Role.GAME, Role.TOTAL):
            owner, meaning = spans[at], columns.meanings[at]
        elif columns.meanings[at] != UNUSED and at not in columns.guessed:
            continue
        if is_name(owner) and holds_games(columns, at):
            found[at] = owner, meaning.number
    for at in [at for at in found if _is_the_best_of(columns, at, found.keys() - {at})][-1:]:
        del found[at]
    rest = [at for at in columns.at(*GAMES) if at not in found]
    summed = [at for at in rest if is_sum(columns.sample, at, list(found))]
    others = [x.lower() for at, x in enumerate(columns.titles) if at not in found]
    nights = columns.at(Role.DATE, Role.NUMBER) or any(map(NIGHT_WORDS.match, others))
    named = all(columns.titles[at].istitle() for at in found)
    nights = nights or (named and all(map(_COUNTER.fullmatch, others)))
    if len({owner for owner, _ in found.values()}) < 2 or not nights:
        return
    if any(holds_games(columns, at) for at in rest if at not in summed):
        return
    # One who bowled badly, or joins below the first rows, is a bowler too.
    for at in range(min(found), len(columns.titles)):
        free = columns.meanings[at] == UNUSED and is_name(columns.titles[at])
        low = at < max(found) and columns.mostly(at, is_plainly_a_total)
        if free and (low or columns.fills_later(at)):
            found.setdefault(at, (columns.titles[at], 0))
    columns.drop(*GAMES, Role.SERIES)
    for at, (owner, number) in found.items():
        columns.guess(at, Role.OWN_TOTAL, number)
        columns.owners[at] = owner
    for at in summed[:1]:
        columns.meanings[at] = Meaning(Role.SERIES)


def find_seats(columns: Sampled) -> None:
    """A column of names for each column of totals: "Player 1" and "Score 1", or side by side."""
    totals = [] if columns.at(*BALLS) else columns.at(Role.GAME, Role.RUNNING)
    names = {}
    for at in columns.at(Role.UNUSED, Role.BOWLER):
        seat = _SEAT.fullmatch(squashed(columns.titles[at][:60]))
        if seat and meaning_of(seat[1])[0].role is Role.BOWLER:
            names[int(seat[2])] = at
        elif not columns.titles[at] and at + 1 in totals and holds_names(columns, at):
            names[columns.meanings[at + 1].number] = at
    if len(totals) > 1 and all(columns.meanings[at].number in names for at in totals):
        for at in totals:
            seat_number = columns.meanings[at].number
            columns.seats[at] = names[seat_number]
            columns.meanings[names[seat_number]] = Meaning(Role.BOWLER, seat_number)
            columns.meanings[at] = Meaning(Role.OWN_TOTAL)


def find_row_names(columns: Sampled) -> None:
    """A first column of names may have no title, or the night's date for one."""
    untitled = columns.titles[:1] == [""] or any(map(is_date, columns.titles[:1]))
    free = untitled and columns.meanings[0] == UNUSED and not columns.at(Role.BOWLER)
    if free and columns.at(Role.GAME) and holds_names(columns, 0):
        dated = any(columns.cells(at) for at in columns.at(Role.DATE))
        if len(set(columns.cells(0))) > 1 and not dated:
            columns.guess(0, Role.BOWLER)


def _spans(columns: Sampled, above: Sequence[str]) -> list[str]:
    """For each column, the title that stands over it or last to its left."""
    spans = padded(above, len(columns.titles))
    for at in range(1, len(spans)):
        spans[at] = spans[at] or spans[at - 1]
    return spans


def _is_the_best_of(columns: Sampled, at: int, others: set[int]) -> bool:
    """Whether a column only repeats its row's best game, in more rows than a tie explains."""
    rows = [row for row in columns.sample if row[at]]
    return (
        len(rows) > 2
        and len(others) > 1
        and all(whole(row[at]) == max(whole(row[each]) or 0 for each in others) for row in rows)
    )


def _owner_in(title: str) -> tuple[str, Meaning]:
    """The name in "Avery", "Avery G1", "Avery's score" or "Score Avery"."""
    if meaning_of(title)[0] != UNUSED:
        return "", UNUSED
    for gap in re.finditer(r"(?:['’]s)?[ _:(-]+", title[:60]):
        before, after = title[: gap.start()], title[gap.end() :].rstrip(")")
        if (meaning := meaning_of(after)[0]).role in (Role.GAME, Role.TOTAL, Role.BARE):
            return before, meaning
        if (meaning := meaning_of(before)[0]).role in (Role.GAME, Role.TOTAL):
            return after, meaning
    return title, UNUSED
