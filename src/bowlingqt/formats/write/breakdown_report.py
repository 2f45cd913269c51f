"""A breakdown as a table for a terminal, and as JSON."""

import json
from collections.abc import Sequence

from bowlingqt.domain.statistics.chance import Measure, estimate, main_measure, too_close
from bowlingqt.domain.statistics.credit import By
from bowlingqt.domain.statistics.figures import RECENT_GAMES, Rate
from bowlingqt.domain.statistics.rack_ledger import Group
from bowlingqt.formats.plain import counted, printable
from bowlingqt.formats.write.statistics_report import NO_GAMES, percent, statistics_keys
from bowlingqt.formats.write.text_columns import aligned

_MOST_NAMED = 5
_NAMES = {By.LABEL: "league or event", By.OIL: "oil pattern"}
_TITLES = (
    *("Games", "Frames", "Average", f"Last {RECENT_GAMES}", "Strikes", "Spares", "Single pins"),
    *("Splits left", "Splits converted", "Filled frames"),
)


def breakdown_json(groups: Sequence[Group]) -> str:
    found = [{"name": group.name, **statistics_keys(group.figures)} for group in groups]
    return json.dumps({"groups": found}, ensure_ascii=False, check_circular=False)


def breakdown_text(by: By, groups: Sequence[Group], left_out: int) -> str:
    """Only the columns that have something to show."""
    what = _NAMES.get(by, by.value)
    notes = [f"Under no {what}: {counted(left_out, 'game')}."] if left_out else []
    if not groups:
        return notes[0] if notes else NO_GAMES
    rows = [(what.capitalize(), *_TITLES), *map(_cells, groups)]
    columns = [column for column in zip(*rows, strict=True) if any(column[1:])]
    shown = [[cell or "-" for cell in row] for row in zip(*columns, strict=True)]
    table = "\n".join(aligned(shown, words={0}))
    return "\n\n".join(filter(None, [table, "\n".join(_verdict(groups) + notes)]))


def _cells(group: Group) -> tuple[str, ...]:
    def rate(value: Rate) -> str:
        return f"{percent(value)} ({value.made}/{value.tried})" if value.tried else ""

    name, figures, _ = group
    counts = (figures.games or None, figures.filled.tried or None)
    numbers = (*counts, figures.average, figures.recent_average)
    return (
        printable(name),
        *("" if number is None else str(number) for number in numbers),
        *map(rate, (figures.strikes, figures.spares, figures.single_pins)),
        *map(rate, (figures.splits_left, figures.splits, figures.filled)),
    )


def _verdict(groups: Sequence[Group]) -> list[str]:
    measure = main_measure(groups)
    estimates = [estimate(group, measure) for group in groups]
    _, best = max((each.value if each else -1, at) for at, each in enumerate(estimates))
    if (close := too_close(estimates, best)) is None:
        return []
    what = "average" if measure is Measure.AVERAGE else "strike rate"
    start = f"Best {what}: {printable(groups[best].name)}"
    if not close:
        return [f"{start}, by more than chance."]
    others = ", ".join(printable(groups[at].name) for at in close[:_MOST_NAMED])
    if len(close) > _MOST_NAMED:
        others += f" and {len(close) - _MOST_NAMED:,} more"
    return [f"{start}. Too close for this sample to mean anything: {others}."]
