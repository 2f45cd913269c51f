"""The walk's way through the review of photos."""

from PySide6.QtGui import QImage

from bowlingqt.ui.controllers.photos.photo_review import PhotoReview
from tests.ui.photos.reviewer import AVERY, BLAKE, CASEY, photo


def photos(walk):
    picture = photo(("", AVERY), ("", BLAKE), ("", CASEY[:9]), covered=(0.315, 0.445, 0.438, 0.67))
    walk.ui.window.picture_dropped.emit(QImage.fromData(picture))
    dialog = walk.dialog()
    review = dialog.findChild(PhotoReview)
    (damaged := walk.folder / "χαλασμένη").write_bytes(picture[:300])
    review.add(damaged)
    walk.ui.qtbot.waitUntil(lambda: not review.busy, timeout=300_000)
    walk.click(dialog.ok)
    walk.type("Άννα<Return>Ζωή<Return>")
    walk.type("7/<Return>")
    walk.click(dialog.add_line)
    walk.type("<Return>")
    walk.click(dialog.add_photos)
    walk.dismiss()
    dialog.reject()
    walk.warning()
    walk.click(dialog.lines.views[review.nights.lines[1]].tick, dialog.ok)
    walk.notice("import")
    walk.ui.activate()
