"""What the sheet says of its lines, its night and its totals."""

import datetime
from collections.abc import Sequence

from bowlingqt.domain.sheet.record import Line
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.totals import Totals, totals_of
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural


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
    return " · ".join(filter(None, (*parts, words.rules_note(line.game.rules))))


def without_balls(line: Line) -> str:
    """What stands across the frames of a game known only by its total."""
    if line.typed_total is None:
        return ""
    return tr("Absent, not counted") if line.absent else tr("Total only")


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
    if sheet.number > 1:
        parts.append(tr("Game {number} of the series", number=sheet.number))
    return words.dotted(*parts)


def no_average(sheet: Sheet) -> str:
    """Who goes without a handicap on a night that has one."""
    lines = sheet.lines if sheet.night.terms else ()
    if names := words.listing(words.bowler(line) for line in lines if line.average is None):
        return tr("No handicap for {names}: type an average under Bowler > Details", names=names)
    return ""


def team_totals(sheet: Sheet) -> str:
    """Empty for a bowler alone."""
    if len(sheet.lines) == 1:
        return ""

    def figure(totals: Totals) -> str:
        if totals.with_handicap is None:
            return f"{totals.scratch:,}"
        return tr(
            "{scratch:,} ({total:,} with handicap)",
            scratch=totals.scratch,
            total=totals.with_handicap,
        )

    parts, terms = [], sheet.night.terms
    if (game := totals_of(sheet.lines, terms)).games:
        parts.append(tr("Team {total}", total=figure(game)))
    if sheet.earlier:
        night = totals_of([*(record.line for record in sheet.earlier), *sheet.lines], terms)
        parts.append(tr("Team series {total}", total=figure(night)))
    return words.dotted(*parts)


def put_aside(lines: Sequence[Line]) -> str:
    """Says where the games that just left the sheet have gone."""
    notes = []
    if finished := sum(line.finished and not line.absent for line in lines):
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
