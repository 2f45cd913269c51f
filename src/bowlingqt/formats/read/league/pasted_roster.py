"""A roster as it is pasted: a table with a header, or just a bowler a line."""

import re
from contextlib import suppress
from itertools import groupby

from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.domain.league.imported_tables import RosterRow
from bowlingqt.domain.league.league import Member
from bowlingqt.domain.sheet.record import narrow
from bowlingqt.formats.plain import plain_name
from bowlingqt.formats.problems import located
from bowlingqt.formats.read.league.league_file import read_text
from bowlingqt.formats.read.tables.meaning import Role, meaning_of
from bowlingqt.formats.read.tables.stand_ins import is_vacant
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import phrase

_AVERAGE = re.compile(
    r"(.*?[^\s,;])(?:\s*[,;\t]\s*| +(?=\(?[0-9]{3}))\(?([0-9]+)(?:\.[0-9]+)?\)?((?:[,;\t].*)?)"
)
_LONGEST = 300


def read_pasted_roster(text: str, team: str = "") -> list[RosterRow]:
    """Without a header a line is a name, perhaps with an average and then a group. Its team is
    the one before a tab, or in a line above that ends in a colon or heads its paragraph, or else
    `team`.

    Raises UnreadableError.

    >>> [(row.team, *row.member[:2]) for row in read_pasted_roster("Pals:\\nLee, Al 171\\nJo")]
    [('Pals', 'Lee, Al', 171), ('Pals', 'Jo', None)]
    """
    table = None
    with suppress(UnreadableError):
        table = read_text(text)
    if table and table.problems:
        raise UnreadableError(located(table.problems[0]))
    if table and table.tables.roster:
        return table.tables.roster
    rows: list[RosterRow] = []
    lines = [narrow(line[:_LONGEST]).strip() for line in text.splitlines()]
    headings = _headings(lines)
    for number, line in enumerate(lines, 1):
        if line.endswith(":") or number in headings:
            team = plain_name(line.removesuffix(":"))
            continue
        match = _AVERAGE.fullmatch(line)
        names, average, group = match.groups() if match else (line, "0", "")
        if int(average) > PERFECT_GAME:
            raise UnreadableError(
                phrase("At line {line}, {given} is no average.", line=number, given=average)
            )
        *own, name = map(plain_name, names.split("\t", 1))
        header = (
            not match
            and not rows
            and meaning_of(re.split("[,;\t]", line)[0])[0].role is Role.BOWLER
        )
        if name and not header and not is_vacant(name):
            member = Member(name, int(average) or None, plain_name(group.strip(",;\t")))
            rows.append(RosterRow("".join(own) or team, member))
    return rows


def _headings(lines: list[str]) -> set[int]:
    """The first lines of several paragraphs, if each is a bare name with others under it."""
    paragraphs = [list(x) for full, x in groupby(enumerate(lines, 1), lambda x: bool(x[1])) if full]
    firsts = dict(each[0] for each in paragraphs)
    bare = not any("\t" in line or _AVERAGE.fullmatch(line) for line in firsts.values())
    colons = any(line.endswith(":") for line in lines)
    headed = bare and not colons and len(firsts) > 1 and min(map(len, paragraphs)) > 1
    return set(firsts) if headed else set()
