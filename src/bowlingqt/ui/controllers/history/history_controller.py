"""Keeps History's lists in step with the book, and carries out its buttons."""

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut

from bowlingqt.domain.sheet import series
from bowlingqt.domain.sheet.record import Record
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.storage import history, reading
from bowlingqt.storage.selection import DELETED, FINISHED, KEPT, Selection
from bowlingqt.ui.controllers.window.scorebook import Scorebook
from bowlingqt.ui.models.history_models import ORDERS, GamesModel, NightsModel
from bowlingqt.ui.views.common.filter_bar import choices
from bowlingqt.ui.views.history.history_page import HistoryPage
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr


class HistoryController(QObject):
    def __init__(self, parts: Scorebook) -> None:
        self._nights = NightsModel()
        self._games = GamesModel(
            lambda ids: parts.book.read(lambda db: reading.records_by_id(db, ids), {})
        )
        page = self.page = HistoryPage(self._nights, self._games)
        super().__init__(page)
        self._parts, self._book = parts, parts.book
        # A timer for each list, so that keys and paints get in between the two queries.
        self._nights_due = QTimer(self, singleShot=True, interval=1)
        self._nights_due.timeout.connect(self._list_nights)
        self._games_due = QTimer(self, singleShot=True, interval=1)
        self._games_due.timeout.connect(self._list_games)
        self._typed = QTimer(self, singleShot=True, interval=120)
        self._typed.timeout.connect(self._nights_due.start)
        for signal in (page.shown, self._book.book_changed):
            signal.connect(self._refresh)
        for signal in (page.filters.changed, page.deleted.toggled):
            signal.connect(lambda: self._nights_due.start())
        page.search.textChanged.connect(lambda: self._typed.start())
        page.nights.selectionModel().selectionChanged.connect(lambda: self._games_due.start())
        page.games.horizontalHeader().sortIndicatorChanged.connect(lambda: self._games_due.start())
        page.games.selectionModel().selectionChanged.connect(self._preview)
        page.games.activated.connect(self._correct)
        page.correct.clicked.connect(self._correct)
        page.remove.clicked.connect(self._delete_or_restore)
        page.print.clicked.connect(self._print)
        page.bowlers.clicked.connect(self._rename)
        QShortcut(QKeySequence.StandardKey.Find, page, page.search.setFocus)
        delete = QShortcut(QKeySequence.StandardKey.Delete, page.games, self._delete_key)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        page.setFocusProxy(page.games)

    def _refresh(self) -> None:
        if self.page.isVisible():
            self.page.filters.offer(self._book.read(choices, {}))
            self._nights_due.start()

    def _selection(self) -> Selection:
        return self.page.filters.selection()._replace(search=self.page.search.text())

    def _state(self) -> str:
        return DELETED if self.page.deleted.isChecked() else KEPT

    def _night(self) -> int | None:
        row = self.page.nights.currentIndex().row()
        return self._nights.nights[row - 1].id if row > 0 else None

    def _list_nights(self) -> None:
        chosen, where = self._night(), self._selection().where(self._state())
        self._nights.show(self._book.read(lambda db: history.nights(db, where), []))
        rows = (row for row, night in enumerate(self._nights.nights, 1) if night.id == chosen)
        self.page.nights.selectRow(next(rows, 0))
        self._games_due.start()

    def _list_games(self) -> None:
        table, where = self.page.games, self._selection()._replace(night=self._night())
        header = table.horizontalHeader()
        column = header.sortIndicatorSection()
        order = ORDERS[column] if column < len(ORDERS) else "score"
        descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        chosen = self._chosen()
        ids: list[int] = self._book.read(
            lambda db: history.game_ids(db, where.where(self._state()), order, descending), []
        )
        self._games.show(ids)
        table.selectRow(ids.index(chosen.line.id) if chosen and chosen.line.id in ids else 0)
        self._preview()

    def _chosen(self) -> Record | None:
        row = self.page.games.currentIndex().row()
        return self._games.record(row) if self.page.games.selectionModel().hasSelection() else None

    def _night_of(self, record: Record, state: str) -> list[Record]:
        where = Selection(night=record.night.id).where(state)
        return self._book.read(lambda db: list(reading.records(db, where, limit=500)), [])

    def _preview(self) -> None:
        page, record, deleted = self.page, self._chosen(), self.page.deleted.isChecked()
        page.remove.setText(tr("&Restore") if deleted else tr("&Delete"))
        page.remove.setEnabled(record is not None)
        page.correct.setEnabled(record is not None and not deleted)
        page.print.setEnabled(record is not None and not deleted)
        page.bowlers.setEnabled(page.filters.lists["bowler"].count() > 1)
        if record is None:
            page.preview.show_sheet(None)
            page.caption.setText(
                str(self._book.unreadable)
                if self._book.unreadable
                else tr("No games here. A game comes to History with its first ball")
                if self._selection() == Selection() and not deleted
                else tr("No games match")
            )
            return
        night, number, line = record
        page.preview.show_sheet(Sheet.of(line, night=night, number=number))
        others = (each.line for each in self._night_of(record, FINISHED))
        scores = [each.total for each in others if each.who == line.who]
        caption = [words.whereabouts(record)]
        if len(scores) > 1 and night.date:
            caption.append(
                tr("Series {total} of {games}", total=sum(scores), games=words.games(len(scores)))
            )
        page.caption.setText(words.DOT.join(filter(None, (*caption, night.note))))

    def _correct(self) -> None:
        from bowlingqt.ui.controllers.history.game_editor import correct

        if (record := self._chosen()) and self.page.correct.isEnabled():
            correct(self._parts, record)

    def _delete_key(self) -> None:
        if not self.page.deleted.isChecked():
            self._delete_or_restore()

    def _delete_or_restore(self) -> None:
        spans = self.page.games.selectionModel().selection().toList()
        ids = {each for span in spans for each in self._games.ids[span.top() : span.bottom() + 1]}
        if self.page.deleted.isChecked():
            done = ids and self._book.write(lambda db: history.restore(db, ids))
            text = tr("Restored {games}")
        else:
            done = ids and self._book.write(lambda db: history.delete(db, ids, self._parts.new_id))
            text = tr("Deleted {games}. To restore, tick Deleted games")
        if done:
            self._parts.window.say(text.format(games=words.games(len(ids))))

    def _print(self) -> None:
        from bowlingqt.ui.controllers.printing.print_controller import print_sheets

        if record := self._chosen():
            night = series.sheets_of(self._night_of(record, KEPT))
            holding = (each for each in night if record.line in each.lines)
            sheet = next(holding, series.sheets_of([record])[0])
            print_sheets(self._parts.window, self._parts.settings, sheet, night or [sheet])

    def _rename(self) -> None:
        from bowlingqt.ui.views.history.rename_dialog import RenameDialog

        record = self._chosen()
        bowlers: list[str] = self._book.read(history.bowlers, [])
        dialog = RenameDialog(self._parts.window, bowlers, record.line.name if record else "")
        dialog.accepted.connect(
            lambda: self._book.write(
                lambda db: history.rename_bowler(db, dialog.old.currentText(), dialog.new.text())
            )
        )
        dialog.open()
