"""What the window remembers between starts, apart from the book."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings


class Settings:
    def __init__(self, home: Path) -> None:
        self._file = QSettings(str(home / "settings.ini"), QSettings.Format.IniFormat)

    def flag(self, name: str) -> bool:
        return self._file.value(name) in (True, "true")

    def text(self, name: str, default: str = "") -> str:
        value = self._file.value(name)
        return value if isinstance(value, str) else default

    def data(self, name: str) -> QByteArray:
        value = self._file.value(name)
        return value if isinstance(value, QByteArray) else QByteArray()

    def put(self, name: str, value: bool | str | QByteArray) -> None:
        self._file.setValue(name, value)
        self._file.sync()
