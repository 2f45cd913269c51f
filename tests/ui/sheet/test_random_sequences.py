import random
from dataclasses import replace

import pytest

from bowlingqt.domain.sheet.record import tidy
from bowlingqt.storage import open_sheet
from bowlingqt.storage.book import reading_book
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.selection import DELETED, FINISHED
from tests.ui.monkey import ALONE, AT_THE_LANES, step


def check_screen(ui):
    """The widgets show the model's sheet, and the cursor is not lost."""
    sheet = ui.parts.model.sheet
    assert ui.lines == len(sheet.lines)
    for number, line in enumerate(sheet.lines, 1):
        marks = " ".join(frame.marks or "_" for frame in line.game.frames).rstrip("_ ")
        assert ui.marks(number) == marks
        assert ui.scores(number) == [score for score in line.game.scores if score is not None]
    assert ui.cursor == (sheet.cursor and [part + 1 for part in sheet.cursor])
    owed = [index for index in range(len(sheet.lines)) if sheet.can_bowl(index)]
    if owed:
        assert sheet.turn.line in owed
        assert ui.box(*ui.cursor).isEnabled()
        assert sheet.rack_at(sheet.cursor)
    else:
        assert sheet.turn is None


def comparable(sheet):
    def plain(line):
        return replace(line, name=tidy(line.name).casefold())

    earlier = sorted((each._replace(line=plain(each.line)) for each in sheet.earlier), key=repr)
    return replace(sheet, lines=tuple(map(plain, sheet.lines)), earlier=tuple(earlier))


def check_book(ui):
    """The file holds the sheet on screen, and no game that it shouldn't."""
    sheet = ui.parts.model.sheet
    with reading_book(ui.home) as db:
        stored = open_sheet.load(db, IdSource()).sheet
    if stored is None:
        assert not sheet.begun
        return
    # A bare move of the cursor is saved a moment later.
    assert comparable(replace(stored, cursor=sheet.cursor)) == comparable(sheet)
    on_sheet = {line.id for line in sheet.lines}
    assert all(line.finished or line.id in on_sheet for _, _, line in ui.records())
    assert not any(line.finished or line.id in on_sheet for _, _, line in ui.records(DELETED))


def undo_all(ui):
    while ui.action("Undo").isEnabled():
        ui.type("<Undo>")


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("actions", [ALONE, AT_THE_LANES], ids=["alone", "at the lanes"])
def test_any_sequence_is_sound_and_undoing_it_leaves_nothing(ui, actions, seed):
    rng = random.Random(seed)
    for _ in range(200):
        step(ui, rng, actions)
        check_screen(ui)
        check_book(ui)
    undo_all(ui)
    check_screen(ui)
    assert (ui.lines, ui.marks(), ui.book(), ui.book(DELETED)) == (1, "", [], [])


@pytest.mark.parametrize("seed", range(4))
def test_restarts_change_nothing(ui, seed):
    rng = random.Random(seed)
    kept = set()
    for _ in range(8):
        for _ in range(40):
            step(ui, rng, AT_THE_LANES)
            check_screen(ui)
            check_book(ui)
        before = ui.parts.model.sheet
        ui.restart()
        check_screen(ui)
        if before.begun:
            assert comparable(ui.parts.model.sheet) == comparable(before)
        finished = {line.id for _, _, line in ui.records(FINISHED)}
        assert kept <= finished
        kept = finished - {line.id for line in before.lines}
