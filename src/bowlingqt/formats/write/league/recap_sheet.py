"""The recap sheets of a week: the line-ups, with blanks to fill in by hand."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bowlingqt.domain.league import leaders
from bowlingqt.domain.league.coming_week import LineUp, line_ups
from bowlingqt.domain.league.league_settings import Settings
from bowlingqt.domain.league.results import Basis, Cell
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.sheet.record import Status
from bowlingqt.formats.short_list import listed
from bowlingqt.formats.write.league.posted_tables import (
    OVERRIDE,
    Column,
    Entry,
    Group,
    Posting,
    Table,
    marked,
    override_key,
    pair_words,
    row_of,
    week_words,
)
from bowlingqt.phrases import Phrase, joined, phrase


class Recap(NamedTuple):
    details: Sequence[object]
    """Of the league and the week."""
    pairs: list[Posting]
    """Each has a table a team, whose groups are its bowlers and its totals."""
    match_play: bool


def recap_sheets(season: Season, week: int) -> Recap:
    """For the matches of `week` itself."""
    league, pairs = season.league, []
    for teams in line_ups(season, week):
        lanes = pair_words(teams[0].lane) or "_" * 8
        bye = [phrase("Bye", "no opponent")] * (len(teams) == 1 and bool(league.matches_of(week)))
        tables = [_table(league.settings, team) for team in teams]
        pairs.append(Posting(phrase("Lanes {lanes}", lanes=lanes), bye, tables))
    details = [phrase("Recap"), league.centre, league.date_of(week), week_words(league, week)]
    return Recap(details, pairs, any(league.settings.bowler_points))


def _table(settings: Settings, team: LineUp) -> Table:
    by_bowler = leaders.handicaps_bowlers(settings) or any(x.basis.handicap for x in team.places)
    handicapped = by_bowler or settings.handicap is not None
    blanks = [phrase("Game {number}", number=game + 1) for game in range(settings.games)]
    blanks += [phrase("Series")] * (settings.games > 1)
    blanks += [phrase("Points")] * any(settings.bowler_points)
    columns = [
        Column(phrase("Bowler"), words=True),
        Column(phrase("Average")),
        *[Column(phrase("Handicap"))] * handicapped,
        *(Column(title, by_hand=True) for title in blanks),
    ]
    bowlers = [row_of(_name(x), *_figures(x.basis, by_bowler)) for x in team.places]
    averages = any(x.basis.override.average is not None for x in team.places)
    handicaps = any(leaders.handicap_overridden(x.basis) for x in team.places)
    totals = [row_of(phrase("Pins"), marked(team.average, averages))]
    if handicapped:
        totals.append(row_of(phrase("Handicap"), None, marked(team.handicap, handicaps)))
        totals.append(row_of(phrase("With handicap")))
    totals.append(row_of(phrase("Points")))
    groups = [
        Group([row + [Entry(None)] * (len(columns) - len(row)) for row in rows])
        for rows in ([*bowlers, []], totals)  # The blank row is for a substitute.
    ]
    details = [phrase("Lane {lane}", lane=team.lane)] if team.lane else []
    return Table(team.team, columns, groups, details, list(_notes(team, by_bowler)))


def _name(cell: Cell) -> str:
    if cell.status is Status.ABSENT:
        return phrase("{bowler} absent", bowler=cell.bowler)
    return cell.bowler or phrase("Vacant", "an empty place in a line-up")


def _figures(basis: Basis, with_handicap: bool) -> list[Entry]:
    average = marked(basis.average, basis.override.average is not None)
    known = basis.average is not None or basis.override.handicap is not None
    handicap = marked(basis.handicap if known else None, leaders.handicap_overridden(basis))
    return [average, *[handicap] * with_handicap]


def _notes(team: LineUp, with_handicap: bool) -> Iterator[Phrase]:
    if team.to_earn is not None:
        yield phrase("A game is earned with {pins} pins, without handicap.", pins=team.to_earn)
    if team.reserves:
        reserves = [_reserve(*each, with_handicap) for each in team.reserves.items()]
        yield phrase("Also on the roster: {bowlers}.", bowlers=listed(reserves))
    for cell in team.places:
        if cell.basis.override.absent is not None:
            pins = f"{cell.basis.absent_score}{OVERRIDE}"
            who = cell.bowler or _name(cell)
            yield phrase("The absent score of {bowler} is {pins}.", bowler=who, pins=pins)
    bases = (*(cell.basis for cell in team.places), *team.reserves.values())
    if any(not basis.override.blank for basis in bases):
        yield override_key()


def _reserve(bowler: str, basis: Basis, with_handicap: bool) -> str:
    figures = [f"{x.value}{x.mark}" for x in _figures(basis, with_handicap) if x.value is not None]
    if not figures:
        return bowler
    return phrase("{bowler} ({figures})", bowler=bowler, figures=joined(" / ", figures))
