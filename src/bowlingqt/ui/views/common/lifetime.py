"""Getting rid of a widget that Qt may still be in the middle of using."""

from PySide6.QtWidgets import QWidget


def discard(widget: QWidget) -> None:
    """It goes from sight and from every search by name at once, and from memory later.

    Taking its parent away would hand it to Python, which deletes it even within its own click.
    """
    widget.hide()
    for part in (widget, *widget.findChildren(QWidget)):
        part.setObjectName("")
    widget.deleteLater()
