"""A league's settings, a row each, beside a worked figure that follows the value."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLabel, QWidget

from bowlingqt.domain.game.rules import PERFECT_GAME
from bowlingqt.domain.league.league_settings import (
    Settings,
    legal_values,
    points_text,
    spelt,
    with_settings_read,
)
from bowlingqt.domain.league.point_systems import USUAL_SYSTEMS, PointSystem
from bowlingqt.domain.league.refusal import LeagueError
from bowlingqt.ui.views.common.dialogs import plain_label
from bowlingqt.ui.views.league.edit_dialog import FieldError, FigureEdit, in_tab_order, titled_row
from bowlingqt.ui.wording import setting_words
from bowlingqt.ui.wording.translation import tr, translated

BY_BOWLER, BY_TEAM, SCRATCH = range(3)
_NONE = spelt(Settings())["parts"]
_ROWS = (
    *("games", "bowlers", "first-lane", "parts", ""),
    *("handicap", "most-handicap", "negative-handicap", "entering-games", "absent", "vacant", ""),
    *("system", "team-points", "bowler-points", "to-earn"),
)
_OPTIONAL = ("parts", "most-handicap")
_STAKES = ("team-points", "bowler-points")


class SettingsForm(QWidget):
    changed = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._titles = setting_words.titles() | {"system": tr("Point system")}
        self.edits: dict[str, FigureEdit] = {}
        self.stakes: dict[str, tuple[FigureEdit, FigureEdit]] = {}
        self.notes: dict[str, QLabel] = {}
        self.kind, self.system = QComboBox(), QComboBox()
        self.kind.addItems([tr("By bowler"), tr("By team"), tr("None", "no handicap")])
        self.share, self.base = FigureEdit(tr("Share")), FigureEdit(tr("Base"))
        self.negative = QCheckBox(tr("An average above the base costs pins"))
        self.system.addItems([""] * len(USUAL_SYSTEMS) + [tr("Other: as typed below")])
        self._show_handicap(settings)

        grid, order = QGridLayout(self), []
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(3)
        grid.setHorizontalSpacing(12)
        grid.setColumnStretch(2, 1)
        grid.setRowStretch(len(_ROWS), 1)
        for row, name in enumerate(_ROWS):
            if not name:
                grid.setRowMinimumHeight(row, self.fontMetrics().height() // 2)
                continue
            parts = self._parts(name, spelt(settings).get(name, ""))
            title, self.notes[name] = QLabel(self._titles[name]), plain_label()
            title.setBuddy(parts[0])
            grid.addWidget(title, row, 0)
            grid.addLayout(titled_row(*parts), row, 1)
            grid.addWidget(self.notes[name], row, 2)
            order += [part for part in parts if not isinstance(part, QLabel)]
        in_tab_order(order)
        self.fields = order
        for edit in self.findChildren(FigureEdit):
            edit.textChanged.connect(self.changed)
        self.kind.currentIndexChanged.connect(self.changed)
        self.negative.toggled.connect(self.changed)
        self.system.currentIndexChanged.connect(self._take_system)

    def settings(self) -> Settings:
        settings, faults = self._read()
        for fault in faults.values():
            raise fault
        return settings

    def explain(self, teams: int) -> None:
        settings, faults = self._read()
        notes = setting_words.worked(settings, teams)
        notes["system"] = setting_words.points_on_offer(settings)
        for name, label in self.notes.items():
            label.setText(translated(faults[name]) if name in faults else notes[name])
            font = label.font()
            font.setBold(name in faults)
            label.setFont(font)
        kind = self.kind.currentIndex()
        self.share.setEnabled(kind != SCRATCH)
        self.base.setEnabled(kind == BY_BOWLER)
        for at, system in enumerate(USUAL_SYSTEMS):
            self.system.setItemText(at, setting_words.system_name(system, settings))
        typed = PointSystem(settings.team_points, settings.bowler_points)
        if not (self.system.hasFocus() and self.system.currentIndex() == len(USUAL_SYSTEMS)):
            with QSignalBlocker(self.system):
                self.system.setCurrentIndex([*USUAL_SYSTEMS, typed].index(typed))

    def _parts(self, name: str, text: str) -> list[QWidget]:
        if name == "handicap":
            return [self.kind, self.share, QLabel(tr("of", "90% of 220")), self.base]
        if name == "negative-handicap":
            return [self.negative]
        if name == "system":
            self.system.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            return [self.system]
        title = self._titles[name]
        if name in _STAKES:
            per_game, per_series = text.split(",")
            game = FigureEdit(tr("{points} for a game", points=title), per_game)
            series = FigureEdit(tr("{points} for the series", points=title), per_series)
            self.stakes[name] = game, series
            return [game, QLabel(tr("a game")), series, QLabel(tr("for the series"))]
        self.edits[name] = edit = FigureEdit(title, None if text == _NONE else text)
        if name in _OPTIONAL:
            edit.setPlaceholderText(tr("None", "a setting left blank"))
        return [edit, QLabel(tr("games"))] if name == "entering-games" else [edit]

    def _show_handicap(self, settings: Settings) -> None:
        own = settings.handicap
        share, _, base = spelt(settings if own else Settings())["handicap"].split()
        self.kind.setCurrentIndex(SCRATCH if not own else BY_BOWLER if own.base else BY_TEAM)
        self.share.setText(share)
        self.base.setText(base if base.isdecimal() else spelt(Settings())["handicap"].split()[-1])
        self.negative.setChecked(settings.negative_handicap)

    def _take_system(self, index: int) -> None:
        if index < len(USUAL_SYSTEMS):
            with QSignalBlocker(self):
                for name, stakes in zip(_STAKES, USUAL_SYSTEMS[index], strict=True):
                    for edit, points in zip(self.stakes[name], stakes, strict=True):
                        edit.setText(points_text(points))
            self.changed.emit()

    def _read(self) -> tuple[Settings, dict[str, FieldError]]:
        """A setting at fault keeps its default, so that the others can still be explained."""
        settings, faults = Settings(negative_handicap=self.negative.isChecked()), {}
        for name in (name for name in _ROWS if name in {*self.edits, *_STAKES, "handicap"}):
            try:
                settings = with_settings_read(settings, [(name, self._text(name))])
            except FieldError as fault:
                faults[name] = fault
            except LeagueError:
                faults[name] = self._fault(name)
        return settings, faults

    def _text(self, name: str) -> str:
        if name in _STAKES:
            return ",".join(f"{edit.points():g}" for edit in self.stakes[name])
        if name != "handicap":
            return self.edits[name].text().strip() or _NONE
        kind, share = self.kind.currentIndex(), self.share.text().strip().replace(",", ".")
        if kind == SCRATCH:
            return _NONE
        share += "" if "/" in share or "%" in share else "%"
        base = self.base.needed(1, PERFECT_GAME) if kind == BY_BOWLER else "difference"
        return f"{share} of {base}"

    def _fault(self, name: str) -> FieldError:
        title = self._titles[name]
        if name in _STAKES:
            reason = tr("{field}: points are from 0 to 999, in halves or quarters.", field=title)
            return FieldError(reason, self.stakes[name][0])
        edit = self.edits.get(name, self.share)
        legal = {
            "handicap": tr("a share such as 90% or 2/3"),
            "parts": tr("a week from 2 on, or several, such as 12,23"),
            "most-handicap": tr("a whole number from 0 to 999"),
        }.get(name, legal_values(name))
        reason = tr('{field}: "{text}" is not {legal}.', field=title, text=edit.text(), legal=legal)
        return FieldError(reason, edit)
