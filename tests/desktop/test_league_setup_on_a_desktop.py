"""Every dialog that sets a league up or hands it on, without the mouse."""

import time

from bowlingqt.domain.league.rosters import rosters_in
from bowlingqt.storage.book import reading_book
from bowlingqt.storage.league_list import leagues
from bowlingqt.storage.league_reading import load
from tests.desktop.x_server import eventually


class Hands:
    def __init__(self, program):
        self.program = program

    def stored(self):
        with reading_book(self.program.home) as db:
            return [load(db, each.id).league for each in leagues(db)]

    def press(self, keys):
        self.program.type(keys)
        time.sleep(0.3)  # A button goes down for a moment when its letter is typed.

    def open(self, keys, kind):
        self.press(keys)
        self.program.wait_until(lambda state: state.modal == state.active == kind)

    def choose(self, letter, kind):
        # Held as a finger would: Weston may refuse a menu whose key is up already.
        self.program.desktop.output("xdotool", "keydown", "alt+l", "sleep", "0.2", "keyup", "alt+l")
        self.program.wait_until(lambda state: state.popup)
        self.open(letter, kind)

    def finish(self, keys):
        self.program.type(keys).wait_for_dialog(False)

    def holds(self, check):
        assert eventually(lambda: check(*self.stored())), self.stored()


def test_a_league_from_nothing_to_next_season(program):
    hands, folder = Hands(program), program.desktop.folder
    hands.open("<ctrl+shift+l>", "LeagueDialog")
    hands.finish("Tuesday<Tab><Tab>2<Tab>2<Return>")

    hands.press("<alt+o>")
    hands.open("<Return>", "TeamDialog")
    hands.open("Reds<Return>Avery<Tab>171<Return><Return>", "TeamDialog")
    hands.finish("Blues<Return>Av<Return>Blake<Return><Return>")  # Av has Avery on offer.
    hands.holds(lambda league: rosters_in(league, 1)["Blues"] == ["Av", "Blake"])
    hands.open("<alt+u>", "SubstitutesDialog")
    hands.finish("Zoe<Return><Return>")
    hands.open("<alt+r>", "PasteDialog")
    hands.open("Blues<colon><Return>Blake<Return>Casey<ctrl+Return>", "LeagueImportDialog")
    hands.finish("<Return>")
    hands.open("<alt+n>", "RenameDialog")
    hands.finish("Ace<Return>")
    hands.holds(lambda x: rosters_in(x, 1) == {"Reds": ["Ace"], "Blues": ["Blake", "Casey"]})

    hands.press("<alt+c>")
    hands.open("<Return>", "WeekDialog")
    hands.finish("<Tab>" * 5 + "7<Return><Return>")
    hands.holds(lambda league: league.matches[0].lane == 7)
    hands.choose("s", "LeagueDialog")
    hands.finish("<Tab>Lakeside<Return>")

    hands.press("<alt+t>")
    hands.open("<alt+n>", "OpeningDialog")
    hands.finish("2<Tab><Tab>4<Return>3<Return><Return><Return><Return><Return>")
    hands.open("<Down><alt+j>", "AdjustmentDialog")
    hands.finish("<Tab><Tab>1<alt+r>Protest<Return>")
    hands.open("<alt+w>", "RollOffDialog")
    hands.finish("b<Return>")
    hands.holds(lambda league: (league.centre, league.roll_offs) == ("Lakeside", ((0, "Blues"),)))

    hands.choose("e", "QFileDialog")
    hands.finish(f"{folder}/all.json<Return>")
    assert eventually((folder / "all.json").exists)
    hands.choose("d", "QMessageBox")
    hands.finish("<alt+d>")
    program.wait_until(lambda state: state.page == "sheet")
    hands.open("<ctrl+shift+l>", "LeagueDialog")
    hands.open("<alt+f>", "QFileDialog")
    hands.open(f"{folder}/all.json<Return>", "LeagueImportDialog")
    hands.finish("<Return>")
    hands.choose("x", "LeagueDialog")
    hands.finish("Wednesday<Return>")
    hands.holds(lambda old, new: old.roll_offs and new.teams == ("Reds", "Blues"))
