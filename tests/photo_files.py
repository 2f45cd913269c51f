"""Pictures as the bytes of files, with what a camera adds."""

import io
import struct
import zlib

from PIL import ExifTags, Image


def saved(picture, kind="JPEG", **options):
    out = io.BytesIO()
    picture.save(out, kind, **options)
    return out.getvalue()


def camera_data(taken=None, turn=1):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = turn
    exif[ExifTags.Base.Model] = "Telltale Phone"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (41.0, 52.0, 55.0)
    if taken:
        exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = taken
    return exif.tobytes()


def huge_png(width, height):
    """A small file whose header claims this size."""
    data = saved(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def small_pictures():
    """One of each kind, for the fuzzer to start from."""
    picture, exif = (
        Image.radial_gradient("L").resize((12, 8)),
        camera_data("2025:03:04 20:15:00", 6),
    )
    modes = {"JPEG": "RGB", "PNG": "I;16", "WEBP": "RGBA", "TIFF": "CMYK", "GIF": "P", "BMP": "1"}
    files = [saved(picture.convert(mode), kind, exif=exif) for kind, mode in modes.items()]
    return [*files, saved(picture, "PDF")]
