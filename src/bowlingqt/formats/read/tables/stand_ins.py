"""Absent and vacancy scores, as tables mark them. No score alone is taken for one."""

import re
from functools import lru_cache
from typing import NamedTuple

from bowlingqt.domain.sheet.record import Status

_ABSENT = "absent(?:ee)?|absence|abs|blind|a|b"
_VACANT = "vacant|vacancy|vac|v"
_MARK = f"(?:(?P<absent>{_ABSENT})|{_VACANT})"
_MARKED = [
    re.compile(rf"\(?{_MARK}[.:)]?[ -]?\(?(?P<pins>[0-9]{{1,3}})?\)?"),
    re.compile(rf"(?P<pins>[0-9]{{1,3}}) ?\(?{_MARK}\.?\)?"),
]
_STATUSES = {
    Status.ABSENT: re.compile(f"(?:{_ABSENT})(?: score)?"),
    Status.VACANT: re.compile(f"(?:{_VACANT})(?: score)?"),
    Status.SUBSTITUTE: re.compile("subs?|substitutes?|s"),
    Status.BOWLED: re.compile("regular|reg|bowled|present|active|member|normal|r|p"),
}
_NOBODY = re.compile(r"\W*vacan(?:t|cy)\W*(?:[0-9]{1,2}|bowler|player|spot|position)?\W*")


class StandIn(NamedTuple):
    status: Status
    pins: int | None


@lru_cache(maxsize=4096)
def stand_in(cell: str) -> StandIn | None:
    """
    >>> [(x := stand_in(cell)) and (x.status.value, x.pins) for cell in ("a152", "V", "152")]
    [('absent', 152), ('vacant', None), None]
    """
    for pattern in _MARKED:
        if match := pattern.fullmatch(cell.lower()):
            pins = int(match["pins"]) if match["pins"] else None
            return StandIn(Status.ABSENT if match["absent"] else Status.VACANT, pins)
    return None


@lru_cache(maxsize=64)
def status_of(cell: str) -> Status | None:
    text = cell.lower().strip(".()")
    return next((status for status, words in _STATUSES.items() if words.fullmatch(text)), None)


@lru_cache(maxsize=4096)
def is_vacant(name: str) -> bool:
    return len(name) < 40 and bool(_NOBODY.fullmatch(name.lower()))
