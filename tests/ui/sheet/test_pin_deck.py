import pytest

from bowlingqt.ui.views.sheet.pin_deck import PinDeck

NINE = "X " * 9


@pytest.fixture
def deck(ui):
    return ui.type("<Pins>").window.findChild(PinDeck)


def bowl(ui, deck, *balls):
    """A ball is a button's text, or the pins that it leaves."""
    for ball in balls:
        for text in [ball] if isinstance(ball, str) else [*map(str, ball), "Enter"]:
            ui.push(text, deck)


def balls(ui):
    return ui.records()[0].line.game.balls


def test_a_split_is_ringed_and_only_its_pins_can_fall(ui, deck):
    bowl(ui, deck, [3, 10])
    assert ui.box(1, 1, 1).accessibleDescription() == "split"
    assert [number for number, pin in deck.pins.items() if pin.isEnabled()] == [3, 10]
    assert not deck.marks["X"].isEnabled()
    bowl(ui, deck, [10])
    assert [(ball.pins, ball.standing) for ball in balls(ui)] == [(8, {3, 10}), (1, {10})]


def test_enter_pressed_twice_bowls_one_ball(ui, deck):
    bowl(ui, deck, [10], "Enter")
    assert ui.marks() == "9"


def test_counts_and_pins_mix(ui, deck):
    ui.type("8")
    bowl(ui, deck, [7, 8, 9], [6, 10])
    assert ui.type("/").marks() == "80 8/"


def test_overtyping_drops_only_the_detail_that_it_contradicts(ui, deck):
    bowl(ui, deck, [7, 10], "Miss")
    assert balls(ui.type("<1.1>8"))[0].standing == {7, 10}
    assert [(ball.split, ball.standing) for ball in balls(ui.type("<1.1>7"))] == [(False, None)] * 2


@pytest.mark.parametrize(
    ("keys", "clicks", "tenth", "total"),
    [
        ("X<Backspace>72", ["Strike", "Take back", [1, 2, 4], [4]], "72", 265),
        (
            "XX<Backspace><Backspace>F/X",
            ["Strike", "Strike", *["Take back"] * 2, "Foul", "Spare", "Strike"],
            "F/X",
            270,
        ),
        ("X90", ["Strike", [10], "Miss"], "X90", 288),
        ("9/8", [[7], "Spare", [4, 6]], "9/8", 277),
    ],
)
def test_the_tenth_works_alike_by_keys_and_by_pins(ui, deck, keys, clicks, tenth, total):
    ui.type("X" * 9 + keys)
    assert (ui.marks(), ui.scores()[-1], ui.cursor) == (NINE + tenth, total, None)
    bowl(ui.type("<Reset>"), deck, *["Strike"] * 9, *clicks)
    assert (ui.marks(), ui.scores()[-1], ui.cursor) == (NINE + tenth, total, None)
    assert not any(each.isEnabled() for each in (deck.enter, *deck.marks.values()))


def test_the_deck_takes_keys_after_tab(ui, deck):
    ui.type("<Tab>70<Return>/X<Backspace>")
    assert (ui.marks(), balls(ui)[0].standing, deck.hasFocus()) == ("8/", {7, 10}, True)
    assert ui.type("<Escape>").cursor == [1, 2, 1]


def test_the_deck_is_remembered(ui, deck):
    ui.restart()
    assert (ui.window.findChild(PinDeck).isVisible(), ui.cursor) == (True, [1, 1, 1])


@pytest.fixture
def large_text(qapp):
    """Twelve lines in this size are too tall for the test's screen, whatever the system's font."""
    usual, large = qapp.font(), qapp.font()
    large.setPixelSize(16)
    qapp.setFont(large)
    yield
    qapp.setFont(usual)


def test_the_deck_stands_beside_lines_that_would_not_fit_above_it(large_text, ui, deck):
    grid = ui.parts.page.grid

    def beside():
        return deck.x() > grid.geometry().right()

    width = grid.minimumSizeHint().width() + 18 * grid.fontMetrics().height()
    ui.window.resize(width, 600)
    assert not beside()
    for _ in range(11):
        ui.type("<Add bowler><Return>").activate()
    ui.qtbot.waitUntil(beside)
    bowl(ui, deck, [10], "Spare")
    assert (ui.marks(), ui.window.width()) == ("9/", width)
    ui.type("<Outlook>")
    ui.qtbot.waitUntil(lambda: deck.y() > grid.geometry().bottom())
