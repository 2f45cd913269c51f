"""Drawn photos, the whole way through `score` and `import`."""

import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from bowlingqt.domain.game.rules import CURRENT_FRAME
from bowlingqt.formats.read.photo.photo_file import read_photo
from tests.drawn_photos import PRINTOUT, photographed, screen
from tests.photo_files import camera_data, saved
from tests.support import PHOTO, PHOTO_TOTALS, ROOT, game_of

AVERY, BLAKE = "X 7/ 9- X -8 8/ -6 X X X81", "8/ 54 9- X X 5/ 53 63 9/ 9/X"
EXTRA = {"PIL", "numpy", "onnxruntime", "pi_heif", "pypdfium2", "rapidocr", "cv2"}


def shot(path, lines, taken=None):
    path.write_bytes(saved(photographed(screen(lines), seed=1), exif=camera_data(taken)))
    return path


def python(code, **options):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, **options)


def test_a_photo_from_standard_input_is_scored_without_loading_the_extra():
    code = """import sys, bowlingqt.cli as cli
status = cli.run(["score", "-", "--format", "json"], bool)
print(status, *sys.modules, file=sys.stderr)"""
    done = python(code, input=PHOTO.read_bytes())
    status, *modules = done.stderr.decode().split()
    assert [game["total"] for game in json.loads(done.stdout)["games"]] == PHOTO_TOTALS
    assert (status, EXTRA & set(modules)) == ("0", set())


@pytest.mark.parametrize("command", ["score", "import"])
def test_other_files_load_none_of_the_reader(command):
    words = [command, str(ROOT / "resources/examples/games.txt")]
    done = python(f"import sys, bowlingqt.cli as c; c.run({words!r}, bool); print(*sys.modules)")
    modules = set(done.stdout.decode().splitlines()[-1].split())
    assert not modules & {*EXTRA, "bowlingqt.formats.read.photo.evening"}
    assert command == "import" or "subprocess" not in modules


def test_without_the_extra_the_command_that_installs_it_is_given(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    status, out, err = run("score", PHOTO)
    assert (status, out) == (2, "")
    assert err.endswith(' -m pip install "bowlingqt[photo]"\n')


def test_reading_leaves_nothing_in_the_users_folders(tmp_path):
    """onnxruntime's telemetry would leave a device id."""
    places = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "LOCALAPPDATA", "TMPDIR"], str(tmp_path))
    environment = {**os.environ, **places}
    environment.pop("ORT_DISABLE_TELEMETRY")
    command = [sys.executable, "-m", "bowlingqt", "score", PHOTO]
    subprocess.run(command, env=environment, check=True, capture_output=True)
    assert list(tmp_path.iterdir()) == []


def test_a_picture_without_scores_gets_a_hint(run, tmp_path):
    Image.radial_gradient("L").save(path := tmp_path / "sky.png")
    status, out, err = run("score", path)
    assert (status, out) == (2, "")
    assert "No bowling scores were found" in err
    assert "straight in front" in err


def test_hidden_frames_are_unsure_and_keep_their_line_out_of_the_book(run, tmp_path):
    picture = screen([("Avery", AVERY), ("Blake", BLAKE)])
    width, height = picture.size
    picture.paste("grey", (width * 4 // 10, height * 6 // 10, width * 6 // 10, height))
    picture.save(path := tmp_path / "hidden.png")
    status, out, _ = run("score", path, "--format", "json")
    first, second = json.loads(out)["games"]
    assert (status, first["total"], first["problems"]) == (1, 167, [])
    assert {(each["kind"], each["line"]) for each in second["problems"]} == {("unsure", 2)}
    assert 5 in [each["frame"] for each in second["problems"]]
    status, out, _ = run("import", path)
    assert status == 1
    assert "1 game imported" in out


def test_a_pdf_of_two_pages_under_other_rules_with_its_progress():
    games = [game_of(marks, CURRENT_FRAME) for marks in ("X 7/ 9- X -8 8/ -6 X X 81", "8/ 54 X")]
    first, second = (screen([("Avery", game)], PRINTOUT) for game in games)
    told = []
    data = saved(first, "PDF", save_all=True, append_images=[second], quality=90)
    photo = read_photo(data, CURRENT_FRAME, lambda done, total: told.append(done / total))
    assert [[line.game for line in page.lines] for page in photo.pages] == [[x] for x in games]
    assert all(line.game.rules is CURRENT_FRAME for line in photo.lines)
    assert told == sorted(told)
    assert told[0] < 0.5 <= told[-1] <= 1


def test_an_evening_is_imported_once_and_without_the_cameras_data(run, tmp_path, home):
    photos = [
        shot(tmp_path / "c.jpg", [("Avery", BLAKE)], "2025:03:04 21:10:00"),
        shot(tmp_path / "b.jpg", [("Avery", AVERY)], "2025:03:04 20:30:00"),
        shot(tmp_path / "a.jpg", [("Avery", "X 7/ 9- X -8 8/ -6")], "2025:03:04 20:20:00"),
    ]
    status, out, _ = run("import", *photos, "--label", "Tuesday")
    assert (status, out.splitlines()[0]) == (0, "a.jpg, b.jpg, c.jpg")
    assert "0 games imported, 1 already in the book" in run("import", photos[0])[1]
    run("export", tmp_path / "all.json")
    games = json.loads((tmp_path / "all.json").read_text("utf-8"))["games"]
    assert [(x["date"], x["label"], x["game"], x["total"]) for x in games] == [
        ("2025-03-04", "Tuesday", 1, 167),
        ("2025-03-04", "Tuesday", 2, 149),
    ]
    stored = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert [x for x in (b"Telltale", b"JFIF", os.fsencode(tmp_path)) if x in stored] == []
