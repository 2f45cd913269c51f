"""Installs the translations for the user's language: ours, and Qt's for its own dialogs."""

import os
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

SYSTEM, ENGLISH = "", "en"
_SHIPPED = Path(__file__).parents[2] / "assets" / "translations"


def shipped_languages(folder: Path = _SHIPPED) -> list[str]:
    """Their codes, English first."""
    files = folder.glob("bowlingqt_*.qm")
    return [ENGLISH, *sorted(path.stem.removeprefix("bowlingqt_") for path in files)]


def translator_for(language: str, folder: Path = _SHIPPED) -> QTranslator:
    """An empty one stands for English."""
    translator = QTranslator()
    for name in [language] if language else QLocale.system().uiLanguages():
        # English has no file, so Qt's own search would pass over it to the user's second choice.
        if name.partition("-")[0] in (ENGLISH, "C"):
            break
        if translator.load(QLocale(name), "bowlingqt", "_", str(folder)):
            break
    return translator


def install_translators(
    app: QCoreApplication, language: str = SYSTEM, folder: Path = _SHIPPED
) -> None:
    """In place of any before. Without ours, Qt's stay out: half in English would be worse."""
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    language = os.environ.get("BOWLINGQT_TRANSLATION") or language
    if language.endswith(".qm"):
        (ours := QTranslator()).load(language)
    else:
        ours = translator_for(language, folder)
    system, own = QLocale.system(), QLocale(ours.language() or ENGLISH)
    if language == SYSTEM and ours.isEmpty():
        QLocale.setDefault(system)
    else:  # For the names of days and months, which the system may have in yet another language.
        QLocale.setDefault(QLocale(own.language(), system.territory()))
    if ours.isEmpty():
        return
    qts = QTranslator()
    qts.load(own, "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    for translator in (qts, ours):
        translator.setParent(app)
        app.installTranslator(translator)
