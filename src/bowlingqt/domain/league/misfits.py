"""What a match's sheet may hold and its league can't. A line is judged from its first ball."""

from collections import Counter

from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.match import Match
from bowlingqt.domain.league.match_lines import positions
from bowlingqt.domain.sheet.record import Line, Status, name_key
from bowlingqt.domain.sheet.sheet import Sheet


def on_two_lines(sheet: Sheet) -> list[str]:
    """The bowlers who have more than one place in this game."""
    counts = Counter(name_key(line.name) for line in sheet.lines)
    twice = (x.name for x in sheet.lines if x.name and x.begun and counts[name_key(x.name)] > 1)
    return list({name_key(name): name for name in twice}.values())


def outsiders(league: League, match: Match, sheet: Sheet) -> list[Line]:
    """The lines of neither team, or beyond a team's places."""
    lines = [line for line in sheet.lines if line.status is not Status.TEAM_TOTAL]
    seated = ((name_key(line.team), 1, line.seat, line.id) for line in lines)
    placed = set(positions(match.teams, 1, league.settings.bowlers, seated).values())
    return [line for line in lines if line.begun and line.id not in placed]
