"""The saver, when the book is damaged, deleted or replaced under it."""

import os
import shutil

import pytest

from bowlingqt.storage import backups, history, recovery
from bowlingqt.storage.errors import BookError, DamagedBookError
from bowlingqt.storage.live_book import Cause
from bowlingqt.storage.selection import DELETED
from tests.domain.sheet.scorer import MARKS, PERFECT

GARBAGE = b"not a book" * 1000
open_files_move = pytest.mark.skipif(os.name == "nt", reason="Windows holds on to an open file")


def overwrite(desk, older):
    desk.path.write_bytes(older)


def rename_over(desk, older):
    copy = desk.home / "copy"
    copy.write_bytes(older)
    copy.replace(desk.path)


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [
        (overwrite, Cause.REPLACED),
        (lambda desk, _: overwrite(desk, GARBAGE), Cause.DAMAGED),
        pytest.param(rename_over, Cause.REPLACED, marks=open_files_move),
        pytest.param(lambda desk, _: shutil.rmtree(desk.home), Cause.GONE, marks=open_files_move),
    ],
    ids=["overwritten", "damaged", "renamed over", "deleted"],
)
def test_when_the_book_is_lost_tonights_games_are_written_again(desk, mishap, cause):
    older = desk.type("X").path.read_bytes()
    desk.type("7<Reset>").paste(1, MARKS).type("<Reset>").paste(1, PERFECT).type("<Undo>9")
    mishap(desk, older)
    desk.type("/")
    assert (desk.loss, desk.saver.fault, desk.saver.owes_games) == (cause, None, False)
    assert (desk.games(), desk.games(DELETED)) == ([MARKS, "9/"], ["X 7"])
    assert (desk.saver.book.losses, desk.stored()) == (1, desk.sheet)


def test_an_older_copy_is_noticed_without_a_key_and_only_once(desk):
    older = desk.type("<Add bowler>X").path.read_bytes()
    overwrite(desk.type("7").restart(), older)
    for _ in range(2):
        desk.saver.outside_changes()
    assert (desk.loss, desk.saver.owes_games, desk.saver.book.losses) == (Cause.REPLACED, True, 1)
    assert (desk.saver.save(), desk.games()) == (True, ["X", "7"])


def test_a_garbled_sheet_is_not_taken_for_an_older_copy(desk):
    desk.type("X").back_up()
    desk.sql("UPDATE desk SET sheet = '{'")
    assert (desk.restart().loaded.rebuilt, desk.type("7").loss) == (True, None)


def test_a_game_deleted_in_history_is_not_written_again(desk):
    gone = desk.paste(1, MARKS).line().id
    with desk.type("<Reset>X").saver.writing() as db:
        history.delete(db, [gone], desk.new_id)
    overwrite(desk.reload(), GARBAGE)
    assert desk.type("7").games() == ["X 7"]


def test_a_book_found_damaged_at_the_start_is_set_aside_untouched(desk):
    desk.type("X").saver.book.close()
    overwrite(desk, GARBAGE)
    assert (desk.restart().loaded.sheet, desk.loss) == (None, Cause.DAMAGED)
    assert desk.saver.book.loss.set_aside.read_bytes() == GARBAGE


def test_a_book_gone_at_the_start_is_missed_if_it_has_backups(desk):
    desk.type("X").back_up()
    desk.saver.book.close()
    desk.path.unlink()
    assert (desk.restart().loaded.sheet, desk.loss) == (None, Cause.GONE)


@open_files_move
def test_a_book_deleted_while_open_is_backed_up_whole(desk):
    desk.paste(1, MARKS).type("<Reset>X").restart().path.unlink()
    assert desk.type("7").games() == ["X 7"]
    desk.saver.restore(recovery.best_backup(desk.home, {}).backup.path, Cause.GONE)
    assert (desk.saver.save(), desk.games()) == (True, [MARKS, "X 7"])


def test_a_chosen_backup_takes_the_books_place_and_that_is_no_loss(desk):
    backup = desk.type("X").back_up()
    desk.paste(1, MARKS).saver.restore(backup, None)
    desk.saver.outside_changes()
    assert (desk.reload().position, desk.games(), desk.loss) == ("X @ 1.2.1", ["X"], None)
    assert (desk.type("7").loss, desk.restart().loss) == (None, None)


def test_the_live_sheet_can_be_kept_over_a_backup(desk):
    backup = desk.type("X").back_up()
    desk.type("7").saver.restore(backup, None)
    assert (desk.saver.save(), desk.games(), desk.loss) == (True, ["X 7"], None)


@pytest.mark.parametrize(("cause", "marks"), [(Cause.DAMAGED, "8"), (Cause.REPLACED, "7")])
def test_after_a_loss_the_newer_books_version_of_a_game_stays(desk, cause, marks):
    backup = desk.type("7").back_up()
    desk.type("<Home>8").restart().saver.restore(backup, cause)
    assert desk.games() == [marks]


def test_an_older_copys_sheet_overwrites_no_ball_of_the_backup(desk):
    older = desk.type(MARKS[:5]).path.read_bytes()
    backup = desk.type(MARKS[5:] + "<Next game>X").back_up()
    desk.saver.book.close()
    overwrite(desk, older)
    desk.restart().saver.restore(backup, desk.loss)
    assert desk.restart().games() == [MARKS, "X"]


def test_a_damaged_backup_is_refused_and_the_book_stays(desk):
    backup = desk.type("X").back_up()
    backup.write_bytes(GARBAGE)
    with pytest.raises(BookError, match=backup.name) as refusal:
        desk.saver.restore(backup, None)
    assert not isinstance(refusal.value, DamagedBookError)
    assert (desk.games(), desk.loss, len(backups.listed(desk.home))) == (["X"], None, 1)


def test_a_backup_is_restored_over_a_book_that_proves_damaged(desk):
    backup = desk.type("X").back_up()
    overwrite(desk, GARBAGE)
    desk.saver.restore(backup, None)
    assert (desk.games(), desk.loss) == (["X"], Cause.DAMAGED)


def test_a_game_that_a_restored_backup_lacks_is_written_even_as_it_leaves_the_sheet(desk):
    backup = desk.type("7").back_up()
    desk.paste(1, MARKS).saver.restore(backup, None)
    assert desk.type("<Reset>").games() == [MARKS]
