"""What Print offers on the Statistics tab. The page in view comes first."""

from collections.abc import Callable
from functools import partial

from bowlingqt.ui.controllers.statistics.counting import Counted
from bowlingqt.ui.models.plots import Report
from bowlingqt.ui.views.printing import breakdown_paper, report_paper
from bowlingqt.ui.views.printing.paper import Document
from bowlingqt.ui.views.statistics.statistics_page import ALL_FIGURES, BREAKDOWN, StatisticsPage
from bowlingqt.ui.wording.translation import tr, tr_plural


def printouts(
    page: StatisticsPage, counted: Counted, squad: list[Report]
) -> dict[str, Callable[[int], Document]]:
    choices: dict[str, Callable[[int], Document]] = {}
    view, scope, sides = page.views.currentIndex(), page.filters[0].scope(), counted.sides
    if view == BREAKDOWN and counted.breakdown:
        panel = page.breakdown
        panel.show_breakdown(counted.ways, counted.breakdown, sides[0].name)
        table = partial(
            breakdown_paper.of_table, sides[0].name, panel.model.printed(), panel.notes()
        )
        choices[tr("This breakdown")] = table
    elif any(side.figures.games or side.figures.has_racks for side in sides):
        if 0 < view < ALL_FIGURES:
            plot = counted.plots[view]
            charts = [plot._replace(layers=[layer]) for layer in plot.layers]
        else:
            charts = counted.trends
        reports = list(map(Report, sides, charts))
        choices[tr("This page")] = lambda _: report_paper.of_reports(tr("Statistics"), "", reports)
    if len(squad) > 1:
        title = tr_plural(
            "A report for {n} bowler", "A report for each of {n:,} bowlers", len(squad)
        )
        choices[title] = lambda _: report_paper.of_reports(tr("Bowler's report"), scope, squad)
    return choices
