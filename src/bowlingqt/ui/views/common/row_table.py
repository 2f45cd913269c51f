"""The one look of lists of games."""

import datetime
from collections.abc import Sequence

from PySide6.QtCore import QAbstractItemModel, QItemSelectionModel, Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from bowlingqt.ui.wording import words


def day_width(table: QTableView) -> int:
    """For a column of dates, in any language: a week of each month has every pair of names."""
    metrics = table.fontMetrics()
    days = (datetime.date(2000, month, day) for month in range(1, 13) for day in range(22, 29))
    return max(metrics.horizontalAdvance(words.day(day)) for day in days) + metrics.height()


def row_table(model: QAbstractItemModel, name: str, widths: Sequence[float]) -> QTableView:
    """`widths` are in lines of text, as sizing by content would read every row."""
    table = QTableView(showGrid=False, wordWrap=False)
    table.setAlternatingRowColors(True)
    table.setModel(model)
    # Left to Python, it could be collected on a job's thread, or before the table.
    model.setParent(table)
    table.setAccessibleName(name)
    table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    table.setTabKeyNavigation(False)
    line = table.fontMetrics().height()
    rows, columns = table.verticalHeader(), table.horizontalHeader()
    rows.hide()
    rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    rows.setDefaultSectionSize(round(line * 1.45))
    columns.setStretchLastSection(True)
    columns.setHighlightSections(False)
    # With the table's own, each title would ask every row whether its whole column is selected.
    columns.setSelectionModel(QItemSelectionModel(model, columns))
    columns.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    for column, width in enumerate(widths):
        # A title may be longer in another language.
        title = table.fontMetrics().horizontalAdvance(
            model.headerData(column, columns.orientation())
        )
        table.setColumnWidth(column, max(round(width * line), title + line * 3 // 4))
    return table
