"""Drawn photos, and the review as its user works it."""

from functools import cache

from PIL import ImageDraw

from bowlingqt.domain.game.notation import game_marks
from bowlingqt.ui.controllers.photos.photo_review import PhotoReview
from tests.drawn_photos import screen
from tests.photo_files import camera_data, saved

AVERY = "X 7/ 9- X 18 8/ 63 X X X81"
BLAKE = "9- 81 7/ 45 X 7- 61 9/ 72 8/9"
CASEY = "72 X X 9- 8/ 63 X 7/ 81 9-"


@cache
def photo(*lines, taken="2025:03:04 20:15:00", covered=None):
    """`covered` is the left, top, right and bottom of a blot, as shares of the screen."""
    picture = screen(lines)
    if covered:
        corners = [share * side for share, side in zip(covered, picture.size * 2, strict=True)]
        ImageDraw.Draw(picture).rectangle(corners, fill=picture.getpixel((0, 0)))
    return saved(picture, quality=90, exif=camera_data(taken))


def blotted():
    """The second line has no name, and its frames 3 and 4 are hidden. The third is unfinished."""
    lines = (("AVERY", AVERY), ("", BLAKE), ("CASEY", CASEY[:9]))
    return photo(*lines, covered=(0.315, 0.445, 0.438, 0.67))


class Reviewer:
    def __init__(self, ui, folder):
        self.ui, self.folder, self._files = ui, folder, 0

    def file(self, content):
        self._files += 1
        (path := self.folder / f"{self._files}.jpg").write_bytes(content)
        return path

    def drop(self, *photos):
        self.ui.window.files_dropped.emit([str(self.file(each)) for each in photos])
        return self.wait()

    def wait(self):
        self.dialog = self.ui.dialog()
        self.review = self.dialog.findChild(PhotoReview)
        self.ui.qtbot.waitUntil(lambda: not self.review.busy, timeout=300_000)
        return self

    def type(self, keys):
        self.ui.type(keys)
        return self

    def confirm(self):
        self.dialog.ok.click()
        self.ui.qtbot.waitUntil(lambda: bool(self.ui.window.notices.text("import")), timeout=60_000)
        self.ui.activate()
        return self.ui.window.notices.text("import")

    @property
    def views(self):
        return [self.dialog.lines.views[line] for line in self.review.nights.lines]

    @property
    def lines(self):
        return [(x.grid.lines[0].name.text(), game_marks(x.line.line.game)) for x in self.views]

    @property
    def summary(self):
        return " ".join(self.dialog.summary.text().split())

    @property
    def focus(self):
        """The row and frame, from 1, the row and "name", or else the widget."""
        focused = self.dialog.focusWidget()
        for row, view in enumerate(self.views, 1):
            (line,) = view.grid.lines
            if focused is line.name:
                return row, "name"
            for box, widget in line.boxes.items():
                if focused is widget:
                    return row, box.frame + 1
        return focused
