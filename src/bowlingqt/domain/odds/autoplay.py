"""Simulated balls on a sheet, for whoever is up."""

import random

from bowlingqt.domain.odds.simulation import bowl_frame
from bowlingqt.domain.odds.skill import AVERAGES, DEFAULT_AVERAGE, skill_for
from bowlingqt.domain.sheet import entry
from bowlingqt.domain.sheet.sheet import Sheet


def play(sheet: Sheet, whole_game: bool) -> Sheet:
    """Finish the frame that is up, or everyone's game, each line at its own average."""
    while place := sheet.next_place:
        line = sheet.lines[place.line]
        average = min(max(line.average or DEFAULT_AVERAGE, AVERAGES[0]), AVERAGES[-1])
        skill = skill_for(average, line.game.rules)
        frame = bowl_frame(line.game.frames[place.frame], skill, random.Random())
        sheet = entry.enter_frame(sheet, frame)
        if not whole_game:
            break
    return sheet
