"""How the saver tells its own book from another copy, without trusting the clock."""

import pytest

from bowlingqt.storage.live_book import Cause

FAR_AHEAD = 9 * 10**12


@pytest.fixture(params=["a right clock", "a clock far ahead"])
def saved(request, desk):
    """A book with one strike, last saved under this clock."""
    desk.type("X")
    if request.param == "a clock far ahead":
        desk.garble(stamp=FAR_AHEAD).restart()
    return desk


@pytest.mark.parametrize("restart", [False, True])
def test_a_copy_that_another_computer_saved_to_is_noticed(saved, restart):
    desk = saved.restart() if restart else saved
    assert desk.garble(stamp=desk.state()["stamp"] + 1).type("7").loss is Cause.REPLACED


def test_an_older_copy_put_there_between_starts_is_noticed_once(saved):
    older = saved.path.read_bytes()
    saved.type("7/X").back_up()
    assert saved.restart().loss is None
    saved.saver.book.close()
    saved.path.write_bytes(older)
    assert (saved.restart().loss, saved.marks) == (Cause.REPLACED, "X")
    assert (saved.saver.save(), saved.restart().loss) == (True, None)


def test_a_backup_restored_on_purpose_is_no_older_copy_at_the_next_start(saved):
    backup = saved.back_up()
    saved.type("7/X").saver.restore(backup, None)
    assert (saved.reload().saver.save(), saved.restart().loss, saved.marks) == (True, None, "X")


def test_a_commit_that_fails_is_no_loss(saved):
    with saved.being_read():
        assert saved.type("7").saver.fault
    assert (saved.saver.save(), saved.games(), saved.loss) == (True, ["X 7"], None)


@pytest.mark.parametrize(
    ("saves", "loss"),
    [(-1, Cause.REPLACED), (1, None), (2, Cause.REPLACED)],
    ids=["an older copy", "it reached the disk all the same", "a later copy"],
)
def test_after_a_failed_commit_other_copies_are_still_told_apart(desk, saves, loss):
    with desk.type("X").garble(stamp=FAR_AHEAD).restart().being_read():
        desk.type("7")
    desk.garble(stamp=FAR_AHEAD + saves)
    assert (desk.saver.save(), desk.games(), desk.loss) == (True, ["X 7"], loss)
