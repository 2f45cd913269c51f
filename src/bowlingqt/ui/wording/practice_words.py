"""What to practise, in words."""

from collections.abc import Sequence

from bowlingqt.domain.game.pins import Leave, leave_name
from bowlingqt.domain.statistics.figures import LeaveRate
from bowlingqt.domain.statistics.practice import Direction, Kind, Trend, Tries, advice
from bowlingqt.formats.write.statistics_report import percent
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr


def kind_title(kind: Kind) -> str:
    return {
        Kind.SINGLE: tr("Single pins"),
        Kind.MAKEABLE: tr("Makeable", "leaves of several pins that are no splits"),
        Kind.SPLIT: tr("Splits"),
    }[kind]


def leave_title(leave: Leave) -> str:
    name = leave_name(leave)
    return tr("{number} pin", number=name) if len(leave) == 1 else name


def trend(found: Trend) -> str:
    made, tried = found.recent
    return {
        Direction.BETTER: tr("▲ better: {made} of last {tried}", made=made, tried=tried),
        Direction.STEADY: tr("steady: {made} of last {tried}", made=made, tried=tried),
        Direction.WORSE: tr("▼ worse: {made} of last {tried}", made=made, tried=tried),
    }[found.direction]


def summary(tries: Tries) -> str:
    made, tried = tries.rate
    total = tr(
        "Made {made:,} of {tried:,}, {share}", made=made, tried=tried, share=percent(tries.rate)
    )
    return words.dotted(total, trend(tries.trend) if tries.trend else "")


def what_to_practise(leaves: Sequence[LeaveRate]) -> str:
    if (worst := advice(leaves)) is None:
        return ""
    made, tried = worst.rate
    return tr(
        "Start with the {leave}: missed {missed:,} of {tried:,}",
        leave=leave_title(worst.leave),
        missed=tried - made,
        tried=tried,
    )


def about_splits() -> str:
    return tr("Leave fewer with the first ball, and take the count")
