"""Changes to whole lines: who is on the sheet, in which order, and with which game."""

from dataclasses import replace
from itertools import count

from bowlingqt.domain.game.game import Game
from bowlingqt.domain.sheet.record import Line, NewId, Record, Status
from bowlingqt.domain.sheet.sheet import Sheet


def add(sheet: Sheet, line_id: int) -> Sheet:
    """A new last line, under the rules of the one above."""
    taken = {line.seat for line in sheet.lines} | {record.line.who for record in sheet.earlier}
    seat = next(seat for seat in count(1) if seat not in taken)
    line = Line(line_id, game=Game.of(rules=sheet.lines[-1].game.rules), seat=seat)
    return replace(sheet, lines=(*sheet.lines, line)).with_sound_turn().at_next_ball()


def remove(sheet: Sheet, index: int) -> Sheet:
    sheet = put_aside(sheet, sheet.lines[index])
    return _rearranged(sheet, sheet.lines[:index] + sheet.lines[index + 1 :])


def move(sheet: Sheet, index: int, to: int) -> Sheet:
    lines = list(sheet.lines)
    lines.insert(to, lines.pop(index))
    moved = _rearranged(sheet, tuple(lines))
    # Before the first ball, whoever is on top leads off.
    return moved if sheet.begun else moved.turn_from(0).at_next_ball()


def sit_out(sheet: Sheet, index: int, out: bool) -> Sheet:
    ids = {sheet.lines[index].id}
    sheet = replace(sheet, sitting_out=sheet.sitting_out | ids if out else sheet.sitting_out - ids)
    return (sheet.with_sound_turn() if sheet.begun else sheet.turn_from(0)).at_next_ball()


def rename(sheet: Sheet, index: int, name: str) -> Sheet:
    """Give this line's game, and no other, to a bowler."""
    return sheet.with_line(index, replace(sheet.lines[index], name=name, bowlers=()))


def revise(sheet: Sheet, index: int, line: Line) -> Sheet:
    """Change anything about a line, its rules or typed total too, and mend the turn."""
    old = sheet.lines[index]
    sheet = sheet.with_line(index, line)
    if (line.game, line.typed_total) == (old.game, old.typed_total):
        return sheet
    if sheet.has_turn(index):
        sheet = sheet.turn_from(index)
    return sheet.with_sound_turn().at_next_ball()


def substitute(sheet: Sheet, index: int, line: Line) -> Sheet:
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
    return substitute(sheet, index, replace(line, id=new_id(), counted=True))


def put_aside(sheet: Sheet, line: Line) -> Sheet:
    """Let go of a line that is about to leave. A finished game stays part of the night."""
    kept = (Record(sheet.night, sheet.number, line),) if line.finished else ()
    return replace(
        sheet,
        earlier=sheet.earlier + kept,
        bowled=tuple(frame for frame in sheet.bowled if frame[0] != line.id),
        sitting_out=sheet.sitting_out - {line.id},
    )


def _rearranged(sheet: Sheet, lines: tuple[Line, ...]) -> Sheet:
    """The turn follows its line, or passes down if that line has gone."""
    turn = sheet.turn
    ids = [line.id for line in lines]
    if turn and sheet.lines[turn.line].id in ids:
        turn = turn._replace(line=ids.index(sheet.lines[turn.line].id))
        return replace(sheet, lines=lines, turn=turn).at_next_ball()
    return replace(sheet, lines=lines).turn_from(turn.line if turn else 0).at_next_ball()
