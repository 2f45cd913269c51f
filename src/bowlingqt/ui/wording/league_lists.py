"""The titles and texts of the League tab's lists."""

from bowlingqt.domain.league.bowler_standings import BowlerStanding
from bowlingqt.domain.league.league import Adjustment
from bowlingqt.domain.league.league_settings import points_text
from bowlingqt.domain.league.match import Match
from bowlingqt.domain.league.standings import TeamStanding
from bowlingqt.domain.sheet.lanes import pair_from
from bowlingqt.formats.write.league.league_words import percent_text
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural


def team_titles() -> list[str]:
    return [
        *(tr("Place", "in the standings"), tr("Team"), tr("Won"), tr("Lost"), tr("Unearned")),
        *(tr("Percent"), tr("Average"), tr("Pins", "a column of counts"), tr("With handicap")),
        *(tr("High game"), tr("High series"), tr("Last match")),
    ]


def team_cells(row: TeamStanding, taken_over: bool) -> list[object]:
    """Opening totals have no points lost, without which there is no percent."""
    last = ""
    if row.last:
        points = points_text(row.last.side.points.won)
        opponent = row.last.result.opponent_of(row.team) or tr("Bye")
        last = tr("{points} against {opponent}", points=points, opponent=opponent)
    return [
        *(row.place, row.team, *map(points_text, (row.won, row.lost, row.unearned))),
        None if row.percent is None or taken_over else percent_text(row.percent),
        *(row.average, row.pins, row.handicap_pins, row.highs.game, row.highs.series),
        words.dotted(last, tr("Roll-off due") if row.roll_off else ""),
    ]


def part_name(part: int, weeks: range) -> str:
    if not part:
        return tr("The whole season")
    return tr(
        "Part {part}: weeks {first} to {last}", part=part, first=weeks.start, last=weeks.stop - 1
    )


def adjustment_titles() -> list[str]:
    return [
        *(tr("Week"), tr("Team or bowler"), tr("Points"), tr("Pins", "a column of counts")),
        *(tr("With handicap"), tr("Games"), tr("Reason")),
    ]


def adjustment_cells(each: Adjustment) -> list[object]:
    amounts = (each.points, each.pins, each.handicap_pins, each.games)
    signed = ("+" * (x > 0) + points_text(x) if x else None for x in amounts)
    return [each.week, each.team or each.bowler, *signed, each.reason]


def bowler_titles() -> list[str]:
    return [
        *(tr("Team and bowlers"), tr("Entering"), tr("Games"), tr("Pins", "a column of counts")),
        *(tr("Average"), tr("Next average"), tr("Handicap"), tr("Cap"), tr("High game")),
        *(tr("High series"), tr("Points"), tr("Group")),
    ]


def bowler_cells(row: BowlerStanding) -> list[object]:
    member = row.member
    return [
        *(f"    {row.bowler}", member.entering, row.games or None, row.pins or None, row.average),
        *(row.next_average, row.handicap, member.cap, row.highs.game, row.highs.series),
        *(points_text(row.points) if row.points else None, member.group),
    ]


def lanes_title(lane: int | None) -> str:
    if lane is None:
        return tr("No lanes")
    odd, even = pair_from(lane)
    return tr("Lanes {odd}-{even}", odd=odd, even=even)


def match_cell(match: Match, missing: bool) -> str:
    team, opponent = (*match.teams, tr("Bye"))[:2]
    text = tr("{team} v {opponent}", team=team, opponent=opponent)
    return tr("{match} (missing)", match=text) if missing else text


def week_state(matches: int, missing: int, done: bool, position_round: bool) -> str:
    state = tr("Done") if done else "" if matches else tr("No matches")
    if missing:
        state = tr_plural("{n} match missing", "{n} matches missing", missing)
    return words.dotted(tr("Position round") if position_round else "", state)


def weeks_off(count: int) -> str:
    return tr_plural("{n} week off", "{n} weeks off", count)
