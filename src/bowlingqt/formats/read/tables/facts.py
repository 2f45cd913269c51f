"""Who bowled a row's games, and when and where."""

import re
from collections.abc import Callable
from functools import lru_cache

from bowlingqt.domain.game.game import BOXES, Game
from bowlingqt.domain.sheet import bowling_order
from bowlingqt.domain.sheet.equipment import Equipment, equipment_of
from bowlingqt.domain.sheet.handicap import Terms
from bowlingqt.domain.sheet.record import Line, Night, Status, name_key
from bowlingqt.formats.further_columns import FURTHER, FurtherColumns
from bowlingqt.formats.items import Entry
from bowlingqt.formats.plain import plain_name, unguarded
from bowlingqt.formats.read.tables.balls import BLANK, Cells, picker
from bowlingqt.formats.read.tables.cells import ERRORS, NOTHING, is_yes, plain_number, whole
from bowlingqt.formats.read.tables.meaning import Meaning, Role, squashed
from bowlingqt.formats.read.tables.table import Table

_KEPT = 4096
"""Rows repeat their names and nights, so this many of each are read only once."""
_SUMMARY = re.compile(
    r"(?:grand|sub|team|season|series|league|game|overall|scratch|running|weekly|week[0-9]*)*"
    r"(?:totals?|averages?|avg|mean|median|sum|summary|overall|handicap|hdcp|gesamt|summe|schnitt"
    r"|durchschnitt|moyenne|promedio|media|suma|totales|totaux|合計|平均|アベレージ"
    r"|all(?:events|games|bowlers)|(?:high|low|best)(?:game|series))"
    r"(?:pins|pinfall|score|scratch)?"
    r"|(?:team|game|totals?|score)*(?:with|w|incl|including|plus)(?:handicap|hdcp|hcp)"
)
_OF_SOMEONE = re.compile(r".* (?:totals?|averages?|avg):?|(?:totals?|averages?) (?:for|of) .*")
_OF_A_COLUMN = re.compile(
    r"(?:maximum|minimum|high|highest|lowest|worst|count|st(?:d|andard)?dev(?:iation)?)(?:score)?"
    r"|(?:max|min|low|best)score|(?:team)?scratch|(?:team|total)?(?:points|pts)(?:won|lost)?"
    r"|diff(?:erence)?|strikes|spares|splits|opens|lanes|lane(?:no|number)"
)
SHARED = re.compile(r"(?<![a-z])(?:baker|scotch|shared)(?![a-z])", re.IGNORECASE)
# These may be names too.
_HINT_OF_SUMMARY = re.compile(
    r"^(?:max|min|maximum|minimum|high|low|highest|lowest|best|worst|count|series?)(?: score)?:?$"
    r"|\b(?:totals?|averages?|avg|summary)\b"
)


class FactColumns:
    def __init__(
        self, places: dict[Meaning, int], table: Table, shared: bool, inferred: bool
    ) -> None:
        """Whether the titles say that teams `shared` their games, and the dates are `inferred`."""

        def pick(*roles: Role) -> Callable[[Cells], tuple[str, ...]]:
            return picker([places.get(Meaning(role), BLANK) for role in roles])

        self.exported = Meaning(Role.NIGHT) in places and Meaning(Role.SEAT) in places
        self._dated = Meaning(Role.DATE) in places
        self._identified = self._dated or Meaning(Role.BOWLER) in places
        self._worksheet, self._inferred = table.name, inferred
        self._shared = shared or self.exported or Meaning(Role.SHARING_TEAM) in places
        if Meaning(Role.SHARING_TEAM) in places:
            places = places | {Meaning(Role.TEAM): places[Meaning(Role.SHARING_TEAM)]}
        self._text = unguarded if table.guarded else str
        self._names = pick(Role.BOWLER, Role.FIRST_NAME, Role.LAST_NAME)
        self._dates = pick(Role.DATE, Role.YEAR, Role.MONTH, Role.DAY)
        self._of_night = pick(
            Role.LABEL, Role.CENTRE, Role.OIL, Role.NOTE, Role.NIGHT, Role.BASE, Role.PERCENT
        )
        self._of_game = pick(Role.NUMBER, Role.TEAM, Role.BALL_USED)
        self._of_groups = pick(Role.TEAM, Role.LABEL, Role.CENTRE)
        self._of_export = pick(Role.SEAT, Role.COUNTED, Role.AVERAGE, Role.AVERAGE_TYPED)
        further = {
            name: places.get(Meaning(Role.FURTHER, at)) for at, name in enumerate(FURTHER, 1)
        }
        self._further = {name: at for name, at in further.items() if at is not None}
        self._last_columns = FurtherColumns(self._further, self._text)
        self._by = {
            (each.number, each.ball): at for each, at in places.items() if each.role is Role.BY
        }
        self._all_by = picker(list(self._by.values()))
        self.name = lru_cache(_KEPT)(self._read_name)
        self._night = lru_cache(_KEPT)(self._read_night)
        self._game_details = lru_cache(_KEPT)(self._read_game_details)

    def bowler(self, row: Cells) -> str:
        return self.name(*self._names(row))

    def team(self, row: Cells) -> str:
        return self._game_details(self._of_game(row))[1]

    def entry(
        self, line_number: int, row: Cells, name: str, game: Game, typed_total: int | None = None
    ) -> Entry:
        """A game of this row, with all that the row says of it."""
        date, year, month, day = self._dates(row)
        if not date and (year or month or day):
            date = f"{year}-{month}-{day}" if len(year) == 4 else f"{day} {month} {year}"
        number, team, equipment = self._game_details(self._of_game(row))
        order = bowling_order.UNKNOWN if team and not name and self._says_shared(row) else ()
        if self.exported:
            seat, counted, average, typed = self._of_export(row)
            of_team = typed_total is not None and self.is_team_total(row)
            line = Line(
                name=name,
                game=game,
                typed_total=typed_total,
                counted=not of_team and (not counted or is_yes(counted)),
                team=team,
                equipment=equipment,
                average=whole(average),
                average_typed=is_yes(typed),
                seat=whole(seat) or 1,
                status=Status.TEAM_TOTAL if of_team else Status.BOWLED,
                bowlers=order,
            )
        else:
            line = Line(0, name, game, typed_total, team=team, equipment=equipment, bowlers=order)
        night = self._night(self._of_night(row))
        entry = Entry(
            line,
            night,
            number,
            (),
            line_number,
            self._worksheet,
            date,
            self.exported,
            self._inferred,
        )
        return self._last_columns.read(entry, row) if self._further else entry

    def _says_shared(self, row: Cells) -> bool:
        team = self._of_game(row)[1]
        return self._shared or any(SHARED.search(cell) for cell in row if cell != team)

    def is_team_total(self, row: Cells) -> bool:
        return row[self._further.get("status", BLANK)] == Status.TEAM_TOTAL

    def shared(self, row: Cells, game: Game) -> tuple[list[str], bowling_order.Order]:
        """Those who bowled the balls; and where they are several, each ball's."""
        if not self._by:
            return [], ()
        names = {name_key(name): name for cell in {*self._all_by(row)} if (name := self.name(cell))}
        if len(names) < 2:
            return list(names.values()), ()

        def bowler(frame: int, ball: int) -> str:
            places = (self._by.get((frame, each), BLANK) for each in (ball, 0, 1))
            return self.name(next(filter(None, map(row.__getitem__, places)), ""))

        known = {x: bowler(x.frame + 1, x.ball + 1) for x in BOXES if game.ball_at(x)}
        return sorted(names.values()), bowling_order.completed(game, known)

    def is_summary(self, row: Cells) -> bool:
        """Whether a row without balls sums up others, by what stands in place of a name or date."""
        if self.exported:
            return False
        name, (date, _, month, _) = self._names(row)[0], self._dates(row)
        if any(map(names_a_summary, (name, date, self._of_game(row)[0]))):
            return True
        if month or any(map(str.isdigit, date)):
            return False
        first = next(filter(None, row))
        if name and _is_of_a_column(name):
            return True
        # With no bowlers above it to sum up, a row called Scratch has the games themselves.
        # And a team, a league or a centre may well be called Strikes.
        own_games = first.lower() == "scratch" or first in self._of_groups(row)
        figures = _is_of_a_column(first) or first.lower() == "lane"
        if figures and not (self._identified or own_games):
            return True
        if self._dated or not name:
            return names_a_summary(first) or bool(_HINT_OF_SUMMARY.search(first[:80].lower()))
        return names_a_summary(first)

    def is_anonymous(self, row: Cells) -> bool:
        """Whether a row lacks both the name and the date that its table has a place for."""
        return self._identified and not any((*self._names(row), *self._dates(row)))

    def _read_name(self, *cells: str) -> str:
        name = plain_name(" ".join(map(self._text, cells)))
        return (
            ""
            if (name in ("-", "–", "—") or name.lower() in ERRORS) and not self.exported
            else name
        )

    def _read_night(self, cells: tuple[str, ...]) -> Night:
        label, centre, oil, note = map(self._tidied, cells[:4])
        number, base, percent = map(whole, cells[4:]) if self.exported else (None, None, None)
        terms = None if base is None or percent is None else Terms(base=base, percent=percent)
        return Night(id=number or 0, label=label, centre=centre, oil=oil, note=note, terms=terms)

    def _read_game_details(self, cells: tuple[str, ...]) -> tuple[int | None, str, Equipment]:
        """The game's number in its series, the team, and the bowling ball."""
        number = re.fullmatch(r"[^0-9]*([0-9]{1,6})[^0-9]*", plain_number(cells[0]))
        team, equipment = map(self._tidied, cells[1:])
        return int(number[1]) if number else None, plain_name(team), equipment_of(equipment)

    def _tidied(self, cell: str) -> str:
        text = self._text(cell)
        if self.exported:
            return text
        return "" if text.lower() in NOTHING else plain_name(text)


@lru_cache(_KEPT)
def _is_of_a_column(name: str) -> bool:
    return len(name) < 60 and bool(_OF_A_COLUMN.fullmatch(squashed(name)))


@lru_cache(_KEPT)
def names_a_summary(cell: str) -> bool:
    if not 0 < len(cell) < 60 or cell[-1].isdigit():
        return False
    return bool(_SUMMARY.fullmatch(squashed(cell)) or _OF_SOMEONE.fullmatch(cell.lower()))
