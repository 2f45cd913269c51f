"""A whole league as a workbook or as JSON, for `league import` to read into another book."""

import errno
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.league_settings import spelt
from bowlingqt.domain.league.match_lines import line_of, night_of, scores_by_position
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.sheet.record import Record
from bowlingqt.formats.league_tables import COLUMNS, FORMAT, FORMAT_KEY
from bowlingqt.formats.write import export_rows
from bowlingqt.formats.write.league.standings_report import TEAM_COLUMNS, team_rows
from bowlingqt.formats.write.whole_file import write_whole
from bowlingqt.phrases import phrase

SUFFIXES = (".xlsx", ".json")

_Row = Sequence[object]


def write_league(league: League, path: Path) -> None:
    """In the format that the suffix names, whole or not at all. Raises OSError if it can't be."""
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise OSError(errno.EINVAL, phrase("its name must end in .xlsx or .json"), str(path))
    # The standings are for people to read, and are not read back.
    columns = {**COLUMNS, "games": export_rows.COLUMNS, "standings": TEAM_COLUMNS}
    tables: dict[str, list[_Row]] = {name: [] for name in columns}
    for name, row in _rows(league):
        tables[name].append(row)
    with write_whole(path) as draft:
        if suffix == ".xlsx":
            # XlsxWriter is slow to load.
            from bowlingqt.formats.write.league.league_workbook import workbook_of

            draft.write_bytes(workbook_of(columns, tables))
        else:
            encode = json.JSONEncoder(ensure_ascii=False, default=str).encode
            parts = (
                f'"{name}": [\n'
                + ",\n".join(encode(dict(zip(columns[name], row, strict=True))) for row in rows)
                + "\n]"
                for name, rows in tables.items()
            )
            draft.write_text("{" + ",\n".join(parts) + "}\n", encoding="utf-8", errors="replace")


def _rows(league: League) -> Iterator[tuple[str, _Row]]:
    heading = {FORMAT_KEY: str(FORMAT), "name": league.name, "centre": league.centre}
    yield from (("league", row) for row in (heading | spelt(league.settings)).items())
    yield from (("teams", (team,)) for team in league.teams)
    yield from (("bowlers", member) for member in league.members)
    for team, week, bowlers in league.rosters:
        yield from (("rosters", (team, week, bowler)) for bowler in bowlers or [""])
    yield from (("weeks", (number, *week)) for number, week in enumerate(league.weeks, 1))
    yield from (("adjustments", adjustment) for adjustment in league.adjustments)
    yield from (("roll_offs", roll_off) for roll_off in league.roll_offs)
    yield from (("standings", row) for row in team_rows(Season(league), league.last_week))
    games = export_rows.Rows()
    for number, match in enumerate(league.matches, 1):
        forfeits = [" ".join(str(x + 1) for x in sorted(side.forfeits)) for side in match.sides]
        teams, night = (*match.teams, "")[:2], night_of(league, match)
        yield "matches", (number, match.week, match.lane, *teams, match.date, *(*forfeits, "")[:2])
        for side in match.sides:
            yield from (("overrides", (number, side.team, *each)) for each in side.overrides)
        for (at, game, place), score in scores_by_position(match):
            if score.pins is None and score.line is None:
                where = (number, match.teams[at], game + 1, place + 1)
                yield "places", (*where, score.bowler, score.status.value)
            else:
                record = Record(night, game + 1, line_of(match, at, score, 0))
                yield "games", (number, *games.of(record)[1:])
