"""Keeps the Statistics tab in step with the book and the filters. The counting is done in a Job."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QTimer

from bowlingqt.domain.game.rules import TEN_PIN
from bowlingqt.domain.sheet.record import Record
from bowlingqt.formats.write.whole_file import write_whole
from bowlingqt.storage import history, reading
from bowlingqt.storage.book import Book
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.reading import UnreadableGame
from bowlingqt.storage.selection import Selection
from bowlingqt.storage.statistics import gather
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.statistics.chart_loader import ChartLoader
from bowlingqt.ui.controllers.window.output_files import OutputFiles
from bowlingqt.ui.controllers.window.page_controller import PageController
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.models import plots
from bowlingqt.ui.models.filters import Choices
from bowlingqt.ui.models.plots import Plot, Side
from bowlingqt.ui.views.statistics.statistics_page import StatisticsPage
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, translated

if TYPE_CHECKING:
    from bowlingqt.ui.views.statistics.chart import Chart

_PLOTS = (plots.games_plot, plots.spread_plot, plots.frames_plot, plots.series_plot)
_LOCK_WAIT = 1.0  # Closing the window waits for the job, so the job must not wait long.
_RETRY_MS = 2000


class Counted(NamedTuple):
    choices: Choices
    sides: list[Side]
    plots: list[Plot]
    unreadable: list[UnreadableGame]


class StatisticsController(PageController):
    def __init__(
        self, window: MainWindow, book: BookController, correct: Callable[[Record], object]
    ) -> None:
        page = self.page = StatisticsPage()
        super().__init__(page, page.filters[0].chosen)
        self._window, self._book, self._correct = window, book, correct
        self._bowlers: list[str] = []
        self._named: set[UnreadableGame] = set()
        self._job: Job | None = None
        self._asked: list[tuple[str, Selection]] = []
        self._plots: list[Plot] = []
        self._chart: Chart | None = None
        self._loader = ChartLoader(self)
        self._loader.loaded.connect(self._add_chart)
        self._due = QTimer(self, singleShot=True)
        self._due.timeout.connect(self._count)
        changes = (bar.changed for bar in page.filters)
        for signal in (page.shown, book.changed, *changes):
            signal.connect(self._refresh)
        for bar in page.filters:
            bar.offer({})
        page.compare.toggled.connect(self._compare)
        page.views.currentChanged.connect(self._show_view)
        page.save.clicked.connect(self._choose_picture)

    def _refresh(self) -> None:
        if self._job:
            self._job.cancel()
        if self.page.isVisible():
            self._due.start(0)

    def _wanted(self) -> list[tuple[str, Selection]]:
        bars = self.page.filters[: 1 + self.page.compare.isChecked()]
        return [(bar.title(), bar.chosen().selection()) for bar in bars]

    def _count(self) -> None:
        if self.page.isVisible():
            self._asked = self._wanted()
            self._job = Job(self, partial(_count, self._book.home, self._asked), (BookError,))
            self._job.done.connect(self._show)
            self._job.failed.connect(self._fail)
            self._job.start()
            self._window.say(tr("Counting…"))

    def _fail(self, error: Exception) -> None:
        self.page.show_notice(translated(error))
        self._say("")
        self._due.start(_RETRY_MS)

    def _show(self, counted: Counted) -> None:
        page, sides = self.page, counted.sides
        for bar in page.filters:
            bar.offer(counted.choices)
        if self._wanted() != self._asked:
            self._refresh()  # What was chosen is gone, as after a merge.
            return
        self._bowlers = counted.choices["bowler"]
        self._book.name_unreadable([game for game in counted.unreadable if game not in self._named])
        self._named.update(counted.unreadable)
        self._say(words.DOT.join(words.games(side.figures.games) for side in sides))
        if not any(side.figures.games for side in sides):
            unfiltered = self._asked[0][1] == Selection(rules=TEN_PIN) and len(sides) == 1
            page.show_notice(
                tr("No counted ten-pin games yet. Finish one on the sheet, or use File > Import")
                if unfiltered
                else tr("No counted games match")
            )
            return
        self._plots = counted.plots
        page.show_sides(sides)
        self._loader.start()
        self._show_view()

    def _say(self, text: str) -> None:
        if self.page.isVisible():
            self._window.say(text)

    def _compare(self, comparing: bool) -> None:
        if comparing:
            first, second = self.page.filters
            second.choose(first.chosen().rival(self._bowlers))
        self._refresh()

    def _add_chart(self, kind: "type[Chart]") -> None:
        self._chart = kind(self._describe)
        self._chart.game_chosen.connect(self._open)
        self.page.panel.hold(self._chart)
        self.page.setTabOrder(self.page.save, self._chart)
        self._show_view()

    def _show_view(self) -> None:
        page, index = self.page, self.page.views.currentIndex()
        plot = self._plots[index] if index < len(self._plots) else None
        drawn = bool(self._chart and plot and any(layer.points for layer in plot.layers))
        page.table.setVisible(plot is None)
        page.panel.setVisible(plot is not None)
        page.save.setEnabled(drawn)
        if plot:
            page.panel.frame(plot if self._chart else plot._replace(note=""), drawn)
        if plot and self._chart:
            self._chart.show_plot(plot)
            self._chart.setVisible(drawn)

    def _record(self, game: int) -> Record | None:
        return self._book.read(lambda db: reading.records_by_id(db, [game]).get(game), None)

    def _describe(self, game: int) -> str:
        if (record := self._record(game)) is None:
            return ""
        score = f"{record.line.total}{words.DOT}{words.bowler(record.line)}"
        return f"{score}\n{words.whereabouts(record)}"

    def _open(self, game: int) -> None:
        if record := self._record(game):
            self._correct(record)

    def _choose_picture(self) -> None:
        title, kinds = tr("Save the chart as a picture"), tr("Pictures (*.png)")
        files = OutputFiles(self._window, self._book.home)
        files.choose(title, kinds, "chart.png", self._save_picture)

    def _save_picture(self, path: Path) -> None:
        with write_whole(path) as draft:
            draft.write_bytes(self.page.panel.picture())
        self._window.say_saved(path)


def _count(home: Path, asked: Sequence[tuple[str, Selection]], job: Job) -> Counted:
    with Book(home, _LOCK_WAIT) as book:

        @contextmanager
        def look() -> Iterator[Connection]:
            job.report()
            with book.reading() as db:
                yield db

        with look() as db:
            found = history.choices(db)
        gathered = [(name, gather(look, selection)) for name, selection in asked]
    sides = [Side(name, each.figures, each.scores) for name, each in gathered]
    unreadable = dict.fromkeys(game for _, each in gathered for game in each.unreadable)
    return Counted(found, sides, [plot(sides) for plot in _PLOTS], list(unreadable))
