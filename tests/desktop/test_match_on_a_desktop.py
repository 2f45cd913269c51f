from bowlingqt.domain.sheet.bowling_order import of_balls
from tests.desktop.league_night import FRAMES, SCORE

HOME = ["Mia", "Max", "Mo", "Meg", "Mel"]
AWAY = ["Mila", "Milo", "Mina", "Mick", "Mae"]


def column(team, names, play=""):
    return f"{team}<Tab>{play}<Tab>" + "".join(f"{name}<Return>" for name in names) + "<Return>"


def restart(program):
    program.kill()
    program.start()
    return program.wait_until(lambda state: state.highlighted)


def test_five_against_five_each_at_their_own_pace_killed_and_resumed(program):
    program.type("<ctrl+u>").wait_for_dialog()
    program.type(column("Reds", HOME) + column("Blues <plus>12", AWAY)).wait_for_dialog(False)
    # The Reds are two bowlers into the second frame, and the Blues in the middle of their first.
    program.type(FRAMES[0] * 5 + FRAMES[1] * 2 + "t" + FRAMES[0] * 3)
    assert restart(program).state.highlighted == ["shot-9-1-1"]
    assert program.click("team-1").state.highlighted == ["shot-3-2-1"]

    program.type(FRAMES[1] * 3 + "".join(frame * 5 for frame in FRAMES[2:]))
    assert program.state.highlighted == ["shot-9-1-1"]
    program.type(FRAMES[0] * 2 + "".join(frame * 5 for frame in FRAMES[1:]))
    program.assert_book([(name, " ".join(FRAMES)) for name in HOME + AWAY])
    assert [line.team for _, _, line in program.records()] == ["Reds"] * 5 + ["Blues"] * 5
    result = f"Winners: Blues, {5 * SCORE + 12} to {5 * SCORE}"
    program.wait_until(lambda state: state.headline == result)


def test_a_baker_game_with_a_substitution_killed_and_resumed(program):
    program.type("<ctrl+u>").wait_for_dialog()
    program.type(column("Reds", HOME, "<Down>") + "<Return><Return>").wait_for_dialog(False)
    program.type("".join(FRAMES[:3]) + "8<F8>").wait_for_dialog()
    program.type("Mae<Return>").wait_for_dialog(False)
    assert restart(program).state.highlighted == ["shot-1-4-2"]

    program.type("1" + "".join(FRAMES[4:]) + "<Return>X")
    first, second = (line for _, _, line in program.records())
    assert (first.name, first.team, first.total) == ("", "Reds", SCORE)
    assert " ".join(of_balls(first.bowlers, first.game).values()) == (
        "Mia Max Max Mo Mo Meg Mae Mel Mia Max Max Mo Mo Mae Mel Mel Mel"
    )
    assert second.bowlers[:10:2] == ("Mia", "Max", "Mo", "Mae", "Mel")


def test_a_nights_scores_with_digits_and_enter_alone(program):
    program.type("<F2>Mia<Return><ctrl+b>Max<Return><ctrl+t>").wait_for_dialog()
    program.type("182<Return>95<Return>201<Return>150160<Return><Return><Return>")
    program.wait_for_dialog(False)
    games = [(number, line.name, line.total) for _, number, line in program.records()]
    assert games == [
        *((1, "Mia", 182), (1, "Max", 150), (2, "Mia", 95), (2, "Max", 160), (3, "Mia", 201))
    ]
