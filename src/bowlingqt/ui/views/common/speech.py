"""Telling a screen reader of what happens away from the focus."""

from PySide6 import QtGui  # PySide builds a class when it is named, and the start needs none here.
from PySide6.QtWidgets import QWidget


def announce(widget: QWidget, text: str) -> None:
    if QtGui.QAccessible.isActive():
        event = QtGui.QAccessibleAnnouncementEvent(widget.window(), text)
        event.setPoliteness(QtGui.QAccessible.AnnouncementPoliteness.Assertive)
        QtGui.QAccessible.updateAccessibility(event)
