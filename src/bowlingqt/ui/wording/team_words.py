"""What the sheet says of its teams, and under its frames."""

from collections.abc import Sequence
from typing import NamedTuple

from bowlingqt.domain.game.game import BOXES
from bowlingqt.domain.game.pins import leave_name
from bowlingqt.domain.game.rules import FRAMES
from bowlingqt.domain.sheet.lanes import lane_at
from bowlingqt.domain.sheet.record import Line, Status
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.teams import games_of, team_handicap, team_totals, teams_of
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.sheet_words import total_texts
from bowlingqt.ui.wording.translation import tr


class Bar(NamedTuple):
    name: str
    details: str
    total: str
    handicapped: str
    series: str
    series_handicapped: str
    has_cursor: bool


def bar(sheet: Sheet, row: int, in_play: bool) -> Bar:
    """Of the team that this line is in."""
    teams, terms = teams_of(sheet), sheet.night.terms
    team = next(team for team in teams if row in team.rows)
    games = games_of(sheet, team)
    lines, details = games[sheet.number], []
    if (handicap := team_handicap(lines, terms)) is not None:
        details.append(tr("hcp {handicap}", handicap=handicap))
    has_cursor = in_play and sheet.turn is not None and sheet.turn.line in team.rows
    up = sheet.up_in_team(row) if has_cursor or (in_play and not sheet.one_lane) else None
    if up is not None and (box := sheet.lines[up].game.next_box):
        details.append(tr("{bowler} is up", bowler=words.bowler_at(sheet.lines[up], box)))
        if lane := lane_at(sheet.records[up].lanes, box.frame):
            details.append(tr("lane {lane}", lane=lane))
    awaited = lines[0].status is Status.TEAM_TOTAL and not lines[0].finished
    if in_play and not has_cursor and (up is not None or awaited):
        details.append(tr("press T for this team"))
    series = total_texts(team_totals(games.values(), terms)) if sheet.has_series else ("", "")
    game = total_texts(team_totals([lines], terms))
    return Bar(team.name, words.dotted(*details), *game, *series, has_cursor and len(teams) > 1)


def frame_notes(line: Line) -> list[str]:
    """Who has each frame of a shared game, and where the bowling ball changes."""
    notes: list[list[str]] = [[] for _ in range(FRAMES)]
    for box in BOXES if any(line.bowlers) else ():
        frame = line.game.frames[box.frame]
        if box.ball < len(frame.balls) or not frame.finished:
            notes[box.frame].append(words.bowler_at(line, box))
    names = [" / ".join(dict.fromkeys(each)) for each in notes]
    for choice in line.equipment if line.equipment and line.equipment[-1].frame else ():
        balls = words.balls(choice) or tr("no ball named")
        names[choice.frame] = " · ".join(filter(None, (names[choice.frame], balls)))
    return names


def leaves(line: Line) -> list[str]:
    return [
        words.listing(leave_name(shot.leave) for shot in frame.shots if shot.leave)
        for frame in line.game.frames
    ]


def by_frame(texts: Sequence[str]) -> str:
    frames = (tr("Frame {frame}: {text}", frame=at, text=x) for at, x in enumerate(texts, 1) if x)
    return words.dotted(*frames)
