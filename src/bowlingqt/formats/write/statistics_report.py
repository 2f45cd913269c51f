"""Statistics as text for a terminal, and as JSON."""

import json
from collections.abc import Sequence

from bowlingqt.domain.game.pins import is_split, leave_name
from bowlingqt.domain.statistics.figures import Rate, Statistics, pins_of

NO_GAMES = "No counted games match."
_LEAVES_SHOWN = 10
GAMES_SHOWN = 12
"""How far into a series the average by game is shown."""
SERIES_SHOWN = 3
"""How many lengths of series get their high shown, of those bowled most often."""


def percent(rate: Rate) -> str:
    """Rounded, but never to none or all.

    >>> percent(Rate(1, 8)), percent(Rate(299, 300)), percent(Rate(0, 0))
    ('13%', '99%', '')
    """
    made, tried = rate
    if not tried:
        return ""
    rounded = (200 * made + tried) // (2 * tried)
    return f"{min(max(rounded, 1), 99) if 0 < made < tried else rounded}%"


def statistics_text(figures: Statistics) -> str:
    """Only what the games can tell: totals alone say nothing of strikes."""
    if not (figures.games or figures.has_racks):
        return NO_GAMES
    scores = [
        ("Games", figures.games, ""),
        ("Pinfall", figures.pinfall, ""),
        ("Average", figures.average, ""),
        ("High game", figures.high_game, ""),
        ("Low game", figures.low_game, ""),
    ]
    scores += [
        ("High series", pinfall, f"{games} games")
        for games, pinfall in figures.high_series[:SERIES_SHOWN]
    ]
    parts: list[Sequence[Sequence[object]]] = [scores if figures.games else scores[:1]]
    if figures.has_racks:
        rates = {
            "Strikes": figures.strikes,
            "Spares": figures.spares,
            "Single pins": figures.single_pins,
            "Splits": figures.splits,
            "Clean games": figures.clean_games,
        }
        racks: list[Sequence[object]] = [
            (name, percent(rate) or "-", _of(rate)) for name, rate in rates.items()
        ]
        if figures.first_ball_average is not None:
            racks.append(("First-ball average", f"{figures.first_ball_average:.2f}", ""))
        if figures.strike_run is not None:
            racks.append(("Most strikes in a row", figures.strike_run, ""))
        parts.append(racks)
    if len(figures.by_game) > 1:
        parts.append(
            [
                (f"Average in game {number}", average, f"{games} game{'s' * (games != 1)}")
                for number, games, average in figures.by_game[:GAMES_SHOWN]
            ]
        )
    blocks = ["\n".join(map(_row, part)) for part in parts]
    if figures.by_frame:
        numbers = "".join(f"{number:6}" for number, _ in enumerate(figures.by_frame, 1))
        pins = "".join(f"{pins:6.1f}" for pins in figures.by_frame)
        blocks.append(f"Frame  {numbers}\nAverage{pins}")
    if figures.leaves:
        rows = [("Leave", "Pins lost", "Made")] + [
            (leave_name(leave), f"{cost:.0f}", _of(rate))
            for leave, rate, cost in figures.leaves[:_LEAVES_SHOWN]
        ]
        if (more := len(figures.leaves) - _LEAVES_SHOWN) > 0:
            rows.append((f"and {more} more, which --format json lists", "", ""))
        blocks.append("\n".join(map(_row, rows)))
    return "\n\n".join(blocks)


def statistics_json(figures: Statistics) -> str:
    return json.dumps(statistics_keys(figures))


def statistics_keys(figures: Statistics) -> dict[str, object]:
    leaves = [
        {
            "pins": pins_of(leave),
            "split": is_split(leave),
            "made": made,
            "tried": tried,
            "pins_lost": cost,
        }
        for leave, (made, tried), cost in figures.leaves
    ]
    return {
        "games": figures.games,
        "pinfall": figures.pinfall,
        "average": figures.average,
        "high_game": figures.high_game,
        "low_game": figures.low_game,
        "strikes": figures.strikes._asdict(),
        "spares": figures.spares._asdict(),
        "single_pins": figures.single_pins._asdict(),
        "splits": figures.splits._asdict(),
        "clean_games": figures.clean_games._asdict(),
        "first_ball_average": figures.first_ball_average,
        "longest_strike_run": figures.strike_run,
        "high_series": [each._asdict() for each in figures.high_series],
        "average_by_game": [each._asdict() for each in figures.by_game],
        "average_by_frame": figures.by_frame,
        "leaves": leaves,
        "frames": figures.filled.tried,
        "filled_frames": figures.filled._asdict(),
        "splits_left": figures.splits_left._asdict(),
        "recent_average": figures.recent_average,
        "games_of_200": figures.good_games._asdict(),
        "series_of_600": figures.good_series._asdict(),
    }


def _of(rate: Rate) -> str:
    return f"{rate.made} of {rate.tried}"


def _row(cells: Sequence[object]) -> str:
    name, figure, note = cells
    return f"{name:21}{figure:>10}  {note}".rstrip()
