"""scripts/qt_notices.py, on a small archive laid out as Qt's are."""

import json
import shutil
import subprocess
import sys

from tests.support import ROOT


def part(name, module="qtgui", **more):
    facts = {"Id": name, "Name": name, "QDocModule": module, "QtUsage": "Used."}
    return facts | {"License": "A or B", "LicenseId": "A OR B"} | more


def test_the_texts_of_what_we_ship_are_copied_whole(tmp_path):
    parts = [
        part("own-text", LicenseFile="../COPYING", Copyright=["© Zoë", "© Avery"]),
        part("standard-text", "qtcore", CopyrightFile="AUTHORS"),
        part("in-another-module", "qtnetwork"),
        part("in-a-tool", QtParts=["tools"]),
    ]
    files = {
        "src/lib/qt_attribution.json": json.dumps(parts),
        "examples/qt_attribution.json": json.dumps(part("in-an-example")),
        "src/COPYING": "  Its own terms,\n\n\tas they stand.\n",
        "src/lib/AUTHORS": "Blake and Casey\n",
        "LICENSES/A.txt": "The terms of A\n",
        "LICENSES/B.txt": "The terms of B\n",
    }
    for name, text in files.items():
        path = tmp_path / "qtbase-src-6.0" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    archive = shutil.make_archive(tmp_path / "source", "gztar", tmp_path, "qtbase-src-6.0")
    script = ROOT / "scripts" / "qt_notices.py"
    subprocess.run([sys.executable, script, archive, "--into", tmp_path], check=True)

    notices = (tmp_path / "third-party-qtbase.txt").read_text("utf-8")
    texts = [text for name, text in files.items() if not name.endswith(".json")]
    for wanted in ["qtbase-src-6.0", "own-text", "standard-text", "© Zoë\n© Avery", *texts]:
        assert wanted in notices
    assert "in-a" not in notices
