"""A Debian of the proof's own, entered with chroot."""

import os
import shutil
from pathlib import Path

import proof
from tests.desktop.x_server import TOOLS, XServer

HOME = "/home/bowler"
CERTIFICATES = "/etc/builder-certificates.crt"


class Root:
    """A new copy of the minimal system, with one ordinary user."""

    def __init__(self, base: Path, name: str) -> None:
        self.path = base.with_name(f"{base.name}-{name}")
        shutil.rmtree(self.path, ignore_errors=True)
        proof.run("cp", "--archive", base, self.path)
        shutil.copyfile("/etc/resolv.conf", self.path / "etc/resolv.conf")
        shutil.copyfile("/etc/hosts", self.path / "etc/hosts")
        # Whatever lets this machine reach the packages must let the root reach them too.
        shutil.copyfile(proof.CERTIFICATES, self.file(CERTIFICATES))
        self.environment = {
            **{name: value for name, value in os.environ.items() if name.endswith("_proxy")},
            "DEBIAN_FRONTEND": "noninteractive",
            "LANG": "C.UTF-8",
            "PATH": "/usr/sbin:/usr/bin",
            "PIP_CERT": CERTIFICATES,
        }
        self.as_user = ["chroot", "--userspec=bowler:bowler", self.path]
        self.as_user += ["env", f"--chdir={HOME}", f"HOME={HOME}"]
        self.admin("useradd", "--create-home", "bowler")
        self.admin("apt-get", "update")

    def file(self, inside: str) -> Path:
        return self.path / inside.lstrip("/")

    def admin(self, *command: str) -> str:
        return proof.run("chroot", self.path, *command, env=self.environment)

    def apt(self, *packages: str) -> None:
        self.admin("apt-get", "install", "--yes", "--no-install-recommends", *packages)

    def user(self, *command: str, status: int = 0) -> str:
        return proof.run(*self.as_user, *command, status=status, env=self.environment)

    def desktop(self) -> XServer:
        if not self.file("/usr/bin/Xvfb").exists():
            self.apt(*TOOLS.values(), "x11-apps")
            self.admin("install", "--directory", "--mode=1777", "/tmp/.X11-unix")
        return XServer(self.as_user, self.environment)

    def package_files(self) -> set[Path]:
        return set(map(self.file, self.admin("dpkg", "--listfiles", "bowlingqt").splitlines()))

    def home_files(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.file(HOME).rglob("*") if path.is_file()}
