"""Photos of made-up games in made-up layouts, one for each seed, with what they show."""

import random
from dataclasses import replace
from typing import NamedTuple

from PIL import Image, ImageOps

from bowlingqt.domain.game.ball import FOUL, Ball
from bowlingqt.domain.game.game import Game
from tests.drawn_grids import Style
from tests.drawn_photos import photographed, screen, together

KINDS = (
    "overhead",
    "two screens",
    "console",
    "one line",
    "printout",
    "triangles",
    "app",
    "marks only",
    "no header",
    "themed",
    "small marks",
    "full page",
    "latest scores",
)
PRINTED = ("printout", "triangles", "full page")
FONTS = ("DejaVuSans-Bold.ttf", "DejaVuSans.ttf", "DejaVuSansMono-Bold.ttf", "DejaVuSerif.ttf")
NAMES = ("Ann", "Bo", "Casey", "DREW", "Eli Ray", "Fatima", "GUS", "Hana", "JT", "Zoë", "Max")


class Scene(NamedTuple):
    kind: str
    picture: Image.Image
    lines: list[tuple[str, Game]]


def bowled(rng, balls=21):
    """A game by a bowler of any skill, with splits and a rare foul."""
    game, skill = Game.of(), rng.uniform(0.05, 0.6)
    while len(game.balls) < balls and (box := game.next_box):
        rack = game.rack_at(box)
        count = max(rng.randint(0, rack.pins) for _ in range(3 if rack.fresh else 1))
        ball = Ball(rack.pins if rng.random() < skill else count, split=rng.random() < 0.2)
        game = game.bowl(FOUL if rng.random() < 0.01 else rack.fitted(ball))
    return game


def _style(rng, kind, fonts):
    def shade(light):
        base = rng.randint(200, 255) if light else rng.randint(0, 40)
        tint = rng.choice([0, 50, 130]) * (-0.6 if light else 1)
        return tuple(round(base + tint * rng.random()) for _ in range(3))

    printed = kind in PRINTED
    light = printed or rng.random() < (0.6 if kind == "app" else 0.25)
    paper, ink = ((248, 247, 243), (25, 25, 25)) if printed else (shade(light), shade(not light))
    faint = tuple((a + b) // 2 for a, b in zip(paper, ink, strict=True))
    size = rng.uniform(0.17, 0.27) if printed or kind == "app" else rng.uniform(0.22, 0.36)
    boxes = rng.choice(["none", "last", "all", "corner" if size < 0.25 else "none"])
    style = Style(
        rng.choice(fonts),
        paper,
        ink,
        rule=rng.choice([ink, faint, faint]),
        rule_width=rng.randint(1, 4),
        stripe=None if printed else rng.choice([None, shade(light)]),
        header_paper=rng.choice([None, shade(light)]),
        names=rng.choice(["left", "left", "left", "above"]),
        mark_size=size,
        score_size=size * rng.uniform(0.9, 1.4),
        spacing=rng.uniform(1.45, 2),
        gap=rng.choice([0, 0, 0.08, 0.2]),
        tenth=rng.choice([1, 1.2, 1.5, 1.5]),
        boxes=boxes,
        strike=rng.choice(["first", "last", "middle" if boxes == "none" else "last"]),
        clears=rng.choice(["text"] * 5 + ["lines", "inverse"] * (boxes != "none")),
        ring="outline" if printed else rng.choice(["disc", "outline"]),
        miss=rng.choice("-----0"),
        score_at=rng.choice([0.5, 0.5, 1]),
        total=rng.random() < 0.8,
        provisional=rng.random() < 0.3,
        highlight=None if printed else rng.choice([None, None, 0, 1]),
        handicap_column=rng.choice(["none"] * 4 + ["before", "after"]),
    )
    tall = rng.uniform(0.36, 0.46)
    changes = {
        "console": {"mark_size": tall, "score_size": tall, "spacing": 1.35, "boxes": "none"},
        "one line": {"names": "none", "total": False, "handicap_column": "none"},
        "triangles": {"clears": "triangles", "boxes": "all", "strike": "first"},
        "app": {
            "header": rng.choice(["each", "top"]),
            "names": "above",
            "pins": rng.random() < 0.4,
            "rule": rng.choice([faint, faint, None]),
            "clears": "text",
        },
        "marks only": {"score_size": 0, "total": True, "spacing": rng.uniform(1.7, 2.4)},
        "no header": {"header": "none"},
        "themed": {
            "wallpaper": rng.getrandbits(16),
            "rule": rng.choice([faint, None]),
            "marks_paper": rng.choice([None, shade(light)]),
            "score_ink": shade(not light),
        },
        "small marks": {
            "mark_size": rng.uniform(0.15, 0.22),
            "score_size": rng.uniform(0.36, 0.55),
            "marks_paper": rng.choice([None, shade(light)]),
            "names": rng.choice(["left", "above"]),
        },
        "full page": {
            "clears": rng.choice(["triangles", "triangles", "text"]),
            "boxes": rng.choice(["last", "corner", "all"]),
            "strike": "last",
            "names": "left",
            "pins": rng.random() < 0.25,
        },
        "latest scores": {"latest_scores": rng.randint(1, 3), "total": True},
    }
    return replace(style, **changes.get(kind, {}))


def scene(seed, fonts=FONTS):
    rng, kind = random.Random(seed), KINDS[seed % len(KINDS)]
    style, printed = _style(rng, kind, fonts), kind in PRINTED
    grids = rng.randint(2, 3) if printed else 1 + (kind == "two screens")
    names = rng.sample(NAMES, 1 if kind == "one line" else rng.randint(2, 3 if printed else 5))
    if kind == "full page":
        grids, names = 3, rng.sample(NAMES, 3 if style.pins else 5)
    handicaps, handicap_in = rng.random() < 0.25, rng.choice(["scores", "total"])
    playing = not printed and rng.random() < 0.25
    pictures, lines = [], []
    for grid in range(grids):
        balls = rng.randint(8 if kind == "no header" else 3, 16) if playing else 21
        games = [(name, bowled(rng, balls)) for name in names]
        rows = [(*game, rng.randint(5, 70) * handicaps) for game in games]
        title = f"Game {grid + 1}   Lane 12   21 March 2026" * printed
        team = printed and rng.random() < 0.6
        pictures.append(screen(rows, style, title=title, team=team, handicap_in=handicap_in))
        lines += [(name * (style.names != "none"), game) for name, game in games]
    picture = together(pictures, across=kind == "two screens")
    if kind == "full page":  # As a PDF is rendered, with its margins.
        picture = ImageOps.pad(picture, (1700, 2500), color=style.paper, centering=(0.5, 0))
        return Scene(kind, ImageOps.expand(picture, 170, style.paper), lines)
    if kind == "app" or (kind == "triangles" and rng.random() < 0.6):
        width = rng.randint(750, 1300)
        return Scene(kind, picture.resize((width, picture.height * width // picture.width)), lines)
    side = rng.choice([1600, 2400] if grids > 1 else [720, 1000, 1600, 2400])
    slant, blur = rng.uniform(0.01, 0.12), rng.uniform(0.3, 1) * side / 1300 / grids**0.5
    room = 0.01 if kind == "one line" else rng.uniform(0.02, 0.2)
    photo = photographed(picture, seed, side, slant, blur, rng.uniform(0, 0.8), room)
    return Scene(kind, photo.rotate(rng.choice([0] * 6 + [90, 180, 270]), expand=True), lines)
