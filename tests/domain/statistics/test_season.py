from datetime import date

from bowlingqt.domain.statistics.season import Season


def test_a_season_runs_from_august_to_july():
    days = [date(2024, 7, 31), date(2024, 8, 1), date(2025, 1, 1), date(2025, 7, 31)]
    assert [Season.of(day).year for day in days] == [2023, 2024, 2024, 2024]
    assert (Season(2024).first, Season(2024).last) == (days[1], days[3])


def test_the_previous_season_ends_the_day_before():
    assert Season(2024).previous.last == date(2024, 7, 31)
