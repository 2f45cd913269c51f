import random
import shutil
from dataclasses import replace

import pytest

from bowlingqt.domain.sheet import teams
from bowlingqt.storage import history
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.selection import DELETED
from bowlingqt.storage.sheet_saver import SheetSaver
from tests.domain.sheet.scorer import MARKS, PERFECT, written
from tests.support import CASES


def test_a_new_book_has_no_sheet_and_nothing_to_save(desk):
    assert desk.loaded == (None, [], False)
    assert (desk.saver.save(), desk.saver.unsaved, desk.loss) == (True, [], None)


def test_the_first_save_writes_the_whole_sheet(desk):
    assert desk.type("<Add bowler>").stored() == desk.sheet


def test_every_ball_is_on_disk_before_the_next(desk):
    assert [desk.type(key).games() for key in "X7/"] == [["X"], ["X 7"], ["X 7/"]]
    assert (desk.saver.fault, desk.saver.unsaved, desk.loss) == (None, [], None)


@pytest.mark.parametrize("action", ["<Reset>", "<Next game>", "<New night>"])
def test_a_game_put_aside_is_kept_or_deleted_and_undo_brings_it_back(desk, action):
    before = desk.type("<Add bowler>X7").paste(1, MARKS).records()
    assert (desk.type(action).games(), desk.games(DELETED)) == ([MARKS], ["X", "7"])
    assert (desk.type("<Undo>").records(), desk.games(DELETED)) == (before, ["X"])


def test_undo_unmakes_a_game_without_a_trace(desk):
    desk.type("7").paste(1, PERFECT).type("<Undo>")
    assert (desk.games(), desk.games(DELETED)) == (["7"], [])


def test_a_change_to_the_night_reaches_its_earlier_games(desk):
    desk.paste(1, MARKS).type("<Next game>").details(1, typed_average=120).night(label="Cup")
    assert [(night.label, line.average) for night, _, line in desk.records()] == [("Cup", 120)]


def test_a_ball_rewrites_no_other_game(desk):
    desk.paste(1, MARKS).type("<Next game><Add bowler>X").restart()
    for key in "72":
        desk.sql("UPDATE line SET ball = 'Blue' WHERE id != ?", desk.line(2).id)
        assert [len(line.equipment) for _, _, line in desk.type(key).records()] == [1, 1, 0]


def test_next_game_rewrites_no_earlier_game(desk):
    desk.paste(1, MARKS).type("<Next game>").paste(1, PERFECT).sql("UPDATE line SET ball = 'Blue'")
    assert desk.type("<Next game>").records()[0].line.equipment[0].strike == "Blue"


def test_scoring_goes_on_while_the_book_is_locked_and_nothing_is_forgotten(desk):
    desk.type("X")
    with desk.locked():
        desk.type("7<Reset>").paste(1, MARKS).type("<Reset><Add bowler>9")
        assert (desk.saver.save(), "locked" in str(desk.saver.fault)) == (False, True)
        assert [written(line) for _, _, line in desk.saver.unsaved] == ["X 7", MARKS, "9"]
        assert desk.games() == ["X"]
    assert (desk.saver.save(), desk.saver.fault, desk.saver.unsaved) == (True, None, [])
    assert (desk.games(), desk.games(DELETED), desk.loss) == ([MARKS, "9"], ["X 7"], None)


def test_of_changes_that_waited_the_last_one_holds(desk):
    desk.type("<Add bowler>X7")
    with desk.locked():
        desk.night(label="Cup").remove(2).night(label="Final").paste(1, PERFECT).type("<Undo>")
    desk.saver.save()
    assert [(night.label, written(line)) for night, _, line in desk.records()] == [("Final", "X")]


def test_a_folder_out_of_reach_is_tried_again(desk, home):
    desk.saver.book.close()
    desk.path.unlink()
    home.rmdir()
    home.write_text("in the way")
    with pytest.raises(BookError):
        desk.restart()
    assert (desk.saver.unsaved, desk.saver.save()) == ([], True)
    assert [written(line) for _, _, line in desk.type("X7").saver.unsaved] == ["X 7"]
    home.unlink()
    assert (desk.saver.save(), desk.games(), desk.loss) == (True, ["X 7"], None)


def test_a_sheet_begun_before_the_book_could_be_read_is_written_whole(desk):
    desk.saver.book.close()
    desk.saver = SheetSaver(desk.home, desk.new_id)
    assert desk.saver.fault is None
    assert desk.type("<Add bowler>").stored() == desk.sheet


def test_an_older_book_that_cannot_be_upgraded_is_read_but_not_written(desk, home):
    desk.saver.book.close()
    shutil.copyfile(CASES / "book-format-1.sqlite", desk.path)
    (home / "backups").write_text("in the way")
    before = desk.restart().games()
    assert (desk.type("<Reset>7").games(), len(desk.saver.unsaved)) == (before, 1)


def test_a_change_beside_the_sheet_waits_for_the_sheets_own(desk):
    desk.name(1, "Al").type("X")
    with desk.being_read():
        desk.type("7")
        with pytest.raises(BookError, match="locked"), desk.saver.writing():
            pytest.fail("the change was begun")
    with desk.saver.writing() as db:
        history.rename_bowler(db, "Al", "Alice")
    assert (desk.reload().names, desk.marks, desk.loss) == (["Alice"], "X 7", None)
    with desk.saver.reading() as db:
        assert history.bowlers(db) == ["Alice"]


def test_only_another_programs_writing_is_an_outside_change(desk):
    seen = desk.type("X").saver.outside_changes()
    assert desk.type("7").saver.outside_changes() == seen
    desk.sql("UPDATE night SET note = 'Cold'")
    assert (desk.saver.outside_changes() != seen, desk.loss) == (True, None)


LINE_UPS = [
    ["Al, Bo +9"],
    ["Reds: Al, Bo", "Blues +5: Cy"],
    ["Reds (Baker): Al, Bo", "Blues (total):"],
    ["Blues: Al", "Reds (Baker): Cy, Di, Bo"],
]


def act_at_random(desk, rng):
    lines = len(desk.sheet.lines)
    line = rng.randint(1, lines)
    keys = ["Backspace", "Delete", "Left", "Up", "Down", "Home", "End", "Reset", "Next game"]
    rng.choice(
        [
            *[lambda: desk.type(rng.choice("X/7290"))] * 6,
            *[lambda: desk.type(f"<{rng.choice(keys)}>")] * 5,
            lambda: desk.steps and desk.type("<Undo>"),
            lambda: desk.type("<Add bowler>") if lines < 3 else desk.remove(line),
            lambda: desk.paste(line, rng.choice([MARKS, MARKS[:-1], "X 7_ 9-"])),
            lambda: desk.name(line, rng.choice(["Al", "Bo", ""])),
            lambda: desk.absent(line, rng.choice([140, None])),
            lambda: desk.sit_out(line, rng.random() < 0.5),
            lambda: desk.move(line, 1),
            lambda: desk.line_up(*rng.choice(LINE_UPS)),
            lambda: teams.other_team(desk.sheet) and desk.type("<Other team>"),
            lambda: desk.sheet.cursor and desk.substitute(rng.choice(["Al", "Ed"])),
            lambda: desk.equip(line, rng.choice(["Blue", ""]), frame=rng.randint(1, 3)),
            lambda: desk.night(lanes=rng.choice([(), (7, 8)])),
            lambda: desk.wait(hours=4).night(label=rng.choice(["Cup", ""])),
        ]
    )()


@pytest.mark.parametrize("seed", range(4))
def test_after_any_step_the_next_start_would_show_the_same_sheet(desk, seed):
    rng = random.Random(seed)
    desk.type("8")
    for _ in range(60):
        act_at_random(desk, rng)
        stored, sheet = desk.stored(), desk.sheet
        assert replace(stored, earlier=()) == replace(sheet, earlier=())
        assert set(stored.earlier) == set(sheet.earlier)
