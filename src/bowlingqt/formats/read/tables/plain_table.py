"""Any table as one with a row a game, and with its columns as the user has corrected them."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice

from bowlingqt.formats.read.tables.by_content import names_a_figure
from bowlingqt.formats.read.tables.cells import is_date
from bowlingqt.formats.read.tables.columns import Columns
from bowlingqt.formats.read.tables.crowded_rows import BowlersFrames, ListedTotals
from bowlingqt.formats.read.tables.ditto import heading_in
from bowlingqt.formats.read.tables.header import HEADER_ROWS, Header, find_header, header_of
from bowlingqt.formats.read.tables.long_rows import LongRows
from bowlingqt.formats.read.tables.meaning import UNUSED, Meaning, Role
from bowlingqt.formats.read.tables.meaning_labels import label_of
from bowlingqt.formats.read.tables.sampled import BALLS, GAMES, SAMPLE_ROWS, Sampled
from bowlingqt.formats.read.tables.spilt_cells import joined_cells
from bowlingqt.formats.read.tables.stacked_rows import StackedRows
from bowlingqt.formats.read.tables.table import Column, Row, Survey, Table
from bowlingqt.phrases import Phrase, joined, phrase


class PlainTable:
    """The file's own columns keep their places. Those made from several rows follow them."""

    def __init__(self, table: Table, top: list[Row], survey: Survey, further: bool) -> None:
        """`top` is its first rows, which it still has. A `further` table lies below another."""
        self.table = table
        header = header_of(top[0][1]) if table.keyed or further else _named_header(top, survey)
        self.above = top[: header.end]
        own = 1 + (header.titles != self.above[-1][1]) if header.titles else 0
        self.title_rows = self.above[: max(0, header.end - own)]
        self.line_number = top[max(0, header.end - 1)][0]
        self.rows: Iterable[Row] = islice(table.rows, header.end, None)
        self.rows = joined_cells(header.titles, [x for _, x in top[header.end :]], self.rows)
        given = made = Sampled(header, self._sample())
        self.corrections = _corrections(given.titles, None if further else table.name, survey)
        self._correct(given)
        taken: dict[int, Meaning] = {}
        for kind in (ListedTotals, BowlersFrames, LongRows, StackedRows):
            if shape := kind.of(made):
                self.rows = shape.rows(self.rows, partial(survey.pass_over, table.name))
                added = [label_of(each) * any(given.titles) for each in shape.added]
                made = Sampled(Header(made.titles + added, shape.meanings, 0), self._sample())
                taken |= shape.taken
        self.folded = bool(taken)
        self.day = ""
        """Of the first rows, if it stands above them."""
        header = Header(made.titles, made.meanings, header.end)
        if not (taken or given.at(Role.DATE) or table.keyed) and self._find_headings(given):
            header = Header([*made.titles, ""], [*made.meanings, Meaning(Role.DATE)], header.end)
            made = Sampled(header, self._sample())
        self.columns = Columns(header, made.sample, self.above[-2][1] if self.above[1:] else ())
        self._correct(self.columns, but=taken)
        self.columns.guessed |= {at for at, x in enumerate(given.titles) if x in table.guessed}
        meanings = dict(enumerate(self.columns.meanings)) | taken
        shown = [
            Column(title, meanings[at], next((row[at] for row in given.sample if row[at]), ""))
            for at, title in enumerate(given.titles)
        ]
        if not further:
            survey.columns[table.name] = shown

    def ends_at(self, cells: list[str], above: list[str]) -> bool:
        """Whether a row that gives no game heads further games, and not such as "High games"."""
        if above.count("") == len(above) - 1 and names_a_figure(max(above)):
            return False
        titles, own = list(filter(None, cells)), set(filter(None, self.columns.titles))
        if self.folded or self.day or self.table.keyed or any(x[0].isdigit() for x in titles):
            return False
        return len(titles) > 1 and (len(own & {*titles}) > 1 or header_of(cells).weight >= 4)

    def guesses(self) -> Iterator[Phrase]:
        """On the columns known by their cells alone, unless a total or a series confirms them."""
        columns, confirmed = self.columns, list[Role]()
        if columns.at(*BALLS) and columns.at(Role.TOTAL, Role.RUNNING):
            confirmed += [*BALLS, Role.TOTAL]
        if columns.at(Role.SERIES):
            confirmed += [Role.GAME, Role.OWN_TOTAL, Role.SERIES]
        for at in sorted(columns.guessed - self.corrections.keys()):
            if (meaning := columns.meanings[at]).role not in (Role.UNUSED, *confirmed):
                guess = phrase(
                    'The column "{column}" is read as "{meaning}".',
                    column=columns.titles[at] or at + 1,
                    meaning=label_of(meaning),
                )
                yield joined(": ", filter(None, (self.table.name, guess)))

    def _sample(self) -> list[list[str]]:
        rows = iter(self.rows)
        first = list(islice(rows, SAMPLE_ROWS))
        self.rows = chain(first, rows)
        return [cells for _, cells in first]

    def _find_headings(self, columns: Sampled) -> bool:
        """Whether dates stand above the games: alone, in each header, or on the worksheet's tab."""
        titles = columns.titles
        first = heading_in(self.title_rows[-1][1]) if self.title_rows else ""
        dates = [at for at, title in enumerate(titles) if is_date(title)]
        if dates == [0] and columns.at(*GAMES):
            self.day = titles[0]
            self.rows = ((n, x[:1] if x[1:] == titles[1 : len(x)] else x) for n, x in self.rows)
        elif any(map(heading_in, columns.sample)) or (first and not any(titles)):
            self.day = first
        elif is_date(self.table.name) and not any(map(is_date, chain(titles, *columns.sample))):
            self.day = self.table.name
        else:
            return False
        self.rows = ((n, x[: len(titles)]) for n, x in self.rows)
        return True

    def _correct(self, columns: Sampled, but: Iterable[int] = ()) -> None:
        meanings = columns.meanings
        for at, meaning in self.corrections.items():
            if at not in but:
                if meaning.role is not Role.OWN_TOTAL:
                    meanings[:] = [UNUSED if old == meaning else old for old in meanings]
                meanings[at] = meaning


def _named_header(top: list[Row], survey: Survey) -> Header:
    """A row that has a header which the user names, or has corrected before, is the header."""
    header, names = find_header(top), {_plain(name) for name in survey.named if not name.isdigit()}

    def is_named(titles: list[str]) -> bool:
        return _layout(titles) in survey.layouts or not names.isdisjoint(map(_plain, titles))

    if (names or survey.layouts) and not is_named(header.titles):
        for end, (_, cells) in enumerate(top[: HEADER_ROWS if header.weight <= 4 else 0], 1):
            if is_named(cells):
                return header_of(cells, end)
    return header


def _corrections(titles: list[str], worksheet: str | None, survey: Survey) -> dict[int, Meaning]:
    """The newest last, for it to win. Also tells the survey what is worth remembering."""
    layout, plain = _layout(titles), list(map(_plain, titles))
    recalled = survey.layouts.get(layout, {})
    new = {at: meaning for (name, at), meaning in survey.corrections.items() if name == worksheet}
    for name, meaning in survey.named.items():
        places = [at for at, title in enumerate(plain) if title == _plain(name)]
        for at in places or [at for at in range(len(titles)) if name == str(at + 1)]:
            new[at] = meaning
            survey.found_names.add(name)
    older = {at: meaning for at, meaning in recalled.items() if at not in new}
    survey.recalled |= bool(older)
    both = {at: meaning for at, meaning in (older | new).items() if 0 <= at < len(titles)}
    if new and layout:
        survey.corrected[layout] = both
    return both


def _plain(title: str) -> str:
    return " ".join(title.casefold().split())


def _layout(titles: list[str]) -> str:
    """Equal for tables with the same header."""
    return "\t".join(map(_plain, titles)).rstrip("\t")
