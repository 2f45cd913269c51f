"""The scoreboard's column of odds: a card beside each line, and one beside each team's bar."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from bowlingqt.domain.odds.forecast import Forecast, Odds
from bowlingqt.domain.odds.prospects import Aim
from bowlingqt.domain.odds.team_odds import Missing, TeamOdds
from bowlingqt.ui.views.common.drawing import draw_card, draw_text
from bowlingqt.ui.views.common.theme import Theme, sized
from bowlingqt.ui.views.odds.chances import draw_bar
from bowlingqt.ui.wording import forecast_words, match_words
from bowlingqt.ui.wording.translation import tr


class OddsColumn(NamedTuple):
    heading: QRect
    lines: Mapping[int, QRect]
    """By line id."""
    teams: Mapping[int, QRect]
    """By the id of any of the team's lines."""


def draw_odds(
    painter: QPainter, forecast: Forecast, column: OddsColumn, font: QFont, theme: Theme
) -> None:
    """Letters take their size from the places. Pass a `greyed` theme for an outdated forecast."""
    match = forecast.target is Aim.MATCH
    titles = [tr("This game"), match_words.series_heading(forecast.games)]
    small = sized(font, column.heading.height() * 0.56, bold=True)
    headings = titles if match else [forecast_words.chance_heading(forecast)]
    _side_by_side(painter, column.heading, headings, small, theme.muted)
    for line_id, rect in column.lines.items():
        if (odds := forecast.odds.get(line_id)) and (match or odds.chances):
            _draw_line(painter, rect, forecast, odds, font, theme)
    for team in forecast.teams:
        ids = (forecast.sheet.lines[row].id for row in team.team.rows)
        if bar := next((column.teams[each] for each in ids if each in column.teams), None):
            _draw_team(painter, bar, team, () if match else titles, font, theme)


def _draw_line(
    painter: QPainter, rect: QRect, forecast: Forecast, odds: Odds, font: QFont, theme: Theme
) -> None:
    if odds.line.finished and not odds.chances:
        return
    size = min(rect.height() * 0.52, rect.width() / 2.9)
    draw_card(painter, rect, theme.card, QPen(theme.rule, 1), size * 0.25)
    if not odds.chances:
        rect = rect.adjusted(round(size * 0.2), 0, -round(size * 0.2), 0)
        above = QRect(
            rect.x(), rect.center().y() - round(size * 0.8), rect.width(), round(size * 0.6)
        )
        caption = tr("heading for", "a score")
        draw_text(painter, above, caption, sized(font, size * 0.5), theme.muted)
        below = QRect(rect.x(), above.bottom(), rect.width(), round(size))
        score = str(round(odds.prospect.expected) + odds.added)
        draw_text(painter, below, score, sized(font, size * 0.85), theme.muted)
        return
    spare = round(rect.height() - size * 1.6) // 2
    inner = rect.adjusted(round(size * 0.3), spare, -round(size * 0.3), -spare)
    thickness = max(2, round(size * 0.24))
    text = forecast_words.chance(forecast, odds)
    above = inner.adjusted(0, 0, 0, -thickness)
    draw_text(painter, above, text, sized(font, size, bold=True), theme.ink)
    bar = QRect(inner.x(), above.bottom(), inner.width(), thickness)
    draw_bar(painter, bar, odds.chances[-1], theme)


def _draw_team(
    painter: QPainter, rect: QRect, odds: TeamOdds, titles: Sequence[str], font: QFont, theme: Theme
) -> None:
    """The chances in the game and in the series. With no rival there are none."""
    if all(isinstance(x, Missing) or x.win is None for x in (odds.game, odds.series)):
        return
    draw_card(painter, rect, theme.wash, QPen(theme.rule, 1), rect.height() * 0.15)
    above = QRect(rect.x(), rect.y(), rect.width(), rect.height() * 2 // 5 if titles else 0)
    _side_by_side(painter, above, titles, sized(font, rect.height() * 0.32), theme.muted)
    below = rect.adjusted(0, above.height(), 0, 0)
    bold = sized(font, min(below.height() * 0.76, rect.width() / 6.4), bold=True)
    chances = [match_words.chance(each) for each in (odds.game, odds.series)]
    _side_by_side(painter, below, chances, bold, theme.ink)


def _side_by_side(
    painter: QPainter, rect: QRect, texts: Sequence[str], font: QFont, colour: QColor
) -> None:
    for at, text in enumerate(texts):
        width = rect.width() // len(texts)
        gap = max(2, width // 12)
        cell = QRect(rect.x() + at * width + gap, rect.y(), width - 2 * gap, rect.height())
        draw_text(painter, cell, text, font, colour)
