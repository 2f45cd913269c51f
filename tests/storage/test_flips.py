"""Single bits of a book flipped, as a failing disk does. BOWLINGQT_FLIPS=3000 is the long run."""

import os
import random
import shutil
from contextlib import closing, suppress
from dataclasses import replace

import pytest

from bowlingqt.domain.sheet.record import Line, Night, Record
from bowlingqt.domain.sheet.series import first_sheet
from bowlingqt.domain.sheet.sheet import Sheet
from bowlingqt.storage import (
    backups,
    history,
    imports,
    labels,
    reading,
    recovery,
    soundness,
    writing,
)
from bowlingqt.storage.ball_text import spell
from bowlingqt.storage.book import Book
from bowlingqt.storage.errors import BookError, DamagedBookError, NewerBookError
from bowlingqt.storage.ids import IdSource
from bowlingqt.storage.selection import KEPT, Selection
from bowlingqt.storage.sheet_saver import SheetSaver
from bowlingqt.storage.statistics import gather
from tests.storage.sample import LEAGUE, RECORDS
from tests.support import game_of, random_game

FLIPS = int(os.environ.get("BOWLINGQT_FLIPS", "150"))
OLD, NEW = range(100, 200), range(200, 230)


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A folder whose backup has the OLD games, and whose book has the NEW ones too."""
    home, rng = tmp_path_factory.mktemp("sound"), random.Random(1)

    def games(ids):
        for each in ids:
            line = Line(each, rng.choice(["Avery", "Blake"]), random_game(rng))
            yield Record(replace(LEAGUE, id=each // 3), each % 3 + 1, line)

    with Book(home) as book:
        with book.writing() as db:
            writing.store(db, [*RECORDS, *games(OLD)])
        book.back_up("automatic")
        with book.writing() as db:
            writing.store(db, list(games(NEW)))
    saver = SheetSaver(home, IdSource())
    sheet = Sheet.of(Line(300, "Casey", game_of("X 7")), night=Night(300))
    saver.note(sheet, sheet)
    assert saver.save()
    saver.book.close()
    return home


def readable(path):
    """The games that can be read one by one, by id, whatever else is wrong with the file."""
    found = {}
    with closing(backups.peek(path)) as db:
        for each in (*range(1, 9), *OLD, *NEW, 300):
            with suppress(Exception):
                found |= reading.records_by_id(db, [each])
    return {each: (spell(line.game), line.total) for each, (_, _, line) in found.items()}


def use_every_page(book):
    with book.reading() as db:
        where = Selection().where(KEPT)
        history.nights(db, where), history.choices(db), imports.past(db)
        labels.latest_of_labels(db), labels.average_before(db, RECORDS[0].line, LEAGUE, LEAGUE.date)
        list(reading.games(db, where))
    gather(book.reading, Selection())


def start_and_back_up(saver):
    """What the window does unasked."""
    sheet = saver.load().sheet or first_sheet(IdSource())
    with suppress(DamagedBookError), saver.book.using(1) as book:
        book.back_up("automatic")
    saver.note(sheet, sheet)
    assert saver.save(), saver.fault


@pytest.mark.parametrize("seed", range(FLIPS))
def test_after_any_flip_no_readable_game_is_lost_and_restoring_ends(sound, home, seed):
    shutil.copytree(sound, home)
    path, rng = home / "book.sqlite", random.Random(seed)
    data = bytearray(path.read_bytes())
    # Most of a page is empty, and a flip there shows nothing.
    at = rng.choice([at for at, byte in enumerate(data) if byte or at % 4096 < 12])
    data[at] ^= 1 << rng.randrange(8)
    path.write_bytes(data)
    before, saver = readable(path), SheetSaver(home, IdSource())
    try:
        start_and_back_up(saver)
    except NewerBookError:
        assert path.read_bytes() == data
        return
    assert before.items() <= readable(path).items()

    if (loss := saver.book.loss) and loss.set_aside:
        with saver.reading() as db:
            rescue = recovery.best_backup(home, recovery.progress_of_games(db))
        saver.restore(rescue.backup.path, loss.cause)
        losses = saver.book.losses
        start_and_back_up(saver)
        assert saver.book.losses == losses
        after = readable(path)
        assert before.items() <= after.items()
        assert set(OLD) <= set(after)
    saver.book.close()

    with Book(home) as book:
        use_every_page(book)
        # Every backup that was accepted restores.
        for backup in backups.listed(home):
            book.restore(backup.path)


def test_a_backup_with_a_wrong_index_from_the_first_release_restores(sound, home, tmp_path):
    shutil.copytree(sound, home)
    data = (home / "book.sqlite").read_bytes()
    (old := tmp_path / "old.sqlite").write_bytes(b"blaka".join(data.rsplit(b"blake", 1)))
    with closing(backups.peek(old)) as db:
        assert db.execute("PRAGMA quick_check").fetchone() == ("ok",)
        with pytest.raises(BookError):
            soundness.check(db, old)
    with Book(home) as book:
        book.restore(old)
    assert readable(home / "book.sqlite") == readable(sound / "book.sqlite")


def test_the_games_beyond_a_lost_page_are_salvaged(sound, home):
    shutil.copytree(sound, home)
    path = home / "book.sqlite"
    data = bytearray(path.read_bytes())
    pages = [at for at in range(0, len(data), 4096) if data[at : at + 4096].count(b"finished") > 5]
    data[pages[1] : pages[1] + 4096] = bytes(4096)
    path.write_bytes(data)
    before, saver = readable(path), SheetSaver(home, IdSource())
    start_and_back_up(saver)
    saver.book.close()
    assert 30 < len(before) < len(readable(sound / "book.sqlite"))
    assert (readable(path), saver.book.loss.set_aside.read_bytes()[pages[1]]) == (before, 0)
