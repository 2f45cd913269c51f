import datetime

import pytest
from PIL import ExifTags, Image, ImageOps

from bowlingqt.formats.read.photo.photo_kinds import is_photo
from bowlingqt.formats.read.photo.pictures import WORKING_PIXELS, pictures_of
from bowlingqt.formats.read.unreadable import UnreadableError
from tests.photo_files import camera_data, huge_png, saved
from tests.support import outside

KINDS = ["JPEG", "PNG", "WEBP", "BMP", "GIF", "TIFF", "PDF"]


def marked():
    """White, and black in the top left quarter."""
    picture = Image.new("RGB", (120, 80), "white")
    picture.paste("black", (0, 0, 60, 40))
    return picture


def decoded(data):
    return list(pictures_of(data).each)


def assert_marked(picture):
    assert picture.mode == "RGB"
    assert picture.width / picture.height == pytest.approx(1.5, abs=0.01)
    quarters = picture.convert("L").resize((2, 2), Image.Resampling.BOX).tobytes()
    assert list(quarters) == pytest.approx([0, 255, 255, 255], abs=12)


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_told_by_its_content_and_decoded(kind):
    data = saved(marked(), kind)
    assert is_photo(data)
    (picture,) = decoded(data)
    assert_marked(picture)


@pytest.mark.parametrize(
    "start", [b"", b"BM: X 7/ 9- X X X X X X XXX", b"RIFF X X", b"GIF: X", b"Avery,see %PDF-1\n"]
)
def test_text_is_no_photo(start):
    assert not is_photo(start)


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        *[("JPEG", "L"), ("JPEG", "CMYK"), ("PNG", "1"), ("PNG", "P"), ("PNG", "LA")],
        *[("TIFF", "CMYK"), ("TIFF", "F"), ("WEBP", "RGBA")],
    ],
)
def test_any_mode_becomes_rgb(kind, mode):
    assert_marked(decoded(saved(marked().convert(mode), kind))[0])


@pytest.mark.parametrize(("kind", "mode"), [("PNG", "I;16"), ("TIFF", "I;16B")])
def test_sixteen_bits_are_scaled_and_not_cut_off(kind, mode):
    wide = marked().convert("I").point(lambda value: value * 250 + 1000).convert(mode)
    assert_marked(decoded(saved(wide, kind))[0])


@pytest.mark.parametrize(("ink", "ground"), [(0, 255), (255, 0)])
def test_what_is_drawn_on_nothing_stays_visible(ink, ground):
    picture = Image.new("RGBA", (20, 20), (ink, ink, ink, 0))
    picture.putpixel((0, 0), (ink, ink, ink, 255))
    (flat,) = decoded(saved(picture, "PNG"))
    assert (flat.getpixel((0, 0)), flat.getpixel((9, 9))) == ((ink,) * 3, (ground,) * 3)


@pytest.mark.parametrize("turn", range(1, 9))
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
def test_the_cameras_turn_is_undone(kind, turn):
    lying = marked()
    lying.getexif()[ExifTags.Base.Orientation] = {6: 8, 8: 6}.get(turn, turn)
    lying = ImageOps.exif_transpose(lying)
    assert_marked(decoded(saved(lying, kind, exif=camera_data(turn=turn)))[0])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_the_time_is_kept_and_the_location_is_not(kind):
    data = saved(marked(), kind, exif=camera_data("2025:03:04 20:15:07"))
    taken, _, (picture,) = pictures_of(data)
    assert taken == datetime.datetime(2025, 3, 4, 20, 15, 7)
    assert (picture.info, dict(picture.getexif())) == ({}, {})


@pytest.mark.parametrize("exif", [camera_data("0000:00:00 00:00:00"), b"Exif\0\0nonsense"])
def test_bad_camera_data_gives_no_time(exif):
    taken, _, (picture,) = pictures_of(saved(marked(), "JPEG", exif=exif))
    assert taken is None
    assert_marked(picture)


def test_a_phones_heic():
    taken, _, (picture,) = pictures_of(outside("photos/console.heic").read_bytes())
    assert (taken, picture.size) == (datetime.datetime(2024, 4, 18, 20, 15), (2400, 1800))


@pytest.mark.parametrize("kind", ["JPEG", "BMP"])
def test_a_large_photo_is_scaled_down(kind):
    (picture,) = decoded(saved(marked().convert("L").resize((6000, 4000), 0), kind))
    assert WORKING_PIXELS / 4 < picture.width * picture.height <= WORKING_PIXELS
    assert_marked(picture)


@pytest.mark.parametrize("mode", ["L", "P", "I;16", "RGBA"])
def test_so_is_one_that_is_only_long(mode):
    (picture,) = decoded(saved(Image.new(mode, (96_000, 1)), "PNG"))
    assert picture.size == (16_000, 1)


@pytest.mark.parametrize("dots_an_inch", [0.7, 72, 2000])
def test_a_pdf_page_of_any_size_gets_enough_pixels_and_no_more(dots_an_inch):
    (picture,) = decoded(saved(marked(), "PDF", resolution=dots_an_inch))
    assert picture.width == pytest.approx(3000, abs=2)


@pytest.mark.parametrize("kind", ["PDF", "TIFF"])
def test_pages_are_read_up_to_the_limit(kind):
    assert len(decoded(saved(marked(), kind, save_all=True, append_images=[marked()]))) == 2
    with pytest.raises(UnreadableError, match="limit of 30 pages"):
        pictures_of(saved(marked(), kind, save_all=True, append_images=[marked()] * 30))


def test_too_many_pixels_are_refused_from_the_header():
    with pytest.raises(UnreadableError, match=r"50,000 by 40,000 pixels.* 120 megapixels"):
        pictures_of(huge_png(50_000, 40_000))


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("share", [0.05, 0.5])
@pytest.mark.parametrize("kind", KINDS)
def test_a_file_cut_short_is_refused(kind, share):
    data = saved(Image.effect_noise((120, 80), 60), kind)
    with pytest.raises(UnreadableError, match="damaged or cut short"):
        decoded(data[: int(len(data) * share)])


def test_a_pdf_with_a_password_says_so():
    lock = b"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <%s> /U <%s> >> /Root"
    data = saved(marked(), "PDF").replace(b"/Root", lock % (b"ab" * 32, b"cd" * 32))
    with pytest.raises(UnreadableError, match="needs a password"):
        pictures_of(data)


def test_avif_is_named_as_a_kind_to_convert():
    with pytest.raises(UnreadableError, match="Save it as JPEG"):
        pictures_of(b"\0\0\0\x1cftypavif\0\0\0\0avifmif1miaf")
