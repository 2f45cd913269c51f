"""Every example in the docs and the docstrings gives what it shows.

In a `console` block, each `$ bowlingqt ...` is run from the project's root, and the lines below it
are its output, with `...` for any text. A page's commands share one new data folder.
"""

import doctest
import importlib
import re
import shlex
import shutil

import pytest

from bowlingqt import cli
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MODULES = [
    ".".join(path.relative_to(ROOT / "src").with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "src").rglob("*.py"))
    if "ui" not in path.relative_to(ROOT).parts and ">>>" in path.read_text(encoding="utf-8")
]


def pages_with(text):
    pages = [page for page in PAGES if text in page.read_text(encoding="utf-8")]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def commands_of(page):
    text = page.read_text(encoding="utf-8")
    for block in re.findall(r"^```console\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, _, output = example.partition("\n")
            if command.startswith("bowlingqt "):
                yield shlex.split(command, comments=True)[1:], output


@pages_with("$ bowlingqt ")
def test_commands(page, tmp_path, monkeypatch, capsys):
    # A stand-in for the root, so that an example which writes a file leaves none behind.
    for folder in ("resources", "tests/cases"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    for words, shown in commands_of(page):
        cli.run(words, lambda _: 0)
        printed = "".join(capsys.readouterr())
        if not doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS):
            assert printed == shown, shlex.join(words)


@pages_with(">>> ")
def test_python_in_the_docs(page):
    text = page.read_text(encoding="utf-8").replace("\n```", "\n\n```")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(verbose=False).run(examples).failed == 0


@pytest.mark.parametrize("name", MODULES)
def test_docstrings(name):
    results = doctest.testmod(importlib.import_module(name), verbose=False)
    assert (results.failed, results.attempted > 0) == (0, True)
