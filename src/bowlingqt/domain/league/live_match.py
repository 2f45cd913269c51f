"""A league's match on the live sheet. Its lines are in the match's night, and so the league's."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from bowlingqt.domain.league.match import Match
from bowlingqt.domain.league.match_lines import (
    line_of,
    night_of,
    positions,
    scores_by_position,
    scores_in,
    with_scores,
)
from bowlingqt.domain.league.results import MatchResult
from bowlingqt.domain.league.rosters import with_lineups
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.sheet import series
from bowlingqt.domain.sheet.record import Line, NewId, Record, name_key
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.teams import on_their_lanes


def sheet_of(
    season: Season, match: Match, stored: Sequence[Record], today: datetime.date, new_id: NewId
) -> Sheet:
    """The match's first game that is still open, or else its last, with both line-ups.

    `stored` are the lines that its night has in the book, whose ids are kept. A match that has
    no score yet is bowled `today`.
    """
    league, settings = season.league, season.league.settings
    match = with_lineups(league, match)
    if not match.has_scores:
        match = replace(match, date=today)
    night = night_of(league, match)
    if stored:
        night = replace(stored[0].night, date=night.date)
    seated = ((name_key(x.line.team), x.number, x.line.seat, x.line.id) for x in stored)
    ids = positions(match.teams, settings.games, settings.bowlers, seated)
    playing = [
        (at, score)
        for at, score in scores_by_position(match)
        if score.game not in match.sides[at[0]].forfeits
    ] or list(scores_by_position(match))
    game = min((x.game for _, x in playing if not x.entered), default=playing[-1][1].game)
    lines = [
        line_of(match, at[0], score, ids.get(at) or new_id())
        for at, score in playing
        if score.game == game
    ]
    earlier = tuple(
        Record(night, score.game + 1, line_of(match, at[0], score, ids[at]))
        for at, score in playing
        if score.game != game and at in ids and score.entered
    )
    sheet = replace(Sheet.of(*lines, night=night, number=game + 1), earlier=earlier)
    crossed = on_their_lanes(Sheet(night=replace(night, id=0)), sheet)
    return with_handicaps(crossed, season.score(match))


def result_of(season: Season, sheet: Sheet) -> MatchResult | None:
    """The points of the sheet's match as it stands, or None if its night is not the league's."""
    league = season.league
    if (match := league.match_with_id(sheet.night.id)) is None:
        return None
    scores = dict(scores_by_position(match))
    scores = {at: score for at, score in scores.items() if score.game != sheet.number - 1}
    scores |= scores_in(league, match, (*sheet.earlier, *sheet.records))
    return season.score(replace(with_scores(match, scores), date=sheet.night.date or match.date))


def with_handicaps(sheet: Sheet, result: MatchResult) -> Sheet:
    """With the league's averages, handicaps, absent and vacancy scores on its lines.

    A new bowler's change with each game, and so may a team's.
    """
    records = (*sheet.earlier, *sheet.records)
    games = result.sides[0].games
    seated = ((name_key(x.line.team), x.number, x.line.seat, x.line) for x in records)
    changed: dict[int, Line] = {}
    for at, line in positions(result.match.teams, len(games), len(games[0].cells), seated).items():
        game = result.sides[at[0]].games[at[1]]
        if cell := game.cells[at[2]]:
            changed[line.id] = replace(
                line,
                typed_total=cell.basis.absent_score if line.absent else line.typed_total,
                average=cell.basis.average,
                average_typed=cell.basis.average is not None,
                typed_handicap=cell.basis.handicap,
                team_handicap=game.team_handicap,
            )
    after = replace(
        sheet,
        lines=tuple(changed.get(line.id, line) for line in sheet.lines),
        earlier=tuple(x._replace(line=changed.get(x.line.id, x.line)) for x in sheet.earlier),
    )
    return sheet if after == sheet else after


def under_league_rules(season: Season, before: Sheet, after: Sheet, new_id: NewId) -> Sheet:
    """What the league adds to an edit of its match's sheet."""
    if after.night.id != before.night.id:
        # Reset is the way to begin the first game again, as long as nobody has finished it.
        lines = (record.line for record in (*before.earlier, *before.records))
        bowled = any(line.finished and line.status.bowls for line in lines)
        if bowled or after.begun or after.night.label != before.night.label:
            return after
        after = replace(after, night=before.night, number=before.number, earlier=before.earlier)
        after = _with_absences_of(before, after)
    elif after.number == before.number and before.begun and not after.begun:
        after = _with_finished_games_of(before, _with_absences_of(before, after))
    after = _seated_in_order(_with_team_names_of(before, after))
    if after.number > season.league.settings.games:
        lines = (replace(x, typed_handicap=None, team_handicap=0) for x in after.lines)
        return series.new_night(replace(after, lines=tuple(lines)), new_id)
    if what_decides(after) != what_decides(before) and (result := result_of(season, after)):
        return with_handicaps(after, result)
    return after


def _with_team_names_of(before: Sheet, after: Sheet) -> Sheet:
    """The league knows a line by its team, so a team is renamed in the league alone."""
    was = {line.id: line.team for line in before.lines}
    teams = {name_key(team) for team in was.values()} | {""}
    back = {x.team: was[x.id] for x in after.lines if x.id in was and name_key(x.team) not in teams}
    if not back:
        return after

    def named(line: Line) -> Line:
        return replace(line, team=back.get(line.team, line.team))

    earlier = tuple(x._replace(line=named(x.line)) for x in after.earlier)
    return replace(after, lines=tuple(map(named, after.lines)), earlier=earlier)


def _seated_in_order(sheet: Sheet) -> Sheet:
    """A seat says whom a bowler meets, so a team's seats follow its line-up."""
    teams = {line.team for line in sheet.lines}
    seats = {team: iter(sorted(x.seat for x in sheet.lines if x.team == team)) for team in teams}
    due = [next(seats[line.team]) for line in sheet.lines]
    if due == [line.seat for line in sheet.lines]:
        return sheet
    lines = (replace(line, seat=seat) for line, seat in zip(sheet.lines, due, strict=True))
    return replace(sheet, lines=tuple(lines))


def _with_finished_games_of(before: Sheet, after: Sheet) -> Sheet:
    """A match has one line for each place, so a finished game stays in its own through Reset."""
    aside = {record.line.id for record in after.earlier}
    done = {x.seat: x for x in before.lines if x.id in aside and x.status.bowls and x.finished}
    if not done:
        return after
    ids = {line.id for line in done.values()}
    lines = tuple(done.get(line.seat, line) for line in after.lines)
    earlier = tuple(record for record in after.earlier if record.line.id not in ids)
    return replace(after, lines=lines, earlier=earlier).from_the_top()


def _with_absences_of(before: Sheet, after: Sheet) -> Sheet:
    """A game that begins again has the same line-ups."""
    away = {line.seat: line for line in before.lines if line.absent}
    lines = tuple(replace(away[x.seat], id=x.id) if x.seat in away else x for x in after.lines)
    return after if lines == after.lines else replace(after, lines=lines).from_the_top()


def what_decides(sheet: Sheet) -> object:
    """Equal for two sheets with the same points and handicaps, as after most balls."""
    lines = [
        (x.id, x.name, x.team, x.status, x.typed_handicap, x.average, x.finished and x.total)
        for x in sheet.lines
    ]
    return sheet.night, sheet.number, sheet.earlier, lines, [x.enters_averages for x in sheet.lines]
