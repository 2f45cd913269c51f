"""The bowlers' figures: team by team on the standings sheet, and as final averages."""

from collections.abc import Iterator, Sequence

from bowlingqt.domain.league import coming_week, leaders
from bowlingqt.domain.league.bowler_standings import BowlerStanding, bowler_standings
from bowlingqt.domain.league.league_settings import Settings
from bowlingqt.domain.league.next_season import GAMES_FOR_ENTERING
from bowlingqt.domain.league.results import Basis, BowlerNight, Cell
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.league.standings import natural_order
from bowlingqt.formats.write.league.posted_tables import (
    SEE_NOTE,
    Column,
    Entry,
    Group,
    Posting,
    Table,
    marked,
    row_of,
    week_words,
)
from bowlingqt.phrases import joined, phrase, plural


def roster_table(season: Season, week: int, bowlers: Sequence[BowlerStanding]) -> Table:
    league, settings = season.league, season.league.settings
    overridden = coming_week.overridden_bases(season, week + 1)
    lanes = coming_week.starting_lanes(league, week + 1)
    teams: dict[str, list[list[Entry]]] = {}
    for row in bowlers:
        own = teams.setdefault(row.team or "", [])
        own += _rows(settings, row, overridden.get(row.bowler))
    groups = []
    for team, rows in teams.items():
        details = [phrase("Next week on lane {lane}", lane=lanes[team])] if team in lanes else []
        groups.append(Group(rows, team or phrase("Substitutes"), details, whole=bool(team)))
    cells = (cell for row in bowlers for night in row.last for cell in night.cells if cell)
    absent = any(not cell.status.bowls for cell in cells)
    key = [phrase("A score such as a150 is an absent score, and is in no average.")] * absent
    return Table(phrase("Rosters"), _columns(settings), groups, notes=key).trimmed()


def final_averages(season: Season) -> Posting:
    """Everyone who has bowled, by name."""
    league = season.league
    bowlers = [row for row in bowler_standings(season, len(league.weeks)) if row.games > 0]
    columns = [
        Column(phrase("Bowler"), words=True),
        Column(phrase("Team"), words=True),
        Column(phrase("Average")),
        Column(phrase("Games")),
        Column(phrase("Pins")),
        Column(phrase("Entering average")),
        Column(phrase("High game")),
        Column(phrase("High series")),
    ]
    rows = [
        row_of(
            row.bowler,
            row.team or phrase("Substitute"),
            Entry(row.average, SEE_NOTE * (row.games < GAMES_FOR_ENTERING), strong=True),
            row.games,
            row.pins,
            row.member.entering,
            row.highs.game,
            row.highs.series if league.settings.games > 1 else None,
        )
        for row in sorted(bowlers, key=lambda row: natural_order(row.bowler))
    ]
    table = Table(phrase("Final averages"), columns, [Group(rows, whole=False)]).trimmed()
    if not rows:
        table = table._replace(notes=[phrase("Nobody has bowled yet.")])
    elif table.has_mark(SEE_NOTE):
        key = plural(
            "† Under {n} game, so no entering average for next season.",
            "† Under {n:,} games, so no entering average for next season.",
            GAMES_FOR_ENTERING,
        )
        table = table._replace(notes=[key])
    week = league.last_week
    return Posting(
        league.name, (league.centre, league.date_of(week), week_words(league, week)), [table]
    )


def _columns(settings: Settings) -> list[Column]:
    last = phrase("Last week")
    return [
        Column(phrase("Bowler"), words=True),
        Column(phrase("Average")),
        Column(phrase("Handicap")),
        Column(phrase("Points")),
        *(Column(str(game + 1), over=last) for game in range(settings.games)),
        Column(phrase("Series"), over=last),
        Column(phrase("Points"), over=last),
        Column(phrase("Pins")),
        Column(phrase("Games")),
        Column(phrase("High game")),
        Column(phrase("High series")),
        Column(phrase("Entering average")),
        Column(phrase("To raise average", "the series that would raise it by a pin")),
    ]


def _rows(settings: Settings, row: BowlerStanding, coming: Basis | None) -> Iterator[list[Entry]]:
    """One, and another for each further match of the week that they bowled in."""
    handicap = Entry(row.handicap if leaders.handicaps_bowlers(settings) else None)
    if coming and leaders.handicap_overridden(coming):
        shown = leaders.handicaps_bowlers(settings) or coming.handicap
        handicap = marked(coming.handicap if shown else None, True)
    before = row_of(
        marked(row.bowler, any(not night.basis.override.blank for night in row.last)),
        Entry(row.average, strong=True),
        handicap,
        row.points if any(settings.bowler_points) else None,
    )
    after = row_of(
        row.pins or None,
        row.games or None,
        row.highs.game,
        row.highs.series if settings.games > 1 else None,
        row.member.entering,
        coming_week.series_to_raise(row, settings.games),
    )
    first, *others = [_night(settings, x) for x in row.last] or [_blanks(settings.games + 2)]
    yield before + first + after
    for other in others:
        yield _blanks(len(before)) + other + _blanks(len(after))


def _night(settings: Settings, night: BowlerNight) -> list[Entry]:
    return row_of(
        *map(_game, night.cells),
        sum(night.scores) if night.scores and settings.games > 1 else None,
        night.points if any(settings.bowler_points) else None,
    )


def _game(cell: Cell | None) -> Entry:
    if cell is None or cell.pins is None:
        return Entry(None)
    if cell.status.bowls:
        return Entry(cell.pins if cell.own else None)
    absent = joined("", (phrase("a", "the letter before an absent score"), cell.pins))
    return marked(absent, leaders.absent_overridden(cell.basis))


def _blanks(count: int) -> list[Entry]:
    return [Entry(None)] * count
