"""Brings files into the book, each by way of its preview, and takes imports back."""

from pathlib import Path

from bowlingqt.domain.game.rules import TEN_PIN, Rules
from bowlingqt.storage import imports
from bowlingqt.storage.errors import BookError
from bowlingqt.ui.controllers.files.import_preview import ImportPreview, tell
from bowlingqt.ui.controllers.window.scorebook import Scorebook
from bowlingqt.ui.jobs import Job
from bowlingqt.ui.views.common.dialogs import choose_file
from bowlingqt.ui.views.files.past_imports_dialog import PastImportsDialog
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr


def choose_import(parts: Scorebook) -> None:
    kinds = tr(
        "Games and tables (*.csv *.tsv *.xlsx *.xls *.ods *.json *.txt *.dat);;All files (*)"
    )
    choose_file(parts.window, tr("Import games"), kinds, lambda path: offer_import(parts, path))


def offer_import(parts: Scorebook, path: Path, rules: Rules = TEN_PIN) -> None:
    """Files dropped together have their previews in turn."""
    waiting = [each for each in parts.window.findChildren(ImportPreview) if not each.over]
    preview = ImportPreview(parts, path, rules)
    if waiting:
        waiting[-1].dialog.finished.connect(preview.open)
    else:
        preview.open()


def show_past_imports(parts: Scorebook) -> None:
    dialog = PastImportsDialog(parts.window, parts.book.read(imports.past, []))
    dialog.accepted.connect(lambda: _take_back(parts, dialog.chosen()))
    dialog.open()


def _take_back(parts: Scorebook, chosen: imports.PastImport) -> None:
    window, home = parts.window, parts.home

    def finish(count: int) -> None:
        parts.book.book_changed.emit()
        text = tr("Took back {games} of {name}.")
        window.say("")
        tell(window, text.format(games=words.games(count), name=chosen.source))

    job = Job(window, lambda _: imports.take_back(home, chosen.id), (BookError,))
    job.done.connect(finish)
    job.failed.connect(lambda error: window.warn(tr("Nothing was changed. {reason}", reason=error)))
    window.say(tr("Taking back {name}…", name=chosen.source))
    job.start()
