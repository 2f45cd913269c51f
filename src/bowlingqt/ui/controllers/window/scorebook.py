"""The parts of one window, for the controllers that need several of them."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from bowlingqt.domain.sheet.series import NewId
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.window.actions import Actions
from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.views.sheet.sheet_page import SheetPage
from bowlingqt.ui.views.window.main_window import MainWindow


class Scorebook(NamedTuple):
    window: MainWindow
    actions: Actions
    model: SheetModel
    page: SheetPage
    book: BookController
    settings: Settings
    home: Path
    new_id: NewId
    clock: Callable[[], float]
