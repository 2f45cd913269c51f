"""The standings sheet as one web page, with no script and no file beside it."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Mapping
from html import escape

from bowlingqt.domain.league.scored_season import Season
from bowlingqt.formats.write.league.page_style import STYLE
from bowlingqt.formats.write.league.posted_tables import (
    Column,
    Entry,
    Group,
    Posting,
    Table,
    Wording,
    english_day,
)
from bowlingqt.formats.write.league.standings_sheet import standings_sheet
from bowlingqt.phrases import Phrase

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def standings_page(season: Season, week: int) -> str:
    return _Page(standings_sheet(season, week), Wording()).html("en")


def page_to_share(
    season: Season,
    week: int,
    say: Callable[[object], str] = str,
    day: Callable[[datetime.date], str] = english_day,
    language: str = "en",
) -> str:
    """The standings that hold in `week`, in the words of `say`, whose `language` is like pt-BR."""
    sheet = standings_sheet(season, season.league.standings_week(week))
    return _Page(sheet, Wording(say, day)).html(language) + "\n"


class _Page:
    """All text passes through `_text`."""

    def __init__(self, sheet: Posting, wording: Wording) -> None:
        self._sheet, self._wording = sheet, wording
        titles = (group.title for table in sheet.tables for group in table.groups)
        # A title that is no phrase is a team's name.
        teams = [title for title in titles if title and not isinstance(title, Phrase)]
        self._rosters = {team: f"team-{at}" for at, team in enumerate(teams, 1)}

    def html(self, language: str) -> str:
        return "\n".join(self._lines(language))

    def _lines(self, language: str) -> Iterator[str]:
        title, details, tables = self._sheet
        yield f'<!DOCTYPE html>\n<html lang="{escape(language)}">\n<head>\n<meta charset="utf-8">'
        yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
        yield f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        yield f"<title>{self._text(title)} · {self._text(details[-1])}</title>"
        yield f"<style>{STYLE}</style>\n</head>\n<body>"
        yield f"<header><h1>{self._text(title)}</h1><p>{self._details(details)}</p></header>\n<nav>"
        for at, table in enumerate(tables, 1):
            yield f'<a href="#part-{at}">{self._text(table.title)}</a>'
        yield "</nav>\n<main>"
        for at, table in enumerate(tables, 1):
            yield f'<section id="part-{at}">\n<h2>{self._heading(table.title, table.details)}</h2>'
            yield from self._body(table)
            yield from (f'<p class="note">{self._text(note)}</p>' for note in table.notes)
            yield "</section>"
        yield "</main>\n</body>\n</html>"

    def _body(self, table: Table) -> Iterator[str]:
        """A group with a title is a table of its own, so that the columns' titles stay near."""
        if any(group.title for group in table.groups):
            yield f'<div class="{"lists" if table.across > 1 else "rosters"}">'
            for group in table.groups:
                anchor = _anchor(self._rosters, group.title)
                yield f'<div id="{anchor}">' if anchor else "<div>"
                yield f"<h3>{self._heading(group.title, group.details)}</h3>"
                yield from self._table(table, [group], {})
                yield "</div>"
            yield "</div>"
        elif any(table.rows):
            yield from self._table(table, table.groups, self._rosters)

    def _table(self, table: Table, groups: list[Group], links: Mapping[str, str]) -> Iterator[str]:
        columns = table.columns
        name = next(at for at, column in enumerate(columns) if column.words)
        yield '<div class="wide"><table>'
        if table.has_titles:
            yield "<thead>"
            if any(column.over for column in columns):
                spans = (
                    f'<th class="over" colspan="{count}">{self._text(over)}</th>'
                    if over
                    else f'<td colspan="{count}"></td>'
                    for over, count in table.spans
                )
                yield f"<tr>{''.join(spans)}</tr>"
            titles = (
                f'<th scope="col"{_classes(x, at == name)}>{self._text(x.title)}</th>'
                for at, x in enumerate(columns)
            )
            yield f"<tr>{''.join(titles)}</tr>\n</thead>"
        for group in groups:
            yield '<tbody class="whole">' if group.whole and not group.title else "<tbody>"
            for row in group.rows:
                cells = (self._cell(columns[at], x, at == name, links) for at, x in enumerate(row))
                yield f"<tr>{''.join(cells)}</tr>"
            yield "</tbody>"
        yield "</table></div>"

    def _cell(self, column: Column, entry: Entry, names: bool, links: Mapping[str, str]) -> str:
        text = self._text(entry.value)
        if column.words and (anchor := _anchor(links, entry.value)):
            text = f'<a href="#{anchor}">{text}</a>'
        if entry.strong:
            text = f"<b>{text}</b>"
        if entry.mark:
            text += f'<span class="mark">{entry.mark}</span>'
        if names:
            return f'<th scope="row"{_classes(column, names)}>{text}</th>'
        return f"<td{_classes(column, names)}>{text}</td>"

    def _heading(self, title: str, details: Iterable[object]) -> str:
        more = self._details(details)
        return f"<bdi>{self._text(title)}</bdi>" + (more and f" <small>{more}</small>")

    def _details(self, details: Iterable[object]) -> str:
        return " · ".join(f"<bdi>{text}</bdi>" for text in map(self._text, details) if text)

    def _text(self, value: object) -> str:
        return escape(self._wording.of(value))


def _anchor(anchors: Mapping[str, str], name: object) -> str | None:
    return anchors.get(name) if isinstance(name, str) and not isinstance(name, Phrase) else None


def _classes(column: Column, names: bool) -> str:
    return ' class="words name"' if names else ' class="words"' if column.words else ""
