"""The tabs beyond the sheet, and what the window's own commands ask of the one in view."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from bowlingqt.ui.views.window.main_window import MainWindow

if TYPE_CHECKING:
    from bowlingqt.ui.models.filters import Filters


class PageController(QObject):
    def __init__(
        self,
        page: QWidget,
        filters: "Callable[[], Filters] | None" = None,
        print_page: Callable[[], object] | None = None,
    ) -> None:
        """Export starts from the `filters`. Without `print_page`, Print takes the live sheet."""
        super().__init__(page)
        self.widget, self.filters, self.print_page = page, filters, print_page


class Pages:
    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._made: dict[str, PageController] = {}

    @property
    def current(self) -> PageController | None:
        """None on the sheet."""
        return self._made.get(self._window.page)

    def add(self, key: str, title: str, make: Callable[[], PageController]) -> None:
        def page() -> QWidget:
            self._made[key] = make()
            return self._made[key].widget

        self._window.add_page(key, title, page)

    def remove(self, key: str) -> None:
        self._window.remove_page(key)
        self._made.pop(key, None)
