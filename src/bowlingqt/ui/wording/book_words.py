"""What has happened to the book, and what its backups and imports are."""

from collections.abc import Sequence

from bowlingqt.storage.backups import RESCUE, Backup
from bowlingqt.storage.errors import BookError, NewerBookError
from bowlingqt.storage.live_book import Cause, Loss
from bowlingqt.storage.reading import UnreadableGame
from bowlingqt.storage.recovery import Rescue
from bowlingqt.ui.wording import words
from bowlingqt.ui.wording.translation import tr, tr_plural, translated

_MOST_NAMED = 3


def not_saved(fault: BookError) -> str:
    if isinstance(fault, NewerBookError):
        return tr("Games are not saved. {reason} You can go on scoring.", reason=fault)
    return tr(
        "Games are not saved. {reason} You can go on scoring; saving is tried again.", reason=fault
    )


def unreadable(games: Sequence[UnreadableGame]) -> str:
    parts = [translated(game.message) for game in games[:_MOST_NAMED]]
    if more := len(games[_MOST_NAMED:]):
        parts.append(tr_plural("{n} more can't be read.", "{n:,} more can't be read.", more))
    return words.sentences(*parts)


def loss(lost: Loss, rescue: Rescue | None, offered: bool) -> str:
    if lost.set_aside:
        what = tr(
            "The book was damaged. It has been set aside as {name}, "
            "and a new one made of all that could be read.",
            name=lost.set_aside.name,
        )
    elif lost.cause is Cause.GONE:
        what = tr("The book's file was gone, and a new one has been begun.")
    else:
        what = tr("Another copy has taken the book's place. This sheet's games are written again.")
    if rescue is None:
        none = "" if offered or lost.cause is Cause.REPLACED else tr("There is no sound backup.")
        return words.sentences(what, none)
    offer = tr("The best sound backup is from {time}.", time=words.moment(rescue.backup.made))
    more = tr_plural(
        "It has {n} game that the book lacks.",
        "It has {n:,} games that the book lacks.",
        rescue.more,
    )
    return words.sentences(what, offer, more if rescue.more else "")


def backup(made: Backup) -> str:
    reasons = {
        "before-import": tr("before an import"),
        "before-take-back": tr("before an import was taken back"),
        "before-league-deleted": tr("before a league was deleted"),
        "before-restore": tr("before a restore"),
        "before-upgrade": tr("before an upgrade"),
        "before-loss": tr("before the book was deleted or replaced"),
        RESCUE: tr("the best when the book was lost"),
    }
    return words.dotted(words.moment(made.made), reasons.get(made.reason, tr("automatic")))
