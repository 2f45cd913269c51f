"""What only the clock and the book can add to an edit: its night, the date and the averages."""

import datetime
from dataclasses import replace

from bowlingqt.domain.sheet import averages, series, teams
from bowlingqt.domain.sheet.record import NewId, Night
from bowlingqt.domain.sheet.sheet import Edit, Sheet


def apply_night_rules(
    before: Sheet, edit: Edit, now: float, new_id: NewId, look_up: averages.BookAverage
) -> Sheet:
    # Before the edit for a first ball, and after it for Next game.
    after = tonight(edit(tonight(before, now, new_id)), now, new_id)
    after = teams.on_their_lanes(before, _timed(before, after, now, new_id))
    return averages.after_edit(before, after, datetime.date.fromtimestamp(now), look_up)


def tonight(sheet: Sheet, now: float, new_id: NewId) -> Sheet:
    """A sheet not yet begun belongs to a new night once the last one is over."""
    over = not sheet.begun and series.is_over(sheet, now)
    return series.new_night(sheet, new_id) if over else sheet


def _timed(before: Sheet, after: Sheet, now: float, new_id: NewId) -> Sheet:
    """Note the time of a ball just bowled. The night takes its date from the first."""
    if before.begun and after.begun and series.is_over(before, now):
        # Going on with an old sheet does not revive its night. A game pasted over it begins one.
        old = {line.id for line in before.lines if line.begun}
        if any(line.id in old for line in after.lines):
            return after
        after = replace(after, night=Night(new_id()), number=1, earlier=(), last_ball=None)
    first = after.last_ball is None and after.begun
    if not (first or _bowled_between(before, after)):
        return after
    night = after.night
    if night.date is None:
        night = replace(night, date=datetime.date.fromtimestamp(now))
    return replace(series.with_night(after, night), last_ball=now)


def _bowled_between(before: Sheet, after: Sheet) -> bool:
    """Whether a ball was bowled, or a game begun. A correction does not prolong a night."""
    old = {line.id: line for line in before.lines}
    for index, line in enumerate(after.lines):
        was = old.get(line.id)
        if line is was:
            continue
        if line.begun and not line.absent and not (was and was.begun):
            return True
        if was and before.turn and before.turn.line == index:
            frame = before.turn.frame
            if len(line.game.frames[frame].balls) > len(was.game.frames[frame].balls):
                return True
    return False
