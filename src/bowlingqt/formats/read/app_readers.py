"""The readers of particular apps' files, which are asked before the general reader of tables.

Each gives None, having taken nothing from the file, unless the file is its app's.
"""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from bowlingqt.domain.game.rules import Rules
from bowlingqt.formats.items import Item
from bowlingqt.formats.read.apps.lightning_bowl import read_lightning_bowl
from bowlingqt.formats.read.apps.pinpal import read_pinpal
from bowlingqt.formats.read.source_file import SourceFile
from bowlingqt.formats.read.tables.table import Row, Survey, Table

if TYPE_CHECKING:
    from bowlingqt.formats.read.database import Database

Claimed = Iterator[Item] | None

OF_DATABASES: tuple[Callable[["Database", Rules, Survey], Claimed], ...] = (read_pinpal,)
OF_TEXTS: tuple[Callable[[SourceFile, Rules, Survey], Claimed], ...] = ()
"""They tell by `file.start`."""
OF_TABLES: tuple[Callable[[list[Row], Table, Rules, Survey], Claimed], ...] = (read_lightning_bowl,)
"""They tell by the table's first rows, which they are handed. The table still has them."""
