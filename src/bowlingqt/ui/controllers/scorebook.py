"""The parts of one window, for the controllers that need several of them."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from bowlingqt.domain.series import NewId
from bowlingqt.ui.controllers.actions import Actions
from bowlingqt.ui.controllers.autosave import Autosave
from bowlingqt.ui.models.sheet_model import SheetModel
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.views.main_window import MainWindow
from bowlingqt.ui.views.sheet_page import SheetPage


class Scorebook(NamedTuple):
    window: MainWindow
    actions: Actions
    model: SheetModel
    page: SheetPage
    book: Autosave
    settings: Settings
    home: Path
    new_id: NewId
    clock: Callable[[], float]
