"""Draws every form of the icon from assets/icon.svg. Run it after changing that file."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "src" / "bowlingqt" / "assets"
ICONS = ROOT / "resources" / "icons"

LINUX_SIZES = [16, 24, 32, 48, 64, 128, 256, 512]
WINDOWS_SIZES = [16, 20, 24, 32, 40, 48, 64, 256]
MACOS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ASSETS / "icon.svg")).render(painter)
    buffer = QBuffer()
    image.save(buffer, "PNG")
    return bytes(buffer.data().data())


# Qt writes both formats below, but with one size to a file.
def ico() -> bytes:
    pictures = {size: png(size) for size in WINDOWS_SIZES}
    index = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(index) + 16 * len(pictures)
    for size, picture in pictures.items():
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return index + b"".join(pictures.values())


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in MACOS_SIZES.items()))


if __name__ == "__main__":
    application = QGuiApplication(["make_icons", "-platform", "offscreen"])
    (ASSETS / "icon.png").write_bytes(png(256))
    for size in LINUX_SIZES:
        (ICONS / f"{size}.png").write_bytes(png(size))
    (ICONS / "bowlingqt.ico").write_bytes(ico())
    (ICONS / "bowlingqt.icns").write_bytes(icns())
