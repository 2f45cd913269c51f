"""What a photo might give, written as marks, for tests of all that follows the reader."""

import datetime

from bowlingqt.formats.read.photo.readings import Photo, PhotoLine, PhotoPage, Strip
from tests.support import game_of


def line(marks, name="", doubts=(), grid=0, top=0.1):
    corners = ((0, top), (1, top), (1, top + 0.1), (0, top + 0.1))
    return PhotoLine(game_of(marks), frozenset(doubts), name, corners, Strip(b"", ()), grid)


def photo(taken, *lines):
    return Photo(taken and datetime.datetime.fromisoformat(taken), (PhotoPage(b"", lines),))
