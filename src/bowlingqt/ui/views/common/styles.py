"""Style sheets for the few standard widgets that take the sheet's flat look."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QShortcutEvent
from PySide6.QtWidgets import QPushButton

from bowlingqt.ui.views.common.theme import Theme, mix, theme_of


class FlatButton(QPushButton):
    """A button on a page, which looks like the toolbar's. Dialogs keep the system's own."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, autoDefault=False)
        self._restyle()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QShortcutEvent) and not event.isAmbiguous() and not self.menu():
            # Qt would click a tenth of a second later, and the keys behind would go astray.
            self.click()
            return True
        return super().event(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._restyle()

    def _restyle(self) -> None:
        # Setting a style sheet changes the palette again.
        if (style := _buttons(theme_of(self), "QPushButton")) != self.styleSheet():
            self.setStyleSheet(style)


def tabs(theme: Theme, margin: int) -> str:
    return f"""
        QTabBar {{ font-weight: bold; }}
        QTabBar::tab {{ color: {theme.muted.name()}; background: none; border: none;
            padding: 9px 14px 6px; border-bottom: 3px solid transparent; }}
        QTabBar::tab:first {{ margin-left: {margin}px; }}
        QTabBar::tab:hover {{ color: {theme.ink.name()}; }}
        QTabBar::tab:selected {{ color: {theme.accent.name()};
            border-color: {theme.accent.name()}; }}"""


def _buttons(theme: Theme, kind: str) -> str:
    return f"""
        {kind} {{ color: {theme.ink.name()}; background: {theme.card.name()};
            border: 1px solid {theme.rule.name()}; border-radius: 6px; padding: 6px 10px; }}
        {kind}:hover, {kind}:focus, {kind}:checked {{ background: {theme.wash.name()};
            border-color: {theme.accent.name()}; }}
        {kind}:pressed {{ background: {mix(theme.wash, theme.accent, 0.2).name()}; }}
        {kind}:disabled {{ color: {mix(theme.muted, theme.card, 0.4).name()}; }}"""


def toolbar(theme: Theme, margin: int) -> str:
    card, accent = theme.card.name(), theme.accent.name()
    return f"""{_buttons(theme, "QToolButton")}
        QToolBar {{ background: {card}; border: none; spacing: 6px; padding: 7px {margin}px; }}
        QToolButton#qt_toolbar_ext_button {{ padding: 0; }}
        QToolButton#reset {{ color: {card}; background: {accent}; border-color: {accent};
            font-weight: bold; }}
        QToolButton#reset:hover {{ background: {mix(theme.accent, theme.ink, 0.2).name()}; }}"""


def status_bar(theme: Theme) -> str:
    return f"QStatusBar, QLabel {{ color: {theme.muted.name()}; }}"
