"""Completing what is typed from what the book knows."""

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtWidgets import QCompleter, QLineEdit


def complete_from(edit: QLineEdit, choices: list[str]) -> None:
    """Offer these as the user types, whatever the case."""
    # An edit keeps its one completer: replacing that while it takes the focus crashes Qt.
    if (completer := edit.completer()) is None:
        completer = QCompleter(edit)
        completer.setModel(QStringListModel(completer))
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        edit.setCompleter(completer)
    if isinstance(model := completer.model(), QStringListModel):
        model.setStringList(choices)
