"""A whole line-up at once: the teams, who bowls for each, and how."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.sheet import bowling_order, lineup
from bowlingqt.domain.sheet.lineup import Member
from bowlingqt.domain.sheet.record import MOST_LINES, Line, NewId, Record, Status, name_key, tidy
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.phrases import Phrase, phrase

MOST_IN_A_BAKER_GAME = 10


class Play(Enum):
    LINES = auto()
    """A line each."""
    BAKER = auto()
    TOTAL = auto()
    """An opponent whose pins are typed as one number."""


class Side(NamedTuple):
    """A team or, without a name, the bowlers of a plain sheet."""

    team: str = ""
    members: tuple[Member | int, ...] = ()
    """A number is the seat of a line that has no one bowler's name, and stays as it is."""
    play: Play = Play.LINES
    handicap: int = 0

    @property
    def lines(self) -> int:
        return len(self.members) if self.play is Play.LINES else 1

    @property
    def names(self) -> list[str]:
        members = () if self.play is Play.TOTAL else self.members
        return [tidy(each.name) for each in members if isinstance(each, Member)]


def sides_of(lines: Iterable[Line], earlier: Sequence[Record] = ()) -> list[Side]:
    return [_side_of(own, earlier) for own in _by_team(lines)]


def refusal(sides: Sequence[Side]) -> Phrase | None:
    """Why no sheet can have this line-up."""
    names = [name_key(name) for side in sides for name in side.names if name]
    twice = [name for side in sides for name in side.names if names.count(name_key(name)) > 1]
    if not any(side.members and side.play is not Play.TOTAL for side in sides):
        return phrase("Type at least one bowler.")
    if len(sides) > 1 and len({name_key(side.team) for side in sides} - {""}) < len(sides):
        return phrase("Give each team a name of its own.")
    if twice:
        return phrase("{name} is in the line-up twice.", name=twice[0])
    seats = [x for side in sides for x in side.members if isinstance(x, int)]
    if len(set(seats)) < len(seats):
        return phrase("A line is in the line-up twice.")
    if sum(side.lines for side in sides) > MOST_LINES:
        return phrase("A sheet has room for {most} lines.", most=MOST_LINES)
    for side in sides:
        if side.play is Play.LINES and not side.members:
            return phrase("{team} has no bowlers.", team=side.team)
        named = len(side.members) == len([name for name in side.names if name])
        if side.play is Play.BAKER and not (
            named and 2 <= len(side.members) <= MOST_IN_A_BAKER_GAME
        ):
            return phrase(
                "A Baker game needs the names of 2 to {most} bowlers.", most=MOST_IN_A_BAKER_GAME
            )
    return None


def both_bowl(sides: Sequence[Side]) -> bool:
    """Whether there are two teams to share a lane."""
    return sum(side.play is not Play.TOTAL for side in sides) > 1


def with_sides(sheet: Sheet, sides: Sequence[Side], new_id: NewId, one_lane: bool = False) -> Sheet:
    """Whoever stays keeps their game. A new name in an old one's place takes that line."""
    if reason := refusal(sides):
        raise ValueError(reason)
    one_lane = one_lane and both_bowl(sides)
    sheet = replace(sheet, earlier=_joined(sheet.earlier, sides), one_lane=one_lane)
    places = [(side, member) for side in sides for member in _places(side)]
    kept = _matched(sheet, sides)
    lines: list[Line] = []
    for (side, member), old in zip(places, kept, strict=True):
        if old is None:
            seat = _seat(sheet, side, [*lines, *filter(None, kept)])
            old = Line(new_id(), game=Game.of(rules=sheet.lines[0].game.rules), seat=seat)
        line = replace(old, team=tidy(side.team), team_handicap=side.handicap if side.team else 0)
        lines.append(_filled(line, side, member))
    for line in sheet.lines:
        if line not in kept:
            sheet = lineup.put_aside(sheet, line)
    sheet = lineup.rearranged(sheet, tuple(lines))
    return sheet if sheet.begun else sheet.from_the_top()


def _side_of(lines: list[Line], earlier: Sequence[Record]) -> Side:
    first = lines[0]
    side = Side(first.team, handicap=first.team_handicap)
    if len(lines) == 1 and first.baker:
        names = bowling_order.finishers(first.bowlers)
        members = tuple(Member(name, lineup.handicap_tonight(earlier, name)) for name in names)
        if _baker_handicap(members) != first.typed_handicap:  # Only their average is known.
            members = tuple(Member(name, first.typed_handicap) for name in names)
        return side._replace(members=members, play=Play.BAKER)
    if len(lines) == 1 and first.status is Status.TEAM_TOTAL:
        return side._replace(play=Play.TOTAL)
    return side._replace(
        members=tuple(Member(x.name, x.typed_handicap) if x.name else x.seat for x in lines)
    )


def _places(side: Side) -> Sequence[Member | int | None]:
    return side.members if side.play is Play.LINES else [None]


def _play_of(line: Line) -> Play:
    return (
        Play.BAKER if line.baker else Play.TOTAL if line.status is Status.TEAM_TOTAL else Play.LINES
    )


def _matched(sheet: Sheet, sides: Sequence[Side]) -> list[Line | None]:
    """The line that each place keeps, if any."""

    def same(line: Line, side: Side, member: Member | int | None) -> bool:
        if member is None:
            return _play_of(line) is side.play and name_key(line.team) == name_key(side.team)
        if isinstance(member, int):
            return line.seat == member
        return bool(line.name) and name_key(line.name) == name_key(member.name)

    kept = [
        [next((x for x in sheet.lines if same(x, side, member)), None) for member in _places(side)]
        for side in sides
    ]
    free = {line.id for line in sheet.lines} - {line.id for own in kept for line in own if line}
    for side, own, old in zip(sides, kept, _by_team(sheet.lines), strict=False):
        for at, line in enumerate(old[: len(own)]):
            # A game in progress stays in its place, under a name that has been put right.
            named = side.play is not Play.LINES or (lineup.takes_name(line) and not line.absent)
            if (
                not own[at]
                and line.id in free
                and line.begun
                and named
                and _play_of(line) is side.play
            ):
                own[at] = line
    return [line for own in kept for line in own]


def _by_team(lines: Iterable[Line]) -> list[list[Line]]:
    teams: dict[str, list[Line]] = {}
    for line in lines:
        teams.setdefault(name_key(line.team), []).append(line)
    return list(teams.values())


def _seat(sheet: Sheet, side: Side, lines: list[Line]) -> int:
    """A team's Baker games, or its totals, make one series."""
    taken = {line.seat for line in lines}
    for _, _, line in sheet.earlier if side.play is not Play.LINES else ():
        same = _play_of(line) is side.play and name_key(line.team) == name_key(side.team)
        if same and line.seat not in taken:
            return line.seat
    return lineup.free_seat(lines, sheet)


def _filled(line: Line, side: Side, member: Member | int | None) -> Line:
    if isinstance(member, Member):
        # A handicap below zero can't be typed after a name, and so is not taken away there.
        below = (line.typed_handicap or 0) < 0 and not member.says_handicap
        handicap = line.typed_handicap if below else member.handicap
        return replace(line, name=tidy(member.name), bowlers=(), typed_handicap=handicap)
    if side.play is Play.TOTAL:
        return replace(line, status=Status.TEAM_TOTAL, counted=False)
    if side.play is Play.BAKER:
        order = bowling_order.with_holders(line.bowlers or bowling_order.UNKNOWN, side.names)
        return replace(line, bowlers=order, typed_handicap=_baker_handicap(side.members))
    return line


def _baker_handicap(members: Sequence[Member | int]) -> int | None:
    """Each bowls a share of the one game."""
    given = [x.handicap for x in members if isinstance(x, Member) and x.handicap is not None]
    return sum(given) // len(members) if given else None


def _joined(earlier: tuple[Record, ...], sides: Sequence[Side]) -> tuple[Record, ...]:
    """The night's earlier games follow their bowlers into a team that is new, or renamed."""
    present = {name_key(side.team) for side in sides}
    teams = {
        name_key(member.name) if isinstance(member, Member) else member: tidy(side.team)
        for side in sides
        for member in side.members
    }

    def team_now(line: Line) -> str:
        return next(filter(None, map(teams.get, (line.who, *map(name_key, line.bowlers)))), "")

    renamed = {name_key(x.team): team for _, _, x in earlier if x.team and (team := team_now(x))}

    def follow(line: Line) -> Line:
        if line.team and name_key(line.team) in present:
            return line
        team = renamed.get(name_key(line.team)) if line.team else team_now(line)
        return replace(line, team=team) if team else line

    return tuple(record._replace(line=follow(record.line)) for record in earlier)
