"""A breakdown in words: its ways, its columns, and what a difference means."""

from collections.abc import Sequence

from bowlingqt.domain.statistics.chance import Measure
from bowlingqt.domain.statistics.credit import LEFT, By
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.statistics_words import month, recent_title
from bowlingqt.ui.wording.translation import tr, tr_plural

_MOST_NAMED = 5


def way_title(by: By) -> str:
    return {
        By.BOWLER: tr("Bowler"),
        By.TEAM: tr("Team"),
        By.SEASON: tr("Season"),
        By.MONTH: tr("Month"),
        By.LABEL: tr("League or event"),
        By.CENTRE: tr("Centre"),
        By.OIL: tr("Oil pattern"),
        By.BALL: tr("Ball", "the bowling ball"),
        By.LANE: tr("Lane"),
        By.SIDE: tr("Left or right lane"),
    }[by]


def group_title(by: By, name: str) -> str:
    if by is By.MONTH:
        return month(*map(int, name.split("-")))
    if by is By.LANE:
        return tr("Lane {number}", number=name)
    if by is By.SIDE:
        return tr("Left (odd lanes)") if name == LEFT else tr("Right (even lanes)")
    return name


def measure_title(measure: Measure) -> str:
    return {
        Measure.AVERAGE: tr("Average"),
        Measure.RECENT: recent_title(),
        Measure.FIRST_BALL: tr("First ball", "its average count"),
        Measure.STRIKES: tr("Strikes"),
        Measure.SPARES: tr("Spares"),
        Measure.SINGLE_PINS: tr("Single pins"),
        Measure.SPLITS_LEFT: tr("Splits left"),
        Measure.SPLITS: tr("Splits converted"),
        Measure.FILLED: tr("Filled frames"),
    }[measure]


def verdict(measure: Measure, name: str, close: Sequence[str]) -> str:
    if not close:
        text = tr("the gap between {name} and each other row is more than chance.", name=name)
        return words.labelled(measure_title(measure), text)
    others, more = words.listing(close[:_MOST_NAMED]), len(close) - _MOST_NAMED
    if more > 0:
        others = tr_plural("{things} and {n} more", "{things} and {n:,} more", more, things=others)
    elif len(close) > 1:
        others = tr("{things} or {last}", things=words.listing(close[:-1]), last=close[-1])
    text = tr(
        "the gap from {name} to {others} is too small for this sample to mean anything.",
        name=name,
        others=others,
    )
    return words.labelled(measure_title(measure), text)


def remarks(by: By, left_out: int, partial: bool) -> str:
    """`partial` is whether some frames come from games that count for no row."""
    notes = {
        By.BOWLER: tr("Shared frames count for the rates, but for nobody's games or average."),
        By.BALL: tr("A game counts for a ball's average only if that ball began every frame."),
        By.LANE: tr("A game on a pair counts for neither lane's average."),
        By.SIDE: tr("A game on a pair counts for neither lane's average."),
    }
    missing = tr_plural("{n} game is in no row.", "{n:,} games are in no row.", left_out)
    return words.sentences(notes.get(by, "") if partial else "", missing if left_out else "")
