"""Who is on the lists of high scores, high averages and most improved."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from bowlingqt.domain.league.bowler_standings import BowlerStanding
from bowlingqt.domain.league.league_settings import Settings
from bowlingqt.domain.league.results import Basis, MatchResult, TeamGame
from bowlingqt.domain.league.standings import natural_order
from bowlingqt.domain.sheet.record import name_key

PLACES = 3


class Feat(Enum):
    GAME = auto()
    SERIES = auto()
    HANDICAP_GAME = auto()
    HANDICAP_SERIES = auto()
    AVERAGE = auto()
    IMPROVEMENT = auto()
    POINTS = auto()


class Leader(NamedTuple):
    name: str
    figure: float
    overridden: bool = False
    """Whether an override went into the figure."""


Feats = dict[Feat, dict[str, Leader]]
"""Each name's best."""


def leading(candidates: Iterable[Leader]) -> list[Leader]:
    """The first few, and all who are tied with the last of them."""
    ranked = sorted(candidates, key=lambda each: (-each.figure, natural_order(each.name)))
    return [each for each in ranked if each.figure >= ranked[:PLACES][-1].figure]


def by_group(rows: Iterable[BowlerStanding]) -> dict[str, list[str]]:
    """The bowlers of each group, however it is spelt. Those of none come last, under ""."""
    spellings: dict[str, str] = {}
    groups: dict[str, list[str]] = {}
    for row in rows:
        group = spellings.setdefault(name_key(row.member.group), row.member.group)
        groups.setdefault(group, []).append(row.bowler)
    return {x: groups[x] for x in sorted(groups, key=lambda x: (not x, natural_order(x)))}


def team_highs(settings: Settings, results: Iterable[MatchResult]) -> Feats:
    feats = _high_lists(settings, with_handicap=settings.handicap is not None)
    for side in (side for result in results for side in result.sides):
        games = [game for game in side.games if game.complete]
        scratch = [Leader(side.team, x.pins, _absent_score_overridden(x)) for x in games]
        handicapped = [Leader(side.team, x.handicap_pins, rests_on_override(x)) for x in games]
        _add_night(feats, scratch, handicapped, side.complete)
    return feats


def bowler_highs(settings: Settings, results: Iterable[MatchResult]) -> Feats:
    feats = _high_lists(settings, with_handicap=handicaps_bowlers(settings))
    for night in (x for result in results for side in result.sides for x in side.bowlers):
        name, basis, scores = night.bowler, night.basis, night.scores
        marked = handicap_overridden(basis)
        scratch = [Leader(name, pins) for pins in scores]
        handicapped = [Leader(name, pins + basis.handicap, marked) for pins in scores]
        _add_night(feats, scratch, handicapped, len(scores) == settings.games)
    return feats


def games_to_qualify(settings: Settings, rows: Sequence[BowlerStanding], week: int) -> int:
    """Two thirds of the games so far. The book may lack early weeks, so the bowlers' tell those."""
    most = max((row.games for row in rows if row.team), default=0)
    return max(1, (2 * min(most, max(week, 1) * settings.games) + 2) // 3)


def season_feats(rows: Sequence[BowlerStanding], least_games: int) -> Feats:
    """Averages, improvement and match play's points, among the bowlers on a roster."""
    feats: Feats = {Feat.AVERAGE: {}, Feat.IMPROVEMENT: {}, Feat.POINTS: {}}
    for row in rows:
        for feat, figure in _season_figures(row, least_games) if row.team else ():
            if figure is not None and figure > 0:
                feats[feat][row.bowler] = Leader(row.bowler, figure)
    return feats


def handicaps_bowlers(settings: Settings) -> bool:
    return settings.handicap is not None and settings.handicap.base is not None


def handicap_overridden(basis: Basis) -> bool:
    """Whether it was set, or follows from an average that was."""
    return basis.override.handicap is not None or basis.override.average is not None


def absent_overridden(basis: Basis) -> bool:
    return basis.override.absent is not None or basis.override.average is not None


def rests_on_override(game: TeamGame) -> bool:
    """Whether one went into its pins with handicap."""
    return _absent_score_overridden(game) or any(
        handicap_overridden(cell.basis) for cell in game.cells if cell
    )


def _absent_score_overridden(game: TeamGame) -> bool:
    return any(absent_overridden(x.basis) for x in game.cells if x and not x.status.bowls)


def _season_figures(row: BowlerStanding, least_games: int) -> Iterator[tuple[Feat, float | None]]:
    yield Feat.POINTS, row.points
    if row.games >= least_games:
        yield Feat.AVERAGE, row.average
        yield Feat.IMPROVEMENT, row.improvement


def _high_lists(settings: Settings, with_handicap: bool) -> Feats:
    wanted = {
        Feat.GAME: True,
        Feat.SERIES: settings.games > 1,
        Feat.HANDICAP_GAME: with_handicap,
        Feat.HANDICAP_SERIES: with_handicap and settings.games > 1,
    }
    return {feat: {} for feat in wanted if wanted[feat]}


def _add_night(feats: Feats, scratch: list[Leader], handicapped: list[Leader], whole: bool) -> None:
    for game, series, own in (
        (Feat.GAME, Feat.SERIES, scratch),
        (Feat.HANDICAP_GAME, Feat.HANDICAP_SERIES, handicapped),
    ):
        for each in own:
            _keep_best(feats, game, each)
        if whole:
            names, figures, overridden = zip(*own, strict=True)
            _keep_best(feats, series, Leader(names[0], sum(figures), any(overridden)))


def _keep_best(feats: Feats, feat: Feat, new: Leader) -> None:
    if feat in feats and new.figure > feats[feat].setdefault(new.name, new).figure:
        feats[feat][new.name] = new
