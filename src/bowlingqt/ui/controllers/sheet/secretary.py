"""Adds to each edit what only the clock and the book know: the night, its date, the averages."""

import datetime
from dataclasses import replace

from bowlingqt.domain.sheet import series
from bowlingqt.domain.sheet.record import Line, Night, name_key
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.storage.averages import average_before
from bowlingqt.ui.controllers.window.scorebook import Scorebook
from bowlingqt.ui.models.sheet_model import Edit


def complete(parts: Scorebook, before: Sheet, edit: Edit) -> Sheet:
    now = parts.clock()
    # Before the edit for a first ball, and after it for a Reset.
    after = series.tonight(edit(series.tonight(before, now, parts.new_id)), now, parts.new_id)
    after = series.timed(before, after, now, parts.new_id)
    old = {line.id: line for line in before.lines}
    for index, line in enumerate(after.lines):
        was = old.get(line.id)
        if was is None or _basis(was, before.night) != _basis(line, after.night):
            same_night = _basis(line, before.night) == _basis(line, after.night)
            after = _with_average(parts, after, index, was, same_night)
    return after


def find_missing_averages(parts: Scorebook) -> None:
    """The book may have games now that it lacked, or could not show, when they were wanted."""
    sheet = parts.model.sheet
    for index, line in enumerate(sheet.lines):
        if sheet.night.terms and line.average is None:
            sheet = _with_average(parts, sheet, index, line, same_night=True)
    if sheet != parts.model.sheet:
        parts.model.move(lambda _: sheet)


def _basis(line: Line, night: Night) -> tuple[object, ...]:
    """All that the average behind a handicap depends on."""
    terms = (name_key(night.label), night.terms is None, night.date or datetime.date.today())
    return (line.who, line.game.rules, line.average_typed, night.id, *terms)


def _with_average(
    parts: Scorebook, sheet: Sheet, index: int, was: Line | None, same_night: bool
) -> Sheet:
    line = sheet.lines[index]
    *earlier, _ = series.series_lines(sheet, index)
    if same_night and earlier and earlier[-1].average is not None:
        held = earlier[-1]
        return sheet.with_line(
            index, replace(line, average=held.average, average_typed=held.average_typed)
        )
    # A typed average stays with its line, unless it is that of another bowler's series.
    inherited = was and was.who != line.who and any(r.line.who == was.who for r in sheet.earlier)
    if line.average_typed and not inherited:
        return sheet
    average = None
    if sheet.night.terms:
        average = parts.book.read(lambda db: average_before(db, line, sheet.night), None)
    if (average, False) == (line.average, line.average_typed):
        return sheet
    return series.with_average(sheet, index, average, typed=False)
