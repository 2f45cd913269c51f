"""Renames a bowler in every game and league, or merges two, from History or the League tab."""

from collections.abc import Callable

from bowlingqt.storage import history
from bowlingqt.storage.bowler_merging import merge_refusal
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.views.history.rename_dialog import RenameDialog
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording.translation import tr


def rename_bowler(
    window: MainWindow, book: BookController, chosen: str, done: Callable[[], object] = lambda: None
) -> None:
    def refusal(old: str, new: str) -> Exception | None:
        return book.read(lambda db: merge_refusal(db, old, new), None)

    def rename() -> None:
        old, new = dialog.old.currentText(), dialog.new.text()
        if book.write(lambda db: history.rename_bowler(db, old, new)):
            done()
            dialog.accept()
            window.say(tr("{old} is {new} in every game and league", old=old, new=new))

    dialog = RenameDialog(window, book.bowlers(), chosen, refusal)
    dialog.on_ok(rename)
    dialog.open()
