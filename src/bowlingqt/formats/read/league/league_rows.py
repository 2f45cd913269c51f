"""The rows of each kind of league table, as the domain takes them. A faulty one is left out."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.domain.league.imported_tables import RosterRow, ScheduleRow
from bowlingqt.domain.league.league import Adjustment, Member
from bowlingqt.domain.league.league_edits import MOST_ADJUSTMENT
from bowlingqt.domain.league.league_settings import MOST_GAMES
from bowlingqt.domain.league.match_edits import MOST_HANDICAP
from bowlingqt.domain.league.names import is_bye
from bowlingqt.domain.league.schedule import Pairing
from bowlingqt.domain.league.score_rows import ScoreRow
from bowlingqt.domain.sheet.record import Status, name_key
from bowlingqt.formats.problems import Kind
from bowlingqt.formats.read.league.league_cells import FORFEIT, Cells
from bowlingqt.formats.read.league.league_columns import Field
from bowlingqt.formats.read.tables.cells import whole
from bowlingqt.formats.read.tables.facts import names_a_summary
from bowlingqt.formats.read.tables.stand_ins import is_vacant, status_of


def score_rows(rows: Sequence[Cells]) -> list[ScoreRow]:
    """A week, a date or a team that is left blank is that of the row above."""
    found, doubtful = [], set()
    week = date = None
    team = ""
    for row in rows:
        if _sums_up(row):
            continue
        if row.text(Field.WEEK) and (own := row.week()) != week:
            week, date = own, None
        date = row.date() if row.text(Field.DATE) else date
        team = row.name(Field.TEAM) or team
        if is_bye(team):
            continue
        read = _score_row(row, ScoreRow(week, date, team, "", ()))
        if read and not row.problems and not (team and (week or date)):
            row.lacks(Field.WEEK if team else Field.TEAM)
        if read and team and (week or (date and not row.text(Field.WEEK))):
            found.append(read)
        elif row.problems:
            doubtful.add((week, name_key(team)))
    return [
        row._replace(doubtful=True)
        if {(row.week, name_key(row.team)), (None, name_key(row.team))} & doubtful
        else row
        for row in found
    ]


def _sums_up(row: Cells) -> bool:
    if row.bowler:
        return names_a_summary(row.bowler)
    high = any((whole(cell) or 0) > PERFECT_GAME for cell in row.game_texts)
    return high or names_a_summary(row.first) or names_a_summary(row.text(Field.TEAM))


def _score_row(row: Cells, where: ScoreRow) -> ScoreRow | None:
    if (status := row.status()) is None:
        return None
    games = row.games(status)
    forfeits = {at for at, cell in enumerate(row.game_texts) if cell.lower() in FORFEIT}
    if row.text(Field.STATUS).lower() in FORFEIT:
        forfeits = set(range(MOST_GAMES))
    bowler = "" if status is Status.VACANT else row.bowler
    if not bowler and any(cell and cell.status.bowls for cell in games):
        row.lacks(Field.BOWLER)
        return None
    if not (bowler or forfeits or any(games) or not status.bowls):
        return None
    opponent = row.name(Field.OPPONENT)
    read = where._replace(
        bowler=bowler,
        games=games,
        status=status,
        opponent="" if is_bye(opponent) else opponent or None,
        lane=row.lane(),
        entering=row.average(Field.ENTERING),
        average=row.average(Field.AVERAGE),
        handicap=row.amount(Field.HANDICAP, range(-MOST_HANDICAP, MOST_HANDICAP + 1), exact=False),
        forfeits=frozenset(forfeits),
    )
    scores = [cell.pins if cell.status.bowls else None for cell in games if cell]
    series = whole(row.text(Field.SERIES))
    if series is not None and scores and None not in scores:
        total = sum(filter(None, scores))
        if series not in (total, total + len(scores) * (read.handicap or 0)):
            row.report(Kind.SERIES_DISAGREES, row.text(Field.SERIES), str(total))
    return read


def schedule_rows(rows: Sequence[Cells]) -> Iterator[ScheduleRow]:
    """Without a column of weeks, each date is one."""
    dates = [row.date() for row in rows]
    numbered = any(row.text(Field.WEEK) for row in rows)
    weeks = {day: number for number, day in enumerate(sorted(set(filter(None, dates))), 1)}
    week = None
    for row, date in zip(rows, dates, strict=True):
        names = (row.name(field) for field in (Field.TEAM, Field.OPPONENT))
        teams = [name for name in names if name and not is_bye(name)]
        if numbered and row.text(Field.WEEK) and teams:
            week = row.week()
        elif not numbered and row.text(Field.DATE):
            week = weeks[date] if date else None
        if teams and week:
            yield ScheduleRow(week, date, Pairing(row.lane(), teams[0], "".join(teams[1:]) or None))
        elif teams and not row.problems:
            row.lacks(Field.WEEK)


def roster_rows(rows: Sequence[Cells]) -> Iterator[RosterRow]:
    """Where each team is named once, its name holds for the rows below. Otherwise a row without a
    team is a substitute's.
    """
    named = Counter(filter(None, (row.name(Field.TEAM) for row in rows)))
    team = ""
    for row in rows:
        team = row.name(Field.TEAM) or (team if max(named.values(), default=0) == 1 else "")
        if names_a_summary(row.bowler or row.first) or is_bye(team):
            continue
        among_subs = status_of(team) is Status.SUBSTITUTE
        substitute = among_subs or row.status() is Status.SUBSTITUTE
        cap = row.amount(Field.CAP, range(MOST_HANDICAP + 1))
        name = "" if is_vacant(row.bowler) else row.bowler
        member = Member(name, row.average(Field.ENTERING), row.name(Field.GROUP), cap)
        yield RosterRow("" if substitute else team, member)


def adjustment_rows(rows: Sequence[Cells]) -> Iterator[Adjustment]:
    legal = range(1 - MOST_ADJUSTMENT, MOST_ADJUSTMENT)
    for row in rows:
        team, counted = row.name(Field.TEAM), (Field.PINS, Field.HANDICAP_PINS, Field.GAMES)
        if names_a_summary(row.bowler or team or row.first):
            continue
        week, points = row.week(least=0), row.points() or 0
        counts = [row.amount(field, legal) or 0 for field in counted]
        if row.problems or not (team or row.bowler or points or any(counts)):
            continue
        if week is None or not (team or row.bowler):
            row.lacks(Field.WEEK if week is None else Field.TEAM)
        else:
            yield Adjustment(week, row.name(Field.REASON), team, row.bowler, points, *counts)
