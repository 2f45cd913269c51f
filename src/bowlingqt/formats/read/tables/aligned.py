"""Tables as text whose columns are apart by spaces. Each value's look tells its column."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice, product
from typing import NamedTuple

from bowlingqt.domain.game.rules import FRAMES, PERFECT_FRAME, TEN_PIN
from bowlingqt.formats.read.ball_file import ENDS
from bowlingqt.formats.read.decoding import blocks_of
from bowlingqt.formats.read.lines import read_balls, read_lines
from bowlingqt.formats.read.tables.cells import NOT_BOWLED, is_date, is_game, is_total, whole
from bowlingqt.formats.read.tables.header import header_of
from bowlingqt.formats.read.tables.meaning import UNUSED, Role, meaning_of
from bowlingqt.formats.read.tables.table import Row, Table
from bowlingqt.formats.read.tokens import is_marks

_SAMPLE_LINES = 100
_MOST_AS_MARKS = 99
_MOST_VALUES = 60
_MONTH = r"[^\W\d_]{3,9}\.?"
_DATE = re.compile(
    r"(?<!\S)(?:(?i:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}[.,]? +)?"
    r"(?:[0-9]{1,4}([-/.])\w{1,3}\1[0-9]{1,4}|[0-9]{4}年[0-9]{1,2}月[0-9]{1,2}日"
    rf"|(?:[0-9]{{1,2}}\.? {_MONTH}|{_MONTH} +[0-9]{{1,2}}(?:st|nd|rd|th)?),? [0-9]{{4}})"
    r"(?:[ T][0-9]{1,2}:[0-9:]{2,5}(?: ?[AaPp][Mm])?)?(?=[:,]?(?:\s|$))"
)
_MARKS = r"(?:[-0-9XxFf/]|[Ss][0-9]|\([0-9]\))++(?!\S)"
_RUN = re.compile(rf"(?<!\S){_MARKS}(?:\s+{_MARKS})*")
_JOINED = re.compile(r"(?<!\S)\|?(?:[-0-9XxFfSs/()]{1,5}[|,;]){9,20}[-0-9XxFfSs/()]{1,7}\|?(?!\S)")
_COMMENT = re.compile(r"^#(?= ?\w)")
_RULED = re.compile(r" *[-=_+]{3}[-=_+ ]*")
_WORDS = re.compile(r"[^\W\d][^\s]*(?: [^\W\d][^\s]*)*|[^\s:,][^\s,]*")


class _Value(NamedTuple):
    text: str
    start: int

    @property
    def look(self) -> str:
        return _look(self.text)


def is_aligned(start: str) -> bool:
    """Whether most lines that have numbers have a date or a total too, and are no games as is."""
    lines = [line[:1000] for line in islice(filter(str.strip, start.split("\n")), _SAMPLE_LINES)]
    if any(line.split()[-1:] in ([end] for end in ENDS) for line in lines):
        return False
    header = _header_in(lines)
    numbered = [line for line in lines if line != header and any(map(str.isdigit, line))]
    undated = [line for line in numbered if not _DATE.search(line)]
    if 4 * sum(not entry.problems for entry in read_lines(undated, TEN_PIN)) > len(numbered):
        # Games as they are, unless each night has its date above it.
        headings = [_values(line, True) for line in numbered if line not in undated]
        return bool(headings) and all(len(values) == 1 for values in headings)
    rows = [_values(line, True) for line in numbered]
    if not all(value.look == "total" for values in rows for value in values):
        rows = [values for values in rows if len(values) > 1]
    high = any((whole(value.text) or 0) > _MOST_AS_MARKS for values in rows for value in values)

    def is_row(values: list[_Value]) -> bool:
        looks = [value.look for value in values]
        if "date" in looks or header:
            return "total" in looks or {"date", "game"} <= {*looks}
        # A short or faulty game has loose marks or counts, and its frames may look like totals.
        loose = any(x.look == "word" and any(map(is_marks, x.text.split()[-1:])) for x in values)
        balls = loose or looks.count("number") > 2 or len(looks) >= FRAMES
        return high and "total" in looks and not balls

    return 2 * sum(map(is_row, rows)) > len(rows)


def table_of(pieces: Iterable[str]) -> Table:
    return Table(_rows(chain.from_iterable(blocks_of(pieces))))


def _rows(lines: Iterator[str]) -> Iterator[Row]:
    top = list(islice(lines, _SAMPLE_LINES))
    header = _header_in(top)
    titles = _titles(header)
    whole_games = (
        sum(meaning_of(x.text)[0].role in (Role.FRAME, Role.BARE, Role.BALL) for x in titles)
        < FRAMES
    )
    scored = [
        _values(line, whole_games) for line in top if line != header and not _RULED.fullmatch(line)
    ]
    scored = [values for values in scored if any(x.look in ("total", "game") for x in values)]
    counts = Counter(map(len, scored))
    # The fullest of the usual lines shows the columns. The header does, if it has as many.
    width = max((n for n in counts if 10 * counts[n] > len(scored)), default=max(counts, default=0))
    looks = Counter(tuple(x.look for x in values) for values in scored if len(values) == width)
    usual = max(looks, key=lambda each: (-each.count("none"), looks[each]), default=())
    model = next((x for x in scored if tuple(value.look for value in x) == usual), [])
    if len(titles) > len(model):
        given = _placed(model, [title._replace(text="") for title in titles])
        model = [x._replace(text=cell) for x, cell in zip(titles, given, strict=False)]
    for number, line in enumerate(chain(top, lines), 1):
        if line == header and header:
            yield number, _placed(titles, [x._replace(text="") for x in model])
        elif _RULED.fullmatch(line) and (" " in line.strip() or len(line.strip()) != 2 * FRAMES):
            yield number, ["---", "---"]
        elif values := _values(line, whole_games):
            yield number, _placed(values, model)


def _header_in(lines: list[str]) -> str:
    """The best understood of the first lines, or else the last of words above the scores."""
    best, weight, words = "", 2, ""
    for line in lines[:FRAMES]:
        looks = {value.look for value in _values(line, False)}
        if looks & {"total", "game"}:
            break
        titles = [title.text for title in _titles(line)]
        if "date" not in looks and (found := header_of(titles).weight) > weight:
            best, weight = line, found
        elif looks == {"word"} and len(titles) > 1 and "  " in line.strip():
            words = line
    return best or words


def _titles(line: str) -> list[_Value]:
    """Words with one space between are one title, unless each is understood alone."""
    titles: list[_Value] = []
    wide = "  " in line.strip()
    for word in islice(re.finditer(r"\S+", _COMMENT.sub(" ", line.expandtabs())), _MOST_VALUES):
        if titles and word.start() == titles[-1].start + len(titles[-1].text) + 1:
            both = f"{titles[-1].text} {word[0]}"
            known = [meaning_of(text)[0] != UNUSED for text in (titles[-1].text, word[0], both)]
            numbered = word[0].isdigit() and known[2]
            if numbered or (wide and not word[0].isdigit() and (known[2] or not all(known[:2]))):
                titles[-1] = titles[-1]._replace(text=both)
                continue
        titles.append(_Value(word[0], word.start()))
    return titles


def _values(line: str, whole_games: bool) -> list[_Value]:
    line, found = line.expandtabs(), []

    def take(start: int, end: int) -> None:
        nonlocal line
        found.append(_Value(line[start:end], start))
        line = line[:start] + " " * (end - start - 1) + "," + line[end:]

    for date in islice(_DATE.finditer(line), _MOST_VALUES):
        if is_date(date[0]):
            take(*date.span())
    for joined in list(islice(_JOINED.finditer(line), _MOST_VALUES * whole_games)):
        if not re.search("[0-9]{3}[|,;]", joined[0]):  # Totals may be joined too.
            take(*joined.span())
    for run in list(islice(_RUN.finditer(line), _MOST_VALUES * whole_games)):
        if span := _game_in(run):
            take(*span)
    words = (
        _WORDS.finditer(line) if whole_games else re.finditer(r"[^\s,]+(?: [^\W\dXxFf]\S+)*", line)
    )
    found += [_Value(word[0].rstrip(":,"), word.start()) for word in words]
    return sorted(found, key=lambda value: value.start)


def _game_in(run: re.Match[str]) -> tuple[int, int] | None:
    """Where the balls lie in a run of marks and numbers, which may also hold numbers and totals."""
    words = list(re.finditer(r"\S+", run[0]))
    if len(words) > _MOST_VALUES or (
        len(words) < FRAMES and all(len(x[0]) < 4 and x[0].strip("-").isdigit() for x in words)
    ):
        return None

    def span(before: int, after: int) -> tuple[int, int] | None:
        kept = words[before : len(words) - after]
        if not kept or not all(
            x[0].strip("-").isdigit() or not x[0].strip("-") for x in words if x not in kept
        ):
            return None
        start, end = kept[0].start(), kept[-1].end()
        return (run.start() + start, run.start() + end) if is_game(run[0][start:end]) else None

    cuts = sorted(product(range(3), range(4)), key=lambda cut: (sum(cut), cut[0]))
    fits = [each for cut in cuts if (each := span(*cut))]
    # Wider gaps set a game apart, even a faulty one.
    for part in re.finditer(r"\S+(?: \S+)*", run[0]):
        if part[0] != run[0] and is_game(part[0]) and not all(map(is_total, part[0].split())):
            start, end = run.start() + part.start(), run.start() + part.end()
            fits = [(start, end), *(x for x in fits if start <= x[0] and x[1] <= end)]
            break
    for start, end in fits:
        if not read_balls("", run.string[start:end], 0, TEN_PIN).problems:
            return start, end
    return fits[0] if fits and not all(is_total(word[0]) for word in words) else None


@lru_cache(4096)
def _look(text: str) -> str:
    if text.lower() in NOT_BOWLED - {"x"}:
        return "none"
    if (number := whole(text)) is not None:
        return "total" if number > PERFECT_FRAME else "number"
    return "date" if is_date(text) else "game" if is_game(text) else "word"


def _placed(values: list[_Value], model: list[_Value]) -> list[str]:
    """A line's cells. With fewer values than columns, each goes to the nearest like it."""
    if len(values) >= len(model):
        return [value.text for value in values]

    def cost(value: _Value, column: _Value) -> int:
        alike = value.look == column.look or "none" in (value.look, column.look)
        return abs(value.start - column.start) + 1000 * (not alike)

    # For each count of columns used so far, the cheapest cells for the values so far.
    best = [(0, [""] * used) for used in range(len(model) + 1)]
    for count, value in enumerate(values, 1):
        row = best[:count]
        for used in range(count, len(model) + 1):
            price, cells = best[used - 1]
            here = (price + cost(value, model[used - 1]), [*cells, value.text])
            row.append(here if used == count else min(here, (row[-1][0], [*row[-1][1], ""])))
        best = row
    return best[-1][1]
