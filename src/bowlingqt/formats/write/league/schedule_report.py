"""A league's schedule as text and JSON."""

import json

from bowlingqt.domain.league.league import League
from bowlingqt.formats.write.league.posted_tables import pair_words
from bowlingqt.formats.write.text_columns import aligned


def schedule_text(league: League) -> str:
    rows: list[tuple[object, ...]] = [("Week", "Date", "Lanes", "Team", "Opponent", "")]
    for number, week in enumerate(league.weeks, 1):
        start: tuple[object, ...] = (number, league.date_of(number))
        for match in league.matches_of(number):
            remarks = ["position round"] * week.position_round
            if match.date not in (None, league.date_of(number)):
                remarks.append(f"bowled on {match.date}")
            lanes = pair_words(match.lane)
            rows.append((*start, lanes, *(*match.teams, "(bye)")[:2], ", ".join(remarks)))
            start = (None, None)
    return "\n".join(aligned(rows, words={1, 3, 4, 5})) if rows[1:] else "No match is scheduled."


def schedule_json(league: League) -> str:
    weeks = [
        {
            "week": number,
            "date": (date := league.date_of(number)) and date.isoformat(),
            "matches": [
                {"lane": match.lane, "teams": (*match.teams, None)[:2]}
                for match in league.matches_of(number)
            ],
            "position_round": week.position_round,
        }
        for number, week in enumerate(league.weeks, 1)
    ]
    return json.dumps({"weeks": weeks}, ensure_ascii=False)
