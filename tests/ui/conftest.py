import pytest

from tests.ui.driver import Driver


@pytest.fixture
def ui(qtbot, home):
    """The real window on a new book."""
    driver = Driver(qtbot, home)
    yield driver
    driver.close()
