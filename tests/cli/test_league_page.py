from tests.formats.league.test_standings_page import MARKUP, SCORES, Page


def test_the_standings_are_printed_as_a_web_page(run, tmp_path):
    (tmp_path / "scores.csv").write_text(SCORES, encoding="utf-8")
    run("league", "create", "Tuesday", "--set", "bowlers=1", "--weeks", "3")
    run("league", "import", "Tuesday", tmp_path / "scores.csv")
    status, out, err = run("league", "standings", "Tuesday", "--format", "html")
    assert (status, err, out.splitlines()[0]) == (0, "", "<!DOCTYPE html>")
    assert {"Week 1 of 3", "Tue 15 Sep 2026", MARKUP, "540"} <= set(Page(out).texts)
    before = run("league", "standings", "Tuesday", "--format", "html", "--week", "0")[1]
    assert {"Before week 1", "540"} & set(Page(before).texts) == {"Before week 1"}
