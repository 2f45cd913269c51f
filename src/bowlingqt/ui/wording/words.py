"""The window's words for the domain's values."""

import datetime
from collections.abc import Sequence

from PySide6.QtCore import QDate, QLocale

from bowlingqt.domain.game.ball import Rack
from bowlingqt.domain.game.notation import IllegalMarkError, Refusal
from bowlingqt.domain.game.rules import CURRENT_FRAME, NO_TAP, TEN_PIN, Rules
from bowlingqt.domain.sheet import series
from bowlingqt.domain.sheet.record import Line, Night, Record
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.ui.wording.translation import tr

DOT = "  ·  "


def games(count: int) -> str:
    return tr("1 game") if count == 1 else tr("{count:,} games", count=count)


def day(date: datetime.date | None) -> str:
    if date is None:
        return tr("No date")
    return QLocale().toString(QDate(date.year, date.month, date.day), tr("ddd d MMM yyyy"))


def placeholder(line: Line) -> str:
    return line.team or tr("Bowler {seat}", seat=line.seat)


def bowler(line: Line) -> str:
    return line.name.strip() or placeholder(line)


def rules_name(rules: Rules) -> str:
    names = {TEN_PIN: tr("Ten-pin"), NO_TAP: tr("No-tap"), CURRENT_FRAME: tr("Current-frame")}
    return names[rules]


def line_details(sheet: Sheet, row: int) -> str:
    """The small print under a name. A plain line has none."""
    line = sheet.lines[row]
    if line.id in sheet.sitting_out:
        return tr("sitting out")
    parts = []
    if line.average is not None:
        parts.append(tr("avg {average}", average=line.average))
    if (handicap := line.handicap(sheet.night.terms)) is not None:
        parts.append(tr("hcp {handicap}", handicap=handicap))
    if line.game.rules != TEN_PIN:
        parts.append(rules_name(line.game.rules).lower())
    return " · ".join(parts)


def without_balls(line: Line) -> str:
    """What stands across the frames of a game known only by its total."""
    if line.typed_total is None:
        return ""
    return tr("Absent, not counted") if line.absent else tr("Total only")


def night_details(night: Night) -> list[str]:
    return [text for text in (night.label, night.centre, night.oil) if text]


def standing(rack: Rack) -> str:
    """
    >>> standing(Rack(6, fresh=False))
    'six pins stand'
    """
    if rack.pins == 1:
        return tr("one pin stands")
    numbers = tr("two three four five six seven eight nine ten").split()
    return tr("{count} pins stand", count=numbers[rack.pins - 2])


def legal_keys(rack: Rack) -> str:
    counts = "0" if rack.pins == 1 else f"0–{rack.pins - 1}"
    clear = tr("X for a strike") if rack.fresh else tr("/ for a spare")
    return tr("Type {counts}, {clear} or F for a foul", counts=counts, clear=clear)


def refusal(error: IllegalMarkError, rack: Rack) -> str:
    reason = {
        Refusal.NOT_A_MARK: tr("“{mark}” is not a ball"),
        Refusal.TOO_MANY_PINS: tr("{mark} is too many: only {standing}"),
        Refusal.STRIKE_NEEDS_FRESH_RACK: tr("Only a first ball can be a strike"),
        Refusal.SPARE_NEEDS_SECOND_BALL: tr("A first ball can't be a spare"),
    }[error.refusal]
    return f"{reason.format(mark=error.mark, standing=standing(rack))}. {legal_keys(rack)}"


def hint(sheet: Sheet) -> str:
    """What the status line says when nothing special has happened."""
    place = sheet.cursor
    rack = sheet.rack_at(place) if place else None
    if place is None or rack is None:
        if not sheet.finished:
            return tr("Nobody is left to bowl. Add a bowler, or bring one back in")
        return tr("Game over. Enter starts the next game; Backspace takes back the last ball")
    where = tr("Frame {frame}, ball {ball}", frame=place.frame + 1, ball=place.ball + 1)
    if len(sheet.lines) > 1:
        where = f"{bowler(sheet.lines[place.line])}{DOT}{where}"
    text = f"{where}: {standing(rack)}. {legal_keys(rack)}"
    if sheet.stay and len(sheet.lines) > 1:
        return text + DOT + tr("Stay on this line is on")
    return text


def lost_balls(before: Line, after: Line) -> str:
    """The balls that an edit pushes out of their frames; empty if it pushes none."""
    pairs = enumerate(zip(before.game.frames, after.game.frames, strict=True), 1)
    lost = [
        tr("{marks} in frame {frame}", marks=" ".join(gone), frame=number)
        for number, (old, new) in pairs
        if (gone := old.marks[len(new.marks) :])
    ]
    return ", ".join(lost)


def cleared(before: Line, after: Line) -> str:
    text = tr("Cleared what no longer fits: {balls}. Undo brings it back")
    return text.format(balls=lost) if (lost := lost_balls(before, after)) else ""


def caption(sheet: Sheet) -> str:
    """What heads the sheet. Today's first game, with no details, needs nothing."""
    parts = night_details(sheet.night)
    if sheet.night.date not in (None, datetime.date.today()):
        parts.insert(0, day(sheet.night.date))
    if sheet.number > 1:
        parts.append(tr("Game {number} of the series", number=sheet.number))
    return DOT.join(parts)


def no_average(sheet: Sheet) -> str:
    """Who goes without a handicap on a night that has one."""
    names = [bowler(line) for line in sheet.lines if line.average is None]
    if not (sheet.night.terms and names):
        return ""
    text = tr("No handicap for {names}: type an average under Bowler > Details")
    return text.format(names=", ".join(names))


def put_aside(lines: Sequence[Line]) -> str:
    """Says where the games that just left the sheet have gone."""
    finished = sum(line.finished and not line.absent for line in lines)
    unfinished = sum(line.begun and not line.finished for line in lines)
    notes = []
    if finished:
        notes.append(
            tr("The finished game stays in History")
            if finished == 1
            else tr("The {count} finished games stay in History", count=finished)
        )
    if unfinished:
        notes.append(
            tr("The unfinished game can be restored from History's deleted games")
            if unfinished == 1
            else tr("{count} unfinished games are in History's deleted games", count=unfinished)
        )
    return ". ".join(notes)


def moment(time: datetime.datetime) -> str:
    return f"{day(time.date())}, {time:%H:%M}"


def team_totals(sheet: Sheet) -> str:
    """Empty for a bowler alone."""
    lines = sheet.lines
    night = [*(record.line for record in sheet.earlier), *lines]
    parts = []
    for title, games in ((tr("Team"), lines), (tr("Team series"), night if sheet.earlier else ())):
        totals = series.totals(games, sheet.night.terms)
        if totals.games and len(lines) > 1:
            text = f"{title} {totals.scratch:,}"
            if totals.with_handicap is not None:
                text += tr(" ({total:,} with handicap)", total=totals.with_handicap)
            parts.append(text)
    return DOT.join(parts)


def whereabouts(record: Record) -> str:
    game = tr("Game {number}", number=record.number)
    return DOT.join((day(record.night.date), *night_details(record.night), game))
