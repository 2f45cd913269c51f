"""Where the cursor may stand, and how it moves."""

from bowlingqt.domain.sheet.sheet import Place, Sheet


def open_boxes(sheet: Sheet, index: int) -> list[int]:
    """How many boxes of each frame are open: those filled, and the next once it is reached."""
    game, cursor = sheet.lines[index].game, sheet.cursor
    reached = game.newest_frame if sheet.can_bowl(index) else -1
    counts = []
    for number, frame in enumerate(game.frames):
        filled = len(frame.balls)
        # Delete leaves the cursor where it is, even if that frame is then no longer reached.
        owed = not frame.finished and (number <= reached or cursor == (index, number, filled))
        counts.append(filled + owed)
    return counts


def open_places(sheet: Sheet, index: int) -> list[Place]:
    counts = enumerate(open_boxes(sheet, index))
    return [Place(index, frame, ball) for frame, count in counts for ball in range(count)]


def move_to(sheet: Sheet, place: Place) -> Sheet:
    """Put the cursor in a box. An empty one gives its line the turn."""
    if place not in open_places(sheet, place.line):
        return sheet
    if not (sheet.has_turn(place.line) or sheet.ball_at(place)) and sheet.can_bowl(place.line):
        sheet = sheet.turn_from(place.line)
    return sheet.at(place)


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
