"""A substitute takes over a line, from any ball."""

from dataclasses import replace

from bowlingqt.domain.game.game import BOXES, Box
from bowlingqt.domain.sheet import bowling_order
from bowlingqt.domain.sheet.equipment import Choice, Equipment, choice_at, with_choice
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.lineup import Member, revise
from bowlingqt.domain.sheet.record import Line, Status, name_key, tidy
from bowlingqt.domain.sheet.sheet import Sheet


def bowler_at(line: Line, box: Box) -> str:
    """Who bowled this ball, or is to. Empty for a bowler without a name."""
    return bowling_order.bowler_at(line.bowlers, box) if line.bowlers else line.name


def is_bowling(sheet: Sheet, name: str, besides: int) -> bool:
    """Whether this bowler holds a place on another line."""
    others = (line for row, line in enumerate(sheet.lines) if row != besides and line.status.bowls)
    holders = (x for line in others for x in bowling_order.finishers(_order(line)))
    return name_key(name) in map(name_key, holders)


def substitute(sheet: Sheet, index: int, start: Box, name: str, own: Equipment = ()) -> Sheet:
    """The name may have a handicap after it. `own` are the substitute's bowling balls."""
    member = Member.of(name)
    line = taken_over(sheet.lines[index], start, member.name, sheet.night.terms)
    if member.says_handicap:
        line = replace(line, typed_handicap=member.handicap)
    if not line.baker:
        balls = Choice(start.frame + (start.ball > 0), *choice_at(own, 0)[1:])
        kept = tuple(each for each in line.equipment if each.frame < balls.frame)
        if balls.frame <= BOXES[-1].frame:
            line = replace(line, equipment=with_choice(kept, balls))
    return revise(sheet, index, line)


def taken_over(line: Line, start: Box, name: str, terms: Terms | None = None) -> Line:
    """From the first ball the game is the substitute's own. From a later one it is shared."""
    if line.absent:
        line, start = line.emptied(line.id), BOXES[0]
    old = _order(line)
    name = next((each for each in old if name_key(each) == name_key(name)), tidy(name))
    order = bowling_order.substituted(old, start, name)
    if order == old:
        return line
    if len(set(order)) > 1:
        # The handicap holds for the whole game, though the line is nobody's now.
        return replace(line, name="", bowlers=order, typed_handicap=line.handicap(terms))
    if name == old[0]:  # The starter is put back.
        return replace(line, name=name, bowlers=())
    line = replace(line, average=None, average_typed=False, typed_handicap=None)
    return replace(line, name=name, bowlers=(), status=Status.SUBSTITUTE)


def _order(line: Line) -> bowling_order.Order:
    return line.bowlers or bowling_order.in_turn([tidy(line.name)])
