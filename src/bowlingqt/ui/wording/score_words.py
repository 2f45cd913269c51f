"""What the typing of a league's week says, on the screen and to a screen reader."""

from bowlingqt.domain.league.league_settings import Settings, points_text
from bowlingqt.domain.league.match import Match
from bowlingqt.domain.league.points import pins_to_earn
from bowlingqt.domain.league.results import Cell, MatchResult, SideResult
from bowlingqt.domain.league.typing_order import Order
from bowlingqt.domain.sheet.record import Status
from bowlingqt.formats.write.league.league_words import match_words, side_notes
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.league_lists import lanes_title
from bowlingqt.ui.wording.translation import tr, translated

_MOST_CHOICES = 5


def orders() -> dict[Order, str]:
    return {
        Order.SERIES: tr("Across each bowler's series"),
        Order.TEAM: tr("Down each game, team by team"),
        Order.GAME: tr("Down each game, both teams"),
    }


def title(match: Match) -> str:
    day = words.day(match.date) if match.date else ""
    return words.dotted(lanes_title(match.lane), translated(match_words(match.teams)), day)


def state(result: MatchResult, past: bool) -> str:
    if result.decided:
        won = "-".join(points_text(side.points.won) for side in result.sides)
        return tr("done, {points}", points=won)
    if result.match.begun:
        return tr("begun")
    if result.match.date:
        return tr("on {date}", date=words.day_and_month(result.match.date))
    return tr("missing", "a match without scores") if _overdue(result, past) else ""


def _overdue(result: MatchResult, past: bool) -> bool:
    """A bye may never be bowled."""
    return past and len(result.sides) > 1 and not (result.decided or result.match.date)


def listed(result: MatchResult, past: bool) -> str:
    """In the list of the week's matches. `past` is whether later weeks have been bowled."""
    heading = words.dotted(lanes_title(result.match.lane), state(result, past))
    return "\n    ".join((heading, *result.match.teams, tr("Bye"))[:3])


def who(cell: Cell | None) -> str:
    return tr("Nobody yet") if cell is None else cell.bowler or tr("Vacant")


def status(cell: Cell | None) -> str:
    names = {Status.ABSENT: tr("absent"), Status.SUBSTITUTE: tr("substitute")}
    return names.get(cell.status, "") if cell else ""


def tag(cell: Cell | None) -> str:
    """The status beside a name, where room is short."""
    helps = cell and cell.status is Status.SUBSTITUTE
    return tr("sub", "short for substitute") if helps else status(cell)


def spoken(team: str, game: int, cell: Cell | None) -> str:
    pins = tr("no score") if cell is None or cell.pins is None else str(cell.pins)
    parts = who(cell), status(cell), tr("Game {number}", number=game + 1), pins, team
    return words.listing(filter(None, parts))


def far(cell: Cell | None) -> str:
    if not (cell and cell.far_from_average):
        return ""
    return tr(
        "{pins} is far from the average of {bowler}, {average}.",
        pins=cell.pins,
        bowler=cell.bowler,
        average=cell.basis.average,
    )


def game_total(side: SideResult, game: int) -> str:
    return tr(
        "{team}, game {number}: {pins}, and {total} with handicap.",
        team=side.team,
        number=game + 1,
        pins=side.games[game].pins,
        total=side.games[game].handicap_pins,
    )


def points(result: MatchResult) -> str:
    each = (words.labelled(side.team, points_text(side.points.won)) for side in result.sides)
    return tr("Points: {points}.", points=words.listing(each))


def notes(result: MatchResult, settings: Settings, past: bool) -> str:
    """What is worth a second look."""
    found = [far(cell) for side in result.sides for game in side.games for cell in game.cells]
    for side in result.sides:
        # Before anything is typed, the vacancies are only a guess.
        found += map(translated, side_notes(side)) if result.match.begun or _marked(side) else ()
        if unearned := side.points.unearned:
            found.append(
                tr("Unearned by {team}: {points}.", team=side.team, points=points_text(unearned))
            )
    if len(result.sides) == 1 and (pins := pins_to_earn(settings, result.sides[0].games[0].cells)):
        found.append(tr("A game is earned with {pins} pins, without handicap.", pins=pins))
    if _overdue(result, past):
        found.append(
            tr("If this match was postponed, give its day (Ctrl+D), so that no later week changes.")
        )
    return words.sentences(*found)


def _marked(side: SideResult) -> bool:
    cells = (cell for game in side.games for cell in game.cells if cell)
    return any(x.status is Status.ABSENT or not x.basis.override.blank for x in cells)


def keys(cell: Cell | None) -> str:
    if cell is None:
        return tr("Type the name of this place's bowler and Enter, or V for a vacancy.")
    return tr(
        "Type a score, A for absent, V for vacant, or a substitute's name. "
        "A score under 100 ends with Enter."
    )


def name_choices(choices: list[str], new: str) -> str:
    """The first is the one that Enter takes. `new` is the one that the league does not know."""
    if not choices:
        return tr("Type a few letters of the bowler's name.")
    first, *others = (
        tr("{name} (new)", name=name) if name == new else name for name in choices[:_MOST_CHOICES]
    )
    return words.dotted(
        tr("Enter: {name}", name=first),
        tr("Down: {names}", names=words.listing(others)) if others else "",
        tr("Shift+Enter: for this game only"),
    )
