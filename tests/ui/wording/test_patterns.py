"""The source gives a translator all of its text, also on the roads that no walk takes."""

import ast
import re
import xml.etree.ElementTree as ET

from scripts.translations import SOURCE, extract

_COUNTING = {"tr": False, "phrase": False, "tr_plural": True, "plural": True}
_PASSING_ON = {"phrases.py", "translation.py"}
_PROSE = re.compile(r"^&?[A-Z][a-z]+…?$|[A-Za-z]{2} [a-z]{2}")
# Before Qt is there to translate, and in CSS.
_NOT_FOR_THE_WINDOW = {"preflight.py", "styles.py"}
_NEVER_SHOWN = {"Esc", "Letter", "last folder", "no backup", "was started after the crash above\n"}


def trees(folder):
    return [(path, ast.parse(path.read_text("utf-8"))) for path in sorted(folder.rglob("*.py"))]


def called(node):
    function = getattr(node, "func", None)
    return getattr(function, "id", None) or getattr(function, "attr", None)


def calls():
    for path, tree in trees(SOURCE):
        if path.name not in _PASSING_ON:
            yield from ((path, node) for node in ast.walk(tree) if called(node) in _COUNTING)


def test_every_pattern_is_a_literal_that_lupdate_files_where_tr_looks(tmp_path):
    asked = set()
    for path, call in calls():
        texts = call.args[:2]
        assert all(isinstance(each, ast.Constant) for each in texts), f"{path}:{call.lineno}"
        pattern, comment = [*(each.value for each in texts), ""][:2]
        asked.add((pattern, comment, _COUNTING[called(call)]))
    extract(tmp_path / "es.ts", "es")
    (context,) = ET.parse(tmp_path / "es.ts").iter("context")
    found = {
        (each.findtext("source"), each.findtext("comment", ""), each.get("numerus") == "yes")
        for each in context.iter("message")
    }
    assert (context.findtext("name"), found ^ asked) == ("", set())


def test_the_window_has_no_prose_outside_a_pattern():
    def prose(node):
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_docstring or isinstance(node, ast.Raise):
            return
        text = node.value if isinstance(node, ast.Constant) else None
        if isinstance(text, str) and _PROSE.search(text):
            yield text
        passed = node.args[:2] if called(node) in _COUNTING else []
        passed += [getattr(node, name, None) for name in ("annotation", "returns")]
        for child in ast.iter_child_nodes(node):
            if child not in passed:
                yield from prose(child)

    found = {
        text: path.name
        for path, tree in trees(SOURCE / "ui")
        if path.name not in _NOT_FOR_THE_WINDOW
        for text in prose(tree)
        if text not in _NEVER_SHOWN
    }
    assert found == {}
