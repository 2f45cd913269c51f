"""Random keys and clicks on a real desktop, and what must hold whatever they were."""

import random
import shutil
from collections import Counter, deque

from bowlingqt.domain.game.ball import Rack
from bowlingqt.domain.game.game import Box
from bowlingqt.domain.game.notation import ball_for, game_marks
from bowlingqt.storage import reading
from bowlingqt.storage.book import reading_book
from tests.desktop.dialog_ways import DIALOGS, EVERY_DIALOG
from tests.desktop.x_server import eventually
from tests.support import CASES

NAMES = ("Mia", "Max", "Mo", "Meg", "Mi", "mia", "Al", "Alice", "M")
SHEET_KEYS = (
    *("<Left>", "<Right>", "<Up>", "<Down>", "<Home>", "<End>", "<Tab>", "<shift+Tab>", "<Return>"),
    *(
        "<BackSpace>",
        "<Delete>",
        "<ctrl+z>",
        "<ctrl+y>",
        "<ctrl+c>",
        "<ctrl+v>",
        "<Escape>",
        "s",
        "q",
    ),
    *("<ctrl+g>", "<ctrl+l>", "<alt+Up>", "<alt+Down>", "<F4>", "<F5>", "<shift+F5>"),
    *("t", "t", "<F7>", "<ctrl+shift+F5>"),
)
IN_A_DIALOG = ("<Tab>", "<Tab>", "<Down>", "<Up>", "1", "7", "M", "<Return>", "<Return>", "<space>")


class Monkey:
    def __init__(self, program, seed):
        self.program, self.rng = program, random.Random(seed)
        self.balls, self.seen, self.recent = 0, Counter(), deque(maxlen=30)
        self.files = [
            shutil.copy(CASES / name, program.desktop.folder)
            for name in ("john.dat", "errors.dat", "tables/a-frame-a-column.csv")
        ]

    def choices(self):
        return {
            self.bowl: 44,
            self.sheet_key: 12,
            self.click: 8,
            self.name: 7,
            self.dialog: 7,
            self.menu: 4,
            self.right_click: 5,
            self.tab: 5,
            self.scoreboard: 2,
            self.next_sheet: 2,
            self.remove: 3,
            self.line_up: 2,
        }

    def run(self, actions):
        choices = self.choices()
        for done in range(actions):
            (action,) = self.rng.choices(list(choices), list(choices.values()))
            try:
                action()
                assert self.program.output() == ""
            except BaseException as error:
                error.add_note(f"At action {done}, after {list(self.recent)}")
                raise

    def type(self, keys):
        self.recent.append(keys)
        return self._note(self.program.type(keys).state)

    def click(self, name=None, button=1):
        """Only where the window is not covered by another."""
        if self.program.state.windows == ["MainWindow"]:
            places = sorted(set(self.program.places()) - {"frame", "pointer"})
            name = name or self.rng.choice(places)
            self.recent.append(f"click {button} {name}")
            self._note(self.program.click(name, button, must=False).state)
            if button == 1:
                self.play_in_dialogs()

    def bowl(self):
        """Every legal ball typed while a box is highlighted is in the book."""
        state = self.program.state
        if not state.highlighted:
            self.type("<Escape>" if state.page == "sheet" else "<ctrl+1>")
            state = self.type("<Return>")
            if not state.highlighted:
                return self.type("<ctrl+r>") if state.rack is None else self.close_all()
        (name,), rack = state.highlighted, Rack(*state.rack)
        line, frame, ball = (int(part) - 1 for part in name.split("-")[1:])
        key = self.rng.choice(["x" if rack.fresh else "/", "f", *map(str, range(rack.pins))])
        after = self.type(key)
        with reading_book(self.program.home) as db:
            stored = reading.records_by_id(db, after.ids)
        found = stored[state.ids[line]].line.game.ball_at(Box(frame, ball))
        assert (found and found[:2]) == ball_for(key, rack)[:2], (name, key, state, after)
        assert [game_marks(stored[each].line.game) for each in after.ids] == after.marks
        assert after.names == state.names
        self.balls += 1
        return None

    def sheet_key(self):
        if self.type(self.rng.choice(SHEET_KEYS)).popup:
            self.type("<Down>" + self.rng.choice(["<Return>", "<Escape>"]))
        self.play_in_dialogs()

    def name(self):
        if self.type("<ctrl+1>" + self.rng.choice(["<ctrl+b>", "<F2>"])).focus == "NameEdit":
            ending = self.rng.choice(["<Return>"] * 3 + ["<Down><Return>", "<Tab>", "<Escape>", ""])
            self.type("<ctrl+a>" + self.rng.choice(NAMES) + ending)
            if self.program.state.popup:
                self.type("<Escape>")

    def dialog(self, title=None):
        self.open(title or self.rng.choice(sorted(DIALOGS)), patience=0.3)
        self.play_in_dialogs()
        self.type("<ctrl+1>")

    def open(self, title, patience):
        """`patience` is in seconds, for a button that comes once its page has loaded."""
        for step in EVERY_DIALOG[title]:
            self.recent.append(step)
            if self.program.state.modal:
                break
            if isinstance(step, tuple):
                self.choose(*step)
            elif step.startswith("<"):
                self.type(step)
            elif eventually(lambda step=step: self.program.can_click(step), patience):
                self._note(self.program.click(step, must=False).state)

    def open_menu(self, letter):
        """Weston refuses a menu whose key is up already, as it may be on a slow machine."""
        self.recent.append(f"<alt+{letter}>")
        for held in ("0.05", "0.2", "0.35", "0.35"):
            keys = f"alt+{letter}"
            self.program.desktop.output("xdotool", "keydown", keys, "sleep", held, "keyup", keys)
            if self.program.settle().settle().state.popup:
                return True
            self.close_all()
        return False

    def choose(self, letter, item):
        """By its text, a key at a time. Nothing is chosen if it is greyed out."""
        for _ in range(3):
            self.open_menu(letter)
            passed = []
            while (state := self.program.state).popup and state.item not in passed:
                if state.item.startswith(item):
                    self.type("<Return>")
                    return
                passed.append(state.item)
                self.type("<Down>")
            self.close_all()
            if state.popup:
                return

    def menu(self):
        state = self.type(f"<alt+{self.rng.choice('egbvh')}>" + "<Down>" * self.rng.randrange(13))
        self.type(self.rng.choice(["<Return>", "<Right>", "<Escape>"]) if state.popup else "<End>")
        self.play_in_dialogs()

    def right_click(self):
        line = self.rng.randint(1, len(self.program.state.names))
        self.click(self.rng.choice([f"name-{line}", f"shot-{line}-{self.rng.randint(1, 10)}-1"]), 3)
        if self.program.state.popup:
            self.type("<Down>" * self.rng.randrange(12) + self.rng.choice(["<Return>", "<Escape>"]))
            self.play_in_dialogs()

    def tab(self):
        self.click(self.rng.choice(["History", "Statistics"]))
        for _ in range(self.rng.randrange(4)):
            self.click()
        self.type("<ctrl+1>")

    def scoreboard(self):
        if self.type("<F6>").modal:
            self.program.wait_for_dialog()
            self.type(self.rng.choice(["<alt+o><Return>", "<Return>"]))
            self.program.wait_for_dialog(False)
            for _ in range(self.rng.randrange(4)):
                self.bowl()
            self.type(self.rng.choice(["<Escape>", "<Escape>", "<End>"]))

    def next_sheet(self):
        self.type(self.rng.choice(["<ctrl+n>", "<ctrl+r>", "<ctrl+shift+g>", "<ctrl+w>"]))

    def line_up(self):
        """Two teams, each bowling in any way."""
        if self.type("<ctrl+1><ctrl+u>").modal:
            self.program.wait_for_dialog()
            for team in ("Reds", "Blues"):
                play = "<Home>" + "<Down>" * self.rng.choice([0, 0, 1, 2])
                names = "".join(f"<ctrl+a>{team[0]}{number}<Return>" for number in range(2))
                self.type(f"<ctrl+a>{team}<Tab>{play}<Tab>" + names * (play.count("Down") < 2))
                self.type("<Return>" * (team == "Reds"))
            self.type("<Return>")
            self.close_all()

    def remove(self):
        if len(self.program.state.names) > 3:
            self.type("<ctrl+1><alt+b><Up><Return>")
            self.play_in_dialogs()

    def play_in_dialogs(self):
        for _ in range(self.rng.randrange(8)):
            state = self.program.state
            if not state.modal or state.modal == "QPrintDialog":
                break
            self.program.wait_until(
                lambda now: now.popup or now.active == now.modal or not now.modal
            )
            if state.modal == "QFileDialog":
                # Only ever into the desktop's own folder.
                self.type(f"<alt+n><ctrl+a>{self._file()}<Return>")
                break
            self.type(self.rng.choice(IN_A_DIALOG))
        self.close_all()

    def close_all(self):
        for _ in range(40):
            state = self.program.state
            if "Manual" in state.windows and not (state.modal or state.popup):
                self.program.wait_until(lambda now: now.active == "Manual")
            elif not (state.modal or state.popup or state.focus == "MenuBar"):
                self.program.wait_until(lambda now: now.active)
                return
            self.type("<Escape>")
        raise AssertionError(f"Escape does not close it: {state}")

    def _file(self):
        return self.rng.choice([*self.files, self.program.desktop.folder / "out"])

    def _note(self, state):
        self.seen.update([*state.windows, state.page])
        return state
