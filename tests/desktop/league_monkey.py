"""The monkey in the League tab, with a book that gives every page something to work on."""

import io
from contextlib import redirect_stdout

from bowlingqt.__main__ import main
from bowlingqt.storage import writing
from bowlingqt.storage.book import Book, reading_book
from bowlingqt.storage.league_list import leagues
from tests.desktop.desktop_monkey import NAMES, Monkey
from tests.desktop.dialog_ways import LEAGUE_DIALOGS
from tests.storage.sample import RECORDS
from tests.ui.league.league_scores import stored_scores

SETTINGS = ("bowlers=2", "games=2", "parts=2")
FIRST_WEEK = "Week,Team,Opponent,Bowler,Game 1,Game 2\n" + "".join(
    f"1,Team {n // 2 + 1},Team {(n // 2 ^ 1) + 1},{name},150,160\n"
    for n, name in enumerate(("Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"))
)
"""All are tied at the end of the first part, so a roll-off is due."""
SCORE_KEYS = (
    *("a", "v", "A", "V", "95<Return>", "301", "1", "<Return>", "<Delete>", "<BackSpace>", "<F8>"),
    *("<Left>", "<Right>", "<Up>", "<Down>", "<Home>", "<End>", "<Prior>", "<Next>", "<Escape>"),
    *("<alt+Up>", "<alt+Down>", "<alt+Left>", "<alt+Right>", "<ctrl+z>", "<ctrl+y>"),
    *(f"{name}<Return>" for name in NAMES[:4]),
)
LIST_KEYS = ("<Down>", "<Down><Down>", "<Up>", "<Return>", "<Delete>", "<ctrl+z>", "<alt+Right>")


class LeagueMonkey(Monkey):
    def __init__(self, program, seed):
        super().__init__(program, seed)
        self.scores, self.table = 0, program.desktop.folder / "week.csv"
        self.table.write_text(FIRST_WEEK)
        self.files += [self.table] * 2
        with Book(program.home) as book, book.writing() as db:
            writing.store(db, RECORDS)
        self._have_a_league()

    def choices(self):
        return super().choices() | {self.type_scores: 8, self.league_part: 5, self.league_dialog: 7}

    def type_scores(self):
        """Every score that the tab shows is in the book."""
        self._to_the_tab("scores")
        for _ in range(self.rng.randint(1, 6)):
            typed = str(self.rng.randint(100, 300))
            state = self.type(self.rng.choice([typed, self.rng.choice(SCORE_KEYS)]))
            if state.modal:
                break
            with reading_book(self.program.home) as db:
                assert state.scores.items() <= stored_scores(db).items()
            self.scores += len(state.scores)
        if not self.program.state.modal and self.rng.random() < 0.2 and self.open_menu("m"):
            self.type("<Down>" * self.rng.randrange(13) + "<Return>")
        self._back_to_the_sheet()

    def league_part(self):
        self._to_the_tab(self.rng.choice(["scores", "standings", "bowlers", "schedule"]))
        self.type(self.rng.choice(LIST_KEYS))
        self.play_in_dialogs()
        self.click()
        self._back_to_the_sheet()

    def league_dialog(self):
        self._have_a_league()
        self.dialog(self.rng.choice(sorted(LEAGUE_DIALOGS)))

    def _to_the_tab(self, part):
        self._have_a_league()
        self.type("<ctrl+4>")
        self.click(f"league-{part}")

    def _back_to_the_sheet(self):
        self.play_in_dialogs()
        self.type("<ctrl+1>")

    def _have_a_league(self):
        """Again, once it has been deleted."""
        with reading_book(self.program.home) as db:
            if leagues(db):
                return
        settings = [f"--set={each}" for each in SETTINGS]
        with redirect_stdout(io.StringIO()):
            assert main(["league", "create", "Tue", "--teams=4", "--weeks=6", *settings]) == 0
            assert main(["league", "import", "Tue", str(self.table)]) == 0
        self.program.wait_until(lambda state: "League" in state.tabs)
