"""A page of the manual. Qt reads Markdown, but leaves it cramped and without anchors."""

import re
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QPixmap,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser

from bowlingqt.ui.views.common.theme import mix, theme_of

Kind = QTextDocument.ResourceType
_PICTURE_WIDTH = 42  # in lines of text
_MARGIN = 16


class Reader(QTextBrowser):
    def __init__(self, folder: Path) -> None:
        super().__init__(openExternalLinks=True)
        self._folder = folder
        self.document().setDocumentMargin(_MARGIN)

    def loadResource(self, kind: int, url: QUrl | str) -> object:
        name = QUrl(url).fileName()
        if kind == Kind.ImageResource.value:
            return self._picture(self._folder / "pictures" / name)
        if not (self._folder / name).is_file():
            return None
        text = (self._folder / name).read_text(encoding="utf-8")
        # Qt garbles the first cell of a table that follows an example at once.
        return text.replace("```\n\n|", "```\n\n&nbsp;\n\n|")

    def doSetSource(self, name: QUrl | str, kind: Kind = Kind.UnknownResource) -> None:
        super().doSetSource(name, kind)
        edit = QTextCursor(self.document())
        edit.beginEditBlock()  # Laid out once, at the end.
        block = self.document().begin()
        while block.isValid():
            self._set_block(block)
            block = block.next()
        for frame in self.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                self._set_table(frame)
        edit.endEditBlock()
        self.scrollToAnchor(QUrl(name).fragment())

    def _picture(self, path: Path) -> QPixmap:
        """Markdown gives a picture no width, and a screenshot is wider than the page."""
        picture, ratio = QPixmap(str(path)), self.devicePixelRatioF()
        room = self.viewport().width() - 3 * _MARGIN
        width = min(picture.width(), self.fontMetrics().height() * _PICTURE_WIDTH, room)
        smooth = Qt.TransformationMode.SmoothTransformation
        picture = picture.scaledToWidth(round(width * ratio), smooth)
        picture.setDevicePixelRatio(ratio)
        return picture

    def _set_block(self, block: QTextBlock) -> None:
        cursor, style, theme = QTextCursor(block), block.blockFormat(), theme_of(self)
        if style.headingLevel():
            style.setTopMargin(self.fontMetrics().height())
            anchor = QTextCharFormat()
            anchor.setAnchor(True)
            anchor.setAnchorNames([re.sub(r"[^\w -]", "", block.text().lower()).replace(" ", "-")])
            cursor.movePosition(cursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(anchor)
        elif style.hasProperty(QTextFormat.Property.BlockCodeLanguage):
            style.setNonBreakableLines(False)
            style.setBackground(mix(theme.card, theme.ink, 0.06))
        cursor.setBlockFormat(style)

    def _set_table(self, table: QTextTable) -> None:
        style = table.format().toTableFormat()
        style.setBorderBrush(theme_of(self).rule)
        style.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        style.setCellPadding(5)
        style.setTopMargin(8)
        style.setBottomMargin(10)
        table.setFormat(style)
