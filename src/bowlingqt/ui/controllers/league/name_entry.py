"""A name as it is typed into a league match, and whom it may mean."""

from bowlingqt.domain.league.league import League
from bowlingqt.domain.league.rosters import bowlers_like, rosters_in
from bowlingqt.domain.sheet.record import tidy


class NameEntry:
    def __init__(self, league: League, week: int, team: str) -> None:
        self._league, rosters = league, rosters_in(league, week)
        elsewhere = {x for other, own in rosters.items() if other != team for x in own}
        self._likely = {member.name for member in league.members} - elsewhere
        self.text, self.new = "", ""
        """`new` is the text as a name, if the league has nobody of just that name."""
        self.choices: list[str] = []
        """The first is the one that is meant."""

    def set_text(self, text: str) -> None:
        self.text, name = text.lstrip(), tidy(text)
        self.choices = bowlers_like(self._league, self.text, self._likely) if name else []
        known = not name or self._league.member_named(name)
        self.new = "" if known else name.title() if name.islower() else name
        self.choices += [self.new] if self.new else []

    def goes_on_with(self, digit: str) -> bool:
        """Whether it is part of the name, as in "Sub 2", and not the first of a score."""
        known = bowlers_like(self._league, self.text + digit)
        return bool(known) or not self.choices or self.choices[0] == self.new

    def turn(self, step: int) -> None:
        self.choices = self.choices[step:] + self.choices[:step]
