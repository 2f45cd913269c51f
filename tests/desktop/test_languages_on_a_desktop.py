import pytest

from tests.desktop.desktops import Desktop


@pytest.mark.parametrize(
    ("manager", "downs", "reopen", "sheet"),
    [("openbox", 2, "Reabrir ahora", "Hoja"), ("weston", 3, "今すぐ開き直す", "シート")],
)
def test_a_game_goes_on_in_the_chosen_language(start, manager, downs, reopen, sheet):
    with Desktop(manager) as desktop:
        program = start(desktop, BOWLINGQT_TRANSLATION="", LANGUAGE="en")
        program.type("X" * 12 + "<Return>X7<F5><ctrl+2><ctrl+3>")  # The old window has much to end.
        program.wait_until(lambda state: state.status == "1 game")
        # Weston refuses a menu whose key is up already.
        desktop.output("xdotool", "keydown", "alt+v", "sleep", "0.35", "keyup", "alt+v")
        program.wait_until(lambda state: state.popup)
        program.type("<Up>")
        desktop.output("xdotool", "keydown", "Right", "sleep", "0.35", "keyup", "Right")
        program.wait_until(lambda state: state.item == "System")
        program.type("<Down>" * downs + "<Return>").wait_until(lambda state: state.notices)
        program.click(reopen)
        program.wait_until(lambda state: state.tabs[0] == sheet and state.highlighted)
        assert program.state.windows == ["MainWindow"]
        program.type("/9").assert_book([("", "X " * 9 + "XXX"), ("", "X 7/ 9")])
        program.quit()
        program.close()
        program.start()
        program.wait_until(lambda state: state.tabs[0] == sheet and state.marks == ["X 7/ 9"])
        program.quit()
