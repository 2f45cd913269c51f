"""Keeps the Statistics tab in step with the book and the filters. The counting is done in a Job."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from bowlingqt.domain.game.pins import Leave
from bowlingqt.domain.game.rules import TEN_PIN
from bowlingqt.domain.sheet.record import Record, name_key
from bowlingqt.domain.statistics.practice import Tries
from bowlingqt.formats.write.whole_file import write_whole
from bowlingqt.storage import reading
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.reading import UnreadableGame
from bowlingqt.storage.selection import Selection
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.controllers.statistics.chart_loader import ChartLoader
from bowlingqt.ui.controllers.statistics.counting import Counted, Question, count, regroup, squad
from bowlingqt.ui.controllers.window.output_files import OutputFiles
from bowlingqt.ui.controllers.window.page_controller import PageController
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.models.plots import Report
from bowlingqt.ui.models.statistics_models import LeaveGamesModel
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.views.statistics.leave_games_dialog import LeaveGamesDialog
from bowlingqt.ui.views.statistics.statistics_page import ALL_FIGURES, BREAKDOWN, StatisticsPage
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import statistics_words, words
from bowlingqt.ui.wording.translation import tr, translated

if TYPE_CHECKING:
    from bowlingqt.ui.controllers.printing.print_controller import PrintController
    from bowlingqt.ui.views.statistics.chart import Chart

_RETRY_MS = 2000
_BOWLER = "statistics_bowler"


class StatisticsController(PageController):
    def __init__(
        self,
        window: MainWindow,
        settings: Settings,
        book: BookController,
        correct: Callable[[Record], object],
        printing: "Callable[[], PrintController]",
    ) -> None:
        page = self.page = StatisticsPage()
        super().__init__(page, page.filters[0].chosen, self._print)
        self._window, self._settings, self._book, self._correct = window, settings, book, correct
        self._printing = printing
        self._bowlers: list[str] = []
        self._named: set[UnreadableGame] = set()
        self._job: Job | None = None
        self._reports: Job | None = None
        self._asked = Question([], None)
        self._counted: Counted | None = None
        self._chart: Chart | None = None
        self._loader = ChartLoader(self)
        self._loader.loaded.connect(self._add_chart)
        self._due = QTimer(self, singleShot=True)
        self._due.timeout.connect(self._count)
        changes = (bar.changed for bar in page.filters)
        for signal in (page.shown, book.changed, page.shared.toggled, *changes):
            signal.connect(self._refresh)
        for bar in page.filters:
            bar.offer({})
        # Until the book has been read, the bowler last chosen is the only one on offer.
        if last := settings.text(_BOWLER):
            page.filters[0].offer({"bowler": [last]})
            page.filters[0].lists["bowler"].setCurrentIndex(1)
        page.filters[0].lists["bowler"].currentIndexChanged.connect(self._remember)
        page.compare.toggled.connect(self._compare)
        page.views.currentChanged.connect(self._show_view)
        page.save.clicked.connect(self._choose_picture)
        page.print.clicked.connect(self._print)
        page.breakdown.changed.connect(self._regroup)
        page.breakdown.group_chosen.connect(self._narrow)
        page.practice.leave_chosen.connect(self._list_games)

    def _remember(self) -> None:
        self._settings.put(_BOWLER, self.page.filters[0].lists["bowler"].currentData() or "")

    def _refresh(self) -> None:
        if self._job:
            self._job.cancel()
        if self.page.isVisible():
            self._due.start(0)

    def _wanted(self) -> Question:
        page, shared = self.page, self.page.shared.isChecked()
        sides = [
            (bar.title(), bar.chosen().selection()._replace(shared_frames=shared))
            for bar in page.filters[: 1 + page.compare.isChecked()]
        ]
        return Question(sides, page.breakdown.picked)

    def _count(self) -> None:
        if self.page.isVisible():
            self._asked = self._wanted()
            self._job = Job(self, partial(count, self._book.home, self._asked), (BookError,))
            self._job.done.connect(self._show)
            self._job.failed.connect(self._fail)
            self._job.start()
            self._window.say(tr("Counting…"))

    def _regroup(self) -> None:
        """Only the breakdown is counted again, if all else is up to date."""
        counted, by = self._counted, self.page.breakdown.picked
        if not (counted and by) or self._due.isActive() or (self._job and self._job.running):
            self._refresh()
            return
        name, selection = self._asked.sides[0]
        self._job = Job(self, partial(regroup, self._book.home, selection, by), (BookError,))
        self._job.done.connect(
            lambda found: self.page.breakdown.show_breakdown(counted.ways, found, name)
        )
        self._job.failed.connect(self._fail)
        self._job.start()

    def _fail(self, error: Exception) -> None:
        self._counted = None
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
        self._say(words.DOT.join(statistics_words.counted(side.figures) for side in sides))
        page.shared.setVisible(counted.any_shared)
        if not any(side.figures.games or side.figures.has_racks for side in sides):
            self._counted = None
            chosen = self._asked.sides[0][1]._replace(shared_frames=False)
            unfiltered = chosen == Selection(rules=TEN_PIN) and len(sides) == 1
            page.show_notice(
                tr("No counted ten-pin games yet. Finish one on the sheet, or drop a file here")
                if unfiltered
                else tr("No counted games match")
            )
            return
        self._counted = counted
        page.show_sides(sides)
        page.breakdown.show_breakdown(counted.ways, counted.breakdown, sides[0].name)
        if not counted.ways and page.views.currentIndex() == BREAKDOWN:
            page.views.setCurrentIndex(0)
        page.views.setTabVisible(BREAKDOWN, bool(counted.ways))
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
        self.page.setTabOrder(self.page.print, self._chart)
        self._show_view()

    def _show_view(self) -> None:
        page, index = self.page, self.page.views.currentIndex()
        plot = self._counted.plots[index] if self._counted and index < ALL_FIGURES else None
        drawn = bool(self._chart and plot and any(layer.points for layer in plot.layers))
        page.show_view(index)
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

    def _open(self, game: int | None) -> None:
        if game is not None and (record := self._record(game)):
            self._correct(record)

    def _narrow(self, by: str, name: str) -> None:
        """To a row of the breakdown, where a filter can."""
        if combo := self.page.filters[0].lists.get(by):
            keys = [name_key(combo.itemData(at) or "") for at in range(combo.count())]
            if name_key(name) in keys:
                self.page.breakdown.picked = None
                combo.setCurrentIndex(keys.index(name_key(name)))

    def _list_games(self, leave: Leave, tries: Tries) -> None:
        def fetch(ids: Sequence[int]) -> dict[int, Record | UnreadableGame]:
            return self._book.read(lambda db: reading.games_by_id(db, ids), {})

        dialog = LeaveGamesDialog(self._window, leave, LeaveGamesModel(tries, fetch))
        dialog.accepted.connect(lambda: self._open(dialog.chosen()))
        dialog.open()

    def _print(self) -> None:
        """The page as it will be once counted, and the reports of the bowlers under its filters."""
        from bowlingqt.ui.controllers.statistics.printouts import printouts

        page, home, asked = self.page, self._book.home, self._wanted()

        def offer(found: tuple[Counted, list[Report]]) -> None:
            if not page.isVisible():
                return
            self._say("")
            if choices := printouts(page, *found):
                self._printing().offer(f"bowling-statistics-{datetime.date.today()}", choices)
            else:
                self._say(tr("There are no figures to print"))

        if self._reports:
            self._reports.cancel()
        job = self._reports = Job(
            self, lambda job: (count(home, asked, job), squad(home, asked, job)), (BookError,)
        )
        job.done.connect(offer)
        job.failed.connect(self._fail)
        job.start()
        self._say(tr("Counting…"))

    def _choose_picture(self) -> None:
        title, kinds = tr("Save the chart as a picture"), tr("Pictures (*.png)")
        files = OutputFiles(self._window, self._book.home)
        files.choose(title, kinds, "chart.png", self._save_picture)

    def _save_picture(self, path: Path) -> None:
        with write_whole(path) as draft:
            draft.write_bytes(self.page.panel.picture())
        self._window.say_saved(path)
