"""Draws one cell of a made-up score grid, among its neighbours."""

import random
import string

from PIL import Image, ImageDraw, ImageOps

from bowlingqt.formats.read.photo.symbols import CROP_HEIGHT, CROP_WIDTH, OTHER, RINGED
from cell_model.glyphs import Face

SCALE = 2
Colour = tuple[int, int, int]
Box = tuple[float, float, float, float]


def lightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.55 * colour[1] + 0.15 * colour[2]


def colour_against(rng: random.Random, other: Colour | None, least: float = 80) -> Colour:
    while True:
        grey = rng.choice([rng.randint(0, 50), rng.randint(205, 255), rng.randint(0, 255)])
        any_hue = (rng.randint(0, 255), rng.randint(0, 255), rng.randint(0, 255))
        colour = (grey, grey, grey) if rng.random() < 0.6 else any_hue
        if other is None or abs(lightness(colour) - lightness(other)) >= least:
            return colour


def some_marks(rng: random.Random, slots: int) -> str:
    """Marks that need not be legal, so that the model reads and does not guess."""
    if slots == 2 and rng.random() < 0.17:
        return "X"
    count = slots if rng.random() < 0.75 else rng.randint(1, slots)
    marks = ""
    for at in range(count):
        choices = "1234567891234567890F---" + "XXXXX" * (slots == 3) + "//////-" * (at > 0)
        mark = rng.choice(choices)
        ringed = mark in "12345678" and (at == 0 or slots == 3) and rng.random() < 0.22
        marks += RINGED[int(mark) - 1] if ringed else mark
    return marks


class CellPainter:
    """One style of grid. Lengths are in the crop's pixels."""

    def __init__(self, rng: random.Random, face: Face) -> None:
        self.rng, self.face = rng, face
        self.paper = colour_against(rng, None)
        self.ink = colour_against(rng, self.paper)
        self.rule = self.ink if rng.random() < 0.5 else colour_against(rng, self.paper, 15)
        self.image = Image.new("RGB", (CROP_WIDTH * SCALE, CROP_HEIGHT * SCALE), self.paper)
        self.draw = ImageDraw.Draw(self.image)
        self.thickness = rng.choice([1, 2, 2, 3, 4, 6])
        self.digit = rng.choice([rng.uniform(5, 12), rng.uniform(9, 19), rng.uniform(13, 20)])
        self.plain_one = rng.random() < 0.25
        self.boxes = rng.choice(["", "", "", "last", "last", "all", "divider"])
        self.clears = rng.choice(["text"] * 7 + ["lines", "solid", "solid", "inverse"])
        self.strike = rng.choice(["first", "last", "last", "middle"])
        self.solid_strike = rng.choice(["bow", "bow", "glass", "full", "corners"])
        self.ring = rng.choice(["disc", "disc", "edged", "outline", "outline", "square"])
        self.placing = rng.choice(["even"] * 5 + ["right", "close"])
        self.spread = rng.uniform(0.9, 1.3)
        self.outlined = rng.random() < 0.12
        self.align = rng.choice([0.5, 0.5, 0.5, 1, 1, 0])

    def backdrop(self, strength: float) -> None:
        """Blurred blotches, as of a picture behind the grid, or of the room round a screen."""
        size = (self.rng.randint(1, 12), self.rng.randint(2, 7))
        blotches = Image.frombytes("RGB", size, self.rng.randbytes(3 * size[0] * size[1]))
        if self.rng.random() < 0.5:
            blotches = ImageOps.grayscale(blotches).convert("RGB")
        blotches = blotches.resize(self.image.size, Image.Resampling.BICUBIC)
        self.image.paste(Image.blend(self.image, blotches, strength))

    def prose(self, top: float, height: float) -> None:
        """Words that run across the frames, as a title's do."""
        x = self.rng.uniform(-10, 25)
        letters = string.ascii_lowercase * 3 + string.ascii_uppercase * self.rng.choice([1, 20])
        while x < CROP_WIDTH:
            for letter in self.rng.choices(letters, k=self.rng.randint(3, 8)):
                wide = self.digit * (min(self.face.masks[letter][1], 1.25) + 0.18)
                self.glyph(letter, x + wide / 2, top, (self.digit, height), self.ink)
                x += wide
            x += self.digit * self.rng.uniform(0.5, 1.5)

    def rectangle(self, box: Box, fill: Colour | None, outline: Colour | None = None) -> None:
        self.draw.rectangle([at * SCALE for at in box], fill, outline, min(self.thickness, 3))

    def line(self, box: Box, colour: Colour, width: int) -> None:
        self.draw.line([at * SCALE for at in box], colour, width)

    def glyph(
        self, mark: str, x: float, top: float, size: tuple[float, float], ink: Colour
    ) -> None:
        width, height = size
        if mark == "1" and self.plain_one:
            half = max(0.6, self.face.masks["8"][0].height / 400 * width)
            self.rectangle((x - half, top, x + half, top + height), ink)
            return
        mask, wide, down, tall = self.face.masks[mark]
        if mark == "-":
            wide, down = wide * self.rng.uniform(0.7, 1.6), down - self.rng.uniform(0, 0.15)
        if mark == "/" and self.spread > 1.1:
            wide, down, tall = wide * self.rng.uniform(0.8, 1.3), 0, 1
        wide = min(wide, 1.25)
        pixels = (max(2, round(wide * width * SCALE)), max(2, round(tall * height * SCALE)))
        place = (round(x * SCALE - pixels[0] / 2), round((top + down * height) * SCALE))
        mask = mask.resize(pixels, Image.Resampling.BILINEAR)
        if self.outlined:
            edge = (0, 0, 0) if lightness(ink) > 128 else (255, 255, 255)
            for across, down in ((2, 2), (-1, 2), (2, -1), (-1, -1)):
                self.image.paste(edge, (place[0] + across, place[1] + down), mask)
        self.image.paste(ink, place, mask)

    def text(self, text: str, cell: Box) -> None:
        left, top, right, bottom = cell
        room = (right - left) * self.rng.uniform(0.84, 0.97)
        pitch = min(self.digit * self.rng.uniform(1.08, 1.45), room / max(len(text), 1))
        size = (min(self.digit, pitch * 0.92), bottom - top)
        x = (left + right - room) / 2 + self.align * (room - pitch * len(text))
        for at, mark in enumerate(text):
            self.glyph(mark, x + (at + 0.5) * pitch, top, size, self.ink)

    def marks(self, marks: str, slots: int, cell: Box, pad: float) -> None:
        left, top, right, bottom = cell
        pitch, middle = (right - left) / slots, (left + right) / 2
        boxed = self.boxes or self.clears != "text"
        if self.placing == "right" and slots == 2:
            pitch = (right - left) / 3
            middle = right - pitch
        elif self.placing == "close" and not boxed:
            pitch = min(pitch, self.digit * 1.5)
        elif not boxed and slots == 2:
            pitch = min(pitch * self.spread, right - left - self.digit * 1.2)
        size = (min(self.digit, pitch * (0.7 if boxed else 0.88)), bottom - top)
        centres = [middle + (at - (slots - 1) / 2) * pitch for at in range(slots)]
        boxes = [(x - pitch / 2, top - pad, x + pitch / 2, bottom + pad) for x in centres]
        for at, box in enumerate(boxes):
            if self.boxes == "all" or (self.boxes == "last" and at):
                self.rectangle(box, None, self.rule)
            elif self.boxes == "divider" and at:
                self.line((box[0], box[1], box[0], box[3]), self.rule, min(self.thickness, 3))
        if marks == "X" and slots == 2 and self.strike != "first":
            centred = self.strike == "middle" and not self.boxes
            boxes = [
                (middle - pitch / 2, top - pad, middle + pitch / 2, bottom + pad)
            ] * centred + [boxes[1]]
            if centred and self.clears != "text" and self.rng.random() < 0.6:
                boxes = [(left + 2, top - pad, right - 2, bottom + pad)]
        for mark, box in zip(marks, boxes, strict=False):
            self._mark(mark, box, top, size)

    def _mark(self, mark: str, box: Box, top: float, size: tuple[float, float]) -> None:
        rng, ink, x = self.rng, self.ink, (box[0] + box[2]) / 2
        if mark in RINGED:
            mark, ink = str(RINGED.index(mark) + 1), self._ring(x, top, size)
        elif mark in "X/" and self.clears in ("lines", "solid"):
            self._shape(mark, box)
            return
        elif mark in "X/" and self.clears == "inverse":
            ink = self.paper
            self.rectangle(box, colour_against(rng, ink, 60))
        elif rng.random() < (0.15 if mark in "X/F" else 0.03):
            ink = colour_against(rng, self.paper, 60)
        if mark == "X" and rng.random() < 0.25:
            grown = rng.uniform(0.75, 1.3)
            top, size = top + size[1] * (1 - grown) / 2, (size[0] * grown, size[1] * grown)
        gutter = mark == "-" and rng.random() < 0.05
        self.glyph("G" if gutter else mark, x, top, size, ink)

    def _ring(self, x: float, top: float, size: tuple[float, float]) -> Colour:
        rng = self.rng
        across, down = size[0] * rng.uniform(0.72, 1.2), size[1] * rng.uniform(0.6, 0.9)
        y = top + size[1] / 2 + rng.uniform(-1, 1)
        box = [at * SCALE for at in (x - across, y - down, x + across, y + down)]
        red = (rng.randint(170, 255), rng.randint(0, 90), rng.randint(0, 90))
        if self.ring == "outline":
            self.draw.ellipse(box, None, rng.choice([self.ink, red]), rng.randint(1, 4))
            return red if lightness(self.paper) > 180 and rng.random() < 0.3 else self.ink
        fill = red if rng.random() < 0.7 else colour_against(rng, self.paper, 50)
        ink = (255, 255, 255) if lightness(fill) < 150 else (0, 0, 0)
        if self.ring == "square":
            self.draw.rounded_rectangle(box, 10, fill)
        else:
            self.draw.ellipse(box, fill, ink if self.ring == "edged" else None, rng.randint(2, 4))
        return ink

    def _shape(self, mark: str, box: Box) -> None:
        inset = self.rng.choice([0, 0, 1, 2])
        left, top, right, bottom = box[0] + inset, box[1] + inset, box[2] - inset, box[3] - inset
        if self.clears == "lines":
            width = self.rng.randint(2, 6)
            self.line((left, bottom, right, top), self.ink, width)
            if mark == "X":
                self.line((left, top, right, bottom), self.ink, width)
            return
        x, y = (left + right) / 2, (top + bottom) / 2
        strikes = {
            "bow": [left, top, right, bottom, right, top, left, bottom],
            "glass": [left, top, right, top, left, bottom, right, bottom],
            "full": [left, top, right, top, right, bottom, left, bottom],
            "corners": [left, top, x, top, left, y, left, top],
        }
        spare = [left, bottom, right, top, right, bottom]
        shapes = [strikes[self.solid_strike]] if mark == "X" else [spare]
        if mark == "X" and self.solid_strike == "corners":
            shapes.append([right, bottom, x, bottom, right, y])
        for shape in shapes:
            self.draw.polygon([at * SCALE for at in shape], self.ink)

    def pins(self, cell: Box) -> None:
        """The diagram of a leave, which apps show under a frame."""
        left, top, right, bottom = cell
        step, tall = (right - left) * self.rng.uniform(0.12, 0.22), self.rng.uniform(0.3, 0.7)
        tall *= bottom - top
        for row in range(4):
            for pin in range(4 - row):
                x = (left + right) / 2 + (pin - (3 - row) / 2) * step
                y = (top + bottom) / 2 + (row - 1.5) * tall
                dot = (x - step * 0.4, y - tall * 0.4, x + step * 0.4, y + tall * 0.4)
                fill = self.rng.choice([self.ink, self.rule, None])
                self.draw.ellipse([at * SCALE for at in dot], fill, self.rule)

    def fill(self, kind: str, cell: Box, pad: float) -> str:
        """Draw a cell of a kind, and say what it reads."""
        rng = self.rng
        if kind in ("frame", "tenth"):
            slots = 2 + (kind == "tenth")
            marks = some_marks(rng, slots) if rng.random() < 0.92 else ""
            self.marks(marks, slots, cell, pad)
            return marks
        if kind == "score":
            most = rng.choice([9, 99, 99, 199, 199, 300, 999])
            score = str(rng.randint(0, most)) if rng.random() < 0.92 else ""
            self.text(score, cell)
            return score
        if kind == "pins":
            self.pins(cell)
        else:
            self.text("".join(rng.choices(string.ascii_letters, k=rng.randint(3, 6))), cell)
        return OTHER
