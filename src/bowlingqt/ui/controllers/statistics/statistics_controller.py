"""Keeps the Statistics tab in step with the book and the filters. The counting is done in a Job."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer

from bowlingqt.domain.game.rules import TEN_PIN
from bowlingqt.domain.sheet.record import Record
from bowlingqt.formats.write.whole_file import write_whole
from bowlingqt.storage import reading
from bowlingqt.storage.book import Book
from bowlingqt.storage.errors import BookError
from bowlingqt.storage.selection import Selection
from bowlingqt.storage.statistics import gather
from bowlingqt.ui.controllers.statistics.chart_loader import ChartLoader
from bowlingqt.ui.controllers.window.scorebook import Scorebook
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.models import plots
from bowlingqt.ui.models.plots import Plot, Side
from bowlingqt.ui.views.common.dialogs import choose_file
from bowlingqt.ui.views.common.filter_bar import Choices, FilterBar, choices
from bowlingqt.ui.views.statistics.statistics_page import StatisticsPage
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr

if TYPE_CHECKING:
    from bowlingqt.ui.views.statistics.chart import Chart

_PLOTS = (plots.games_plot, plots.spread_plot, plots.frames_plot, plots.series_plot)
_LOCK_WAIT = 1.0  # Closing the window waits for the job, so the job must not wait long.
_RETRY_MS = 2000
_THIS_SEASON, _LAST_SEASON = 2, 3


class Counted(NamedTuple):
    choices: Choices
    sides: list[Side]
    plots: list[Plot]


class StatisticsController(QObject):
    def __init__(self, parts: Scorebook) -> None:
        page = self.page = StatisticsPage()
        super().__init__(page)
        self._parts = parts
        self._job: Job | None = None
        self._asked: list[tuple[str, Selection]] = []
        self._plots: list[Plot] = []
        self._chart: Chart | None = None
        self._loader = ChartLoader(self)
        self._loader.loaded.connect(self._add_chart)
        self._due = QTimer(self, singleShot=True)
        self._due.timeout.connect(self._count)
        changes = (bar.changed for bar in page.filters)
        for signal in (page.shown, parts.book.book_changed, *changes):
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

    def _bars(self) -> Sequence[FilterBar]:
        return self.page.filters[: 1 + self.page.compare.isChecked()]

    def _count(self) -> None:
        if self.page.isVisible():
            self._asked = [(_name(bar), bar.selection()) for bar in self._bars()]
            self._job = Job(self, partial(_count, self._parts.home, self._asked), (BookError,))
            self._job.done.connect(self._show)
            self._job.failed.connect(self._fail)
            self._job.start()
            self._parts.window.say(tr("Counting…"))

    def _fail(self, error: Exception) -> None:
        self.page.show_notice(str(error))
        self._say("")
        self._due.start(_RETRY_MS)

    def _show(self, counted: Counted) -> None:
        page, sides = self.page, counted.sides
        for bar in page.filters:
            bar.offer(counted.choices)
        if [(_name(bar), bar.selection()) for bar in self._bars()] != self._asked:
            self._refresh()  # What was chosen is gone, as after a merge.
            return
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
            self._parts.window.say(text)

    def _compare(self, comparing: bool) -> None:
        if comparing:
            _suggest_rival(*self.page.filters)
        self._refresh()

    def _add_chart(self) -> None:
        from bowlingqt.ui.views.statistics.chart import Chart

        self._chart = Chart(self._describe)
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
        return self._parts.book.read(lambda db: reading.records_by_id(db, [game]).get(game), None)

    def _describe(self, game: int) -> str:
        if (record := self._record(game)) is None:
            return ""
        score = f"{record.line.total}{words.DOT}{words.bowler(record.line)}"
        return f"{score}\n{words.whereabouts(record)}"

    def _open(self, game: int) -> None:
        from bowlingqt.ui.controllers.history.game_editor import correct

        if record := self._record(game):
            correct(self._parts, record)

    def _choose_picture(self) -> None:
        title, kinds = tr("Save the chart as a picture"), tr("Pictures (*.png)")
        choose_file(self._parts.window, title, kinds, self._save_picture, tr("chart.png"))

    def _save_picture(self, path: Path) -> None:
        try:
            with write_whole(path) as draft:
                draft.write_bytes(self.page.panel.picture())
        except OSError as error:
            self._parts.window.warn_unwritten(path, error)
        else:
            self._parts.window.say_saved(path)


def _count(home: Path, asked: Sequence[tuple[str, Selection]], job: Job) -> Counted:
    with Book(home, _LOCK_WAIT) as book:

        @contextmanager
        def look() -> Iterator[Connection]:
            job.report()
            with book.reading() as db:
                yield db

        with look() as db:
            found = choices(db)
        sides = [Side(name, *gather(look, selection)) for name, selection in asked]
    return Counted(found, sides, [plot(sides) for plot in _PLOTS])


def _name(bar: FilterBar) -> str:
    """What a row of filters has chosen, in its own words."""
    bowler, *details = bar.lists.values()
    parts = [bowler.currentText()]
    parts += [each.currentText() for each in (*details, bar.rules) if each.currentIndex() > 0]
    if bar.period.currentIndex() == bar.period.count() - 1:
        parts.append(f"{bar.first.text()} – {bar.last.text()}")
    elif bar.period.currentIndex():
        parts.append(bar.period.currentText())
    return " · ".join(parts)


def _suggest_rival(first: FilterBar, second: FilterBar) -> None:
    """The same filters with the next bowler or, if there is none, with another season."""
    for name, combo in first.lists.items():
        second.lists[name].setCurrentIndex(combo.currentIndex())
    second.rules.setCurrentIndex(first.rules.currentIndex())
    second.period.setCurrentIndex(first.period.currentIndex())
    second.first.setDate(first.first.date())
    second.last.setDate(first.last.date())
    bowler = first.lists["bowler"]
    if (bowlers := bowler.count() - 1) > 1:
        second.lists["bowler"].setCurrentIndex(bowler.currentIndex() % bowlers + 1)
    else:
        this = first.period.currentIndex() == _THIS_SEASON
        second.period.setCurrentIndex(_LAST_SEASON if this else _THIS_SEASON)
