"""Shows the picture that the cursor's line came from, or another, and the date of its night."""

from PySide6.QtCore import QDate, QObject, QSignalBlocker

from bowlingqt.ui.controllers.photos.photo_queue import PhotoQueue
from bowlingqt.ui.controllers.photos.review_cursor import ReviewCursor
from bowlingqt.ui.models.review_line import Page
from bowlingqt.ui.models.review_nights import ReviewNights
from bowlingqt.ui.views.common.fields import date_of
from bowlingqt.ui.views.photos.photo_dialog import PhotoDialog
from bowlingqt.ui.wording.translation import tr


class PhotoPages(QObject):
    def __init__(
        self, dialog: PhotoDialog, queue: PhotoQueue, nights: ReviewNights, cursor: ReviewCursor
    ) -> None:
        super().__init__(dialog)
        self._dialog, self._queue, self._nights, self._cursor = dialog, queue, nights, cursor
        self._pages: list[Page] = []
        dialog.pages.activated.connect(self._show)
        dialog.photo.row_chosen.connect(self._choose_row)
        dialog.date.dateChanged.connect(self._redate)
        cursor.moved.connect(self._follow)

    @property
    def page(self) -> Page:
        return self._pages[self._dialog.pages.currentIndex()]

    def refresh(self) -> None:
        photos, combo = self._queue.photos, self._dialog.pages
        in_order = [photo for night in self._nights.nights for photo in night.photos]
        self._pages = [Page(x, at) for x in in_order for at in range(len(photos[x].pages))]
        combo.clear()
        for photo, page in self._pages:
            name = self._queue.sources[photo].name
            several = len(photos[photo].pages) > 1
            combo.addItem(tr("{name}, page {n}", name=name, n=page + 1) if several else name)
        if self._pages:
            self._show()
            self._follow()

    def _follow(self) -> None:
        if (line := self._cursor.line) and line.page in self._pages:
            self._dialog.pages.setCurrentIndex(self._pages.index(line.page))
            self._show()

    def _show(self) -> None:
        line, (photo, page) = self._cursor.line, self.page
        corners = line.reading.corners if line and line.reading and line.page == self.page else None
        self._dialog.photo.show_page(self._queue.photos[photo].pages[page], corners)
        night = self._nights.night_of(photo)
        with QSignalBlocker(self._dialog.date):
            self._dialog.date.setDate(QDate(night.date.year, night.date.month, night.date.day))
        self._dialog.undated.setHidden(night.taken is not None)

    def _redate(self) -> None:
        self._nights.redate(self.page.photo, date_of(self._dialog.date))
        self._dialog.lines.arrange(self._nights.nights)

    def _choose_row(self, row: int) -> None:
        if line := self._nights.line_at(self.page, row):
            self._cursor.go_to(line, next(iter(line.doubts), 0))
