"""Random actions in the real window, for the tests and the soak."""

from PySide6.QtGui import QGuiApplication

from bowlingqt.domain.game.game import BOXES
from bowlingqt.ui.views.sheet.pin_deck import PinDeck

MOVES = ("Left", "Right", "Up", "Down", "Home", "End", "Backtab", "Return")
PASTED = ("X 7_ 9-", "X " * 9 + "7", "X" * 12, "(8)/ F9", "nonsense")


def key(ui, rng):
    ui.type(rng.choice("XXXXX///0123456789-Fsq"))


def move(ui, rng):
    ui.type(f"<{rng.choice(MOVES)}>")


def click(ui, rng):
    frame, ball = rng.choice(BOXES)
    ui.click(rng.randint(1, ui.lines), frame + 1, ball + 1)


def paste(ui, rng):
    QGuiApplication.clipboard().setText(rng.choice(PASTED))
    ui.type("<Paste>")


def pins(ui, rng):
    if not ui.action("Pins").isChecked():
        ui.type("<Pins>")
    deck = ui.window.findChild(PinDeck)
    for pin in rng.sample(sorted(deck.pins), rng.randint(0, 4)):
        deck.pins[pin].click()
    rng.choice([deck.enter] * 5 + [deck.back, *deck.marks.values()]).click()


def name(ui, rng):
    ui.type(f"<Type the name>{rng.choice(['Avery', 'avery ', 'Blake', ' '])}<Return>")


def add(ui, rng):
    if ui.lines < 4:
        ui.type("<Add bowler><Return>")


def keys(*choices):
    return lambda ui, rng: ui.type(f"<{rng.choice(choices)}>")


ALONE = {
    key: 60,
    move: 10,
    click: 8,
    keys("Backspace", "Delete"): 8,
    keys("Undo", "Undo", "Redo"): 8,
    keys("Reset"): 1,
    paste: 2,
}
AT_THE_LANES = ALONE | {
    pins: 14,
    add: 3,
    name: 2,
    keys("Next game", "Remove bowler", "Simulate the rest of the game"): 3,
    keys("Move up", "Move down", "Sit out", "Stay on this line", "Simulate a frame"): 4,
}


def step(ui, rng, actions):
    (action,) = rng.choices(list(actions), list(actions.values()))
    action(ui, rng)
    # Moving a line may leave the focus in its name.
    if ui.window.focusWidget().objectName().startswith("name-"):
        ui.type("<Return>")
