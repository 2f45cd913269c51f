import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QLocale, QTranslator

from bowlingqt.ui.wording.languages import install_translators
from scripts.translations import make_pseudo


@pytest.fixture(scope="session")
def pseudo_file(tmp_path_factory):
    make_pseudo(path := tmp_path_factory.mktemp("pseudo") / "pseudo.qm")
    return path


@pytest.fixture
def app(qapp):
    """The application, which is put back into its own language afterwards."""
    locale = QLocale()
    yield qapp
    for translator in qapp.findChildren(QTranslator):
        qapp.removeTranslator(translator)
        translator.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QLocale.setDefault(locale)


@pytest.fixture
def pseudo(app, pseudo_file, monkeypatch):
    """Ask for it before `ui`, so that the window opens under it."""
    monkeypatch.setenv("BOWLINGQT_TRANSLATION", str(pseudo_file))
    install_translators(app)
