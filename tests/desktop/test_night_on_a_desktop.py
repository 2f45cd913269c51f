import shutil
import signal
import subprocess
import sys
import time

import pytest

from tests.desktop import league_night
from tests.desktop.desktops import LAPTOP, Desktop
from tests.support import CASES
from tests.ui.driver import GAME

openbox = pytest.mark.parametrize("desktop", ["openbox"], indirect=True)


def test_a_whole_league_night(desktop, start):
    league_night.play(start(desktop))


def test_twelve_names_alike_each_with_an_average_and_a_total(program):
    for name in ("Mia", "Max", "Mo", "Meg") * 3:
        if len(program.state.names) < 12:
            program.type(f"<ctrl+b>{name}")
            time.sleep(0.3)  # The window manager hands the focus back after the list of names.
            program.type("<Return>")
        program.type("<F3>").wait_for_dialog().type("152<Tab>163<Return>").wait_for_dialog(False)
    assert program.state.names == ["", *["Mia", "Max", "Mo", "Meg"] * 3][:12]
    assert [(line.average, line.total) for _, _, line in program.records()] == [(152, 163)] * 12


def test_balls_typed_under_the_scoreboard_count_and_escape_closes_it(program):
    program.type("5<F6>").wait_for_dialog().type("<Return>").wait_for_dialog(False)
    program.wait_until(lambda state: "Scoreboard" in state.windows)
    program.type("345<ctrl+z>").assert_book([("", "53 4")])
    program.type("<Escape>").wait_until(lambda state: state.windows == ["MainWindow"])
    program.wait_until(lambda state: state.highlighted).type("/").assert_book([("", "53 4/")])


def test_the_scoreboard_on_a_second_display_takes_no_ball(start):
    with Desktop("weston", displays=2) as desktop:
        program = start(desktop).type("5<F6>").wait_for_dialog().type("<Return>")
        program.wait_until(lambda state: "Scoreboard" in state.windows and state.highlighted)
        program.type("34<Escape>").assert_book([("", "53 4")])
        assert "Scoreboard" in program.state.windows
        program.quit()


def test_after_a_right_click_on_a_name_the_keys_are_still_balls(program):
    program.type("<ctrl+b>Casey<Return>")
    program.click("name-2", button=3).wait_until(lambda state: state.popup)
    program.type("<Escape>").wait_until(lambda state: state.highlighted == ["shot-1-1-1"])
    program.type("x9/").assert_book([("", "X"), ("Casey", "9/")])


def test_a_dialog_opened_from_the_highlighted_menu_bar_gives_the_keys_back(program):
    program.type("53<alt>").wait_until(lambda state: state.focus == "MenuBar")
    program.type("<ctrl+d>").wait_for_dialog().type("<Escape>").wait_for_dialog(False)
    program.type("72").assert_book([("", "53 72")])


def test_a_button_that_removes_itself_leaves_the_cursor_alone(program):
    program.type("X7<ctrl+n>").click("Dismiss").type("<ctrl+z><ctrl+n>")
    program.wait_until(lambda state: state.notices).click("Dismiss")
    program.type("<ctrl+z>/").assert_book([("", "X 7/")])


@openbox
def test_changing_tabs_leaves_them_under_the_pointer(program):
    program.desktop.output("xdotool", "getactivewindow", "windowmove", "--sync", "40", "260")
    before = program.type(GAME).places()["History"]
    for tab in ("History", "Statistics", "Sheet"):
        program.click(tab).wait_until(lambda state, tab=tab: state.page == tab.lower())
        assert program.settle().places()["History"] == before
    _, top, _, height = program.places()["reset"]
    assert top + height <= LAPTOP[1]


@openbox
@pytest.mark.parametrize("lines", [1, 12])
def test_the_toolbar_stays_on_a_small_screen_with_large_letters(desktop, start, lines):
    program = start(desktop, FONT_POINTS="18")
    program.type("<ctrl+d>").wait_for_dialog().type("Tuesday<alt+h><Return>").wait_for_dialog(False)
    program.type("<ctrl+b><Return>" * (lines - 1) + "<F4><F5>X<ctrl+n>")
    for _ in range(2):
        program.wait_until(lambda state: state.notices).click("Statistics").click("Sheet")
        left, top, width, height = program.places()["frame"]
        assert (left + width <= LAPTOP[0], top >= 0, top + height <= LAPTOP[1]) == (True,) * 3
        assert {"reset", *program.state.highlighted} <= set(program.places())
        program.quit()
        program.close()
        program.start()
        program.type("X<ctrl+n>")


@openbox
def test_a_hard_crash_is_logged_and_the_next_start_says_so(desktop, start):
    program = start(desktop).type("X7")
    program.process.send_signal(signal.SIGSEGV)
    program.process.wait()
    assert "Segmentation fault" in program.output()
    assert "application.py" in (program.home / "bowlingqt.log").read_text()
    for said in (True, False):
        program.kill()
        program.start()
        assert ["crashed" in text for text in program.state.notices] == [True] * said
    assert program.state.marks == ["X 7"]


@openbox
def test_a_files_tab_closes_by_its_own_button_and_by_key(desktop, start):
    program = start(desktop, CASES / "john.dat")
    program.click("Close").wait_until(lambda state: state.highlighted)
    program.type("<ctrl+o>").wait_for_dialog().type(f"{CASES / 'errors.dat'}<Return>")
    program.wait_for_dialog(False).type("<ctrl+w>X").assert_book([("", "X")])
    program.quit()


@openbox
def test_a_second_start_stays_out_after_the_folder_was_deleted(program):
    shutil.rmtree(program.type("X").home)
    program.wait_until(lambda state: state.notices)
    command = [sys.executable, "-m", "bowlingqt"]
    assert subprocess.run(command, env=program.desktop.environment, timeout=30).returncode == 0
    program.type("7").assert_book([("", "X 7")])
