"""The standings sheet: the teams, last week and next week, the leaders, and the rosters."""

from collections.abc import Iterator

from bowlingqt.domain.league.bowler_standings import bowler_standings
from bowlingqt.domain.league.leaders import rests_on_override
from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.match import Match
from bowlingqt.domain.league.opening_totals import has_opening_points
from bowlingqt.domain.league.results import Share, SideResult, TeamGame
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.league.standings import TeamStanding, team_standings
from bowlingqt.formats.write.league.leader_lists import leader_tables
from bowlingqt.formats.write.league.league_words import notes, percent_text, side_notes
from bowlingqt.formats.write.league.posted_tables import (
    OVERRIDE,
    SEE_NOTE,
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
from bowlingqt.formats.write.league.roster_tables import roster_table
from bowlingqt.phrases import joined, phrase


def standings_sheet(season: Season, week: int) -> Posting:
    """As of the end of `week`, which is 0 before the season. What would be empty is left out."""
    league, bowlers = season.league, bowler_standings(season, week)
    sides = (side for result in season.results_of(week) for side in result.sides)
    exceptions = [own for side in sides if (own := list(side_notes(side)))]
    # What bears on the places stands under them, and the week's exceptions at the end.
    urgent = [x for x in notes(season, week) if not any(x in own for own in exceptions)]
    first, *others = _standings(season, week)
    tables = [
        first._replace(notes=[*first.notes, *urgent]),
        *others,
        _last_week(season, week),
        _next_week(league, week + 1),
        *leader_tables(season, week, bowlers),
        roster_table(season, week, bowlers),
    ]
    starred = [at for at, table in enumerate(tables) if table.has_mark(OVERRIDE)]
    for at in {*starred[:1], *starred[-1:]}:
        tables[at] = tables[at]._replace(notes=[*tables[at].notes, override_key()])
    tables.append(Table(phrase("Notes"), [], [], notes=[joined(" ", own) for own in exceptions]))
    details = (league.centre, league.date_of(week), week_words(league, week))
    return Posting(league.name, details, [x for x in tables if any(x.rows) or x.notes])


def _standings(season: Season, week: int) -> Iterator[Table]:
    """The part that is being bowled, the year, and then the parts that are over."""
    league = season.league
    current = league.part_of(week)
    for part in (current, 0, *range(1, current)) if current and week else (0,):
        rows, weeks = team_standings(season, week, part), league.weeks_of(part)
        title = phrase("Team standings: the year") if current else phrase("Team standings")
        details = []
        if part:
            title = phrase("Team standings: part {part}", part=part)
            span = phrase("Weeks {first} to {last}", first=weeks.start, last=weeks.stop - 1)
            details = [span] * (len(weeks) > 1)
        columns = [
            Column(phrase("Place", "in the standings")),
            Column(phrase("Team"), words=True),
            Column(phrase("Won", "points")),
            Column(phrase("Lost", "points")),
            Column(phrase("Unearned", "points")),
            Column(phrase("Percent won")),
            Column(phrase("Average")),
            Column(phrase("Pins")),
            Column(phrase("With handicap")),
            Column(phrase("High game")),
            Column(phrase("High series")),
        ]
        begun = any(row.won or row.lost or row.unearned or row.pins for row in rows)
        taken_over = has_opening_points(league, week, part)
        teams = Group([_team(league, row, begun, taken_over) for row in rows], whole=False)
        yield Table(title, columns, [teams], details, list(_keys(rows, taken_over))).trimmed()


def _keys(rows: list[TeamStanding], taken_over: bool) -> Iterator[str]:
    if not rows:
        yield phrase("The league has no teams yet.")
    if any(row.roll_off for row in rows):
        yield phrase("† Tied for first, until the roll-off.")
    if taken_over:
        yield phrase("Points won include opening totals. Points lost, averages and highs do not.")


def _team(league: League, row: TeamStanding, begun: bool, taken_over: bool) -> list[Entry]:
    handicapped = league.settings.handicap or row.handicap_pins != row.pins
    return row_of(
        Entry(row.place if begun else None, SEE_NOTE * row.roll_off),
        Entry(row.team, strong=True),
        Entry(row.won, strong=True),
        row.lost,
        row.unearned,
        None if row.percent is None or taken_over else percent_text(row.percent),
        row.average,
        row.pins,
        row.handicap_pins if handicapped else None,
        row.highs.game,
        row.highs.series if league.settings.games > 1 else None,
    )


def _last_week(season: Season, week: int) -> Table:
    league, games = season.league, season.league.settings.games
    over = phrase("With handicap") if league.settings.handicap else phrase("Pins")
    columns = [
        Column(phrase("Lanes")),
        Column(phrase("Team"), words=True),
        Column(phrase("Points")),
        *(Column(str(game + 1), over=over) for game in range(games)),
        *[Column(phrase("Series"), over=over)] * (games > 1),
    ]
    results = {result.match.id: result for result in season.results_of(week)}
    missing = season.missing(week, week)
    groups = []
    for match in league.matches_of(week) if results or missing else ():
        rows = [row_of(team) for team in match.teams]
        if match.id in results:
            rows = [_side(side) for side in results[match.id].sides]
        if match in missing:
            rows = [[team._replace(mark=SEE_NOTE), *rest] for team, *rest in rows]
        if len(rows) == 1:
            rows.append(row_of(phrase("Bye", "no opponent")))
        lanes = row_of(pair_words(match.lane), None)
        rows = [[lane, *row] for lane, row in zip(lanes, rows, strict=True)]
        groups.append(Group([row + [Entry(None)] * (len(columns) - len(row)) for row in rows]))
    title, details = phrase("Last week's matches"), _week_details(league, week)
    key = [phrase("† Scores are missing.")] * bool(missing)
    return Table(title, columns, groups, details, key, across=2).trimmed()


def _side(side: SideResult) -> list[Entry]:
    """The scores that took points are strong."""
    shares = side.team_points
    games = [_game(*each) for each in zip(side.games, shares.games, strict=True)]
    pins = side.handicap_pins if any(game.begun for game in side.games) else None
    series = marked(pins, any(game.mark for game in games), _took(shares.series))
    points = Entry(side.points.won, strong=True)
    return row_of(side.team, points, *games, *[series] * (len(games) > 1))


def _game(game: TeamGame, share: Share | None) -> Entry:
    if game.forfeited:
        return Entry(phrase("F", "a game that a team forfeited"))
    pins = game.handicap_pins if game.complete else None
    return marked(pins, rests_on_override(game), _took(share))


def _took(share: Share | None) -> bool:
    return share is not None and share.won > 0


def _next_week(league: League, week: int) -> Table:
    columns = [Column(), Column(words=True), Column(words=True)]
    groups = [Group([_pairing(match)]) for match in league.matches_of(week)]
    title, details = phrase("Next week's lanes"), _week_details(league, week)
    return Table(title, columns, groups, details, across=2).trimmed()


def _pairing(match: Match) -> list[Entry]:
    team, opponent, *_ = (*match.teams, phrase("Bye", "no opponent"))
    return row_of(Entry(pair_words(match.lane), strong=True), team, opponent)


def _week_details(league: League, week: int) -> list[object]:
    by_position = 0 < week <= len(league.weeks) and league.weeks[week - 1].position_round
    details = [phrase("Week {week}", week=week), league.date_of(week)]
    return [*details, *[phrase("Position round")] * by_position]
