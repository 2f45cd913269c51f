"""Installs the translations for the user's language: ours, and Qt's for its own dialogs."""

import os
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

_SHIPPED = Path(__file__).parents[2] / "assets" / "translations"


def install_translators(app: QCoreApplication, folder: Path = _SHIPPED) -> None:
    """Without one of ours, Qt's stay out too: a window half in English would be worse."""
    ours = QTranslator()
    trial = os.environ.get("BOWLINGQT_TRANSLATION")
    if not (ours.load(trial) if trial else _load_preferred(ours, folder)):
        return
    locale = QLocale(ours.language())
    if locale.language() != QLocale().language():
        QLocale.setDefault(locale)  # For the names of days and months.
    qts = QTranslator()
    qts.load(locale, "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    for translator in (qts, ours):
        translator.setParent(app)
        app.installTranslator(translator)


def _load_preferred(translator: QTranslator, folder: Path) -> bool:
    for name in QLocale().uiLanguages():
        # English has no file, so Qt's own search would pass over it to the user's second choice.
        if name.partition("-")[0] in ("en", "C"):
            break
        if translator.load(QLocale(name), "bowlingqt", "_", str(folder)):
            return True
    return False
