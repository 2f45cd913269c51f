"""Sheets to a printer, a PDF or the clipboard."""

import errno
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

from bowlingqt.domain.sheet import series
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.formats.write.whole_file import write_whole
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.views.common.dialogs import choose_file
from bowlingqt.ui.views.printing import paper
from bowlingqt.ui.views.printing.print_dialog import PAPERS, PrintDialog
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording.translation import tr

LayOut = Callable[[int], paper.Document]
"""Makes a document for pages of this height."""

_MARGINS_MM = QMarginsF(12, 12, 12, 12)
_ON_LETTER = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


def copy_picture(window: MainWindow, sheet: Sheet, settings: Settings) -> None:
    picture = paper.of_sheets([sheet], settings.flag("dashes")).picture()
    QGuiApplication.clipboard().setImage(picture)
    window.say(tr("Copied the sheet as a picture"))


class Printing(QObject):
    def __init__(
        self, window: MainWindow, settings: Settings, name: str, choices: dict[str, LayOut]
    ) -> None:
        dialog = self._dialog = PrintDialog(window, list(choices))
        super().__init__(dialog)
        self._window, self._settings, self._name, self._choices = window, settings, name, choices
        usual = "Letter" if QLocale().territory() in _ON_LETTER else "A4"
        dialog.paper.setCurrentText(settings.text("paper", usual))
        dialog.header.textChanged.connect(self._preview)
        dialog.paper.currentTextChanged.connect(self._choose_paper)
        dialog.what.currentIndexChanged.connect(self._preview)
        dialog.pdf.clicked.connect(self._choose_pdf)
        # The dialog stays until the printer's own has been answered.
        dialog.buttons.accepted.disconnect()
        dialog.buttons.accepted.connect(self._choose_printer)
        self._preview()
        dialog.open()

    def _layout(self) -> QPageLayout:
        size = QPageSize(PAPERS[self._dialog.paper.currentText()])
        portrait, unit = QPageLayout.Orientation.Portrait, QPageLayout.Unit.Millimeter
        return QPageLayout(size, portrait, _MARGINS_MM, unit)

    def _document(self, height: int) -> paper.Document:
        document = self._choices[self._dialog.what.currentText()](height)
        return document.headed(self._dialog.header.text().strip())

    def _choose_paper(self, name: str) -> None:
        self._settings.put("paper", name)
        self._preview()

    def _preview(self) -> None:
        area = self._layout().paintRect()
        height = int(paper.WIDTH * area.height() / area.width())
        document = self._document(height)
        self._dialog.show_pages(document.picture(height, scale=1), len(document.pages(height)))

    def _choose_pdf(self) -> None:
        name = f"{self._name}.pdf"
        choose_file(self._dialog, tr("Save as PDF"), tr("PDF (*.pdf)"), self._save_pdf, name)

    def _save_pdf(self, path: Path) -> None:
        try:
            with write_whole(path) as draft:
                writer = QPdfWriter(str(draft))
                writer.setCreator("bowlingqt")
                writer.setPageLayout(self._layout())
                self._paint(writer)
                # Qt reports nothing when the disk fills up.
                if not draft.read_bytes().rstrip().endswith(b"%%EOF"):
                    raise OSError(errno.ENOSPC, tr("The disk is full"))
        except OSError as error:
            self._window.warn_unwritten(path, error)
        else:
            self._window.say_saved(path)
            self._dialog.accept()

    def _choose_printer(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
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
            self._window.warn(tr("Nothing was printed. {reason}.", reason=error.strerror))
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


def print_live(window: MainWindow, settings: Settings, sheet: Sheet) -> None:
    earlier = series.sheets_of(sheet.earlier)
    night = [*earlier, sheet] if sheet.begun or not earlier else earlier
    print_sheets(window, settings, night[-1], night)


def print_sheets(window: MainWindow, settings: Settings, sheet: Sheet, night: list[Sheet]) -> None:
    """`sheet` is one of the `night`'s."""
    dashes = settings.flag("dashes")
    choices: dict[str, LayOut] = {}
    if len(night) > 1:
        choices[tr("The whole night")] = lambda _: paper.of_sheets(night, dashes)
    choices[tr("Game {number}", number=sheet.number)] = lambda _: paper.of_sheets([sheet], dashes)
    choices[tr("A blank sheet")] = paper.blank
    Printing(window, settings, f"bowling-{sheet.night.date or 'sheet'}", choices)


def print_report(window: MainWindow, settings: Settings, file: Path, report: str) -> None:
    document = paper.of_text(file.name, report)
    Printing(window, settings, f"{file.stem}-report", {tr("The report"): lambda _: document})
