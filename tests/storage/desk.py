"""A scorer whose every change goes through the saver into a real book."""

import json
import sqlite3
from contextlib import closing, contextmanager

from bowlingqt.storage import open_sheet, reading
from bowlingqt.storage.book import BOOK_NAME, Book, reading_book
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.selection import KEPT, Selection
from bowlingqt.storage.sheet_saver import SheetSaver
from tests.domain.sheet.scorer import Scorer, written


class Desk(Scorer):
    def __init__(self, home):
        super().__init__()
        self.home, self.path, self.new_id = home, home / BOOK_NAME, IdSource()
        self.saver = SheetSaver(home, self.new_id)

    def show(self, sheet, undone=False):
        if undone:
            self.saver.note(self.sheet, sheet, undone=True)
        else:
            self.saver.note(self.sheet, sheet)
        self.saver.save()
        return super().show(sheet)

    def reload(self):
        self.loaded = self.saver.load()
        self.sheet, self.steps = self.loaded.sheet or self.sheet, []
        return self

    def restart(self):
        self.saver.book.close()
        self.saver = SheetSaver(self.home, self.new_id)
        return self.reload()

    def records(self, state=KEPT):
        """What is on disk, read through a connection of its own."""
        with reading_book(self.home) as db:
            return list(reading.records(db, Selection().where(state)))

    def stored(self):
        with reading_book(self.home) as db:
            return open_sheet.load(db, self.new_id).sheet

    def games(self, state=KEPT):
        return [written(line) for _, _, line in self.records(state)]

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.path)) as db, db:
            return db.execute(statement, values).fetchall()

    def state(self):
        return json.loads(self.sql("SELECT sheet FROM desk")[0][0])

    def garble(self, **state):
        self.sql("UPDATE desk SET sheet = ?", json.dumps(self.state() | state))
        return self

    def back_up(self):
        with Book(self.home) as book:
            return book.back_up("automatic")

    @contextmanager
    def locked(self):
        with closing(sqlite3.connect(self.path)) as db:
            db.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def being_read(self):
        """A reader lets a save begin, but not commit."""
        with closing(sqlite3.connect(self.path)) as db:
            db.execute("BEGIN")
            db.execute("SELECT * FROM desk").fetchall()
            yield

    @property
    def loss(self):
        return self.saver.book.loss and self.saver.book.loss.cause
