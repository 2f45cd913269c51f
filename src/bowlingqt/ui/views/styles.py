"""Style sheets for the few standard widgets that take the sheet's flat look."""

from bowlingqt.ui.views.theme import Theme, mix


def tabs(theme: Theme, margin: int) -> str:
    return f"""
        QTabBar {{ font-weight: bold; }}
        QTabBar::tab {{ color: {theme.muted.name()}; background: none; border: none;
            padding: 9px 14px 6px; border-bottom: 3px solid transparent; }}
        QTabBar::tab:first {{ margin-left: {margin}px; }}
        QTabBar::tab:hover {{ color: {theme.ink.name()}; }}
        QTabBar::tab:selected {{ color: {theme.accent.name()};
            border-color: {theme.accent.name()}; }}"""


def buttons(theme: Theme, kind: str) -> str:
    return f"""
        {kind} {{ color: {theme.ink.name()}; background: {theme.card.name()};
            border: 1px solid {theme.rule.name()}; border-radius: 6px; padding: 6px 10px; }}
        {kind}:hover, {kind}:checked {{ background: {theme.wash.name()};
            border-color: {theme.accent.name()}; }}
        {kind}:pressed {{ background: {mix(theme.wash, theme.accent, 0.2).name()}; }}
        {kind}:disabled {{ color: {mix(theme.muted, theme.card, 0.4).name()}; }}"""


def toolbar(theme: Theme, margin: int) -> str:
    card, accent = theme.card.name(), theme.accent.name()
    return f"""{buttons(theme, "QToolButton")}
        QToolBar {{ background: {card}; border: none; spacing: 6px; padding: 7px {margin}px; }}
        QToolButton#qt_toolbar_ext_button {{ padding: 0; }}
        QToolButton#reset {{ color: {card}; background: {accent}; border-color: {accent};
            font-weight: bold; }}
        QToolButton#reset:hover {{ background: {mix(theme.accent, theme.ink, 0.2).name()}; }}"""


def status_bar(theme: Theme) -> str:
    return f"QStatusBar, QLabel {{ color: {theme.muted.name()}; }}"
