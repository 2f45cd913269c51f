"""Changes to whole lines: who is on the sheet, in which order, and with which game."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.sheet.record import Line, NewId, Record, Status, name_key, narrow
from bowlingqt.domain.sheet.sheet import Sheet

_HANDICAP = re.compile(r"(?:^|\s+|(?=\+\s*[0-9]))\+\s*([0-9]{0,3})\s*$")


class Member(NamedTuple):
    """A name as it is typed, perhaps with a handicap."""

    name: str
    handicap: int | None = None
    says_handicap: bool = False
    """A bare plus sign says that there is none."""

    @staticmethod
    def of(text: str) -> "Member":
        """
        >>> [tuple(Member.of(text)) for text in ("Lily +40", "Lily +", "C++")]
        [('Lily', 40, True), ('Lily', None, True), ('C++', None, False)]
        """
        if found := _HANDICAP.search(narrow(text)):
            return Member(text[: found.start()], int(found[1]) if found[1] else None, True)
        return Member(text)


def add(sheet: Sheet, line_id: int) -> Sheet:
    """A new last line of the cursor's team, under the rules of the one above."""
    row = row_to_add(sheet)
    above = sheet.lines[row - 1]
    line = Line(
        id=line_id,
        game=Game.of(rules=above.game.rules),
        seat=free_seat(sheet.lines, sheet),
        team=above.team,
        team_handicap=above.team_handicap,
        lanes=above.lanes,
    )
    return rearranged(sheet, (*sheet.lines[:row], line, *sheet.lines[row:]))


def row_to_add(sheet: Sheet) -> int:
    return 1 + max(row for row in range(len(sheet.lines)) if sheet.same_team(row, sheet.current))


def free_seat(lines: Iterable[Line], sheet: Sheet) -> int:
    """One that neither these lines nor a series of the night has."""
    taken = {line.seat for line in lines} | {record.line.who for record in sheet.earlier}
    return next(seat for seat in count(1) if seat not in taken)


def remove(sheet: Sheet, index: int) -> Sheet:
    sheet = put_aside(sheet, sheet.lines[index])
    return rearranged(sheet, sheet.lines[:index] + sheet.lines[index + 1 :])


def move(sheet: Sheet, index: int, to: int) -> Sheet:
    """A bowler who is moved past their team's end joins the other. A whole team changes places."""
    lines = list(sheet.lines)
    if sheet.same_team(index, to):
        lines.insert(to, lines.pop(index))
    elif sum(sheet.same_team(index, row) for row in range(len(lines))) == 1:
        lines.insert(len(lines) * (to > index), lines.pop(index))
    elif not (lines[to].baker or lines[to].status is Status.TEAM_TOTAL):
        other = lines[to]
        lines[index] = replace(
            lines[index], team=other.team, team_handicap=other.team_handicap, lanes=other.lanes
        )
    moved = rearranged(sheet, tuple(lines))
    # Before the first ball, whoever is on top leads off.
    return moved if sheet.begun else moved.from_the_top()


def sit_out(sheet: Sheet, index: int, out: bool) -> Sheet:
    ids = {sheet.lines[index].id}
    sheet = replace(sheet, sitting_out=sheet.sitting_out | ids if out else sheet.sitting_out - ids)
    return sheet.with_sound_turn().at_next_ball() if sheet.begun else sheet.from_the_top()


def rename(sheet: Sheet, index: int, name: str) -> Sheet:
    """Give this line's game, and no other, to a bowler. "Lily +40" gives a handicap too."""
    line, member = sheet.lines[index], Member.of(name)
    if not takes_name(line):
        return sheet
    handicap = line.typed_handicap
    if member.says_handicap:
        handicap = member.handicap
    elif name_key(member.name) != name_key(line.name) and line.name:
        # A name is being put right, unless its bowler has games tonight. Then it is another's.
        known = any(record.line.who == line.who for record in sheet.earlier)
        handicap = handicap_tonight(sheet.earlier, member.name) if known else handicap
    line = replace(line, name=member.name, bowlers=(), typed_handicap=handicap)
    return sheet.with_line(index, line)


def handicap_tonight(earlier: Iterable[Record], name: str) -> int | None:
    """The one typed for a bowler's last game of their own."""
    own = [line for _, _, line in earlier if line.who == name_key(name)]
    return own[-1].typed_handicap if own else None


def takes_name(line: Line) -> bool:
    return not any(line.bowlers) and line.status not in (Status.VACANT, Status.TEAM_TOTAL)


def revise(sheet: Sheet, index: int, line: Line) -> Sheet:
    """Change anything about a line, its rules or typed total too, and mend the turn."""
    old = sheet.lines[index]
    sheet = sheet.with_line(index, line)
    if (line.game, line.typed_total, line.status) == (old.game, old.typed_total, old.status):
        return sheet
    if sheet.has_turn(index):
        sheet = sheet.turn_from(index)
    return sheet.with_sound_turn().at_next_ball()


def supersede(sheet: Sheet, index: int, line: Line) -> Sheet:
    """Put a line's game aside for another, which has an id of its own."""
    old = sheet.lines[index]
    frames = [(line.id, number) for number, frame in enumerate(line.game.frames) if frame.balls]
    sheet = put_aside(sheet, old)
    sheet = replace(sheet.with_line(index, line), bowled=(*sheet.bowled, *frames))
    start = sheet.turn.line if sheet.turn else index
    return (sheet.turn_from(index) if start == index else sheet.with_sound_turn()).at_next_ball()


def paste(sheet: Sheet, index: int, game: Game, new_id: NewId | None) -> Sheet:
    """With `new_id`, the line's old game is put aside. Without, it is corrected."""
    line = sheet.lines[index]
    if not line.status.bowls:
        line = replace(line, status=Status.BOWLED, counted=True)
    line = replace(line, game=game, typed_total=None)
    if new_id is None:
        return revise(sheet, index, line)
    return supersede(sheet, index, replace(line, id=new_id(), counted=True))


def put_aside(sheet: Sheet, line: Line) -> Sheet:
    """Let go of a line that is about to leave. A finished game stays part of the night."""
    kept = (Record(sheet.night, sheet.number, line),) if line.finished else ()
    return replace(
        sheet,
        earlier=sheet.earlier + kept,
        bowled=tuple(frame for frame in sheet.bowled if frame[0] != line.id),
        sitting_out=sheet.sitting_out - {line.id},
    )


def rearranged(sheet: Sheet, lines: tuple[Line, ...]) -> Sheet:
    """The turn follows its line, or passes down if that line has gone."""
    ids = [line.id for line in lines]
    gone = frozenset(line.id for line in sheet.lines if line.id not in ids)
    passed = (
        replace(sheet, sitting_out=gone | sheet.sitting_out).with_sound_turn() if gone else sheet
    )
    turn = passed.turn and passed.turn._replace(line=ids.index(sheet.lines[passed.turn.line].id))
    sheet = replace(sheet, lines=lines, turn=turn, other_turn=passed.other_turn)
    return sheet.with_sound_turn().at_next_ball()
