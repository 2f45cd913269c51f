"""A chart's axis of days, which names the months in the window's language."""

from pyqtgraph.graphicsItems.DateAxisItem import (  # type: ignore[import-untyped]
    MONTH_SPACING,
    DateAxisItem,
)
from PySide6.QtCore import QDateTime, QLocale, QTimeZone


class DateAxis(DateAxisItem):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(utcOffset=0)
        self.autoSIPrefix = False

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        if spacing != MONTH_SPACING:
            return list(super().tickStrings(values, scale, spacing))
        days = (QDateTime.fromSecsSinceEpoch(int(value), QTimeZone.utc()) for value in values)
        short = QLocale.FormatType.ShortFormat
        return [QLocale().standaloneMonthName(day.date().month(), short) for day in days]
