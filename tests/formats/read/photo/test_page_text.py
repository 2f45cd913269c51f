from bowlingqt.formats.read.photo.looks import crowded_part, looks
from bowlingqt.formats.read.photo.page_text import PageText
from tests.drawn_photos import screen


def test_the_text_in_cells_is_read_only_when_asked_for():
    marks = "X 7/ 81 F9 X X 9- 8/ -7 XX9"
    text = PageText(*next(looks(screen([("Ann", marks), ("Drew", "9- 8/ 45 X 62")]))))
    first = {word.text for word in text.words}
    assert {"Ann", "Drew", "159"} <= first
    assert "32" not in first
    text.read_rest(lambda points: False)
    assert "32" in {word.text for word in text.words}


def test_a_closer_look_leaves_out_a_stray_sign():
    grid = [complex(400 + 20 * x, 300 + 20 * y) for x in range(10) for y in range(4)]
    assert crowded_part((1000, 800), [*grid, 950 + 20j]) == (340, 240, 640, 420)
    assert crowded_part((1000, 800), []) == (0, 0, 1000, 800)
