"""Small files in the shapes that people keep their scores in."""

import json

import pytest

from tests.support import CASES

IMPORTS = CASES / "imports"
EXPECTED = json.loads((IMPORTS / "expected.json").read_text(encoding="utf-8"))


def exported(run, tmp_path):
    run("export", path := tmp_path / "book.json")
    return json.loads(path.read_text(encoding="utf-8"))["games"] if path.exists() else []


@pytest.mark.parametrize("name", [name for name in EXPECTED if not name.startswith("lightning")])
def test_each_case_comes_in_whole_and_only_once(run, tmp_path, name):
    expected = EXPECTED[name]
    for _ in range(2):
        status, *said = run("import", IMPORTS / name, *expected["options"])
        games = exported(run, tmp_path)
        assert expected == {
            "options": expected["options"],
            "status": status,
            "games": len(games),
            "pinfall": sum(game["total"] for game in games),
            "with_balls": sum(bool(game["marks"]) for game in games),
            "bowlers": sorted({game["bowler"] for game in games}),
            "dates": sorted({game["date"] for game in games if game["date"]}),
        }, said
