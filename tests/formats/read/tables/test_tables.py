import csv
import datetime
import io
import json

import pytest

from bowlingqt.domain.game.notation import game_marks
from bowlingqt.domain.game.rules import NO_TAP
from bowlingqt.domain.sheet.record import Line
from bowlingqt.formats.items import Entry
from bowlingqt.formats.read import source_file
from bowlingqt.formats.read.any_file import read_games
from bowlingqt.formats.read.any_table import is_table
from bowlingqt.formats.read.import_contents import Answers, read_import
from bowlingqt.formats.read.tables.dates import days_of
from bowlingqt.formats.read.tables.meaning import Meaning, Role, meaning_of
from bowlingqt.formats.read.tables.meaning_labels import label_of
from bowlingqt.formats.read.tables.table import Survey
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.formats.write.output import WRITERS
from tests.support import CASES, ROOT, game_of

AVERY, BLAKE = "X 7/ 9- X -8 8/ -6 X X X81", "8/ 54 9- X X 5/ 53 63 9/ 9/X"
DAY = datetime.date(2024, 2, 15)
LAYOUTS = sorted((CASES / "tables").glob("*.csv"))
FRAMES = "Name," + ",".join(f"F{number}" for number in range(1, 11))
BALLS = [f"f{frame}b{ball}" for frame in range(1, 11) for ball in (1, 2)] + ["f10b3"]


def read(text, survey=None, **answers):
    data = text if isinstance(text, bytes) else text.encode()
    return read_import(io.BytesIO(data), Answers(**answers), survey or Survey())


def games(contents):
    return [
        (n.date, line.name, line.total, game_marks(line.game)) for n, _, line in contents.records
    ]


def kinds(contents):
    return [(problem.line_number, problem.kind.value) for problem in contents.problems]


def totals(contents):
    return [line.total for _, _, line in contents.records]


@pytest.mark.parametrize("path", LAYOUTS, ids=lambda path: path.stem)
def test_each_layout_gives_the_same_games_however_it_is_saved(path):
    avery, blake = ("", "") if path.stem.startswith("only") else (AVERY, BLAKE)
    text = path.read_text(encoding="utf-8")
    delimiter = max(",;\t", key=text.count)
    rows = list(csv.reader(text.splitlines(), delimiter=delimiter))
    semicolons = io.StringIO()
    csv.writer(semicolons, delimiter=";").writerows([["My bowling, 2024"], [], *rows, ["", ""]])
    assert is_table(path)
    for data in (
        text.encode(),
        text.upper().encode("cp1252"),
        text.lower().replace("\n", "\r\n\r\n").encode("utf-16"),
        semicolons.getvalue().encode("utf-8-sig"),
    ):
        contents = read(data)
        found = [(day, name.title(), *rest) for day, name, *rest in games(contents)]
        assert found == [(DAY, "Avery", 167, avery), (DAY, "Blake", 149, blake)]
        assert (contents.problems, contents.unclear_date, contents.nameless) == ([], "", 0)


@pytest.mark.parametrize(
    ("headers", "meaning"),
    [
        (["f1_t1", "Frame1Ball1", "Frame 1 Throw 1", "FRAME 01-1", "1a"], "frame 1, ball 1"),
        (
            ["Frame 10 third ball", "Ball 3 Frame 10", "F10R3", "Ball 10.3", "f10 b3 pins down"],
            "frame 10, ball 3",
        ),
        (
            ["Gm1", "Game 1", "G 1", "game_1_score", "1st game", "Game one", "Spiel 1"],
            "total of game 1",
        ),
        (["Score", "Game score (scratch)", "Pins knocked down"], "total"),
        (["Series", "Ser", "Series total pins", "3-game series"], "series"),
        (["Bowler", "NAME", "Player name"], "bowler"),
        (["Frame3Score", "Score after frame 3", "cumulative_3"], "score at frame 3"),
        (["Frame1PinAvg", "Game 1 hdcp", "OpponentScore", "avg_before", "Player 1"], "not used"),
    ],
)
def test_headers_are_known_by_their_meaning(headers, meaning):
    assert {label_of(meaning_of(header)[0]).lower() for header in headers} == {meaning}


@pytest.mark.parametrize(
    "cell",
    [
        *("2024-02-15", "2/15/24", "15.2.2024", "15-Feb-24", "February 15th, 2024", "45337"),
        *("Thu 15/02/2024 7:30 PM", "2024-02-15T19:30:00+01:00", "2024年2月15日", "20240215"),
        *("mar. 15 février 2024", "15 de febrero de 2024", "2024 Feb 15", "15FEB2024"),
    ],
)
def test_a_date_in_any_spelling(cell):
    assert set(days_of(cell)) - {None} == {DAY}


def test_the_whole_column_tells_days_from_months_or_the_user_does():
    text = "Name,Date,Score\nAl,3/4/2024,150\n"
    assert read(text).lacks_order(Answers())
    assert games(read(text, dates="dmy"))[0][0] == datetime.date(2024, 4, 3)
    assert games(read(text + "Al,3/24/2024,160\n", dates="dmy"))[0][0] == datetime.date(2024, 3, 4)
    assert not read("Name,Date,Score\nAl,4/4/2024,150\n").unclear_date
    both = text + "Al,3/24/2024,160\nAl,24/3/2024,170\n"
    assert read(both).unclear_date == "3/4/2024"
    assert kinds(read(both, dates="mdy")) == [(4, "not-a-date")]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (f"Name,Marks,Total\nAl,{AVERY},168", "total-disagrees"),
        (f"Name,Marks,Total\nAl,{AVERY},1670", "total-disagrees"),
        ("Name,G1,G2,G3,Series\nAl,100,100,100,0", "series-disagrees"),
        ("Name,G1,G2,G3\nAl,100,301,100", "not-a-score"),
        ("Name,Date,Score\nAl,2024-02-30,100", "not-a-date"),
        (f"{FRAMES}\nAl,{AVERY.replace('7/', '75').replace(' ', ',')}", "frame-over-ten"),
        (f"{FRAMES}\nAl,{AVERY.replace('7/', '').replace(' ', ',')}", "too-few-balls"),
        (f"{FRAMES}\nAl,{AVERY.replace('9-', '811').replace(' ', ',')}", "too-many-balls"),
        (f"{FRAMES},F2 score\nAl,{AVERY.replace(' ', ',')},40", "score-disagrees"),
        (f"{FRAMES},F2 leave\nAl,{AVERY.replace(' ', ',')},7-10", "pins-disagree"),
    ],
)
def test_a_faulty_row_is_reported_and_kept_only_on_request_as_not_counted(text, problem):
    assert (kinds(read(text)), read(text).records) == ([(2, problem)], [])
    assert {line.counted for _, _, line in read(text, keep_problems=True).records} == {False}


def test_a_fault_in_one_frame_shifts_no_other():
    (entry,) = read_games(io.BytesIO(f"{FRAMES}\nAl,9,{BLAKE[3:].replace(' ', ',')}".encode()))
    assert game_marks(entry.line.game) == "-- " + BLAKE[3:]


@pytest.mark.parametrize(
    ("cells", "total", "marks"),
    [
        ("9,90,0", "", "-9 9- --"),  # 09 and 00 as numbers.
        ("X,9,81", "", None),
        ("9/,2-Jul,81", "", None),
        ("9/,2-Jul,81", 98, "9/ 72 81"),
        ("9/,2026-07-02,81", 93, "9/ 27 81"),
        ("9/,81,07/02/26", 99, None),  # The total can't tell 7-2 from 2-7.
        ("4-Apr,81,81", "", "44 81 81"),
        ("8.1E+01,81.0,-8.0,9-,X", "", "81 81 -8 9- X"),
        ("X,10,81", "", "X 1- 81"),
        ("10,7 / 2,81", "", "X 72 81"),
    ],
)
def test_marks_that_a_spreadsheet_has_changed_are_recovered_or_reported(cells, total, marks):
    rest = 9 - cells.count(",")
    contents = read(f"{FRAMES},Total\nAl,{cells}{',81' * rest},{total}")
    assert [each[3] for each in games(contents)] == ([marks + " 81" * rest] if marks else [])
    assert kinds(contents) == ([] if marks else [(2, "unclear-marks")])


def test_columns_of_pins_are_the_balls_unless_others_are():
    header = ",".join(f"{ball} pins" for ball in BALLS)
    assert totals(read(f"{header}\n{'8,1,' * 10}")) == [90]


def test_a_slash_in_the_tenth_follows_the_tables_hand():
    assert totals(read(f"{FRAMES}\nAl,{'8 / 1,' * 9}7 / 2")) == [90]
    assert totals(read(f"{FRAMES}\nAl,{'81,' * 9}7/2")) == [93]


def test_extra_balls_may_follow_a_tenth_written_as_counts():
    assert totals(read(f"{FRAMES},Fill\nAl,{'8 / 1,' * 9}7 / 3,2")) == [93]


def test_summaries_are_passed_over_and_names_like_them_are_not():
    rows = [
        *("Handicap,Average Joe,2024-02-15,150", "Cup,Max,2024-02-15,160", "Cup,Max total,,160"),
        *("High,,,160", "Totals (spring),,,290", ",,,155.5", ",,Average,155"),
    ]
    contents = read("League,Name,Date,Score\n" + "\n".join(rows))
    assert (totals(contents), contents.problems) == ([150, 160], [])


def test_pins_left_splits_and_the_bowlers_of_a_shared_game():
    header = ["Team", *BALLS, "f1b1 left", "f1b2 left", "f2b1 split", "f1 bowler", "f2 bowler"]
    row = ["Reds", *["8", "1"] * 10, "", "10-Jul", "7", "yes", "Avery", "Blake"]
    ((_, _, line),) = read(f"{','.join(header)}\n{','.join(row)}").records
    first, second, third = line.game.balls[:3]
    assert (line.name, line.team, line.bowlers[0], line.bowlers[2]) == (
        "",
        "Reds",
        "Avery",
        "Blake",
    )
    assert (first.standing, first.split, second.standing) == ({7, 10}, True, {7})
    assert (third.standing, third.split) == (None, True)


def test_games_are_grouped_into_nights_and_numbered():
    contents = read(
        "Name,Date,League,G1,G2\nAl,2024-02-15,A,,120\nJo,2024-02-15,a,130,140\n"
        "Al,2024-02-15,B,150,0\nJo,2024-02-15,A,160,170\n"
    )
    assert [(n.id, number, line.seat, line.total) for n, number, line in contents.records] == [
        *((1, 2, 1, 120), (1, 1, 2, 130), (1, 2, 2, 140), (1, 3, 2, 160), (1, 4, 2, 170)),
        (2, 1, 1, 150),
    ]
    counting_on = read("Game,Date,Score\n41,2024-02-15,120\n42,2024-02-15,130", bowler="Al")
    assert [record.number for record in counting_on.records] == [1, 2]


def test_the_bowler_given_names_only_games_without_one():
    text = "Name,Score\nMax,150\n,160\nTotal,310\nName,Score"
    assert read(text).lacks_bowler(Answers())
    contents = read(text, bowler="Al")
    assert [each[1] for each in games(contents)] == ["Max", "Al"]
    assert contents.survey.passed_over == {"": [4, 5]}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("score,count\n0,1\n11,20\n12,210", "counts games"),
        ("Name,Games,Total,Average\nAl,1,150,150", "counts games"),
        ("Name,Date,Series\nAl,2024-02-15,512", "single games"),
        ("Game,Frame,Score\n1,1,20\n1,2,19", "a row a frame"),
        ("Date,G1,G2,G1,G2\n2024-02-15,150,160,170,180", "Several columns"),
        ("Name,Phone\nAl,555 0100\nJo,555 0101", "No column"),
        ("date: 2024-02-15\ngames:\n  - score: 150", "YAML"),
        ("Name,Date,Score\n", "no rows"),
        ('Name,Score\n"Al,150\nJo,160\nBo,170\n', "Line 2 opens a quote"),
        ('{"players": []}', "holds no games|no list"),
        ('{"games": [\n{"bowler": "Al", "total": 150},\n{"bow', "cut short at line 3"),
        ('{"games": [' + "[" * 100_000, "nested deeper than the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_what_holds_no_games_is_refused_with_the_reason(text, reason):
    with pytest.raises(UnreadableError, match=reason):
        read(text)


def test_the_user_can_say_what_a_column_means():
    own = Meaning(Role.OWN_TOTAL)
    survey = Survey(corrections={("", 1): own, ("", 2): own})
    contents = read("Date,Al,Jo\n2024-02-15,150,160", survey)
    assert games(contents) == [(DAY, "Al", 150, ""), (DAY, "Jo", 160, "")]


@pytest.mark.parametrize(
    "text", [f"Score\n{AVERY}", f"Doe, Al\n{AVERY}", "Game 1\n" + "10\n" * 12 + "-1\n-2"]
)
def test_a_name_above_a_game_is_no_header(text):
    (entry,) = read_games(io.BytesIO(text.encode()))
    assert (entry.line.game.finished, entry.problems) == (True, ())


def test_the_examples_of_other_kinds_are_no_tables():
    assert not any(map(is_table, (ROOT / "resources/examples").glob("*.dat")))


@pytest.mark.parametrize("form", ["csv", "json"])
def test_what_score_writes_reads_back(form):
    entries = [
        Entry(line=Line(name="=1+1", game=game_of("-8 7_ _ X 5"))),
        Entry(line=Line(name="Jo", game=game_of("X 81", NO_TAP))),
        Entry(line=Line(name="Bo", typed_total=150)),
    ]
    WRITERS[form](entries, out := io.StringIO())
    again = read_games(io.BytesIO(out.getvalue().encode()))
    assert [(each.line, each.problems) for each in again] == [(each.line, ()) for each in entries]


def test_score_shows_a_game_known_by_its_total():
    entries = list(read_games(io.BytesIO(b"Name,Score\nAl,150")))
    WRITERS["report"](entries, report := io.StringIO())
    WRITERS["json"](entries, document := io.StringIO())
    assert "Total only:  150" in report.getvalue()
    assert "|  150|" in report.getvalue()
    (game,) = json.loads(document.getvalue())["games"]
    assert (game["total"], game["complete"], game["frames"]) == (150, True, [])


def test_too_many_rows_are_refused_before_any_is_read():
    rows = read_games(io.BytesIO(b"Name,Score\n" + b"Al,150\n" * (source_file.MOST_GAMES + 1000)))
    with pytest.raises(UnreadableError, match="1,000,000 games"):
        next(rows)
