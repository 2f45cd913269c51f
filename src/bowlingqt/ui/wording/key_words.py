"""Which keys are legal at the cursor, and why one was refused."""

from bowlingqt.domain.game.ball import Rack
from bowlingqt.domain.game.game import Box
from bowlingqt.domain.game.notation import IllegalMarkError, Refusal
from bowlingqt.domain.game.rules import PERFECT_GAME, TENTH
from bowlingqt.domain.sheet.lanes import lane_at
from bowlingqt.domain.sheet.record import Line, Record
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.teams import awaited_total
from bowlingqt.phrases import phrase
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural, translated

_NUMBERS = (
    *(phrase("one", "pin"), phrase("two", "pins"), phrase("three", "pins")),
    *(phrase("four", "pins"), phrase("five", "pins"), phrase("six", "pins")),
    *(phrase("seven", "pins"), phrase("eight", "pins"), phrase("nine", "pins")),
    phrase("ten", "pins"),
)


def legal_keys(rack: Rack) -> str:
    counts = "0" if rack.pins == 1 else f"0–{rack.pins - 1}"
    if rack.fresh:
        return tr("Type {counts}, X for a strike or F for a foul", counts=counts)
    return tr("Type {counts}, / for a spare or F for a foul", counts=counts)


def refusal(error: IllegalMarkError, rack: Rack) -> str:
    match error.refusal:
        case Refusal.NOT_A_MARK:
            return tr("“{mark}” is not a ball.", mark=error.mark)
        case Refusal.TOO_MANY_PINS:
            return tr_plural(
                "{mark} is too many: only {count} pin stands.",
                "{mark} is too many: only {count} pins stand.",
                rack.pins,
                mark=error.mark,
                count=_spelt(rack.pins),
            )
        case Refusal.STRIKE_NEEDS_FRESH_RACK:
            return tr("Only a first ball can be a strike.")
        case Refusal.SPARE_NEEDS_SECOND_BALL:
            return tr("A first ball can't be a spare.")


def hint(sheet: Sheet) -> str:
    """What the status line says when nothing special has happened."""
    place = sheet.cursor
    rack = sheet.rack_at(place) if place else None
    if place is None or rack is None:
        if not sheet.finished:
            return tr("Nobody is left to bowl. Add a bowler, or bring one back in")
        return _ending(sheet)
    where = tr_plural(
        "Frame {frame}, ball {ball}: {count} pin stands.",
        "Frame {frame}, ball {ball}: {count} pins stand.",
        rack.pins,
        frame=place.frame + 1,
        ball=place.ball + 1,
        count=_spelt(rack.pins),
    )
    text = words.sentences(where, legal_keys(rack))
    line = sheet.lines[place.line]
    lane = lane_at(Record(sheet.night, sheet.number, line).lanes, place.frame)
    return words.dotted(
        whose_ball(line, place.box) if len(sheet.lines) > 1 or any(line.bowlers) else "",
        tr("Lane {lane}", lane=lane) if lane else "",
        text,
        tr("Stay on this line is on") if sheet.stay and len(sheet.lines) > 1 else "",
    )


def whose_ball(line: Line, box: Box) -> str:
    """In a Baker game, the next bowler is named too."""
    bowler = words.bowler_at(line, box)
    if not line.baker or box.frame == TENTH:
        return bowler
    following = words.bowler_at(line, Box(box.frame + 1, 0))
    return tr("{bowler}, then {next}", bowler=bowler, next=following)


def _ending(sheet: Sheet) -> str:
    if (row := awaited_total(sheet)) is not None:
        return tr("Press Enter to type the total of {team}", team=sheet.lines[row].team)
    keys = tr("Enter starts the next game; Backspace takes back the last ball")
    if any(line.total == PERFECT_GAME and line.enters_averages for line in sheet.lines):
        return words.sentences(tr("A perfect game!"), keys)
    if len(sheet.lines) == 1:
        return words.sentences(tr("Final score {total}.", total=sheet.lines[0].total), keys)
    return words.sentences(tr("The game is finished."), keys)


def _spelt(pins: int) -> str:
    """In letters, since digits here are keys."""
    return translated(_NUMBERS[pins - 1])
