from dataclasses import replace
from html.parser import HTMLParser

from bowlingqt.domain.league.league_edits import new_league
from bowlingqt.domain.league.schedule import with_schedule
from bowlingqt.domain.league.scored_season import Season
from bowlingqt.formats.write.league.standings_page import page_to_share
from bowlingqt.phrases import Phrase
from tests.seasons import league_of, new_id

MARKUP = "<script>a('&amp;')</script>"
SCORES = f"""Week,Date,Team,Opponent,Bowler,Game 1,Game 2,Game 3
1,2026-09-15,{MARKUP},東京,<img src=x> {{0}},180,160,200
1,2026-09-15,東京,{MARKUP},Zoë,150,170,130
"""
GROUPS = "Team,Bowler,Group\n東京,Zoë,<i>\n"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.open, self.tags, self.attributes, self.texts = [], set(), [], []
        self.feed(html)
        assert self.open == []

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes
        self.open += [tag] * (tag != "meta")

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, text):
        if "style" not in self.open and text.strip():
            self.texts.append(text)

    def values(self, name):
        return {value for key, value in self.attributes if key == name}


def season():
    league = league_of(SCORES, GROUPS, name="</title><u>", bowlers=1)
    return Season(replace(with_schedule(league, 4, new_id), centre='"><s>'))


def test_names_stay_text_and_nothing_comes_from_outside():
    html = page_to_share(season(), 1)
    page = Page(html)
    names = {MARKUP, "<img src=x> {0}", "</title><u>", '"><s>', "<i>: high game", "東京", "Zoë"}
    assert names <= set(page.texts)
    assert page.tags.isdisjoint({"script", "img", "link", "u", "s", "i"})
    assert {"#team-1", "#team-2"} <= page.values("href") <= {f"#{x}" for x in page.values("id")}
    assert [x for x in ("url(", "@import", "http:", "https:") if x in html] == []


def test_the_page_takes_the_windows_words():
    def say(text):
        return "ÿ" if isinstance(text, Phrase) else str(text)

    page = Page(page_to_share(season(), 1, say, lambda day: f"{day.day}.{day.month}.", "pt-BR"))
    english = {text for text in page.texts if any(x.isascii() and x.isalpha() for x in text)}
    assert english == {MARKUP, "<img src=x> {0}", "</title><u>", "</title><u> · ÿ", '"><s>', "Zoë"}
    assert (page.values("lang"), "15.9." in page.texts) == ({"pt-BR"}, True)


def test_a_week_still_to_come_shares_the_standings_so_far():
    assert "Week 1 of 4" in Page(page_to_share(season(), 3)).texts
    empty = Page(page_to_share(Season(new_league("New", new_id)), 1))
    assert {"Before week 1", "The league has no teams yet."} <= set(empty.texts)
