"""What a screen reader is told, heard on an accessibility bus of the test's own."""

import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.desktop.desktops import Desktop, require
from tests.desktop.x_server import eventually

REGISTRY = "/usr/libexec/at-spi2-registryd"


@pytest.fixture
def heard(qapp, home):
    """A desktop, and a file with all announcements on it."""
    require("dbus-daemon", "dbus-monitor", REGISTRY)
    from PySide6.QtDBus import QDBusConnection, QDBusInterface

    with Desktop("openbox") as desktop:
        address, quiet = f"unix:path={desktop.folder}/bus", {"stderr": subprocess.DEVNULL}
        desktop.launch("dbus-daemon", "--session", "--nofork", f"--address={address}", **quiet)
        assert eventually((desktop.folder / "bus").exists)
        desktop.environment |= {"AT_SPI_BUS_ADDRESS": address, "DBUS_SESSION_BUS_ADDRESS": address}
        desktop.launch(REGISTRY, stdout=subprocess.DEVNULL, **quiet)
        bus = QDBusConnection.connectToBus(address, "listener")
        name = "org.a11y.atspi.Registry"
        assert eventually(lambda: name in bus.interface().registeredServiceNames().value())
        # Qt sends only what somebody has asked for.
        QDBusInterface(name, "/org/a11y/atspi/registry", name, bus).call("RegisterEvent", "object:")
        with (log := desktop.folder / "heard.txt").open("w") as out:
            desktop.launch("dbus-monitor", "--address", address, "member=Announcement", stdout=out)
        yield desktop, log
        QDBusConnection.disconnectFromBus("listener")


def test_a_refusal_and_not_saved_are_announced(heard, start):
    desktop, log = heard
    program = start(desktop, QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1").type("7")
    assert eventually(lambda: program.type("8") and "8 is too many" in log.read_text(), 10)
    with closing(sqlite3.connect(program.home / "book.sqlite", isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        program.type("2")
        assert eventually(lambda: "Games are not saved" in log.read_text(), 10)
    program.assert_book([("", "72")])
    program.assert_running()
