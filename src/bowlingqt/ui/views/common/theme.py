"""Colours, all derived from the palette so that they suit a light or a dark one."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

_READABLE = 4.5  # WCAG's contrast for text
_OUTLINES = {
    ("QCheckBox", "QRadioButton", "QGroupBox"): 0,
    ("QLineEdit", "QAbstractSpinBox", "QComboBox", "QPlainTextEdit", "QListWidget"): 0.2,
}
"""How far from the ink to the page each kind of field takes its window's colour."""


class Theme(NamedTuple):
    page: QColor
    card: QColor
    ink: QColor
    muted: QColor
    rule: QColor
    accent: QColor
    wash: QColor
    alert: QColor
    alert_wash: QColor


@dataclass(frozen=True)
class _Palette:
    """Equal for a palette that has not changed, so that a paint need not ask for its colours."""

    key: int
    colours: QPalette = field(compare=False)


def theme_of(widget: QWidget) -> Theme:
    # The application's palette: a style sheet freezes those of the widgets under it, and a
    # window may hear of a new one only after its widgets have.
    palette = QApplication.palette(widget.window())
    return _theme_of(_Palette(palette.cacheKey(), palette))


def paper_theme() -> Theme:
    """Black on white, whatever the screen shows."""
    white, black = QColor("white"), QColor("black")
    return Theme(white, white, black, mix(black, white, 0.25), black, black, white, black, white)


def own_palette(dark: bool) -> QPalette:
    """For desktops that don't tell Qt whether they are light or dark."""
    page, card, ink, accent = (
        ("#1e2025", "#292c33", "#e8eaf0", "#6ea3ff")
        if dark
        else ("#f2f3f5", "#ffffff", "#1b2030", "#1f5fd1")
    )
    palette, role = QPalette(QColor(card), QColor(page)), QPalette.ColorRole
    muted = mix(QColor(ink), QColor(card), 0.45)
    for each in (role.Text, role.WindowText, role.ButtonText, role.ToolTipText):
        palette.setColor(each, QColor(ink))
        palette.setColor(QPalette.ColorGroup.Disabled, each, muted)
    for each in (role.Base, role.ToolTipBase, role.HighlightedText):
        palette.setColor(each, QColor(card))
    for each in (role.Highlight, role.Link, role.Accent):
        palette.setColor(each, QColor(accent))
    palette.setColor(role.AlternateBase, mix(QColor(card), QColor(page), 0.5))
    palette.setColor(role.PlaceholderText, muted)
    return palette


def outline_fields() -> None:
    """In a dark palette, until the next is set.

    Fusion outlines a field in a darker shade of the window's colour, which would not show.
    """
    palette, window = QApplication.palette(), QPalette.ColorRole.Window
    theme = _theme_of(_Palette(palette.cacheKey(), palette))
    if QApplication.style().name() != "fusion" or theme.page.lightness() > theme.ink.lightness():
        return
    for kinds, share in _OUTLINES.items():
        palette.setColor(window, mix(theme.ink, theme.page, share))
        palette.setColor(QPalette.ColorGroup.Disabled, window, mix(theme.ink, theme.page, 0.65))
        for kind in kinds:
            QApplication.setPalette(palette, kind)  # type: ignore[arg-type]  # It refuses bytes.


def sized(font: QFont, pixels: float, bold: bool = False, italic: bool = False) -> QFont:
    font = QFont(font)
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    font.setItalic(italic)
    return font


def mix(one: QColor, other: QColor, share: float) -> QColor:
    """`one`, moved this share of the way to `other`."""
    return QColor.fromRgbF(
        one.redF() + (other.redF() - one.redF()) * share,
        one.greenF() + (other.greenF() - one.greenF()) * share,
        one.blueF() + (other.blueF() - one.blueF()) * share,
    )


def contrast(one: QColor, other: QColor) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=8)
def _theme_of(palette: _Palette) -> Theme:
    role = QPalette.ColorRole
    page, card, ink, highlight = (
        QColor(palette.colours.color(QPalette.ColorGroup.Active, each).rgb())
        for each in (role.Window, role.Base, role.Text, role.Highlight)
    )

    def readable(colour: QColor) -> QColor:
        shades = (mix(colour, ink, step / 20) for step in range(20))
        return next((shade for shade in shades if contrast(shade, card) >= _READABLE), ink)

    accent, alert = readable(highlight), readable(QColor(208, 52, 44))
    return Theme(
        page=page,
        card=card,
        ink=ink,
        muted=readable(mix(ink, card, 0.4)),
        rule=mix(ink, card, 0.8),
        accent=accent,
        wash=mix(accent, card, 0.86),
        alert=alert,
        alert_wash=mix(alert, card, 0.86),
    )


def _luminance(colour: QColor) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else float(((part + 0.055) / 1.055) ** 2.4)
        for part in (colour.redF(), colour.greenF(), colour.blueF())
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
