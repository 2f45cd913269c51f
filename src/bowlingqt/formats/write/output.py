"""Scored games written out as they come, in each format of `score` and `simulate`."""

import csv
import json
from collections.abc import Callable, Iterable
from functools import partial
from typing import TextIO

from bowlingqt.domain.game.notation import frame_marks, game_marks
from bowlingqt.formats.items import Entry, Item
from bowlingqt.formats.plain import guarded
from bowlingqt.formats.problems import Problem, message
from bowlingqt.formats.write.report import frames_text, report_text, sheet_text

CSV_COLUMNS = ("bowler", "marks", "total", "problems", "rules")


def write_text(text_of: Callable[[Entry], str], items: Iterable[Item], out: TextIO) -> None:
    gap = ""
    for item in items:
        out.write(gap + (f"{message(item)}\n" if isinstance(item, Problem) else text_of(item)))
        gap = "\n"


def write_json(items: Iterable[Item], out: TextIO) -> None:
    """One document, with a game a line."""
    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    problems = []
    comma = ""
    out.write('{"games": [')
    for item in items:
        if isinstance(item, Problem):
            problems.append(_problem_json(item))
        else:
            out.write(f"{comma}\n{encode(game_json(item))}")
            comma = ","
    out.write(f'\n], "problems": {encode(problems)}}}\n')


def write_csv(items: Iterable[Item], out: TextIO) -> None:
    """A row a game. A problem of the file has no row, and is the caller's to tell."""
    # The stream turns a line feed into the system's own line end.
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(CSV_COLUMNS)
    writer.writerows(_csv_row(item) for item in items if isinstance(item, Entry))


WRITERS: dict[str, Callable[[Iterable[Item], TextIO], None]] = {
    "report": partial(write_text, report_text),
    "frames": partial(write_text, frames_text),
    "sheet": partial(write_text, sheet_text),
    "json": write_json,
    "csv": write_csv,
}


def game_json(entry: Entry) -> dict[str, object]:
    game = entry.line.game
    frames = [
        {
            "frame": number,
            "balls": [ball.pins for ball in frame.balls],
            "marks": frame_marks(frame),
            "score": score,
        }
        for number, (frame, score) in enumerate(zip(game.frames, game.scores, strict=True), 1)
        if frame.balls
    ]
    return {
        "bowler": entry.name,
        "rules": game.rules.name,
        "total": entry.line.total,
        "complete": entry.line.finished,
        "frames": frames,
        "problems": [_problem_json(problem) for problem in entry.problems],
    }


def _problem_json(problem: Problem) -> dict[str, object]:
    return {
        "kind": problem.kind.value,
        "frame": problem.frame_number,
        "line": problem.line_number,
        "message": message(problem),
    }


def _csv_row(entry: Entry) -> tuple[object, ...]:
    line, game = entry.line, entry.line.game
    problems = ""
    if entry.problems:
        problems = " | ".join(f"{problem.kind}: {message(problem)}" for problem in entry.problems)
    return guarded(entry.name), guarded(game_marks(game)), line.total, problems, game.rules.name
