import os

import pytest

from bowlingqt.formats.write.whole_file import write_whole


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "games.csv"
    path.write_bytes(b"old")
    return path


def test_the_file_is_replaced_only_at_the_end(old):
    with write_whole(old) as draft:
        draft.write_bytes(b"new")
        assert old.read_bytes() == b"old"
    assert old.read_bytes() == b"new"
    assert list(old.parent.iterdir()) == [old]


def test_a_failure_leaves_the_old_file_and_no_other(old):
    def fail():
        with write_whole(old) as draft:
            draft.write_bytes(b"half")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fail()
    assert old.read_bytes() == b"old"
    assert list(old.parent.iterdir()) == [old]


@pytest.mark.parametrize("name", ["no-folder/games.csv", ""])
def test_a_path_that_cant_be_written_is_named(tmp_path, name):
    with pytest.raises(OSError, match="Errno") as caught, write_whole(tmp_path / name):
        pytest.fail("nothing is to be written")
    assert caught.value.filename == str(tmp_path / name)


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_a_link_and_a_mode_are_kept(old):
    old.chmod(0o600)
    link = old.with_name("link.csv")
    link.symlink_to(old)
    with write_whole(link) as draft:
        draft.write_bytes(b"new")
    assert (link.is_symlink(), old.read_bytes(), old.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )
