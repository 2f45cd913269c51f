import subprocess
import sys

from bowlingqt.domain.game.game import BOXES
from tests.support import ROOT, game_of


def test_each_game_is_predicted_from_earlier_ones_alone(tmp_path):
    # Listed last game first. Avery wins game 1 by far, and Blake game 2.
    games = [("Avery", 2, "1-"), ("Blake", 2, "9-"), ("Avery", 1, "9-"), ("Blake", 1, "1-")]
    columns = [f"f{box.frame + 1}_t{box.ball + 1}" for box in BOXES]
    rows = [["bowler", "date", "game_num", "score", *columns]]
    for name, number, frame in games:
        game = game_of(f"{frame} " * 10)
        rows.append([name, "1-2-2024", number, game.total, *(b.pins for b in game.balls), ""])
    text = "\n".join(",".join(map(str, row)) for row in rows)
    (tmp_path / "friends-2.csv").write_text(text, encoding="utf-8")

    command = [sys.executable, ROOT / "scripts" / "check_odds.py", tmp_path]
    lines = subprocess.check_output(command, text=True).splitlines()
    table = {cells[0]: cells[1:] for cells in (line.strip("| ").split(" | ") for line in lines)}
    assert table["All"][0] == "2"
    pairs, at_the_start, _, _, after_nine, _ = table["All: odds"]
    assert pairs == "1"
    assert float(at_the_start) > 0.6
    assert float(after_nine) == 0
