"""Makes the window's translations. docs/translating.md says how they are used."""

import argparse
import re
import string
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ET
from pathlib import Path

import PySide6

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "src" / "bowlingqt"
TEXTS = ROOT / "resources" / "translations"
COMPILED = SOURCE / "assets" / "translations"

# It has three plural forms, and Qt's own words and its dates in it have no Latin letters.
PSEUDO_LANGUAGE = "ru"
_LOOK_ALIKES = dict(
    zip(string.ascii_letters, "áƀçđéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ", strict=True)
)
_GAP_OR_FILE_PATTERN = re.compile(r"(\{[^}]*\}|\(\*[^)]*\))")
_DATE_FORMAT = "a date, in the letters of QDate.toString"


def extract(path: Path, language: str) -> None:
    """Makes a .ts file of the source's text, or brings one up to date."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _qt(
        *("lupdate", "-extensions", "py", "-no-obsolete", "-locations", "none"),
        *("-tr-function-alias", "tr+=phrase,tr+=plural,tr+=tr_plural"),
        *("-source-language", "en", "-target-language", language, SOURCE, "-ts", path),
    )


def slips(path: Path) -> list[str]:
    """The translations with a gap that the English lacks, or with a stray brace."""
    found = []
    for message in ET.parse(path).iter("message"):
        english = _gaps(message.findtext("source", ""))
        if message.get("numerus") == "yes":
            english |= {"n", *_gaps(message.findtext("comment", ""))}
        texts = (form.text or "" for form in _forms(message))
        found += [text for text in texts if not _gaps(text) <= english]
    return found


def compile_one(path: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    _qt("lrelease", path, "-qm", target)


def make_pseudo(target: Path) -> None:
    """Compiles a translation of every text into look-alike letters."""
    with tempfile.TemporaryDirectory() as scratch:
        extract(path := Path(scratch) / "pseudo.ts", PSEUDO_LANGUAGE)
        tree = ET.parse(path)
        for message in tree.iter("message"):
            one, comment = message.findtext("source", ""), message.findtext("comment", "")
            for at, form in enumerate(_forms(message)):
                english = comment if at else one
                form.text = english if comment == _DATE_FORMAT else disguised(english)
        tree.write(path, encoding="utf-8")
        compile_one(path, target)


def disguised(english: str) -> str:
    """Vowels are doubled, as most languages need more room. The mnemonic keeps its key.

    >>> disguised("&Save {name}…")
    'Šááṽéé {name}(&S)…'
    """
    if key := re.search(r"&\w", english):
        plain = english.replace("&", "", 1)
        dots = "…" if plain.endswith("…") else ""
        return f"{disguised(plain.removesuffix(dots))}({key[0].upper()}){dots}"
    parts = _GAP_OR_FILE_PATTERN.split(english)
    parts[::2] = [
        "".join(_LOOK_ALIKES.get(each, each) * (1 + (each in "aeiou")) for each in part)
        for part in parts[::2]
    ]
    return "".join(parts)


def _forms(message: ET.Element) -> list[ET.Element]:
    return message.findall("translation/numerusform") or message.findall("translation")


def _gaps(text: str) -> set[str]:
    try:
        return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}
    except ValueError:
        return {"a stray brace"}


def _qt(tool: str, *arguments: str | Path) -> None:
    subprocess.run([Path(PySide6.__file__).with_name(tool), "-silent", *arguments], check=True)


def _update(languages: list[str]) -> None:
    known = [path.stem.removeprefix("bowlingqt_") for path in sorted(TEXTS.glob("*.ts"))]
    for language in languages or known:
        extract(path := TEXTS / f"bowlingqt_{language}.ts", language)
        left = len(ET.parse(path).findall(".//translation[@type='unfinished']"))
        print(f"{path.relative_to(ROOT)}: {left} to translate")


def _compile() -> None:
    paths = sorted(TEXTS.glob("*.ts"))
    if wrong := [f"{path.name}: {text}" for path in paths for text in slips(path)]:
        sys.exit("\n".join(["These don't have the {gaps} of their English:", *wrong]))
    for path in paths:
        compile_one(path, target := COMPILED / f"{path.stem}.qm")
        print(target.relative_to(ROOT))


def _language(code: str) -> str:
    if not re.fullmatch(r"[a-z]{2,3}(_[A-Z]{2})?", code):
        raise argparse.ArgumentTypeError(f"{code} is not a code such as es or pt_BR")
    return code


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    update = commands.add_parser("update", help="make or update .ts files: by default, all")
    update.add_argument("languages", nargs="*", type=_language, metavar="LANGUAGE")
    update.set_defaults(run=lambda given: _update(given.languages))
    compiling = commands.add_parser("compile", help="check every .ts file, and compile it")
    compiling.set_defaults(run=lambda _: _compile())
    pseudo = commands.add_parser("pseudo", help="make a pseudo-translation to try")
    pseudo.add_argument("file", type=Path, metavar="FILE.qm")
    pseudo.set_defaults(run=lambda given: make_pseudo(given.file))
    given = parser.parse_args()
    given.run(given)


if __name__ == "__main__":
    main()
