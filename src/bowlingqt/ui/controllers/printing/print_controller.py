"""Sheets and reports to a printer, a PDF or the clipboard."""

import errno
import re
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLocale, QMarginsF, QObject, Qt
from PySide6.QtGui import (
    QFontDatabase,
    QGuiApplication,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
)
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog

from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.domain.sheet.totals import sheets_of
from bowlingqt.formats.write.whole_file import write_whole
from bowlingqt.system_errors import reason_of
from bowlingqt.ui.controllers.window.output_files import OutputFiles
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.views.printing import paper
from bowlingqt.ui.views.printing.print_dialog import PAPERS, PrintDialog
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording.translation import tr

LayOut = Callable[[int], paper.Document]
"""Makes a document for pages of this height."""

_MARGINS_MM = QMarginsF(12, 12, 12, 12)
_ON_LETTER = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


class PrintController:
    def __init__(self, window: MainWindow, settings: Settings, home: Path) -> None:
        self._window, self._settings, self._files = window, settings, OutputFiles(window, home)

    def copy_picture(self, sheet: Sheet) -> None:
        picture = self._of_sheets([sheet]).picture()
        QGuiApplication.clipboard().setImage(picture)
        self._window.say(tr("Copied the sheet as a picture"))

    def print_live(self, sheet: Sheet) -> None:
        earlier = sheets_of(sheet.so_far)
        night = [*earlier, sheet] if sheet.begun or not earlier else earlier
        self.print_sheets(night[-1], night)

    def print_sheets(self, sheet: Sheet, night: list[Sheet]) -> None:
        """`sheet` is one of the `night`'s."""
        choices: dict[str, LayOut] = {}
        if len(night) > 1:
            choices[tr("The whole night")] = lambda _: self._of_sheets(night)
        game = [each for each in night if each.number == sheet.number]
        choices[tr("Game {number}", number=sheet.number)] = lambda _: self._of_sheets(game)
        choices[tr("A blank sheet")] = paper.blank
        self.offer(f"bowling-{sheet.night.date or 'sheet'}", choices)

    def print_report(self, file: Path, report: str) -> None:
        document = paper.of_text(file.name, report)
        self.offer(f"{file.stem}-report", {tr("The report"): lambda _: document})

    def offer(self, name: str, choices: dict[str, LayOut]) -> None:
        """Let the user print or save any one of these, by its title. `name` is for the PDF."""
        _Printout(self._window, self._settings, self._files, name, choices)

    def _of_sheets(self, sheets: list[Sheet]) -> paper.Document:
        return paper.of_sheets(sheets, self._settings.flag("dashes"), self._settings.flag("leaves"))


class _Printout(QObject):
    def __init__(
        self,
        window: MainWindow,
        settings: Settings,
        files: OutputFiles,
        name: str,
        choices: dict[str, LayOut],
    ) -> None:
        dialog = self._dialog = PrintDialog(window, list(choices))
        super().__init__(dialog)
        self._window, self._settings, self._files = window, settings, files
        self._name, self._choices = name, list(choices.values())
        usual = "Letter" if QLocale.system().territory() in _ON_LETTER else "A4"
        dialog.paper.setCurrentIndex(max(0, dialog.paper.findData(settings.text("paper", usual))))
        dialog.header.textChanged.connect(self._preview)
        dialog.paper.currentIndexChanged.connect(self._choose_paper)
        dialog.what.currentIndexChanged.connect(self._preview)
        dialog.pdf.clicked.connect(self._choose_pdf)
        # The dialog stays until the printer's own has been answered.
        dialog.on_ok(self._choose_printer)
        self._preview()
        dialog.open()

    def _layout(self) -> QPageLayout:
        size = QPageSize(PAPERS[self._dialog.paper.currentData()])
        portrait, unit = QPageLayout.Orientation.Portrait, QPageLayout.Unit.Millimeter
        return QPageLayout(size, portrait, _MARGINS_MM, unit)

    def _document(self, height: int) -> paper.Document:
        document = self._choices[self._dialog.what.currentIndex()](height)
        return document.headed(self._dialog.header.text().strip())

    def _choose_paper(self) -> None:
        self._settings.put("paper", self._dialog.paper.currentData())
        self._preview()

    def _preview(self) -> None:
        area = self._layout().paintRect()
        height = int(paper.WIDTH * area.height() / area.width())
        document = self._document(height)
        self._dialog.show_pages(document.picture(height, scale=1), len(document.pages(height)))

    def _choose_pdf(self) -> None:
        # Each choice has a name of its own, or one would be saved over another.
        what = self._dialog.what
        own = re.findall(r"\w+", what.currentText().lower()) if what.currentIndex() else []
        name = "-".join([self._name, *own])
        self._files.choose(tr("Save as PDF"), tr("PDF (*.pdf)"), f"{name}.pdf", self._save_pdf)

    def _save_pdf(self, path: Path) -> None:
        with write_whole(path) as draft:
            writer = QPdfWriter(str(draft))
            writer.setCreator("bowlingqt")
            writer.setPageLayout(self._layout())
            self._paint(writer)
            # Qt reports nothing when the disk fills up.
            if not draft.read_bytes().rstrip().endswith(b"%%EOF"):
                raise OSError(errno.ENOSPC, tr("The disk is full"))
        self._window.say_saved(path)
        self._dialog.accept()

    def _choose_printer(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        # Without a printer, the dialogs of Windows and macOS do not open, and say nothing.
        if sys.platform != "linux" and printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
            self._window.warn(tr("No printer is set up. Add one, or use Save as PDF."))
            return
        printer.setPageLayout(self._layout())
        asking = QPrintDialog(printer, self._dialog)
        asking.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        asking.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        asking.accepted.connect(lambda: self._print(printer))
        QDialog.open(asking)  # Its own `open` wants a receiver and a slot.

    def _print(self, printer: QPrinter) -> None:
        try:
            self._paint(printer)
        except OSError as error:
            self._window.warn(tr("Nothing was printed. {reason}.", reason=reason_of(error)))
        else:
            self._dialog.accept()

    def _paint(self, device: QPagedPaintDevice) -> None:
        if not QFontDatabase.families():
            raise OSError(errno.ENOENT, tr("No fonts are installed, so the page would be blank"))
        painter = QPainter()
        if not painter.begin(device):
            raise OSError(errno.EIO, tr("The printer or file could not be opened"))
        try:
            # On a page turned sideways, the tallest sheet sets the scale.
            height = int(paper.WIDTH * device.height() / device.width())
            document = self._document(height)
            height = max(height, *(document.head + block.height for block in document.blocks))
            scale = device.height() / height
            painter.scale(scale, scale)
            pages = document.pages(height)
            for number, blocks in enumerate(pages, 1):
                if number > 1:
                    device.newPage()
                document.draw_page(painter, blocks, f"{number} / {len(pages)}" * (len(pages) > 1))
        finally:
            painter.end()
