"""The standings sheet's lists of high scores, high averages and most improved."""

from collections.abc import Iterator, Mapping, Sequence

from bowlingqt.domain.league import leaders
from bowlingqt.domain.league.bowler_standings import BowlerStanding
from bowlingqt.domain.league.leaders import Feat, Feats
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.formats.write.league.posted_tables import Column, Group, Table, marked, row_of
from bowlingqt.phrases import Phrase, phrase, plural


def leader_tables(season: Season, week: int, bowlers: Sequence[BowlerStanding]) -> Iterator[Table]:
    """Substitutes are on the week's lists, and not on the season's."""
    league, settings = season.league, season.league.settings
    regulars = [row for row in bowlers if row.team]
    for title, results, rows in (
        (phrase("Last week's high scores"), season.results_of(week), bowlers),
        (phrase("The season's high scores"), list(season.results(week)), regulars),
    ):
        teams = _lists(leaders.team_highs(settings, results), {phrase("Teams"): league.teams})
        yield _table(title, teams + _lists(leaders.bowler_highs(settings, results), _groups(rows)))
    least = leaders.games_to_qualify(settings, bowlers, week)
    lists = _lists(leaders.season_feats(bowlers, least), _groups(regulars))
    rule = plural("Averages of {n} game or more", "Averages of {n:,} games or more", least)
    across = 3 if any(settings.bowler_points) else 4
    yield _table(phrase("Leading bowlers"), lists)._replace(details=[rule], across=across)


def _table(title: str, lists: list[Group]) -> Table:
    return Table(title, [Column(words=True), Column()], lists, across=4)


def _groups(rows: Sequence[BowlerStanding]) -> dict[str, list[str]]:
    groups = leaders.by_group(rows)
    rest = phrase("Others", "bowlers in no group") if len(groups) > 1 else phrase("Bowlers")
    if rest in groups:  # A group of that very name takes them in.
        groups[rest] += groups.pop("", [])
    return {group or rest: names for group, names in groups.items()}


def _lists(feats: Feats, groups: Mapping[str, Sequence[str]]) -> list[Group]:
    lists = []
    for group, names in groups.items():
        for feat, bests in feats.items():
            rows = [
                row_of(name, marked(f"+{figure}" if feat is Feat.IMPROVEMENT else figure, flagged))
                for name, figure, flagged in leaders.leading(bests[x] for x in names if x in bests)
            ]
            if rows:
                lists.append(Group(rows, _title(feat, group)))
    return lists


def _title(feat: Feat, group: str) -> Phrase:
    return {
        Feat.GAME: phrase("{group}: high game", group=group),
        Feat.SERIES: phrase("{group}: high series", group=group),
        Feat.HANDICAP_GAME: phrase("{group}: handicap game", group=group),
        Feat.HANDICAP_SERIES: phrase("{group}: handicap series", group=group),
        Feat.AVERAGE: phrase("{group}: high average", group=group),
        Feat.IMPROVEMENT: phrase("{group}: most improved", group=group),
        Feat.POINTS: phrase("{group}: most points", group=group),
    }[feat]
