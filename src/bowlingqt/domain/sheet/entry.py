"""Entering, correcting and taking back balls, and what each does to the turn and the cursor."""

from collections.abc import Iterator
from dataclasses import replace

from bowlingqt.domain.game.ball import Ball, IllegalBallError
from bowlingqt.domain.game.frame import Frame
from bowlingqt.domain.game.game import Game
from bowlingqt.domain.sheet.sheet import Place, Sheet, Turn


def enter(sheet: Sheet, ball: Ball) -> Sheet:
    """Write a ball at the cursor, and move on."""
    place = sheet.cursor
    if place is None:
        raise IllegalBallError("no box takes a ball")
    line = sheet.lines[place.line]
    old = sheet.ball_at(place)
    if old and ball.standing is None and (old.pins, old.foul) == (ball.pins, ball.foul):
        # The same count again contradicts nothing that was known of the ball.
        ball = ball._replace(split=old.split, standing=old.standing)
    game = line.game.with_ball(place.box, ball)
    frame = game.frames[place.frame]
    sheet = _with_game(sheet, place.line, game)

    if sheet.turn == (place.line, place.frame):
        sheet = _bowled_at(sheet, (line.id, place.frame))
        if frame.finished:
            sheet = sheet.turn_from(place.line, skip=not sheet.stay)
    sheet = sheet.with_sound_turn()
    if frame.rack_at(place.ball + 1):
        return sheet.at(place._replace(ball=place.ball + 1))
    return sheet.at_next_ball()


def enter_frame(sheet: Sheet, frame: Frame) -> Sheet:
    """Go to the next ball to bowl, and enter the balls of this frame that are still owed."""
    sheet = sheet.at_next_ball()
    for ball in frame.balls[sheet.cursor.ball :] if sheet.cursor else ():
        sheet = enter(sheet, ball)
    return sheet


def delete(sheet: Sheet) -> Sheet:
    """Clear the ball at the cursor and the later ones of its frame. The cursor stays."""
    return _cleared(sheet, sheet.cursor).with_sound_turn() if sheet.cursor else sheet


def delete_at(sheet: Sheet, place: Place) -> Sheet:
    """The same in any filled box, to which the cursor goes."""
    return delete(sheet.at(place)) if sheet.ball_at(place) else sheet


def take_back(sheet: Sheet) -> Sheet:
    """What Backspace does."""
    cursor = sheet.cursor
    if cursor and sheet.ball_at(cursor):
        return delete(sheet)
    if _at_turn(sheet) and (place := _last_bowled(sheet)):
        return _cleared(sheet, place).with_turn(Turn(place.line, place.frame))
    place = _ball_before(sheet)
    return _cleared(sheet, place).with_sound_turn() if place else sheet


def split_place(sheet: Sheet) -> Place | None:
    """The ball that a ring would go round: the one at the cursor, or the one just entered."""
    cursor = sheet.cursor
    just_entered = (_at_turn(sheet) and _last_bowled(sheet)) or _ball_before(sheet)
    for place in (cursor, just_entered) if cursor and sheet.ball_at(cursor) else (just_entered,):
        if place:
            shots = sheet.lines[place.line].game.frames[place.frame].shots
            # After a rack's second ball, the ring is still meant for its first.
            first = place.ball - (not shots[place.ball].rack.fresh)
            if shots[first].rack.can_split(shots[first].ball):
                return place._replace(ball=first)
    return None


def ring(sheet: Sheet, place: Place) -> Sheet:
    """Ring a ball as a split, or take its ring off. Pin detail that says otherwise is dropped."""
    ball = sheet.ball_at(place)
    if ball is None:
        raise IllegalBallError("there is no ball to ring")
    ringed = ball._replace(split=not ball.split, standing=None)
    return _with_game(sheet, place.line, sheet.lines[place.line].game.with_ball(place.box, ringed))


def _at_turn(sheet: Sheet) -> bool:
    """Whether the cursor waits for the next ball, rather than in a correction."""
    cursor, turn = sheet.cursor, sheet.turn
    if cursor is None or turn == (cursor.line, cursor.frame):
        return True
    if turn is None or not sheet.waiting or cursor != sheet.next_place:
        return False
    # The cursor was led to a gap. That is the start of the turn, unless its frame is under way.
    frame = sheet.lines[turn.line].game.frames[turn.frame]
    return frame.finished or not frame.balls


def _last_bowled(sheet: Sheet) -> Place | None:
    """In the team that has the cursor, unless the other's last ball has just sent it there."""
    places = _newest_first(sheet)
    last = next(places, None)
    turn = sheet.turn
    if (
        not (last and turn)
        or sheet.same_turn(last.line, turn.line)
        or sheet.next_up(last.line) is None
    ):
        return last
    return next((place for place in places if sheet.same_team(place.line, turn.line)), None)


def _newest_first(sheet: Sheet) -> Iterator[Place]:
    indexes = {line.id: index for index, line in enumerate(sheet.lines)}
    for line_id, frame in reversed(sheet.bowled):
        if line_id in indexes and line_id not in sheet.sitting_out:
            index = indexes[line_id]
            if balls := sheet.lines[index].game.frames[frame].balls:
                yield Place(index, frame, len(balls) - 1)


def _ball_before(sheet: Sheet) -> Place | None:
    index = sheet.current
    filled = [
        Place(index, number, ball)
        for number, frame in enumerate(sheet.lines[index].game.frames)
        for ball in range(len(frame.balls))
    ]
    return max((p for p in filled if sheet.cursor is None or p < sheet.cursor), default=None)


def _cleared(sheet: Sheet, place: Place) -> Sheet:
    game = sheet.lines[place.line].game.without(place.box)
    return _with_game(sheet, place.line, game).at(place)


def _with_game(sheet: Sheet, index: int, game: Game) -> Sheet:
    return sheet.with_line(index, replace(sheet.lines[index], game=game))


def _bowled_at(sheet: Sheet, frame: tuple[int, int]) -> Sheet:
    return replace(sheet, bowled=(*(each for each in sheet.bowled if each != frame), frame))
