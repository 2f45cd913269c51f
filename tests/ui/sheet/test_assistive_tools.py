import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLineEdit

from bowlingqt.ui.views.sheet.refusal_tip import RefusalTip


def set_value(widget, text):
    QAccessible.queryAccessibleInterface(widget).setText(QAccessible.Text.Value, text)


@pytest.mark.parametrize(
    ("box", "text", "marks", "status"),
    [
        ((2, 2), "3", "X 7/", "Frame 3, ball 1"),
        ((1, 1), "9", "9 7", "Frame 1, ball 2"),
        ((2, 2), "8", "X 7", "8 is too many"),
        ((2, 2), "12", "X 7", "“12” is not a ball"),
        ((5, 1), "X", "X 7", "not been reached"),
    ],
)
def test_a_value_set_in_a_box_is_a_ball_or_is_refused(ui, box, text, marks, status):
    set_value(ui.type("X7").box(1, *box), text)
    assert (ui.marks(), status in ui.status) == (marks, True)
    assert ui.book()[0][1].replace("_", "") == marks


def test_text_inserted_past_the_validator_is_refused_too(ui):
    ui.type("X7").box(1, 2, 1).setText("75")
    assert (ui.marks(), "“75” is not a ball" in ui.status) == ("X 7", True)


def test_text_deleted_from_outside_deletes_the_ball(ui):
    ui.type("X7").box(1, 2, 1).setText("")
    assert (ui.marks(), ui.book()) == ("X", [("", "X")])


def test_a_name_set_from_outside_is_saved(ui):
    set_value(ui.type("X").window.findChild(QLineEdit, "name-1"), "Avery")
    assert ui.book() == [("Avery", "X")]


def test_a_refusal_shows_at_its_box_until_the_next_ball(ui):
    tip, box = ui.type("78").window.findChild(RefusalTip), ui.box(1, 1, 2)
    assert (tip.isVisible(), tip.text) == (True, "8 is too many: only three pins stand.")
    assert tip.geometry().contains(box.mapTo(ui.window, box.rect().center()))
    assert (ui.type("2").marks(), tip.isVisible()) == ("72", False)


def test_a_box_is_highlighted_only_while_it_gets_the_keys(ui):
    box = ui.type("X").box(1, 2, 1)
    lit = box.grab().toImage()
    assert box.highlighted
    assert not ui.type("<Type the name>").box(1, 2, 1).highlighted
    assert box.grab().toImage() != lit
    assert ui.type("<Return>").box(1, 2, 1).highlighted
    ui.type("<Absent>").dialog()
    assert not box.highlighted
