"""A league's standings as text, JSON, CSV and a web page."""

import csv
import io
import json
from collections.abc import Callable, Iterator

from bowlingqt.domain.league.bowler_standings import BowlerStanding, bowler_standings
from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.match import Override
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.domain.league.standings import TeamStanding, team_standings
from bowlingqt.formats.plain import guarded, printable
from bowlingqt.formats.write.league.league_words import notes
from bowlingqt.formats.write.league.standings_page import standings_page
from bowlingqt.formats.write.text_columns import aligned

TEAM_COLUMNS = ("place", "team", "won", "lost", "unearned", "pins", "handicap_pins")
_BOWLER_COLUMNS = ("bowler", "team", "games", "pins", "average", "handicap")


def team_rows(season: Season, week: int, part: int = 0) -> list[list[object]]:
    rows = team_standings(season, week, part)
    return [[_exact(getattr(row, column)) for column in TEAM_COLUMNS] for row in rows]


def standings_text(season: Season, week: int) -> str:
    league = season.league
    title = f"{league.name}, week {week} of {len(league.weeks)}" if week else league.name
    blocks = [[printable(f"{title} ({date})" if (date := league.date_of(week)) else title)]]
    titles = ("Place", "Team", "Won", "Lost", "Unearned", "Pins", "With handicap")
    for part in (*_parts(league, week), 0) if league.teams else ():
        table = aligned([titles, *team_rows(season, week, part)], words={1})
        heading = f"Part {part}" if part else "The year"
        blocks.append([heading, *table] if league.settings.parts else list(table))
    bowlers = [
        [*(getattr(row, x) for x in _BOWLER_COLUMNS), row.highs.game, row.highs.series]
        for row in bowler_standings(season, week)
    ]
    if bowlers:
        header = (*map(str.capitalize, _BOWLER_COLUMNS), "High game", "High series")
        blocks.append(list(aligned([header, *bowlers], words={0, 1})))
    blocks.append(list(map(printable, notes(season, week))))
    return "\n\n".join("\n".join(block) for block in blocks if block)


def standings_json(season: Season, week: int) -> str:
    league = season.league
    date = league.date_of(week)
    parts = [
        {"part": part, "teams": list(map(_team, team_standings(season, week, part)))}
        for part in _parts(league, week)
    ]
    return json.dumps(
        {
            "league": league.name,
            "week": week,
            "date": date and date.isoformat(),
            "teams": list(map(_team, team_standings(season, week))),
            "bowlers": list(map(_bowler, bowler_standings(season, week))),
            "parts": parts,
            "missing": [{"week": x.week, "teams": x.teams} for x in season.missing(week)],
        },
        ensure_ascii=False,
    )


def standings_csv(season: Season, week: int) -> str:
    """A row a team."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(TEAM_COLUMNS)
    for row in team_rows(season, week):
        writer.writerow(guarded(printable(x)) if isinstance(x, str) else x for x in row)
    return out.getvalue().removesuffix("\n")


WRITERS: dict[str, Callable[[Season, int], str]] = {
    "text": standings_text,
    "json": standings_json,
    "csv": standings_csv,
    "html": standings_page,
}


def _parts(league: League, week: int) -> range:
    """Those that have begun."""
    return range(1, league.part_of(week) + 1)


def _team(row: TeamStanding) -> dict[str, object]:
    last = None
    if row.last:
        result, side = row.last
        last = {
            "opponent": result.opponent_of(row.team),
            "games": [x.handicap_pins if x.complete else None for x in side.games],
            "points": _exact(side.points.won),
        }
    return {
        **{name: _exact(getattr(row, name)) for name in ("team", *TEAM_COLUMNS, "games_won")},
        "average": row.average,
        "high_game": row.highs.game,
        "high_series": row.highs.series,
        "roll_off": row.roll_off,
        "last": last,
    }


def _bowler(row: BowlerStanding) -> dict[str, object]:
    last = None
    if row.last:
        basis = row.last[0].basis
        last = {
            "average": basis.average,
            "handicap": basis.handicap,
            "points": _exact(sum(night.points for night in row.last)),
            "games": [pins for night in row.last for pins in night.scores],
            "overrides": list(_overridden(basis.override)),
        }
    return {
        **{name: getattr(row, name) for name in _BOWLER_COLUMNS},
        "high_game": row.highs.game,
        "high_series": row.highs.series,
        "entering_average": row.member.entering,
        "points": _exact(row.points),
        "last": last,
    }


def _overridden(override: Override) -> Iterator[str]:
    """Named as in a league's export."""
    _, average, handicap, absent, _ = override
    given = {"average": average, "handicap": handicap, "absent_score": absent}
    return (name for name, value in given.items() if value is not None)


def _exact(value: object) -> object:
    """Whole points without ".0"."""
    return int(value) if isinstance(value, float) and value.is_integer() else value
