"""Where the cursor may stand, and how it moves."""

from dataclasses import replace

from bowlingqt.domain.game.game import BOXES
from bowlingqt.domain.sheet.sheet import Place, Sheet


def open_places(sheet: Sheet, index: int) -> list[Place]:
    """A line's filled boxes, and the next empty box of each frame already reached."""
    game = sheet.lines[index].game
    reached = game.newest_frame if sheet.can_bowl(index) else -1
    places = (Place(index, *box) for box in BOXES if game.rack_at(box))
    # Delete leaves the cursor where it is, even if that frame is then no longer reached.
    return [p for p in places if p.frame <= reached or sheet.ball_at(p) or p == sheet.cursor]


def move_to(sheet: Sheet, place: Place) -> Sheet:
    """Put the cursor in a box. An empty one gives its line the turn."""
    if place not in open_places(sheet, place.line):
        return sheet
    has_turn = sheet.turn is not None and sheet.turn.line == place.line
    if not has_turn and sheet.ball_at(place) is None and sheet.can_bowl(place.line):
        sheet = sheet.turn_from(place.line)
    return replace(sheet, cursor=place)


def left(sheet: Sheet) -> Sheet:
    places = open_places(sheet, sheet.current)
    before = [place for place in places if sheet.cursor is None or place < sheet.cursor]
    return move_to(sheet, before[-1]) if before else sheet


def right(sheet: Sheet) -> Sheet:
    places = open_places(sheet, sheet.current)
    after = [place for place in places if sheet.cursor is None or place > sheet.cursor]
    return move_to(sheet, after[0]) if after else sheet


def home(sheet: Sheet) -> Sheet:
    places = open_places(sheet, sheet.current)
    return move_to(sheet, places[0]) if places else sheet


def up(sheet: Sheet) -> Sheet:
    return _to_line(sheet, range(sheet.current - 1, -1, -1))


def down(sheet: Sheet) -> Sheet:
    return _to_line(sheet, range(sheet.current + 1, len(sheet.lines)))


def _to_line(sheet: Sheet, lines: range) -> Sheet:
    """To the same box of the first of these lines that has any open, or the nearest before it."""
    if sheet.cursor is None:
        return left(sheet)
    for index in lines:
        if places := open_places(sheet, index):
            near = [place for place in places if place.box <= sheet.cursor.box]
            return move_to(sheet, near[-1] if near else places[0])
    return sheet
