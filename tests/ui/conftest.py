import pytest

from bowlingqt.ui.wording.languages import install_translators
from tests.ui.driver import Driver


@pytest.fixture(scope="session", autouse=True)
def english(qapp):
    """Also the names of days and months, which would be the machine's."""
    install_translators(qapp)


@pytest.fixture
def ui(qtbot, home):
    """The real window on a new book."""
    driver = Driver(qtbot, home)
    yield driver
    driver.close()
