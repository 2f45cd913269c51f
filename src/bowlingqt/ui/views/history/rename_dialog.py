"""Renames a bowler in every game, or merges two."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from bowlingqt.domain.sheet.record import name_key
from bowlingqt.ui.views.common.completion import complete_from
from bowlingqt.ui.views.common.dialogs import FormDialog, plain_label
from bowlingqt.ui.views.sheet.name_edit import LONGEST_NAME
from bowlingqt.ui.wording.translation import tr, translated


class RenameDialog(FormDialog):
    def __init__(
        self,
        parent: QWidget,
        bowlers: list[str],
        chosen: str,
        refusal: Callable[[str, str], Exception | None],
    ) -> None:
        """`refusal` says why two bowlers can't be merged."""
        super().__init__(parent, tr("Rename or merge bowlers"))
        self._refusal = refusal
        self._known = {name_key(name): name for name in bowlers}
        self.old = QComboBox()
        self.old.addItems(bowlers)
        self.old.setCurrentText(chosen)
        self.new = QLineEdit(maxLength=LONGEST_NAME)
        complete_from(self.new, bowlers)
        self.outcome = plain_label()
        self.outcome.setMinimumHeight(self.fontMetrics().lineSpacing() * 3)
        form = QFormLayout()
        form.addRow(tr("&Bowler"), self.old)
        form.addRow(tr("&New name"), self.new)
        self.column.addLayout(form)
        self.column.addWidget(self.outcome)
        self.setMinimumWidth(self.fontMetrics().height() * 24)
        self.old.currentTextChanged.connect(self._explain)
        self.new.textChanged.connect(self._explain)
        self._explain()
        self.new.setFocus()

    def _explain(self) -> None:
        old, key = self.old.currentText(), name_key(self.new.text())
        merges = key in self._known and key != name_key(old)
        refusal = self._refusal(old, self._known[key]) if merges else None
        self.ok.setEnabled(bool(key) and not refusal)
        self.ok.setText(tr("Merge") if merges else tr("Rename"))
        if refusal:
            self.outcome.setText(translated(refusal))
        elif merges:
            self.outcome.setText(
                tr(
                    "All games of {old} become those of {new}. This can't be undone.",
                    old=old,
                    new=self._known[key],
                )
            )
        else:
            self.outcome.setText(tr("To merge two bowlers, type the other's name."))
