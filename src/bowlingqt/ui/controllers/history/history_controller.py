"""Keeps History's lists in step with the book, and carries out its buttons.

Their dialogs are imported when first asked for, so that the tab opens without them.
"""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer

from bowlingqt.domain.sheet.record import Line, Record
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.totals import counted_series, sheets_of
from bowlingqt.storage import history, reading
from bowlingqt.storage.reading import UnreadableGame
from bowlingqt.storage.selection import COUNTED, DELETED, KEPT, Selection
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.window.actions import Actions
from bowlingqt.ui.controllers.window.page_controller import PageController
from bowlingqt.ui.models.history_models import OPTIONAL_COLUMNS, ORDERS, GamesModel, NightsModel
from bowlingqt.ui.views.history.history_page import HistoryPage
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import history_words, words
from bowlingqt.ui.wording.translation import tr, tr_plural, translated

MOST_PRINTED = 2000
"""Games of one night. More than that are a file's games without dates, not a night."""


class HistoryController(PageController):
    def __init__(
        self,
        window: MainWindow,
        actions: Actions,
        book: BookController,
        correct: Callable[[Record], object],
        print_sheets: Callable[[Sheet, list[Sheet]], object],
    ) -> None:
        self._nights = NightsModel()
        self._games = GamesModel(lambda ids: book.read(lambda db: reading.games_by_id(db, ids), {}))
        page = self.page = HistoryPage(self._nights, self._games)
        super().__init__(page, page.filters.chosen, self._print)
        self._window, self._book = window, book
        self._open_game, self._print_sheets = correct, print_sheets
        # A timer for each list, so that keys and paints get in between the two queries.
        self._nights_due = QTimer(self, singleShot=True, interval=1)
        self._nights_due.timeout.connect(self._list_nights)
        self._games_due = QTimer(self, singleShot=True, interval=1)
        self._games_due.timeout.connect(self._list_games)
        self._typed = QTimer(self, singleShot=True, interval=120)
        self._typed.timeout.connect(self._nights_due.start)
        for signal in (page.shown, book.changed):
            signal.connect(self._refresh)
        for signal in (page.filters.changed, page.deleted.toggled, page.shared.toggled):
            signal.connect(lambda: self._nights_due.start())
        page.search.textChanged.connect(lambda: self._typed.start())
        page.nights.selectionModel().selectionChanged.connect(lambda: self._games_due.start())
        page.games.horizontalHeader().sortIndicatorChanged.connect(lambda: self._games_due.start())
        page.games.selectionModel().selectionChanged.connect(self._preview)
        page.games.activated.connect(self._correct)
        page.correct.clicked.connect(self._correct)
        page.remove.clicked.connect(self._delete_or_restore)
        page.move_games.clicked.connect(self._move)
        page.merge.clicked.connect(self._merge)
        page.print.clicked.connect(self._print)
        page.bowlers.clicked.connect(self._rename)
        actions.on(find=page.search.setFocus, delete_games=self._delete_key)
        page.addAction(actions["find"])
        page.games.addAction(actions["delete_games"])
        actions["delete_games"].setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        page.preview.show_leaves(actions["leaves"].isChecked())
        actions["leaves"].toggled.connect(page.preview.show_leaves)
        page.setFocusProxy(page.games)

    def _refresh(self) -> None:
        if self.page.isVisible():
            choices: dict[str, list[str]] = self._book.read(history.choices, {})
            self.page.filters.offer(choices)
            for detail, column in OPTIONAL_COLUMNS.items():
                self.page.games.setColumnHidden(column, not choices.get(detail))
            self._nights_due.start()

    def _selection(self) -> Selection:
        chosen = self.page.filters.chosen().selection()
        shared = chosen.bowler is not None and self.page.shared.isChecked()
        return chosen._replace(search=self.page.search.text(), shared_frames=shared)

    def _offer_shared(self) -> None:
        """Only for a bowler who has any."""
        own = Selection(self._selection().bowler)
        wheres = own.where(KEPT), own._replace(shared_frames=True).where(KEPT)
        self.page.shared.setVisible(
            own.bowler is not None
            and self._book.read(lambda db: len({history.count(db, x) for x in wheres}) > 1, False)
        )

    def _state(self) -> str:
        return DELETED if self.page.deleted.isChecked() else KEPT

    def _night(self) -> int | None:
        row = self.page.nights.currentIndex().row()
        return self._nights.nights[row - 1].id if row > 0 else None

    def _list_nights(self) -> None:
        self._offer_shared()
        chosen, where = self._night(), self._selection().where(self._state())
        self._nights.show(self._book.read(lambda db: history.nights(db, where), []))
        rows = (row for row, night in enumerate(self._nights.nights, 1) if night.id == chosen)
        self.page.nights.selectRow(next(rows, 0))
        self._games_due.start()

    def _list_games(self) -> None:
        table, where = self.page.games, self._selection()._replace(night=self._night())
        header = table.horizontalHeader()
        order = ORDERS[header.sortIndicatorSection()]
        descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        chosen = None if (row := self._row()) is None else self._games.ids[row]
        ids: list[int] = self._book.read(
            lambda db: history.game_ids(db, where.where(self._state()), order, descending), []
        )
        self._games.show(ids)
        table.selectRow(ids.index(chosen) if chosen is not None and chosen in ids else 0)
        self._preview()

    def _row(self) -> int | None:
        row = self.page.games.currentIndex().row()
        return row if row >= 0 and self.page.games.selectionModel().hasSelection() else None

    def _chosen(self) -> Record | None:
        game = None if (row := self._row()) is None else self._games.game(row)
        return game if isinstance(game, Record) else None

    def _preview(self) -> None:
        page, record, deleted = self.page, self._chosen(), self.page.deleted.isChecked()
        page.remove.setText(tr("&Restore") if deleted else tr("&Delete"))
        page.remove.setEnabled(self._row() is not None)
        for button in (page.correct, page.move_games, page.print, page.merge):
            button.setEnabled(record is not None and not deleted)
        page.particulars.setText(history_words.particulars(record) if record else "")
        page.bowlers.setEnabled(page.filters.lists["bowler"].count() > 1)
        if record is None:
            page.preview.show_sheet(None)
            page.caption.setText(self._why_none())
            return
        night, number, line = record
        page.preview.show_sheet(Sheet.of(line, night=night, number=number))
        page.caption.setText(
            words.dotted(words.whereabouts(record), self._series(record), night.note)
        )

    def _why_none(self) -> str:
        game = None if (row := self._row()) is None else self._games.game(row)
        if isinstance(game, UnreadableGame):
            return translated(game.message)
        if self._book.read_fault:
            return translated(self._book.read_fault)
        if self._selection() == Selection() and not self.page.deleted.isChecked():
            return tr("No games here. A game comes to History with its first ball")
        return tr("No games match")

    def _series(self, record: Record) -> str:
        night, _, line = record
        if night.date is None:
            return ""
        where = Selection(bowler=line.owner or None, night=night.id).where(COUNTED)
        lines: list[Line] = self._book.read(
            lambda db: counted_series(record, reading.records(db, where)), []
        )
        if len(lines) < 2:
            return ""
        total = sum(each.total for each in lines)
        return tr_plural(
            "Series {total} of {n} game", "Series {total} of {n:,} games", len(lines), total=total
        )

    def _correct(self) -> None:
        if (record := self._chosen()) and self.page.correct.isEnabled():
            self._open_game(record)

    def _delete_key(self) -> None:
        if not self.page.deleted.isChecked():
            self._delete_or_restore()

    def _chosen_ids(self) -> set[int]:
        spans = self.page.games.selectionModel().selection().toList()
        return {each for span in spans for each in self._games.ids[span.top() : span.bottom() + 1]}

    def _move(self) -> None:
        from bowlingqt.ui.controllers.history.move_controller import move_games

        if record := self._chosen():
            move_games(self._window, self._book, self._chosen_ids(), record.night)

    def _merge(self) -> None:
        from bowlingqt.ui.controllers.history.move_controller import merge_night

        if record := self._chosen():
            merge_night(self._window, self._book, record.night)

    def _delete_or_restore(self) -> None:
        ids = self._chosen_ids()
        if self.page.deleted.isChecked():
            done = ids and self._book.write(lambda db: history.restore(db, ids))
            text = tr_plural("Restored {n} game", "Restored {n:,} games", len(ids))
        else:
            done = ids and self._book.write(lambda db: history.delete(db, ids, self._book.new_id))
            text = tr_plural(
                "Deleted {n} game. To restore, tick Deleted games",
                "Deleted {n:,} games. To restore, tick Deleted games",
                len(ids),
            )
        if done:
            self._window.say(text)

    def _print(self) -> None:
        if not ((record := self._chosen()) and self.page.print.isEnabled()):
            return
        where, unreadable = Selection(night=record.night.id).where(KEPT), list[UnreadableGame]()
        games = [record]
        if self._book.read(lambda db: history.count(db, where), 0) > MOST_PRINTED:
            text = tr(
                "A night of more than {most:,} games is printed a game at a time.",
                most=MOST_PRINTED,
            )
            self._window.notices.tell("print", text)
        else:
            games = self._book.read(lambda db: list(reading.records(db, where, unreadable)), games)
        self._book.name_unreadable(unreadable)
        night = sheets_of(games if record in games else [record])
        self._print_sheets(next(each for each in night if record.line in each.lines), night)

    def _rename(self) -> None:
        from bowlingqt.ui.controllers.history.rename_controller import rename_bowler

        record = self._chosen()
        rename_bowler(self._window, self._book, record.line.name if record else "")
