import os
import subprocess
import sys
from contextlib import ExitStack

import pytest
from PIL import Image

from bowlingqt.formats.read.photo import photo_refusals
from bowlingqt.formats.read.photo.photo_file import read_photo
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import Phrase
from tests.photo_files import huge_png, saved

NOISE = saved(Image.effect_noise((900, 700), 60))


@pytest.fixture
def children(monkeypatch):
    """The processes that are started."""
    started = []

    class Watched(subprocess.Popen):
        def __enter__(self):
            started.append(self)
            return self

    monkeypatch.setattr(subprocess, "Popen", Watched)
    return started


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (NOISE[:5000], "damaged or cut short"),
        (huge_png(50_000, 40_000), "limit of 120 megapixels"),
        (b"%PDF-1.7\n", "PDF is damaged"),
        (b"Avery: X X X", "Save it as JPEG"),
    ],
    ids=["cut", "huge", "pdf", "text"],
)
def test_a_refusal_comes_back_as_a_phrase(data, words):
    with pytest.raises(UnreadableError, match=words) as refusal:
        read_photo(data)
    assert isinstance(refusal.value.args[0], Phrase)


def test_cancelling_ends_the_child(children):
    def cancel(done, total):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        read_photo(NOISE, progress=cancel)
    assert [child.returncode not in (None, 0) for child in children] == [True]


@pytest.mark.skipif(sys.platform != "linux", reason="reaches the pipe through /proc")
def test_cancelling_does_not_wait_for_whoever_else_holds_the_childs_pipe(children):
    def cancel(done, total):
        held.callback(os.close, os.open(f"/proc/{children[0].pid}/fd/1", os.O_WRONLY))
        raise InterruptedError

    with ExitStack() as held, pytest.raises(InterruptedError):
        read_photo(NOISE, progress=cancel)
    assert children[0].returncode


def test_a_crash_is_a_refusal(children):
    with pytest.raises(UnreadableError, match="damaged, or needs too much memory"):
        read_photo(NOISE, progress=lambda *_: children[0].kill())


def test_a_silent_child_is_given_up(children, monkeypatch):
    monkeypatch.setattr(photo_refusals, "MOST_SECONDS_A_STEP", 0.01)
    with pytest.raises(UnreadableError, match="too much memory or time"):
        read_photo(NOISE)
    assert children[0].returncode
