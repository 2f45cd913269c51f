import random
import re
from dataclasses import replace

import pytest
from PySide6.QtGui import QFontDatabase

from bowlingqt.domain.league.league_edits import new_league, with_numbered_teams, with_roster
from bowlingqt.domain.league.schedule import with_schedule
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.ui.controllers.printing.print_controller import PrintController
from bowlingqt.ui.settings import Settings
from bowlingqt.ui.views.league.league_printouts import league_printouts
from tests.seasons import HEADER, as_csv, league_of, new_id, random_season
from tests.ui.printing.test_printing import pages

A4, LETTER, SIDEWAYS = 1467, 1330, 681


@pytest.fixture(autouse=True)
def _fonts(qapp):
    if not QFontDatabase.families():
        pytest.skip("Qt finds no fonts here")


@pytest.fixture
def printed(ui, home, tmp_path):
    """The text of each page, by way of the print dialog."""

    def printed(league, what, paper="A4"):
        choices = league_printouts(Season(league), league.last_week)
        PrintController(ui.window, Settings(home), home).offer("league", choices)
        dialog = ui.dialog()
        dialog.what.setCurrentIndex(list(choices).index(what))
        dialog.paper.setCurrentText(paper)
        ui.push("Save as PDF", dialog)
        ui.choose_file(tmp_path / f"{what}.pdf")
        return pages(tmp_path / f"{what}.pdf")

    return printed


def two_weeks(teams, games, bowlers):
    given = {"games": games, "bowlers": bowlers, "bowler-points": "1,1", "handicap": "90% of 220"}
    settings, rows = random_season(random.Random(teams), teams, 2, **given)
    return with_schedule(league_of(as_csv(rows), **settings), 4, new_id)


@pytest.mark.parametrize(
    ("teams", "games", "bowlers", "paper"),
    [(48, 3, 5, "A4"), (17, 8, 6, "Letter"), (2, 1, 1, "A4")],
)
def test_no_team_is_parted_and_each_page_has_its_titles(printed, teams, games, bowlers, paper):
    league = two_weeks(teams, games, bowlers)
    texts = printed(league, "Standings after week 2", paper)
    seen = []
    for text in texts:
        assert "Tuesday" in text
        assert "…" not in text
        rosters = text.partition("Rosters")[2].partition("Notes")[0]
        before, *found = re.split(r"Team (\d+) Next week on lane \d+", rosters)
        assert not re.search(r"Bowler \d+ \d", before)
        assert not re.search(r"Sub \d", rosters) or "Substitutes" in rosters
        for team, rows in zip(found[::2], found[1::2], strict=True):
            own = {int(x) for x in re.findall(r"Bowler (\d+)", rows)}
            members = [int(x.name[7:]) for x in league.members if x.name.startswith("Bowler")]
            assert own == {x for x in members if x // 10 + 1 == int(team)}
            assert "Games" in before
            seen.append(int(team))
    assert seen == list(range(1, teams + 1))


def test_a_recap_has_a_page_for_each_pair_of_lanes(printed):
    league = two_weeks(5, 8, 6)
    texts = printed(league, "Recap sheets for week 3", "Letter")
    for text, match in zip(texts, league.matches_of(3), strict=True):
        assert f"Lanes {match.lane}-{match.lane + 1}" in text
        assert tuple(re.findall(r"Team \d", text)) == match.teams
        assert text.count("Game 8") == text.count("Captain's signature") == len(match.teams)


def test_names_stay_text_and_a_long_one_is_whole(printed):
    long = "The Amalgamated Plumbers and Pipefitters of Local 342 Social Club"
    rows = f"1,{long},BYE,<b>Zoë</b> & {{0}},,,100,110,120"
    league = with_schedule(league_of(HEADER + rows, "Team,Bowler\nB,Bo", bowlers=1), 2, new_id)
    for what in league_printouts(Season(league), 1):
        (text,) = printed(league, what)
        assert ("<b>Zoë</b> & {0}" in text, set(long.split()) <= set(text.split())) == (True, True)


@pytest.mark.parametrize("height", [A4, LETTER, SIDEWAYS])
def test_nothing_runs_off_a_page_even_with_a_roster_longer_than_one(height):
    league = with_roster(two_weeks(6, 3, 4), "Team 1", 2, [f"Reserve {n}" for n in range(90)])
    standings, _, finals = (x(height) for x in league_printouts(Season(league), 2).values())
    for document in (standings, finals):
        used = [sum(block.height for block in page) for page in document.pages(height)]
        assert document.head + max(used) <= height


def test_the_choices_follow_the_week_in_view():
    def choices(league, week):
        found = league_printouts(Season(league), week)
        assert not any(lay_out(A4).picture(A4, 0.2).isNull() for lay_out in found.values())
        return [title for title in found if title != "Final averages"]

    league = two_weeks(4, 3, 2)
    both = ["Standings after week 1", "Standings after week 2"]
    assert choices(league, 1) == [*both, "Recap sheets for week 2"]
    assert choices(league, 4) == ["Standings after week 2", "Recap sheets for week 4"]
    assert choices(replace(league, weeks=league.weeks[:2]), 2) == ["Standings after week 2"]
    new = new_league("New", new_id)
    assert choices(new, 0) == choices(new, 1) == ["Standings"]
    new = with_schedule(with_numbered_teams(new, 3), 3, new_id)
    assert choices(new, 0) == choices(new, 1) == ["Standings", "Recap sheets for week 1"]
