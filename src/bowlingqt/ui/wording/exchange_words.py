"""What an import's preview says of games that came with their ids."""

from collections.abc import Sequence

from bowlingqt.domain.sheet.versions import Exchange
from bowlingqt.formats.items import Entry
from bowlingqt.formats.short_list import listed
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural


def remarks(exchange: Exchange, entries: Sequence[Entry]) -> str:
    said = []
    if count := len(exchange.differences):
        said.append(
            tr_plural(
                "{n} game differs from the book’s: see Differences.",
                "{n:,} games differ from the book’s: see Differences.",
                count,
            )
        )
    if rows := [entries[at].line_number for at in exchange.copies]:
        said.append(
            tr("Rows with another row’s id, read as games of their own: {rows}.", rows=listed(rows))
        )
    if rows := [entries[at].line_number for at in exchange.repeats]:
        said.append(tr("Rows that repeat another, and add no game: {rows}.", rows=listed(rows)))
    if exchange.links:
        said.append(tr("Importing also remembers which games both books have."))
    return words.sentences(*said)


def button(new: int, taken: int) -> str:
    if new and taken:
        return tr("Import {new:,} and update {taken:,}", new=new, taken=taken)
    if taken:
        return tr_plural("Update {n} game", "Update {n:,} games", taken)
    return tr_plural("Import {n} game", "Import {n:,} games", new) if new else tr("Import")
