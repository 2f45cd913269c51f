"""What the sheet says of its lines, its night and its totals."""

import datetime
from collections.abc import Sequence

from bowlingqt.domain.sheet.record import Line, Status
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.totals import Totals
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural


def line_details(sheet: Sheet, row: int) -> str:
    """The small print under a name. A plain line has none."""
    line = sheet.lines[row]
    if line.id in sheet.sitting_out:
        return tr("sitting out")
    parts = [tr("sub", "a substitute")] * (line.status is Status.SUBSTITUTE)
    if line.baker and line.team:
        parts.append(tr("Baker", "a game whose frames go round the team"))
    if line.average is not None:
        parts.append(tr("avg {average}", average=line.average))
    if (handicap := line.handicap(sheet.night.terms)) is not None:
        parts.append(tr("hcp {handicap}", handicap=handicap))
    ball = line.equipment[-1].strike if line.equipment else ""
    return " · ".join(filter(None, (*parts, words.rules_note(line.game.rules), ball)))


def without_balls(line: Line) -> str:
    """What stands across the frames of a game known only by its total."""
    if has_frames(line):
        return ""
    if line.status is Status.TEAM_TOTAL:
        return tr("The team's total") if line.finished else tr("The team's total is to come")
    if line.absent:
        return tr("Absent, not counted") if line.status is Status.ABSENT else tr("Vacant place")
    return tr("Score without frames") if line.counted else tr("Score without frames, not counted")


def has_frames(line: Line) -> bool:
    return line.typed_total is None and line.status.bowls


def total_texts(totals: Totals) -> tuple[str, str]:
    """A total, and the small print under it."""
    if not totals.games:
        return "", ""
    if totals.with_handicap is None:
        return str(totals.scratch), ""
    return str(totals.scratch), tr("{total} with hcp", total=totals.with_handicap)


def caption(sheet: Sheet) -> str:
    """What heads the sheet. Today's first game, with no details, needs nothing."""
    parts = words.night_details(sheet.night)
    if sheet.night.date not in (None, datetime.date.today()):
        parts.insert(0, words.day(sheet.night.date))
    if lanes := sheet.night.lanes:
        pair = tr("Lanes {first} and {second}", first=min(lanes), second=max(lanes))
        parts.append(pair if lanes[1:] else tr("Lane {lane}", lane=lanes[0]))
    if sheet.number > 1:
        parts.append(tr("Game {number} of the series", number=sheet.number))
    return words.dotted(*parts)


def no_average(sheet: Sheet) -> str:
    """Who goes without a handicap on a night that has one."""
    terms = sheet.night.terms
    lines = [x for x in sheet.lines if terms and x.handicap(terms) is None and not x.team_handicap]
    if names := words.listing(words.bowler(x) for x in lines if x.status is not Status.TEAM_TOTAL):
        return tr("No handicap for {names}: type an average under Bowler > Details", names=names)
    return ""


def put_aside(lines: Sequence[Line]) -> str:
    """Says where the games that just left the sheet have gone."""
    notes = []
    if finished := sum(line.finished and line.status.bowls for line in lines):
        notes.append(
            tr_plural(
                "The finished game stays in History.",
                "The {n} finished games stay in History.",
                finished,
            )
        )
    if unfinished := sum(line.begun and not line.finished for line in lines):
        notes.append(
            tr_plural(
                "The unfinished game can be restored from History's deleted games.",
                "{n} unfinished games are in History's deleted games.",
                unfinished,
            )
        )
    return words.sentences(*notes)


def lost_balls(before: Line, after: Line) -> str:
    """The balls that an edit pushes out of their frames; empty if it pushes none."""
    pairs = enumerate(zip(before.game.frames, after.game.frames, strict=True), 1)
    return words.listing(
        tr("{marks} in frame {frame}", marks=" ".join(gone), frame=number)
        for number, (old, new) in pairs
        if (gone := old.marks[len(new.marks) :])
    )


def cleared(before: Line, after: Line) -> str:
    if lost := lost_balls(before, after):
        return tr("Cleared what no longer fits: {balls}. Undo brings it back", balls=lost)
    return ""
