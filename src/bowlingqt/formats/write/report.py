"""A game as text: the list of its frames, and the traditional sheet. Each ends in a line feed."""

from bowlingqt.domain.game.frame import Frame, Shot
from bowlingqt.domain.game.notation import frame_marks
from bowlingqt.domain.game.rules import FRAMES, TENTH
from bowlingqt.formats.items import Entry
from bowlingqt.formats.plain import printable
from bowlingqt.formats.problems import message

_SHEET_TOP = "".join(f"{number:_>4}" for number in range(1, FRAMES + 1)) + "___"


def report_text(entry: Entry) -> str:
    return f"{frames_text(entry)}\n{sheet_text(entry)}"


def frames_text(entry: Entry) -> str:
    """A line a frame, as far as the game has come, with each problem under its frame."""
    frames, scores = entry.line.game.frames, entry.line.game.scores
    lines, length = [_name_line(entry)], entry.line.game.length
    for index in range(length):
        lines.append(_frame_line(index + 1, frames[index], scores[index]))
        lines += [message(problem) for problem in entry.problems if problem.frame == index]
    lines += [message(x) for x in entry.problems if x.frame is None or x.frame >= length]
    if entry.line.typed_total is not None:
        lines.append(f"Total only:{entry.line.typed_total:>5}")
    tenth = frames[TENTH]
    if extras := tenth.shots[1 if tenth.strike else 2 :]:
        numbered = enumerate(extras, 1)
        lines.append("     ".join(f"Extra Ball {n}: {_count(shot)}" for n, shot in numbered))
    return "\n".join(lines) + "\n"


def sheet_text(entry: Entry) -> str:
    boxes = [_boxes(frame) for frame in entry.line.game.frames]
    running = entry.line.game.scores
    if entry.line.typed_total is not None:
        running[TENTH] = entry.line.typed_total
    scores = [
        _blank_or(score).rjust(len(above)) for score, above in zip(running, boxes, strict=True)
    ]
    lines = [
        _name_line(entry),
        *map(message, entry.problems),
        "",
        _SHEET_TOP,
        f"|{'|'.join(boxes)}|",
        f"|{'|'.join(scores)}|",
        "-" * len(_SHEET_TOP),
    ]
    return "\n".join(lines) + "\n"


def box_text(frame: Frame) -> str:
    """One frame before the tenth, alone in the small traditional box."""
    marks = frame_marks(frame).rjust(2)
    return f"| {marks[0]}|{marks[1]}|\n|{frame.pins:3} |\n"


def _name_line(entry: Entry) -> str:
    return f"Name:  {printable(entry.name)}".rstrip()


def _frame_line(number: int, frame: Frame, score: int | None) -> str:
    first, second, *_ = *map(_count, frame.shots), "", ""
    if frame.strike:
        second = "none"
    outcome = "Strike" if frame.strike else "Spare" if frame.spare else ""
    balls = f"Ball 1: {first:2}   Ball 2: {second:4}"
    return f"Frame {number:2}:   {balls}  {outcome:10}Score:{_blank_or(score):>5}".rstrip()


def _count(shot: Shot) -> str:
    return f"{shot.mark if shot.ball.foul else shot.ball.pins:>2}"


def _boxes(frame: Frame) -> str:
    if frame.tenth:
        return "|".join(frame.marks.ljust(3))
    return "|".join(frame.marks.rjust(2) if frame.strike else frame.marks.ljust(2))


def _blank_or(score: int | None) -> str:
    return "" if score is None else str(score)
