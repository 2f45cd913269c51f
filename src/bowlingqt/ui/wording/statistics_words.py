"""Statistics in words: the cards, the full table, the leaves and the charts."""

from collections.abc import Sequence
from typing import NamedTuple

from bowlingqt.domain.statistics.figures import LeaveRate, Rate, Statistics
from bowlingqt.formats.write.statistics_report import percent
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural

UNKNOWN = "–"


class Headline(NamedTuple):
    figure: str
    detail: str


def made_of_tried(rate: Rate) -> str:
    return tr("{made:,} of {tried:,}", made=rate.made, tried=rate.tried)


def leave_made(leave: LeaveRate) -> str:
    return tr("made {made:,} of {tried:,}", made=leave.rate.made, tried=leave.rate.tried)


def pins_lost(leave: LeaveRate) -> str:
    if not leave.cost:
        return tr("none lost")
    return tr_plural("{n} pin lost", "{n:,} pins lost", round(leave.cost))


def card_titles() -> list[str]:
    return [tr("Average"), tr("High game"), *_rate_titles()]


def headlines(figures: Statistics) -> list[Headline]:
    """One for each of the card titles."""
    if not figures.games:
        return [Headline(UNKNOWN, tr("no games"))] * len(card_titles())
    pinfall = tr_plural(
        "{n} pin, {games}", "{n:,} pins, {games}", figures.pinfall, games=words.games(figures.games)
    )
    if figures.high_series:
        games, pins = figures.high_series[0]
        series = tr_plural("{n}-game series {pins:,}", "{n}-game series {pins:,}", games, pins=pins)
    else:
        series = tr("low game {score}", score=figures.low_game)
    return [
        Headline(str(figures.average), pinfall),
        Headline(str(figures.high_game), series),
        *(
            Headline(percent(rate) or UNKNOWN, made_of_tried(rate))
            if figures.by_frame
            else Headline(UNKNOWN, tr("totals only"))
            for rate in _rates(figures)
        ),
    ]


def all_figures(figures: Statistics, lengths: Sequence[int]) -> dict[str, str]:
    """Each figure under its title, with the high series of these lengths."""

    def number(value: float | None, form: str = ",") -> str:
        return UNKNOWN if value is None else format(value, form)

    def rate(value: Rate) -> str:
        return f"{percent(value)}  ({made_of_tried(value)})" if value.tried else UNKNOWN

    highs = {each.games: each.pinfall for each in figures.high_series}
    rows = {
        tr("Games"): number(figures.games),
        tr("Pinfall"): number(figures.pinfall),
        tr("Average"): number(figures.average),
        tr("High game"): number(figures.high_game),
        tr("Low game"): number(figures.low_game),
    }
    for games in lengths:
        title = tr_plural("High series of {n} game", "High series of {n} games", games)
        rows[title] = number(highs.get(games))
    rows |= zip(_rate_titles(), map(rate, _rates(figures)), strict=True)
    rows[tr("Clean games")] = rate(figures.clean_games)
    rows[tr("First-ball average")] = number(figures.first_ball_average, ".2f")
    rows[tr("Most strikes in a row")] = number(figures.strike_run)
    for frame, pins in enumerate(figures.by_frame, 1):
        rows[tr("Average in frame {number}", number=frame)] = f"{pins:.1f}"
    for game, games, average in figures.by_game:
        title = tr("Average in game {number}", number=game)
        rows[title] = f"{average}  ({words.games(games)})"
    return rows


def games_title(span: int | None) -> str:
    """`span` is how many games the moving average is over, if one is drawn."""
    if not span:
        return tr("Games")
    return tr_plural("Games and {n}-game average", "Games and {n}-game average", span)


def games_note(one_by_one: bool, undated: int, sampled: bool) -> str:
    notes = [tr("One game after another")] if one_by_one else []
    if undated:
        notes.append(
            tr_plural(
                "Not drawn: {n} game without a date",
                "Not drawn: {n:,} games without a date",
                undated,
            )
        )
    if sampled:
        notes.append(tr("Dots show the high, the low and a sample of the other games"))
    return words.DOT.join(notes)


def spread_tip(scores: str, count: int, games: int) -> str:
    return tr_plural(
        "{scores}: {count:,} of {n} game",
        "{scores}: {count:,} of {n:,} games",
        games,
        scores=scores,
        count=count,
    )


def frame_tip(frame: int, pins: float) -> str:
    return tr("Frame {frame}: {pins:.1f} pins", frame=frame, pins=pins)


def series_tip(number: int, average: int, games: int) -> str:
    return tr_plural(
        "Game {number}: {average} over {n} game",
        "Game {number}: {average} over {n:,} games",
        games,
        number=number,
        average=average,
    )


def _rate_titles() -> list[str]:
    return [tr("Strikes"), tr("Spares"), tr("Single pins"), tr("Splits")]


def _rates(figures: Statistics) -> list[Rate]:
    return [figures.strikes, figures.spares, figures.single_pins, figures.splits]
