"""A scored team, laid out as on the recap sheet."""

from collections.abc import Iterator

from bowlingqt.domain.league.league_settings import Settings, points_text
from bowlingqt.domain.league.results import BowlerNight, Cell, Share, SideResult
from bowlingqt.domain.league.typing_order import Spot
from bowlingqt.domain.sheet.record import Status
from bowlingqt.ui.models.side_model import Figure, Figures, Look
from bowlingqt.ui.wording import score_words
from bowlingqt.ui.wording.translation import tr

FIRST_GAME = 3
"""Its column, after the name, the average and the handicap."""


def figures_of(side: SideResult, at: int, settings: Settings) -> Figures:
    """`at` tells which side of its match it is."""
    games = range(settings.games)
    titles = [side.team, tr("Avg", "average"), tr("Hcp", "handicap")]
    titles += [*(str(game + 1) for game in games), tr("Series")]
    rows, places, bowlers = [], [], side.bowlers
    for place in range(settings.bowlers):
        own = [_bowler_row(side, at, each) for each in bowlers if each.place == place]
        if nobody := [game for game in games if side.games[game].cells[place] is None]:
            scores = (_score(side, Spot(at, x, place)) if x in nobody else Figure() for x in games)
            name = Figure(score_words.who(None), Look.GIVEN)
            own.append([name, Figure(), Figure(), *scores, Figure()])
        rows += own
        places += [place] * len(own)
    rows += _totals(side, settings)
    if side.place_points:
        titles.append(tr("Points"))
    width = len(titles)
    return Figures(titles, [[*row, Figure()][:width] for row in rows], places)


def _bowler_row(side: SideResult, at: int, night: BowlerNight) -> list[Figure]:
    cells, basis = [cell for cell in night.cells if cell], night.basis
    telling = next((cell for cell in cells if cell.status.bowls), cells[0])
    look = Look.PLAIN if telling.status.bowls else Look.GIVEN
    scores = [
        _score(side, Spot(at, game, night.place)) if cell else Figure("·", Look.QUIET)
        for game, cell in enumerate(night.cells)
    ]
    begun = any(cell.pins is not None for cell in cells)
    contest = side.place_points[night.place] if side.place_points else None
    decided = contest is not None and any(contest.games)
    return [
        Figure(score_words.who(telling), look, score_words.tag(telling)),
        _basis(basis.average, basis.override.average),
        _basis(basis.handicap if basis.average is not None else None, basis.override.handicap),
        *scores,
        Figure(str(night.series) if begun else "", Look.TOTAL if look is Look.PLAIN else look),
        Figure(points_text(night.points) if decided else "", Look.TOTAL),
    ]


def _basis(value: int | None, override: int | None) -> Figure:
    if override is not None:
        return Figure(f"{override}*", Look.OVERRIDDEN)
    return Figure("" if value is None else str(value), Look.QUIET)


def _score(side: SideResult, spot: Spot) -> Figure:
    cell = side.games[spot.game].cells[spot.place]
    text, look = _written(cell)
    share = side.place_points[spot.place].games[spot.game] if side.place_points else None
    won = points_text(share.won) if share and share.won else ""
    return Figure(text, look, won, spot, cell)


def _written(cell: Cell | None) -> tuple[str, Look]:
    if cell is None or cell.pins is None:
        return "", Look.PLAIN
    if cell.status.bowls:
        return (
            (f"{cell.pins}?", Look.FAR) if cell.far_from_average else (str(cell.pins), Look.PLAIN)
        )
    if cell.status is Status.ABSENT:
        text = tr("a{pins}", pins=cell.pins)
    else:
        text = tr("v{pins}", pins=cell.pins)
    return (
        (text, Look.GIVEN) if cell.basis.override.absent is None else (f"{text}*", Look.OVERRIDDEN)
    )


def _totals(side: SideResult, settings: Settings) -> Iterator[list[Figure]]:
    def row(title: str, games: list[int], look: Look) -> list[Figure]:
        shown = [pins if game.begun else None for pins, game in zip(games, side.games, strict=True)]
        known = [pins for pins in shown if pins is not None]
        texts = ["" if x is None else str(x) for x in (*shown, sum(known) if known else None)]
        return [Figure(title, look), Figure(), Figure(), *(Figure(x, look) for x in texts)]

    last = Look.PLAIN if settings.handicap else Look.TOTAL
    yield row(tr("Pins", "a team's total"), [game.pins for game in side.games], last)
    if settings.handicap:
        yield row(tr("Handicap"), [x.handicap_pins - x.pins for x in side.games], Look.QUIET)
        yield row(tr("With handicap"), [game.handicap_pins for game in side.games], Look.TOTAL)
    shares = [_points(side.game_points(at), game.forfeited) for at, game in enumerate(side.games)]
    so_far = tr("{points} in all", points=points_text(side.points.won))
    title = Figure(tr("Points"), Look.TOTAL, so_far if any(side.team_points.games) else "")
    yield [title, Figure(), Figure(), *shares, _points(side.game_points(None), False)]


def _points(share: Share | None, forfeited: bool) -> Figure:
    if forfeited:
        return Figure(tr("forfeit"), Look.GIVEN)
    return Figure(points_text(share.won) if share else "", Look.TOTAL)
