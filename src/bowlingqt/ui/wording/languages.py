"""Installs the translations for the user's language: ours, and Qt's for its own dialogs."""

import os
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

_SHIPPED = Path(__file__).parents[2] / "assets" / "translations"


def install_translators(app: QCoreApplication) -> list[QTranslator]:
    """Without one of ours, Qt's stay out too: a window half in English would be worse."""
    ours, qts = QTranslator(app), QTranslator(app)
    if trial := os.environ.get("BOWLINGQT_TRANSLATION"):
        found = ours.load(trial)
    else:
        found = ours.load(QLocale(), "bowlingqt", "_", str(_SHIPPED))
    if not found:
        return []
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    translators = (
        [qts, ours] if qts.load(QLocale(ours.language()), "qtbase", "_", folder) else [ours]
    )
    for translator in translators:
        app.installTranslator(translator)
    return translators
