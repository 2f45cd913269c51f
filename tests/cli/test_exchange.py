"""Two computers that send each other their exports."""

import csv
import datetime
import random
import shutil
from dataclasses import replace

import pytest

from bowlingqt import cli
from bowlingqt.domain.sheet.identity import read_id, spell_id
from bowlingqt.domain.sheet.record import Line, Night, Record
from bowlingqt.storage import history, imports, reading, recovery, soundness, writing
from bowlingqt.storage.book import BOOK_NAME, Book, reading_book
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.selection import KEPT, Selection
from tests.cli.test_import_export import AVERY, DAY, random_book
from tests.support import CASES, game_of

DATED = "Name,Date,Score\nAl,2024-02-15,150\nAl,2024-02-15,150\nJo,2024-02-15,170\n"
UNDATED = "Name,Score\nAl,150\nAl,160\nAl,170\nAl,180\n"
new_id = IdSource()


class Computer:
    def __init__(self, home, capsys, monkeypatch):
        self.home, self._capsys, self._monkeypatch, self.said = home, capsys, monkeypatch, ""

    def run(self, *words):
        self._monkeypatch.setenv("BOWLINGQT_HOME", str(self.home))
        status = cli.run([str(word) for word in words], None)
        self.said = "".join(self._capsys.readouterr())
        return status

    def read(self, text):
        (path := self.home.with_suffix(".txt")).write_text(text)
        assert self.run("import", path) == 0

    def export(self, *filters, suffix=".csv"):
        path = self.home.with_suffix(suffix)
        assert self.run("export", path, *filters) == 0
        return path

    def edited(self, edit):
        """Its export, after a spreadsheet."""
        with (path := self.export()).open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        edit(rows)
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, rows[0], delimiter=";")
            writer.writeheader()
            writer.writerows(rows)
        return path

    def get(self, other, *options):
        return self.run("import", other.export(), *options)

    def do(self, act, *more):
        with Book(self.home) as book, book.writing() as db:
            return act(db, *more)

    def bowl(self, *lines, date=DAY, night=None, first=1):
        night = night or Night(new_id(), date)
        lines = [Line(name="Al", typed_total=x) if isinstance(x, int) else x for x in lines]
        games = [Record(night, at, replace(x, id=new_id())) for at, x in enumerate(lines, first)]
        self.do(writing.store, games)
        return night

    def correct(self, at, **changes):
        record = self.games[at]
        self.do(writing.store, [record._replace(line=replace(record.line, **changes))])

    def take_back(self, age=0):
        return imports.take_back(self.home, self.do(imports.past)[age].id)

    @property
    def games(self):
        with reading_book(self.home) as db:
            return list(reading.records(db, Selection().where(KEPT)))

    @property
    def totals(self):
        return [record.line.total for record in self.games]

    @property
    def nights(self):
        return len({record.night.id for record in self.games})


@pytest.fixture
def a(tmp_path, capsys, monkeypatch):
    return Computer(tmp_path / "a", capsys, monkeypatch)


@pytest.fixture
def b(tmp_path, capsys, monkeypatch):
    return Computer(tmp_path / "b", capsys, monkeypatch)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".json"])
def test_any_book_goes_there_and_back_unchanged(a, b, suffix):
    a.do(writing.store, book := list(random_book(random.Random(suffix))))
    assert b.run("import", a.export(suffix=suffix)) == 0
    assert a.run("import", b.export(suffix=suffix)) == 0
    assert (set(a.games), b.games, a.do(imports.past)) == (set(book), a.games, [])


@pytest.mark.parametrize("seed", range(3))
def test_any_other_version_is_taken_exactly_and_taken_back(a, b, seed):
    rng = random.Random(seed)
    a.do(writing.store, book := list(random_book(rng)))
    b.get(a)
    before, others = b.games, [x for x in random_book(rng) if x.line.finished]
    nights = {x.night.id: replace(rng.choice(others).night, id=x.night.id) for x in book}
    lines = [replace(rng.choice(others).line, id=x.line.id, seat=x.line.seat) for x in book]
    # A bare total would be no news beside the balls that make it.
    lines = [
        y if y.typed_total != x.line.total else x.line for x, y in zip(book, lines, strict=True)
    ]
    changed = [Record(nights[x.night.id], x.number, y) for x, y in zip(book, lines, strict=True)]
    a.do(writing.store, changed)
    assert (b.get(a), b.games) == (1, before)
    assert (b.get(a, "--take-changes", "--dry-run"), b.games) == (0, before)
    assert (b.get(a, "--take-changes"), b.games) == (0, a.games)
    assert (b.take_back(), b.games) == (len(book), before)


@pytest.mark.parametrize("date", [DAY, None])
def test_a_renamed_bowler_and_a_correction_are_shown_and_chosen_one_by_one(a, b, date):
    a.bowl(150, 160, date=date)
    b.get(a)
    a.correct(0, typed_total=151)
    b.correct(1, name="Alan")
    assert (b.get(a), b.totals) == (1, [150, 160])
    assert "Score: 150 in the book, 151 in the file." in b.said
    assert 'Bowler: "Alan" in the book, "Al" in the file.' in b.said
    assert b.get(a, "--take", spell_id(a.games[0].line.id)) == 1
    assert (a.get(b, "--take-changes"), a.games, a.totals) == (0, b.games, [151, 160])
    assert (a.get(b, "--take", spell_id(5)), a.get(b, "--take", "x")) == (2, 2)


def test_a_game_finished_later_is_taken_but_never_unfinished_again(a, b):
    a.bowl(Line(name="Al", game=game_of("X 7/")))
    b.get(a)
    a.correct(0, game=game_of(AVERY))
    assert (a.get(b, "--take-changes"), a.totals, "got further" in a.said) == (1, [167], True)
    assert (b.get(a), b.totals) == (1, [30])
    assert (b.get(a, "--take-changes"), b.totals) == (0, [167])


def test_a_copy_of_a_game_whose_balls_were_never_saved_brings_it_back(a):
    a.bowl(Line(name="Al", game=game_of(AVERY)))
    path = a.export()
    a.correct(0, game=game_of(""))
    for _ in range(2):
        assert (a.run("import", path), a.totals) == (0, [167])


def test_a_deleted_game_stays_so_unless_another_version_is_taken(a, b):
    a.bowl(150, 160)
    b.get(a)
    a.do(history.delete, [a.games[0].line.id], new_id)
    assert (a.get(b, "--take-changes"), a.totals, b.get(a), b.totals) == (0, [160], 0, [150, 160])
    b.correct(0, typed_total=155)
    assert (a.get(b), "deleted" in a.said, a.totals) == (1, True, [160])
    assert (a.get(b, "--take-changes"), a.totals) == (0, [155, 160])
    assert (a.take_back(), a.totals) == (1, [160])


@pytest.mark.parametrize("text", [DATED, UNDATED])
def test_games_that_both_took_from_one_file_and_changed_before_they_first_met(a, b, text):
    a.read(text), b.read(text)
    count = len(a.games)
    a.do(history.rename_bowler, "Al", "Alan")
    a.correct(0, typed_total=99)
    assert (b.get(a), len(b.games), a.get(b), len(a.games)) == (1, count, 1, count)
    assert (b.get(a, "--take-changes"), b.totals, a.get(b)) == (0, a.totals, 0)


def test_part_of_a_common_file_without_dates(a, b):
    a.read(UNDATED), b.read(UNDATED)
    a.do(history.delete, [a.games[1].line.id], new_id)
    assert (b.get(a), b.totals, a.get(b), a.totals) == (0, [150, 160, 170, 180], 0, [150, 170, 180])


def test_the_file_that_an_exports_games_came_from_is_known_too(a, b):
    a.read(DATED)
    a.correct(0, typed_total=99)
    b.get(a), b.read(DATED)
    assert b.games == a.games


def test_a_game_typed_on_both_is_one_game_from_their_first_meeting(a, b):
    a.bowl(150), b.bowl(150)
    assert (b.get(a), b.totals) == (0, [150])
    b.correct(0, typed_total=151)
    assert (a.get(b, "--take-changes"), a.totals, b.get(a), b.totals) == (0, [151], 0, [151])


def test_a_night_typed_on_both_and_corrected_before_they_first_meet(a, b):
    a.bowl(150, 160), b.bowl(150, 161, 170)
    assert (a.get(b), a.totals, "160 in the book, 161" in a.said) == (1, [150, 160, 170], True)
    assert (a.get(b, "--take-changes"), a.totals, b.get(a)) == (0, b.totals, 0)


def test_two_nights_of_one_day_with_no_game_in_common_are_two(a, b):
    a.bowl(150, 160), b.bowl(151, 161)
    assert (a.get(b), a.nights, len(a.games)) == (0, 2, 4)


def test_all_changes_go_both_ways_and_no_earlier_version_replaces_a_later(a, b):
    a.bowl(150, 160)
    b.get(a)
    for first, second in ((151, 161), (152, 162)):
        a.correct(0, typed_total=first), b.correct(1, typed_total=second)
        assert (a.get(b, "--take-changes"), a.totals) == (1, [first, second])
        assert "is the later" in a.said
        assert (b.get(a, "--take-changes"), b.totals) == (0, a.totals)
    b.correct(0, typed_total=99)
    assert (b.get(a, "--take-changes"), b.totals) == (1, [99, 162])
    assert (b.get(a, "--take", spell_id(a.games[0].line.id)), b.totals) == (0, a.totals)


def test_a_change_in_a_spreadsheet_breaks_the_checksum(a, b):
    a.bowl(150)
    b.get(a)
    path = b.edited(lambda rows: rows[0].update(total="155"))
    assert (a.run("import", path, "--take-changes"), a.totals) == (0, [155])


def test_a_common_book_of_the_first_release(a, b):
    for each in (a, b):
        each.home.mkdir()
        shutil.copy(CASES / "book-format-1.sqlite", each.home / BOOK_NAME)
    before = b.games
    assert (b.get(a), b.games) == (0, before)
    a.correct(0, note="windy")
    assert (b.get(a, "--take-changes"), b.games) == (0, a.games)


@pytest.mark.parametrize("date", [DAY, None])
def test_a_night_in_two_parts_with_equal_scores(a, b, date):
    a.bowl(150, 150, date=date)
    for part in (1, 0):
        assert b.run("import", a.edited(lambda rows, part=part: rows.pop(1 - part))) == 0
    assert b.games == a.games
    assert (b.take_back(1), [record.number for record in b.games]) == (1, [1])


def test_a_night_that_each_has_added_to(a, b):
    night = a.bowl(150)
    b.get(a)
    a.bowl(160, night=night, first=2), b.bowl(170, night=night, first=2)
    assert (b.get(a), a.get(b), b.get(a), a.nights) == (0, 0, 0, 1)
    assert [(x.number, x.line.total) for x in a.games] == [(1, 150), (2, 160), (3, 170)]


@pytest.mark.parametrize("date", [DAY, None])
def test_rows_copied_and_added_in_a_spreadsheet(a, date):
    def edit(rows):
        rows[:0] = [{**rows[0], "game": "2", "total": "200"}]
        rows += [dict(rows[1]), {**rows[1], "id": "", "game": "3", "total": "210"}]

    a.bowl(150, date=date)
    path = a.edited(edit)
    for _ in range(2):
        assert (a.run("import", path), a.totals, a.nights) == (0, [150, 200, 210], 1)
    assert "Line 4 repeats" in a.said
    assert "Line 2 has another line's id" in a.said


def test_a_row_moved_to_another_day_in_a_spreadsheet_leaves_its_night_alone(a):
    a.bowl(150, 160)
    before, path = a.games, a.edited(lambda rows: rows[1].update(date="2024-03-01"))
    assert (a.run("import", path, "--take-changes"), a.run("import", path)) == (0, 0)
    assert [x.night.date for x in a.games] == [DAY, datetime.date(2024, 3, 1)]
    assert (a.take_back(), a.games) == (1, before)


def test_a_game_moved_to_another_night_moves_here_too(a, b):
    first, second = a.bowl(150, 160), a.bowl(170, date=datetime.date(2024, 3, 1))
    b.get(a)
    before = b.games
    a.do(writing.store, [a.games[1]._replace(night=second, number=2)])
    assert b.run("import", a.export("--from", "2024-03-01"), "--take-changes") == 0
    assert (b.games, b.games[0].night) == (a.games, first)
    assert (b.take_back(), b.games) == (1, before)


def test_an_id_that_was_tampered_with_is_a_problem(a):
    a.bowl(150, 160)
    path = a.edited(lambda rows: rows[0].update(id="b" + rows[0]["id"][1:]))
    assert (a.run("import", path), "bad-cell" in a.said, a.totals) == (1, True, [150, 160])
    for text in ("", "b" * 18, "v" * 18, "12", "-" + spell_id(9)):
        with pytest.raises(ValueError, match="not an id"):
            read_id(text)


def test_an_export_without_ids_is_matched_by_what_it_holds(a, b):
    def strip(rows):
        rows[:] = [dict(list(row.items())[:-5]) for row in rows]

    a.read(DATED)
    for _ in range(2):
        assert (b.run("import", a.edited(strip)), b.totals) == (0, a.totals)
    assert (b.get(a), b.totals) == (0, a.totals)


def test_two_versions_in_one_command(a, b):
    a.bowl(150)
    old = a.export(suffix=".json")
    a.correct(0, typed_total=151)
    for options in (["--dry-run"], []):
        assert (b.run("import", old, a.export(), *options), "151" in b.said) == (1, True)
    assert b.totals == [150]


def test_taking_back_spares_later_changes_in_any_order(a, b):
    a.bowl(150, 160)
    b.get(a)
    for total in (1, 2):
        b.correct(0, typed_total=total), b.correct(1, typed_total=total)
        a.get(b, "--take-changes")
    a.correct(1, typed_total=199)
    assert (a.take_back(1), a.totals, a.take_back(), a.totals) == (0, [2, 199], 1, [150, 199])


def test_a_leagues_game_takes_a_score_but_keeps_its_place(a, b, tmp_path):
    a.run("league", "create", "Otters", "--set", "bowlers=1", "--set", "games=1")
    scores = (
        "Week,Date,Team,Opponent,Bowler,Game 1\n1,2024-02-15,X,Y,Al,150\n1,2024-02-15,Y,X,Jo,160\n"
    )
    (table := tmp_path / "week.csv").write_text(scores)
    assert a.run("league", "import", "Otters", table) == 0, a.said
    before = a.games
    b.get(a)
    b.correct(0, typed_total=155, team="Z"), b.correct(1, name="Joe")
    assert (a.get(b, "--take-changes"), "in the league" in a.said) == (1, True)
    assert [(x.line.name, x.line.team, x.line.total) for x in a.games] == [
        *(("Al", "X", 155), ("Jo", "Y", 160))
    ]
    assert (a.take_back(), a.games) == (1, before)


def test_games_that_came_home_after_a_loss_are_not_that_imports_in_the_restored_book(a, b):
    a.bowl(150)
    a.export().rename(saved := a.home.with_name("saved.csv"))
    b.run("import", saved)
    with reading_book(b.home) as present:
        a.do(lambda backup: recovery.merge(present, backup, False))
    a.do(soundness.check, a.home)
    assert (a.totals, a.do(imports.past)) == ([150], [])
