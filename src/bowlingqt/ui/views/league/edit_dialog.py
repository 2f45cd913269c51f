"""What the dialogs that change a league share. Each stays open until its change is made."""

import datetime
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QWidget,
)

from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.ui.views.common.dialogs import FormDialog
from bowlingqt.ui.views.common.fields import date_edit, date_of
from bowlingqt.ui.views.common.keyboard import DirectEdit
from bowlingqt.ui.views.common.notices import Notices
from bowlingqt.ui.wording.translation import tr, translated


class EditDialog(FormDialog):
    """What reads its fields raises LeagueError for one that makes no sense."""

    confirmed = Signal()

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title)
        self.notices = Notices()
        self.column.addLayout(self.notices)
        self.ok.setDefault(True)
        self.on_ok(self.confirmed.emit)

    def refuse(self, reason: str | Exception) -> None:
        self.notices.post("refusal", translated(reason))
        if isinstance(reason, FieldError):
            reason.show_field()

    def add_button(self, text: str) -> QPushButton:
        made = QPushButton(text, autoDefault=False)
        self.buttons.addButton(made, QDialogButtonBox.ButtonRole.ActionRole)
        return made

    def fit(self, width: float, height: float) -> None:
        """In lines of text, as far as the screen has room."""
        line = self.fontMetrics().height()
        wanted = QSize(round(width * line), round(height * line))
        self.resize(wanted.boundedTo(self.screen().availableSize() * 0.94))


class FigureEdit(DirectEdit):
    """It takes any text, so that a slip is explained rather than dropped."""

    def __init__(self, name: str, value: object = None, placeholder: str = "") -> None:
        super().__init__("" if value is None else str(value), placeholderText=placeholder)
        self.setAccessibleName(name)
        self.setMaxLength(20)
        self.setFixedWidth(round(self.fontMetrics().height() * 4.4))

    def whole(self, least: int, most: int) -> int | None:
        """None if it is blank."""
        if not (text := self.text().strip()):
            return None
        digits = text.removeprefix("-") if text.startswith("-") else text.removeprefix("+")
        if not digits.isdecimal() or not least <= int(text) <= most:
            raise self._refused(least, most)
        return int(text)

    def needed(self, least: int, most: int) -> int:
        if (number := self.whole(least, most)) is None:
            raise self._refused(least, most)
        return number

    def points(self) -> float:
        text = self.text().strip().replace(",", ".").replace("½", ".5") or "0"
        try:
            return float(text)
        except ValueError:
            reason = tr(
                '{field}: "{text}" is not a number such as 3 or 2.5.',
                field=self.accessibleName(),
                text=self.text(),
            )
            raise FieldError(reason, self) from None

    def _refused(self, least: int, most: int) -> "FieldError":
        reason = tr(
            '{field}: "{text}" is not a whole number from {least:,} to {most:,}.',
            field=self.accessibleName(),
            text=self.text(),
            least=least,
            most=most,
        )
        return FieldError(reason, self)


class FieldError(LeagueError):
    def __init__(self, reason: str, field: QWidget) -> None:
        super().__init__(reason)
        self.field = field

    def show_field(self) -> None:
        self.field.setFocus()
        if isinstance(self.field, QLineEdit):
            self.field.selectAll()


class OptionalDate(QHBoxLayout):
    changed = Signal()

    def __init__(self, title: str, date: datetime.date | None) -> None:
        super().__init__()
        self.known = QCheckBox(title)
        self.known.setChecked(date is not None)
        self.edit = date_edit(date or datetime.date.today())
        self.edit.setAccessibleName(tr("Date"))
        self.edit.setEnabled(date is not None)
        self.known.toggled.connect(self.edit.setEnabled)
        self.known.toggled.connect(self.changed)
        self.edit.dateChanged.connect(self.changed)
        self.addWidget(self.known)
        self.addWidget(self.edit)

    @property
    def date(self) -> datetime.date | None:
        return date_of(self.edit) if self.known.isChecked() else None


def titled_row(*parts: tuple[str, QWidget] | QWidget, stretch: bool = True) -> QHBoxLayout:
    """Fields side by side, each perhaps after its title."""
    row = QHBoxLayout()
    row.setSpacing(7)
    for part in parts:
        if isinstance(part, tuple):
            title, part = QLabel(part[0]), part[1]
            title.setBuddy(part)
            title.setMinimumWidth(title.sizeHint().width() + 2)  # An underline undoes kerning.
            row.addWidget(title)
        row.addWidget(part)
    if stretch:
        row.addStretch()
    return row


def scrolled(inside: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(inside.focusPolicy())
    area.setWidget(inside)
    return area


def in_tab_order(fields: Sequence[QWidget]) -> None:
    for one, following in pairwise(fields):
        QWidget.setTabOrder(one, following)
