import datetime
import io
import json
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image, ImageDraw

from bowlingqt.domain.game.notation import game_marks
from bowlingqt.domain.game.rules import NO_TAP, TEN_PIN
from bowlingqt.formats.read.photo.page_reader import read_page
from tests.drawn_photos import (
    FRAME,
    OVERHEAD,
    PRINTOUT,
    game_with_rings,
    photographed,
    screen,
    together,
)
from tests.support import outside

ANN = ("Ann", "X 7/ ⑧1 F9 X X 9- 8/ -7 XX9")
DREW = ("Drew", "45 9/ -/ 62 ⑦/ X 8- 3F X 9/⑥")
CASEY = ("Casey", "9- 8/ X 7")


def assert_sure(page, lines, rules=TEN_PIN):
    found = [(line.name, line.game, set(line.doubts)) for line in page.lines]
    assert found == [(name, game_with_rings(marks, rules), set()) for name, marks, *_ in lines]


def read(picture, rules=TEN_PIN):
    return read_page(picture, rules)


def test_a_photo_gives_balls_rings_fouls_and_names_and_tells_its_progress():
    shares = []
    page = read_page(photographed(screen([ANN, DREW, CASEY]), 1), TEN_PIN, shares.append)
    assert_sure(page, [ANN, DREW, CASEY])
    assert shares == sorted(shares)
    assert 0 < shares[0] < shares[-1] == 1


@pytest.mark.parametrize("turn", [90, 180, 270])
def test_any_way_up_gives_an_upright_page(turn):
    photo = photographed(screen([ANN]), turn, side=1000)
    page = read(photo.rotate(turn, expand=True))
    assert_sure(page, [ANN])
    assert Image.open(io.BytesIO(page.jpeg)).size == photo.size


def test_a_lines_corners_and_strip_show_its_row_and_no_camera_data():
    picture = screen([ANN, DREW])
    picture.info.update(comment=b"Secret Lanes", exif=b"Exif\0\0Secret Lanes")
    page = read(picture)
    (left, top), _, (right, bottom), _ = np.array(page.lines[1].corners) * picture.size / FRAME
    assert left < 0.45
    assert (top, right, bottom) == pytest.approx((1.6, 13.05, 2.53), abs=0.12)
    strip = page.lines[1].strip
    assert left + np.array(strip.borders) * (right - left) == pytest.approx(
        2.6 + np.r_[:10, 10.4], abs=0.06
    )
    width, height = Image.open(io.BytesIO(strip.jpeg)).size
    assert width / height == pytest.approx((right - left) / (bottom - top), rel=0.05)
    assert b"Secret" not in page.jpeg + strip.jpeg


def test_two_screens_are_read_from_the_left():
    page = read(photographed(together([screen([ANN]), screen([DREW])], across=True), 2, 2000))
    assert_sure(page, [ANN, DREW])
    assert [line.grid for line in page.lines] == [0, 1]


def test_a_printout_has_games_and_a_day_and_its_teams_rows_are_no_lines():
    style = replace(PRINTOUT, clears="triangles", boxes="all", strike="first")
    games = [[ANN, DREW], [("Ann", DREW[1]), ("Drew", ANN[1])]]
    page = read(together([screen(x, style, title="21 March 2026", team=True) for x in games]))
    assert_sure(page, games[0] + games[1])
    assert [line.grid for line in page.lines] == [0, 0, 1, 1]
    assert page.day == datetime.date(2026, 3, 21)


def test_an_app_with_names_and_a_header_above_each_line_is_one_game():
    style = replace(PRINTOUT, header="each", names="above", pins=True, rule=None, total=False)
    page = read(screen([ANN, DREW], style))
    assert_sure(page, [ANN, DREW])
    assert [line.grid for line in page.lines] == [0, 0]


def test_a_header_that_is_cut_off_is_not_needed():
    assert_sure(read(screen([ANN, CASEY], replace(OVERHEAD, header="none"))), [ANN, CASEY])


def test_marks_and_a_total_alone():
    style = replace(OVERHEAD, score_size=0, spacing=2.2)
    assert_sure(read(screen([ANN, DREW], style)), [ANN, DREW])


@pytest.mark.parametrize(("where", "added"), [("scores", [34, 61]), ("total", [None, None])])
def test_a_handicap_changes_no_ball(where, added):
    page = read(screen([(*ANN, 34), (*DREW, 61)], handicap_in=where))
    assert_sure(page, [ANN, DREW])
    assert [line.handicap for line in page.lines] == added


def test_a_handicaps_own_column_is_no_total_and_explains_one():
    after = replace(OVERHEAD, handicap_column="after", total=False, highlight=0)
    assert_sure(read(screen([(*CASEY, 34)], after)), [CASEY])
    before = replace(OVERHEAD, handicap_column="before", score_size=0, spacing=2.2)
    assert_sure(read(screen([(*ANN, 34)], before, handicap_in="total")), [ANN])


def test_a_distant_screen_upside_down():
    photo = photographed(screen([ANN, DREW]), 3, side=3000, blur=1, room=1.6)
    assert_sure(read(photo.rotate(180)), [ANN, DREW])


def test_pin_diagrams_are_no_lines_and_may_part_marks_from_scores():
    picture = screen([ANN], replace(PRINTOUT, pins=True, total=False, names="none", rule=None))
    cuts = [round(FRAME * depth) for depth in (0, 0.95, 1.33, 2.2)]
    head, scores, pins = (picture.crop((0, a, picture.width, b)) for a, b in pairwise(cuts))
    picture.paste(pins, (0, head.height))
    picture.paste(scores, (0, head.height + pins.height))
    assert_sure(read(picture), [("", ANN[1])])


def test_the_chosen_rules_are_used():
    line = ("Ann", "X 7/ 81 X X 8- 62 8/ -7 XX8")
    assert_sure(read(screen([line], rules=NO_TAP), NO_TAP), [line], NO_TAP)


def covered(picture, box):
    ImageDraw.Draw(picture).rectangle([FRAME * at for at in box], (230, 140, 60))
    return picture


def test_what_a_dialog_hides_is_doubted():
    ann, drew = read(covered(screen([ANN, DREW]), (5.6, 1.62, 7.6, 2.6))).lines
    assert not ann.doubts
    assert {3, 4} <= drew.doubts
    assert game_marks(drew.game).endswith("X 8- 3F X 9/6")


def test_a_game_whose_end_is_behind_something_plain_is_not_sure_to_be_in_play():
    picture = screen([ANN])
    ImageDraw.Draw(picture).rectangle((10.7 * FRAME, 0, *picture.size), OVERHEAD.paper)
    (ann,) = read(picture).lines
    assert (game_marks(ann.game), ann.doubts) == ("X 7/ 81 F9 X X 9- 8/", {8})


def test_nine_frames_without_a_header_are_not_moved_on_to_make_ten():
    picture = screen([DREW], replace(OVERHEAD, header="none"))
    (line,) = read(picture.crop((2.5 * FRAME, 0, 11.7 * FRAME, picture.height))).lines
    assert game_marks(line.game).startswith("45 9/ -/ 62 7/ X 8- 3F X")
    assert 9 in line.doubts


def test_a_row_whose_marks_are_hidden_is_reported_unread():
    _, drew = read(covered(screen([ANN, DREW]), (2.6, 1.62, 13, 2.08))).lines
    assert (drew.name, drew.game.begun, len(drew.doubts)) == ("Drew", False, 10)


def test_a_game_that_the_edge_cuts_off_is_not_sure():
    picture = screen([ANN])
    for left, right in ((0, 10.6), (4.6, 14.5)):
        page = read(picture.crop((left * FRAME, 0, right * FRAME, picture.height)))
        assert [bool(line.doubts) for line in page.lines] == [True]


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (17, 4000), (300, 200)])
def test_a_picture_of_nothing_has_no_lines(size):
    noise = np.random.default_rng(0).integers(0, 256, (size[1], size[0], 3), np.uint8)
    page = read(Image.fromarray(noise))
    assert page.lines == ()
    assert Image.open(io.BytesIO(page.jpeg)).format == "JPEG"


def test_a_calendar_has_no_lines():
    picture = Image.new("RGB", (700, 260), "white")
    for day in range(31):
        place = (30 + day % 10 * 65, 20 + day // 10 * 55)
        ImageDraw.Draw(picture).text(place, str(day + 1), "black", font_size=28)
    assert read(picture).lines == ()


@pytest.mark.parametrize("name", ["console-sideways.jpg", "overhead-marks-only.jpg", "strip-3.jpg"])
def test_real_photos(name):
    labels = json.loads(outside("photos/labels.json").read_text(encoding="utf-8"))
    with Image.open(outside(f"photos/{name}")) as photo:
        lines = read(photo.convert("RGB")).lines
    assert [game_marks(line.game) for line in lines] == [x["marks"] for x in labels[name]["lines"]]
