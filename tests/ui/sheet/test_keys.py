import pytest
from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QInputMethodQueryEvent, QValidator
from PySide6.QtWidgets import QApplication

from bowlingqt.domain.game.ball import Ball
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.game.rules import RULES
from bowlingqt.domain.sheet.record import Line
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.ui.models.sheet_model import SCORE_ROLE, SheetModel
from bowlingqt.ui.views.sheet.frame_grid import FrameGrid
from tests.support import case, frame_states
from tests.ui.driver import GAME

KEYPAD = Qt.KeyboardModifier.KeypadModifier


@pytest.mark.parametrize("each", case("keys.json"), ids=lambda each: each["why"])
def test_keys(ui, each):
    ui.type(each["keys"])
    assert (ui.marks(), ui.scores()) == (each["marks"], each["scores"])
    assert ui.cursor == (each["cursor"] and [1, *each["cursor"]])


@pytest.mark.parametrize("each", case("turns.json"), ids=lambda each: each["why"])
def test_turns(ui, each):
    ui.type(each["keys"])
    lines = range(1, ui.lines + 1)
    assert [ui.marks(line) for line in lines] == each["marks"]
    assert [ui.scores(line) for line in lines] == each["scores"]
    assert ui.cursor == each["cursor"]


def legal_keys(frame):
    """From the rules of the sheet, without the domain's notation."""
    keys = {*"0123456789"[: frame.rack.pins + 1], *"-fF"}
    return keys | set("xX*" if frame.rack.fresh else "/")


@pytest.mark.parametrize("tenth", [False, True])
@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_validator_model_and_domain_agree_on_every_key(qtbot, rules, tenth):
    model = SheetModel(Sheet())
    grid = FrameGrid(model, editable=True)
    qtbot.addWidget(grid)
    unseen = SheetModel(Sheet())
    for frame in (frame for frame in frame_states(rules, tenth, fouls=True) if frame.rack):
        sheet = Sheet.of(Line(game=Game.of([10] * 9 * tenth + list(frame.balls), rules)))
        model.load(sheet)
        validator = grid.box(sheet.cursor).validator()
        for key in [*map(chr, range(32, 127)), "²", "٣", "10", "XX"]:
            unseen.load(sheet)
            admitted = validator.validate(key, 0)[0] == QValidator.State.Acceptable
            taken = unseen.setData(unseen.index_of(sheet.cursor), key)
            assert admitted == taken == (key in legal_keys(frame)), (frame.marks, key)
            pins = int(key) if key in set("0123456789") else frame.rack.pins * (key in "xX*/")
            game = sheet.lines[0].game
            expected = game.bowl(Ball(pins, foul=key in "fF")) if taken else game
            assert unseen.sheet.lines[0].game == expected


def test_the_model_is_a_sound_table(ui, qtmodeltester):
    model = ui.parts.model
    ui.type("X7<Add bowler><Return>")
    qtmodeltester.check(model)
    ui.type("/9<Remove bowler><Undo>")
    table = [[model.index(row, column).data() for column in range(5)] for row in range(2)]
    assert table == [["X", "", "7", "/", ""], ["9", "", "", "", ""]]
    assert [model.index(0, column).data(SCORE_ROLE) for column in (0, 2, 4)] == [20, 30, None]
    assert not model.setData(model.index(0, 10), "5")
    assert not model.setData(QModelIndex(), "5")


@pytest.mark.parametrize(
    ("keys", "marks", "cursor"),
    [
        ("X7254<2.1><Delete>", "X _ 54", [2, 1]),
        ("X7254<2.2><Backspace><Backspace>", "X _ 54", [2, 1]),
        ("X7254<2.1><Backspace><Backspace>", "_ _ 54", [1, 1]),
        ("X72<Left><Left><Left><Left>", "X 72", [1, 1]),
        ("X72<Home><Tab>", "X 72", [2, 1]),
        ("X72<Right><Tab><Backtab>", "X 72", [2, 2]),
        ("X72<Home><End>", "X 72", [3, 1]),
        ("X72<5.1>", "X 72", [3, 1]),
        ("X72<1.2>", "X 72", [3, 1]),
        ("XX54<2.1>7<4.1>X", "X 7 54 X", [2, 2]),
        ("7254<1.1>X<Undo>", "72 54", [1, 1]),
        ("7254<1.1>X<Undo><Redo>", "X 54", [3, 1]),
        ("X" * 9 + "72<Left>3", "X " * 9 + "7/", [10, 3]),
        ("X" * 12 + "<10.1>72", "X " * 9 + "72", None),
        ("X" * 12 + "<Home><End>5", "X " * 9 + "XXX", None),
    ],
)
def test_corrections_and_moves(ui, keys, marks, cursor):
    ui.type(keys)
    assert (ui.marks(), ui.cursor) == (marks, cursor and [1, *cursor])


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("4", "Frame 1, ball 2: six pins stand. Type 0–5, / for a spare"),
        ("78", "8 is too many: only three pins stand. Type 0–2, / for a spare"),
        ("7X", "Only a first ball can be a strike. Type 0–2"),
        ("/", "A first ball can't be a spare. Type 0–9, X for a strike"),
        ("q", "“q” is not a ball. Type 0–9"),
        ("10", "For a strike, Backspace twice and type X"),
        ("72<1.1>9", "Cleared what no longer fits: 2 in frame 1"),
        (GAME + "5", "nothing left to bowl"),
        ("X<Reset><Undo>", "Undid Reset. Frame 2, ball 1"),
        ("9s", "Only a first ball that takes 1 to 8 pins"),
    ],
)
def test_the_status_line_explains(ui, keys, words):
    assert words in ui.type(keys).status


def test_a_game_and_its_corrections_on_the_number_pad(ui):
    for key in "*8+/9-.,7-":
        ui.press(key, KEYPAD)
    assert ui.marks() == "X 8/ 70"
    assert ui.box(1, 2, 1).accessibleDescription() == "split"


def test_a_full_stop_off_the_number_pad_is_refused(ui):
    assert ui.type("7.").marks() == "7"


def test_keys_that_carry_shift_or_alt_gr_count_and_shortcuts_do_not(ui):
    modifier = Qt.KeyboardModifier
    ui.press("7", modifier.ShiftModifier)
    ui.press("/", modifier.ControlModifier | modifier.AltModifier)
    ui.press("5", modifier.AltModifier)
    assert ui.marks() == "7/"


def test_a_held_key_enters_one_ball(ui):
    ui.type("X")
    ui.press("X", held=True)
    ui.press(".", KEYPAD, held=True)
    assert ui.marks() == "X"


def test_an_input_method_stands_aside_for_a_box_but_not_for_a_name(ui):
    def composes():
        query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
        QApplication.sendEvent(QApplication.focusWidget(), query)
        return query.value(Qt.InputMethodQuery.ImEnabled)

    assert not composes()
    ui.parts.actions["name"].trigger()
    assert composes()


def test_full_width_marks_are_marks(ui):
    commit = QInputMethodEvent()
    commit.setCommitString("".join(chr(ord(each) + 0xFEE0) for each in "x7/F9"))
    QApplication.sendEvent(ui.box(1, 1, 1), commit)
    assert ui.marks() == "X 7/ F9"


def test_an_input_method_counts_only_what_it_commits(ui):
    ui.type("72<1.1>")
    QApplication.sendEvent(ui.box(1, 1, 1), QInputMethodEvent("に", []))
    assert ui.marks() == "72"
    commit = QInputMethodEvent()
    commit.setCommitString("53")
    QApplication.sendEvent(ui.box(1, 1, 1), commit)
    assert ui.marks() == "53"


@pytest.mark.parametrize(
    ("keys", "ringed"),
    [("8s", (1, 1)), ("81s", (1, 1)), ("8/54<1.1>7+", (1, 1)), ("X" * 11 + "8S", (10, 3))],
)
def test_the_ring_goes_round_the_ball_just_entered(ui, keys, ringed):
    ui.type(keys)
    assert ui.box(1, *ringed).accessibleDescription() == "split"
    assert ui.type("s").box(1, *ringed).accessibleDescription() == ""


def test_copy_writes_misses_and_gaps_and_paste_reads_them(ui):
    ui.type("XX90<2.1>7<Copy>")
    assert QGuiApplication.clipboard().text() == "X 7_ 9-"
    ui.type("<Reset>5<Paste>")
    assert (ui.marks(), ui.cursor) == ("X 7 90", [1, 2, 2])
    assert ui.type("<Undo>").marks() == "5"


@pytest.mark.parametrize("text", ["", "X 78", "hello", "X " * 13])
def test_an_illegal_paste_changes_nothing(ui, text):
    QGuiApplication.clipboard().setText(text)
    ui.type("53<Paste>")
    assert (ui.marks(), ui.status[:11]) == ("53", "Not pasted.")
    assert ui.type("<Undo>").marks() == "5"


def test_a_miss_can_show_as_a_dash_and_that_is_remembered(ui):
    ui.type("90<Show a miss as a dash>")
    assert ui.marks() == "9-"
    ui.restart()
    assert ui.marks() == "9-"


def test_simulation_is_one_step_and_its_balls_are_marked(ui):
    ui.type("X3<Simulate a frame>")
    assert (len(ui.scores()), ui.cursor) == (2, [1, 3, 1])
    assert "simulated" in ui.box(1, 2, 2).accessibleDescription()
    assert "simulated" not in ui.box(1, 2, 1).accessibleDescription()
    ui.type("<Undo><Add bowler><Return><Simulate the rest of the game>")
    assert (len(ui.scores(1)), len(ui.scores(2)), ui.cursor) == (10, 10, None)
    ui.type("<Undo>")
    assert (ui.marks(1), ui.marks(2)) == ("X 3", "")
