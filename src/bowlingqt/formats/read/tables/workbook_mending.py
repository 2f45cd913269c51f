"""What the library that reads workbooks would lose or choke on, put right before it sees them.

It gives an error such as #N/A as an empty cell, and takes memory for every empty cell up to the
last that is filled.
"""

import io
import re
import zipfile
from typing import NamedTuple

_WIDEST_GAP = 1000
_SHEET = re.compile(r"xl/worksheets/[^/]+\.xml|content\.xml")
_ROW = re.compile(rb'(<(?:\w+:)?row [^>]*?\br=")([0-9]+)')
_PLACE = re.compile(rb'( r="[A-Z]*)([0-9]+)')
_FAR_CELL = re.compile(rb'<c r="[B-X][A-Z]{2}[0-9]+"[^>]*?(?:/>|>.*?</c>)', re.DOTALL)
_ODS_ERROR = re.compile(rb'office:string-value="" calcext:value-type="error"')
_ODS_GAP = re.compile(rb'(table:number-(?:rows|columns)-repeated=")[0-9]{4,}"')
# The records of a cell's error, and of a formula's.
_XLS_ERROR = re.compile(
    rb"(\x05\x02\x08\x00.{6}).\x01|(\x06\x00.{8})\x02\x00.\x00{3}\xff\xff", re.DOTALL
)


class Mended(NamedTuple):
    data: bytes
    rows: dict[int, int]
    """The true number of each row that was moved up."""
    errors_are_true: bool = False
    """In xls, whose errors can only become another value of the same size."""


def mended(data: bytes) -> Mended:
    if not data.startswith(b"PK"):
        changed, count = _XLS_ERROR.subn(_as_true, data)
        return Mended(changed, {}, bool(count))
    with zipfile.ZipFile(io.BytesIO(data)) as old:
        sheets = {name: old.read(name) for name in old.namelist() if _SHEET.fullmatch(name)}
        moved = _moved_rows(sheets) if any(map(_has_gap, sheets.values())) else {}
        new = {name: _mended_sheet(xml, moved) for name, xml in sheets.items()}
        if new == sheets:
            return Mended(data, {})
        with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
            for name in dict.fromkeys(old.namelist()):
                archive.writestr(name, new[name] if name in new else old.read(name))
    return Mended(out.getvalue(), {to: row for row, to in moved.items()})


def _as_true(error: re.Match[bytes]) -> bytes:
    return error[1] + b"\x01\x00" if error[1] else error[2] + b"\x01\x00\x01\x00\x00\x00\xff\xff"


def _has_gap(xml: bytes) -> bool:
    last = _ROW.match(xml, max(0, xml.rfind(b"<row ")))
    return last is not None and int(last[2]) > _WIDEST_GAP + xml.count(b"<row ")


def _moved_rows(sheets: dict[str, bytes]) -> dict[int, int]:
    """Where each row goes when the wide gaps are closed."""
    moved, last, closed = {}, 0, 0
    for row in sorted({int(row) for xml in sheets.values() for _, row in _ROW.findall(xml)}):
        closed += (row - last - 1) * (row - last > _WIDEST_GAP)
        last = row
        if closed:
            moved[row] = row - closed
    return moved


def _mended_sheet(xml: bytes, moved: dict[int, int]) -> bytes:
    if b"<office:" in xml[:1000]:
        return _ODS_GAP.sub(rb'\g<1>1"', _ODS_ERROR.sub(b'office:string-value="#ERROR"', xml))
    xml = _FAR_CELL.sub(b"", xml.replace(b' t="e"', b' t="str"'))
    if moved:
        xml = _PLACE.sub(lambda at: b"%s%d" % (at[1], moved.get(int(at[2]), int(at[2]))), xml)
        xml = re.sub(rb"<dimension [^>]*/>", b"", xml)
    return xml
