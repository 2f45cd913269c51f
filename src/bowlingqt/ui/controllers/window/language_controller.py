"""View > Language: a choice for each translation that ships, remembered between starts."""

from functools import partial

from PySide6.QtCore import QObject, QTranslator
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from bowlingqt.phrases import Phrase, phrase
from bowlingqt.ui.controllers.window.actions import Actions
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording.languages import SYSTEM, shipped_languages, translator_for
from bowlingqt.ui.wording.translation import tr, translated

_OWN_NAME = phrase("English", "the name of this translation's language, in that language")
_NEWS = phrase(
    "Reopen the window to have it in English. No game is lost.", "name this translation's language"
)


def chosen_language(settings: Settings) -> str:
    language = settings.text("language")
    return language if language and language in shipped_languages() else SYSTEM


class LanguageController(QObject):
    def __init__(self, window: MainWindow, actions: Actions, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        self._menu = QMenu(window)
        self._menu.aboutToShow.connect(self._fill)  # The start opens no other language's file.
        actions["language"].setMenu(self._menu)

    def _fill(self) -> None:
        if not self._menu.isEmpty():
            return
        group, chosen = QActionGroup(self), chosen_language(self._settings)
        names = {code: _said(translator_for(code), _OWN_NAME) for code in shipped_languages()}
        for language, name in {SYSTEM: tr("System", "its language"), **names}.items():
            action = group.addAction(self._menu.addAction(name))
            action.setCheckable(True)
            action.setChecked(language == chosen)
            action.triggered.connect(partial(self._choose, language))

    def _choose(self, language: str, _checked: bool = True) -> None:
        self._settings.put("language", language)
        words, notices = translator_for(language), self._window.notices
        if _said(words, _OWN_NAME) == translated(_OWN_NAME):
            notices.withdraw("language")
            return
        offers = (
            (_said(words, phrase("Reopen now")), self._window.reopening.emit),
            (_said(words, phrase("Later")), partial(notices.withdraw, "language")),
        )
        notices.post("language", _said(words, _NEWS), offers, alert=False)


def _said(translator: QTranslator, text: Phrase) -> str:
    """In the chosen language: its reader may not know the window's."""
    return translator.translate("", text.pattern, text.sense) or text
