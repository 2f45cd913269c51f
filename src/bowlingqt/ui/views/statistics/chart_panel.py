"""What stands around a chart."""

from PySide6.QtCore import QBuffer, QPoint
from PySide6.QtGui import QPixmap, QRegion
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from bowlingqt.ui.models.plots import Plot
from bowlingqt.ui.views.common.dialogs import plain_label
from bowlingqt.ui.views.common.drawing import CENTRE, LEFT
from bowlingqt.ui.views.common.label import Label, heading
from bowlingqt.ui.views.common.theme import theme_of
from bowlingqt.ui.views.statistics.figure_card import PADDING, Swatch


def notice_label(text: str = "") -> QLabel:
    """Words in the middle of a space that has nothing to show."""
    label = plain_label(text)
    label.setAlignment(CENTRE)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return label


class ChartPanel(QWidget):
    """A chart with its title, key and note: all that a saved picture holds."""

    def __init__(self) -> None:
        super().__init__()
        self.title, self.note, self.notice = (
            heading(),
            Label(self, LEFT, muted=True),
            notice_label(),
        )
        self._key = [(Swatch(side), Label(self, LEFT, muted=True)) for side in range(2)]
        top = QHBoxLayout()
        top.addWidget(self.title)
        top.addStretch()
        for swatch, name in self._key:
            top.addWidget(swatch)
            top.addWidget(name)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(PADDING - 2, 6, PADDING - 2, 6)
        self._column.addLayout(top)
        self._column.addWidget(self.notice, 1)
        self._column.addWidget(self.note)

    def hold(self, chart: QWidget) -> None:
        self._column.insertWidget(1, chart, 1)

    def frame(self, plot: Plot, drawn: bool) -> None:
        self.title.setText(plot.title)
        for side, (swatch, name) in enumerate(self._key):
            swatch.setVisible(len(plot.layers) > 1)
            name.setText(plot.layers[side].name if side < len(plot.layers) else "")
        for label in (self.note, self.notice):
            label.setText(plot.note)
        self.note.setVisible(drawn and bool(plot.note))
        self.notice.setVisible(not drawn)

    def picture(self) -> bytes:
        """As a PNG file, twice as fine as an ordinary screen."""
        picture = QPixmap(self.size() * 2)
        picture.setDevicePixelRatio(2)
        picture.fill(theme_of(self).card)
        self.render(picture, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
        file = QBuffer()
        picture.save(file, "PNG")
        return bytes(file.data().data())
