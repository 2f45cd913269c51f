"""Finds the texts whose keys for Alt would compete."""

import re
from itertools import combinations

from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import (
    QAbstractButton,
    QFileDialog,
    QGroupBox,
    QLabel,
    QMenu,
    QMenuBar,
    QTabBar,
)

_KINDS = (QMenu, QMenuBar, QTabBar, QGroupBox, QAbstractButton, QLabel)


def mnemonic_groups(window):
    """The texts of each menu, and of each of our windows as it stands."""
    groups = {}
    for widget in (each for kind in _KINDS for each in window.findChildren(kind)):
        reachable = widget.isVisible() or isinstance(widget, QMenu)
        if reachable and not isinstance(top := widget.window(), QFileDialog | QPrintDialog):
            groups.setdefault(top, []).extend(_texts(widget))
    return [[text for text in texts if key_of(text)] for texts in groups.values()]


def key_of(text):
    found = re.search(r"&(\w)", text.replace("&&", ""))
    return found and found[1].lower()


def clashes(texts):
    return {pair for pair in combinations(texts, 2) if key_of(pair[0]) == key_of(pair[1])}


def _texts(widget):
    if isinstance(widget, QMenu | QMenuBar):
        return [action.text() for action in widget.actions() if action.isVisible()]
    if isinstance(widget, QTabBar):
        return map(widget.tabText, range(widget.count()))
    if isinstance(widget, QGroupBox):
        return [widget.title()]
    if isinstance(widget, QAbstractButton) or (isinstance(widget, QLabel) and widget.buddy()):
        return [widget.text()]
    return []
