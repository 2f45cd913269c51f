"""The characters of many fonts, as masks that can be stretched to any size."""

import string
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

SIZE = 56
CHARACTERS = string.digits + string.ascii_letters + "/-:.()"


class Face:
    def __init__(self, path: Path, stroke: int) -> None:
        font = ImageFont.truetype(path, SIZE)
        self.masks: dict[str, tuple[Image.Image, float, float, float]] = {}
        """Each with its width, top and height, as shares of a digit's."""
        left, top, right, bottom = self._ink(font, "8", stroke)[1]
        for character in CHARACTERS:
            mask, box = self._ink(font, character, stroke)
            self.masks[character] = (
                mask,
                mask.width / (right - left),
                (box[1] - top) / (bottom - top),
                mask.height / (bottom - top),
            )

    @staticmethod
    def _ink(
        font: ImageFont.FreeTypeFont, character: str, stroke: int
    ) -> tuple[Image.Image, tuple[int, int, int, int]]:
        image = Image.new("L", (2 * SIZE, 2 * SIZE))
        ImageDraw.Draw(image).text((8, 8), character, 255, font, stroke_width=stroke)
        box = image.getbbox()
        if box is None:
            raise ValueError(f"no {character} in the font")
        return image.crop(box), box


def families(folder: Path) -> list[list[Face]]:
    """The faces of each folder of fonts, so that a family of many weights counts but once."""
    found: dict[Path, list[Face]] = {}
    for path in sorted(folder.rglob("*.[ot]tf")):
        if any(word in path.name for word in ("D050000L", "Symbols", "Z003", "Math")):
            continue
        thin = any(word in path.name.lower() for word in ("thin", "hair", "light"))
        try:
            found.setdefault(path.parent, []).extend(Face(path, thin + more) for more in (0, 1))
        except (OSError, ValueError):
            continue
    return [faces for faces in found.values() if faces]
