"""Counts the faults in the sheet's rules and its saver that the tests without Qt notice.

Run it in an environment of its own: `pip install mutmut==3.10.0 pytest hypothesis`.
It works in a copy of the project, and prints each mutant that survives.
"""

import ast
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
GROUPS = {
    "The sheet's rules": ["src/bowlingqt/domain/sheet/*.py"],
    "The saver": ["src/bowlingqt/storage/sheet_saver.py", "src/bowlingqt/storage/open_sheet.py"],
}
STORAGE = ("sheet_saver", "stamps", "open_sheet", "live_book", "labels")
TESTS = ["tests/domain/sheet", *(f"tests/storage/test_{name}.py" for name in STORAGE)]
CONFIGURATION = f"""
[tool.mutmut]
source_paths = ["src"]
only_mutate = {json.dumps([pattern for group in GROUPS.values() for pattern in group])}
pytest_add_cli_args_test_selection = {json.dumps(TESTS)}
[tool.pytest.ini_options]
pythonpath = ["."]
addopts = "--import-mode=importlib --tb=no -p no:cacheprovider"
"""
# A test failed, or the mutant ran until it was stopped.
KILLED = (1, 3, 24, -24, 36, 152)


class Undecorate(ast.NodeTransformer):
    """mutmut passes over decorated functions, so `@property` becomes `f = property(f)`."""

    def visit_FunctionDef(self, node):
        names = [ast.unparse(each) for each in node.decorator_list]
        if names == ["staticmethod"]:
            return node
        # A cache filled before the mutant is switched on would hide it.
        names, node.decorator_list = [name for name in names if "cache" not in name], []
        return [node, *(ast.parse(f"{node.name} = {x}({node.name})") for x in reversed(names))]


def files(work, patterns):
    return sorted(path for pattern in patterns for path in work.glob(pattern))


def main():
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        for name in ("src", "tests"):
            shutil.copytree(ROOT / name, work / name, ignore=shutil.ignore_patterns("__pycache__"))
        (work / "pyproject.toml").write_text(CONFIGURATION)
        for patterns in GROUPS.values():
            for path in files(work, patterns):
                path.write_text(ast.unparse(Undecorate().visit(ast.parse(path.read_text()))))
        mutmut = [sys.executable, "-m", "mutmut"]
        subprocess.run(
            [*mutmut, "run", "--max-children=1"], cwd=work, stdout=sys.stderr, check=True
        )
        for group, patterns in GROUPS.items():
            statuses = {}
            for path in files(work / "mutants", [f"{pattern}.meta" for pattern in patterns]):
                statuses |= json.loads(path.read_text())["exit_code_by_key"]
            survivors = [name for name, status in statuses.items() if status not in KILLED]
            for name in survivors:
                subprocess.run([*mutmut, "show", name], cwd=work, check=True)
            killed, made = len(statuses) - len(survivors), len(statuses)
            print(f"{group}: {killed} of {made} mutants killed, {killed / made:.1%}", flush=True)


if __name__ == "__main__":
    main()
