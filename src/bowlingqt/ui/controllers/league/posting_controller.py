"""A league's sheets: on paper, and as a web page to share."""

from functools import partial
from pathlib import Path

from bowlingqt.domain.league.scored_season import Season
from bowlingqt.formats.write.league.standings_page import page_to_share
from bowlingqt.formats.write.whole_file import write_whole
from bowlingqt.ui.controllers.printing.print_controller import PrintController
from bowlingqt.ui.controllers.window.output_files import OutputFiles, file_stem
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.views.league.league_printouts import league_printouts
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, translated


class PostingController:
    def __init__(self, window: MainWindow, printing: PrintController, home: Path) -> None:
        self._window, self._printing, self._files = window, printing, OutputFiles(window, home)

    def print_sheets(self, season: Season, week: int) -> None:
        self._printing.offer(file_stem(season.league.name, week), league_printouts(season, week))

    def share(self, season: Season, week: int) -> None:
        title, name = tr("Share the standings"), f"{file_stem(season.league.name, week)}.html"
        self._files.choose(title, tr("Web page (*.html)"), name, partial(self._write, season, week))

    def _write(self, season: Season, week: int, path: Path) -> None:
        # The page says what language its words are in, which only a translation changes.
        language = tr("en", "the tag of this translation's language, such as pt-BR")

        def work(_: Job) -> None:
            # A Season of its own, since each keeps what it has worked out.
            page = page_to_share(Season(season.league), week, translated, words.day, language)
            with write_whole(path) as draft:
                draft.write_text(page, encoding="utf-8", errors="replace")

        job = Job(self._window, work, (OSError,))
        job.done.connect(lambda _: self._window.say_saved(path))
        job.failed.connect(partial(self._window.warn_unwritten, path))
        job.start()
