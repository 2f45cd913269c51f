"""scripts/run, scripts/test and scripts/package, in a fresh clone."""

import hashlib
import platform
import shutil
import sys
import tarfile

import pytest

from bowlingqt import __version__
from tests.e2e import shipping
from tests.e2e.shipping import linux, run

pytestmark = pytest.mark.shipped

VERSION = f"bowlingqt {__version__}\n"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = shipping.clone(tmp_path_factory.mktemp("clone") / "Zoë's copy")
    first = run(*script(folder, "run"), "--version")
    assert "Setting up" in first.stderr
    assert first.stdout == VERSION
    return folder


@pytest.fixture(scope="module")
def dist(project):
    run(*script(project, "package"))
    return project / "dist"


def script(project, name):
    # The Python that this environment was made from has none of our packages.
    return [sys._base_executable, project / "scripts" / name]


def test_a_second_run_sets_nothing_up(project):
    again = run(*script(project, "run"), "--version")
    assert (again.stdout, again.stderr) == (VERSION, "")


def test_arguments_and_the_exit_status_pass_through(project, tmp_path):
    shipping.assert_scores_a_game(*script(project, "run"), cwd=tmp_path)
    assert "--no-such" in run(*script(project, "run"), "--no-such", status=2).stderr


def test_a_changed_lock_is_installed(project):
    with (project / "requirements.lock").open("a") as lock:
        lock.write("# changed\n")
    assert "Setting up" in run(*script(project, "run"), "--version").stderr


def test_the_tests_run_from_any_folder(project, tmp_path):
    done = run(*script(project, "test"), "tests/domain/game/test_scoring.py", cwd=tmp_path)
    assert " passed" in done.stdout


@linux
def test_a_game_is_typed_into_the_window(project, tmp_path):
    shipping.assert_takes_a_typed_game(*script(project, "run"), cwd=tmp_path)


def test_the_launcher_reads_a_photo(project):
    shipping.assert_scores_a_photo(*script(project, "run"))


@linux
def test_a_missing_display_is_explained(project):
    shipping.assert_explains_a_missing_display(*script(project, "run"))


def test_each_package_has_its_checksum(dist):
    packages = sorted(path for path in dist.glob(f"*{__version__}*"))
    assert packages
    assert (dist / "SHA256SUMS").read_text().splitlines() == [
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}" for path in packages
    ]


@linux
def test_the_portable_archive_runs(dist, tmp_path):
    name = f"bowlingqt-{__version__}-linux-{platform.machine()}"
    with tarfile.open(dist / f"{name}.tar.gz") as archive:
        assert {(member.uid, member.mode & 0o022) for member in archive if member.isfile()} == {
            (0, 0)
        }
    run("tar", "--extract", "--file", dist / f"{name}.tar.gz", cwd=tmp_path)
    shipping.assert_takes_a_typed_game(tmp_path / name / "bowlingqt", cwd=tmp_path)


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="for Debian and Ubuntu only")
def test_the_deb_has_the_program_and_its_menu_entry(dist, tmp_path):
    (deb,) = dist.glob("*.deb")
    run("dpkg-deb", "--extract", deb, tmp_path)
    assert run(tmp_path / "usr/bin/bowlingqt", "--version").stdout == VERSION
    assert "Exec=bowlingqt" in (tmp_path / "usr/share/applications/bowlingqt.desktop").read_text()
    assert (tmp_path / "usr/share/icons/hicolor/48x48/apps/bowlingqt.png").is_file()
    (metainfo,) = (tmp_path / "usr/share/metainfo").iterdir()
    assert f'<release version="{__version__}"' in metainfo.read_text()
    modes = {line.split()[0] for line in run("dpkg-deb", "--contents", deb).stdout.splitlines()}
    assert modes == {"drwxr-xr-x", "-rwxr-xr-x", "-rw-r--r--", "lrwxrwxrwx"}
    depends = run("dpkg-deb", "--field", deb, "Depends").stdout
    assert "libegl1" in depends
    assert "python" not in depends
