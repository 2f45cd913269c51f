import pytest

from tests.storage.desk import Desk


@pytest.fixture
def desk(home):
    desk = Desk(home).reload()
    yield desk
    desk.saver.book.close()
