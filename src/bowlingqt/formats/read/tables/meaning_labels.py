"""What a column means, as the user is told."""

from bowlingqt.formats.read.tables.meaning import CHOICES, Meaning, Role, meaning_of, squashed
from bowlingqt.phrases import Phrase, phrase

_UNNUMBERED = {
    Role.UNUSED: phrase("Not used"),
    Role.BOWLER: phrase("Bowler"),
    Role.FIRST_NAME: phrase("First name"),
    Role.LAST_NAME: phrase("Last name"),
    Role.TEAM: phrase("Team"),
    Role.DATE: phrase("Date"),
    Role.YEAR: phrase("Year"),
    Role.MONTH: phrase("Month"),
    Role.DAY: phrase("Day of the month"),
    Role.LABEL: phrase("Label"),
    Role.CENTRE: phrase("Centre"),
    Role.OIL: phrase("Oil pattern"),
    Role.NOTE: phrase("Note"),
    Role.BALL_USED: phrase("Bowling ball"),
    Role.RULES: phrase("Rules"),
    Role.STATUS: phrase("Status, such as absent or vacant"),
    Role.ABSENT: phrase("Absent or not"),
    Role.DELETED: phrase("Deleted or not"),
    Role.NUMBER: phrase("Game number"),
    Role.MARKS: phrase("Whole game"),
    Role.TOTAL: phrase("Total"),
    Role.SERIES: phrase("Series"),
    Role.HANDICAP: phrase("Handicap within the total"),
    Role.OWN_TOTAL: phrase("Total of the bowler in the header"),
    Role.SHARING_TEAM: phrase("Team that shared the game"),
    Role.BALL_NUMBER: phrase("Ball number"),
    Role.COUNT: phrase("Pins of the row's ball or frame"),
    Role.POINTS: phrase("Points"),
    Role.COMPLETE: phrase("Finished or not"),
    Role.PROBLEMS: phrase("Problems"),
    Role.NIGHT: phrase("Night"),
    Role.SEAT: phrase("Seat"),
    Role.COUNTED: phrase("Counted or not"),
    Role.BASE: phrase("Handicap base"),
    Role.PERCENT: phrase("Handicap percent"),
    Role.AVERAGE: phrase("Average"),
    Role.AVERAGE_TYPED: phrase("Average typed or not"),
    Role.DETAILS: phrase("Details of balls"),
    Role.FURTHER: phrase("Details of the game"),
    Role.BARE: phrase("Number"),
    Role.PINS: phrase("Pins", "a column of counts"),
    Role.TALLY: phrase("Count of games"),
    Role.FRAME_NUMBER: phrase("Frame number"),
}


def label_of(meaning: Meaning) -> Phrase:
    """
    >>> label_of(Meaning(Role.BALL, 3, 1)), label_of(Meaning(Role.OIL))
    ('Frame 3, ball 1', 'Oil pattern')
    """
    role, number, ball = meaning
    match role:
        case Role.GAME:
            return phrase("Total of game {number}", number=number)
        case Role.FRAME:
            return phrase("Frame {frame}", frame=number)
        case Role.BALL:
            return phrase("Frame {frame}, ball {ball}", frame=number, ball=ball)
        case Role.ROLL:
            return phrase("Ball {number} of the game", number=number)
        case Role.RUNNING:
            return phrase("Score at frame {frame}", frame=number)
        case Role.LEFT:
            return phrase("Pins left at frame {frame}, ball {ball}", frame=number, ball=ball)
        case Role.SPLIT:
            return phrase("Split at frame {frame}, ball {ball}", frame=number, ball=ball)
        case Role.BY if ball:
            return phrase("Bowler of frame {frame}, ball {ball}", frame=number, ball=ball)
        case Role.BY:
            return phrase("Bowler of frame {frame}", frame=number)
    return _UNNUMBERED[role]


def meaning_named(text: str) -> Meaning | None:
    """What the user calls a meaning: by its label, or by any header that has it.

    >>> [label_of(meaning_named(text)) for text in ("not used", "score", "game 2", "own-total")]
    ['Not used', 'Total', 'Total of game 2', 'Total of the bowler in the header']
    """
    names = {"ignore": Meaning(Role.UNUSED), "none": Meaning(Role.UNUSED)}
    names |= {squashed(each.role): each for each in CHOICES if not each.number}
    names |= {squashed(label_of(each)): each for each in CHOICES}
    meaning = names.get(squashed(text[:60])) or meaning_of(text)[0]
    known = meaning in CHOICES and (meaning.role is not Role.UNUSED or squashed(text) in names)
    return meaning if known else None
