"""The baseline for photos: finds and reads all of a photo's text on one core, and nothing more."""

import sys
from pathlib import Path

from bowlingqt.formats.read.photo import models

models.THREADS = 1

from bowlingqt.formats.read.photo.looks import looks  # noqa: E402
from bowlingqt.formats.read.photo.pictures import pictures_of  # noqa: E402
from bowlingqt.formats.read.photo.text_reader import read_text  # noqa: E402

for picture in pictures_of(Path(sys.argv[1]).read_bytes()).each:
    print(*(word.text for word in read_text(*next(looks(picture)))))
