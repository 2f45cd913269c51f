"""An outlook as text for a terminal, and as JSON."""

import json
from collections.abc import Sequence

from bowlingqt.domain.game.rules import Rules
from bowlingqt.domain.odds.prospects import Outlook, Prospect
from bowlingqt.formats.write.odds_words import basis_words, need_words, percent
from bowlingqt.formats.write.text_columns import aligned


def odds_text(outlook: Outlook, names: Sequence[str], rules: Rules) -> str:
    """A table with a row a bowler, and what each needs below it."""
    columns = {
        "Score": [str(each.score) for each in outlook],
        "Best": [str(each.best) for each in outlook],
        "Expected": [f"{each.expected:.1f}" for each in outlook],
        "Likely": ["-".join(map(str, dict.fromkeys(each.likely))) for each in outlook],
    }
    if any(each.handicap for each in outlook):
        columns["Handicap"] = [str(each.handicap) for each in outlook]
    if len(outlook) > 1:
        columns["Win"] = [percent(each.win) for each in outlook]
        columns["Tie"] = [percent(each.tie) for each in outlook]
    if all(each.need and each.need.rival is None for each in outlook):
        columns["Target"] = [percent(each.goal_chance or 0) for each in outlook]
    columns = {"": list(names), **columns}
    columns["Based on"] = [basis_words(each.basis, rules) for each in outlook]
    rows = [list(columns), *zip(*columns.values(), strict=True)]
    lines = list(aligned(rows, words={0, len(columns) - 1}))
    needs = [
        need_words(each.need, name, names)
        for name, each in zip(names, outlook, strict=True)
        if each.need
    ]
    return "\n".join([*lines, "", *needs] if needs else lines) + "\n"


def odds_json(outlook: Outlook, names: Sequence[str]) -> str:
    bowlers = [_bowler(each, name, names) for name, each in zip(names, outlook, strict=True)]
    return json.dumps({"bowlers": bowlers}, ensure_ascii=False) + "\n"


def _bowler(prospect: Prospect, name: str, names: Sequence[str]) -> dict[str, object]:
    # Chances are not rounded, which would turn a long shot into a certainty.
    return {
        "bowler": name,
        "score": prospect.score,
        "best": prospect.best,
        "expected": prospect.expected,
        "likely": prospect.likely,
        "win": prospect.win,
        "tie": prospect.tie,
        "advice": prospect.need and need_words(prospect.need, name, names),
        "distribution": prospect.distribution.by_score(),
    }
