"""Every command of the window, with its menu and shortcut, in one table."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording.translation import tr

Key = QKeySequence.StandardKey
Role = QAction.MenuRole


class Command(NamedTuple):
    name: str
    text: str
    keys: tuple[str | Key, ...] = ()
    sheet: bool = False
    """Whether it acts on the live sheet, and so only while that is in view."""
    switch: bool = False
    role: Role = Role.NoRole


def edit_commands() -> list[Command]:
    """Those that a past game's editor has too."""
    return [
        Command("undo", tr("Undo"), (Key.Undo,), sheet=True),
        Command("redo", tr("Redo"), (Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"), sheet=True),
        # On a Mac, native file dialogs borrow the keys of these two, which Qt finds by their text.
        Command("copy", tr("Copy"), (Key.Copy,), sheet=True, role=Role.TextHeuristicRole),
        Command("paste", tr("Paste"), (Key.Paste,), sheet=True, role=Role.TextHeuristicRole),
    ]


def _menus() -> dict[str, list[Command | None]]:
    """None is a separator."""
    undo, redo, copy, paste = edit_commands()
    return {
        tr("&File"): [
            Command("open", tr("Open or import…"), (Key.Open, "Ctrl+I")),
            Command("past_imports", tr("Take back an import…")),
            Command("export", tr("Export…"), ("Ctrl+E",)),
            None,
            Command("new_league", tr("New league…"), ("Ctrl+Shift+L",)),
            None,
            Command("print", tr("Print…"), (Key.Print,)),
            None,
            Command("back_up", tr("Back up…")),
            Command("restore", tr("Restore a backup…")),
            None,
            Command("quit", tr("Quit"), (Key.Quit, "Ctrl+Q"), role=Role.QuitRole),
        ],
        tr("&Edit"): [
            *(undo, redo, None, copy),
            Command("picture", tr("Copy as a picture"), ("Ctrl+Shift+C",), sheet=True),
            paste,
            None,
            Command("split", tr("Mark as a split"), sheet=True),
        ],
        tr("&Game"): [
            Command("reset", tr("Reset"), ("Ctrl+R",), sheet=True),
            Command("next_game", tr("Next game"), ("Ctrl+N",), sheet=True),
            Command("new_night", tr("New night…"), ("Ctrl+Shift+N",), sheet=True),
            Command("night", tr("Night details and handicap…"), ("Ctrl+D",), sheet=True),
            None,
            Command("line_up", tr("Teams and line-up…"), ("Ctrl+U",), sheet=True),
            Command("other_team", tr("Other team"), ("F7",), sheet=True),
            Command("scores", tr("Type scores…"), ("Ctrl+T",)),
            None,
            Command("simulate_frame", tr("Simulate a frame"), ("Ctrl+G",), sheet=True),
            Command(
                "simulate_game", tr("Simulate the rest of the game"), ("Ctrl+Shift+G",), sheet=True
            ),
        ],
        tr("&Bowler", "the menu"): [
            Command("add", tr("Add bowler"), ("Ctrl+B",), sheet=True),
            None,
            Command("name", tr("Type the name"), ("F2",), sheet=True),
            Command("line", tr("Details: average, score, note…"), ("F3",), sheet=True),
            Command("absent", tr("Absent…"), sheet=True),
            Command("substitute", tr("Substitute…"), ("F8",), sheet=True),
            Command("balls", tr("Bowling balls…"), ("F9",), sheet=True),
            Command("stay", tr("Stay on this line"), ("Ctrl+L",), sheet=True, switch=True),
            Command("sit_out", tr("Sit out"), sheet=True, switch=True),
            Command("move_up", tr("Move up"), ("Alt+Up",), sheet=True),
            Command("move_down", tr("Move down"), ("Alt+Down",), sheet=True),
            Command("remove", tr("Remove bowler"), sheet=True),
        ],
        tr("&View"): [
            Command("sheet", tr("Sheet"), ("Ctrl+1",)),
            Command("history", tr("History"), ("Ctrl+2",)),
            Command("statistics", tr("Statistics"), ("Ctrl+3",)),
            Command("league", tr("League"), ("Ctrl+4",)),
            None,
            Command("pins", tr("Pins", "shows the pin deck"), ("F4",), sheet=True, switch=True),
            Command("outlook", tr("Outlook"), ("F5",), sheet=True, switch=True),
            Command("scoreboard", tr("Scoreboard…"), ("F6",)),
            None,
            Command("leaves", tr("Show leaves under the frames"), switch=True),
            Command("dashes", tr("Show a miss as a dash"), switch=True),
            None,
            Command("system", tr("System colours"), switch=True),
            Command("light", tr("Light colours"), switch=True),
            Command("dark", tr("Dark colours"), switch=True),
            None,
            Command("language", tr("Language")),
        ],
        tr("&Help"): [
            Command("manual", tr("Manual"), ("F1", Key.HelpContents)),
            Command("about", tr("About bowlingqt"), role=Role.AboutRole),
        ],
    }


def _page_commands() -> list[Command]:
    """In no menu. Each works where its controller adds it to a widget."""
    return [
        Command("find", tr("Search History"), (Key.Find,)),
        Command("delete_games", tr("Delete the chosen games"), (Key.Delete,)),
        Command("close_tab", tr("Close the file's tab"), (Key.Close,)),
        Command("target", tr("Choose the Outlook's target"), ("Shift+F5",)),
        Command("series", tr("Choose the length of the series"), ("Ctrl+Shift+F5",)),
        Command("uncover", tr("Close the scoreboard"), ("Esc",)),
    ]


_TOOLBAR = ("reset", "undo", "redo", "add", "pins", "next_game", "print", "other_team")
_BALL_MENU = ("copy", "paste", "split", "stay")
_LINE_MENU = (
    "name",
    "line",
    "absent",
    "substitute",
    "balls",
    "sit_out",
    "move_up",
    "move_down",
    "remove",
)


class Actions(dict[str, QAction]):
    """Actions by name, all children of one widget: one without a parent would vanish."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__()
        self._parent = parent
        self.in_menus: list[QAction] = []
        self.on_sheet = QActionGroup(parent)
        self.on_sheet.setExclusive(False)

    def add(self, command: Command) -> QAction:
        action = self[command.name] = QAction(command.text, self._parent)
        shortcuts: list[QKeySequence] = []
        for key in command.keys:
            found = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            # Twice the same shortcut would be ambiguous, and do nothing.
            shortcuts += [each for each in found if each not in shortcuts]
        action.setShortcuts(shortcuts)
        action.setAutoRepeat(command.name in ("undo", "redo"))
        action.setCheckable(command.switch)
        action.setMenuRole(command.role)
        if command.sheet:
            self.on_sheet.addAction(action)
        return action

    def on(self, **handlers: Callable[[], object]) -> None:
        for name, handler in handlers.items():
            self[name].triggered.connect(lambda _=False, handler=handler: handler())

    def keys_of(self, name: str) -> str:
        return self[name].shortcut().toString(QKeySequence.SequenceFormat.NativeText)

    def line_menu(self, balls: bool) -> QMenu:
        """What a right click on a line offers: more with `balls`, for the cursor's own line."""
        menu = QMenu(self._parent)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions([self[name] for name in _BALL_MENU if balls])
        menu.addSeparator()
        menu.addActions([self[name] for name in _LINE_MENU])
        return menu


def window_actions(window: MainWindow) -> Actions:
    """Fill the window's menus and toolbar."""
    actions = Actions(window)
    for title, commands in _menus().items():
        menu = window.menuBar().addMenu(title)
        for command in commands:
            if command:
                menu.addAction(actions.add(command))
            else:
                menu.addSeparator()
    actions.in_menus += actions.values()
    for command in _page_commands():
        actions.add(command)
    for name in _TOOLBAR:
        action = actions[name]
        action.setToolTip(f"{action.iconText()} ({actions.keys_of(name)})")
        action.setIconText(action.text().removesuffix("…"))
        window.toolbar.addAction(action)
        if button := window.toolbar.widgetForAction(action):
            button.setObjectName(name)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return actions
