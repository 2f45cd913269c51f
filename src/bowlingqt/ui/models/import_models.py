"""The lists of an import's preview."""

from collections.abc import Collection, Sequence

from bowlingqt.domain.game.notation import game_marks
from bowlingqt.formats.problems import Problem
from bowlingqt.formats.read.import_contents import Contents
from bowlingqt.formats.read.tables.meaning import UNUSED
from bowlingqt.formats.read.tables.table import Column, Survey
from bowlingqt.phrases import Phrase
from bowlingqt.ui.models.rows_model import RowsModel
from bowlingqt.ui.wording import import_words, words
from bowlingqt.ui.wording.translation import tr, translated


class FoundModel(RowsModel):
    def __init__(self) -> None:
        titles = (tr("Row"), tr("Date"), tr("Bowler"), tr("Game"), tr("Score"), tr("Status"))
        super().__init__((*titles, tr("Marks", "such as X 7/ 9-")))
        self._contents = Contents(Survey())
        self._known: Collection[int] = ()
        self._different: Collection[int] = ()

    def show(self, contents: Contents, known: Collection[int], different: Collection[int]) -> None:
        self.beginResetModel()
        self._contents, self._known, self._different = contents, known, different
        self.endResetModel()

    def size(self) -> int:
        return len(self._contents.records)

    def texts(self, row: int) -> Sequence[str]:
        (night, number, line), entry = self._contents.records[row], self._contents.entries[row]
        if row in self._different:
            status = tr("Differs")
        elif row in self._known:
            status = tr("In the book")
        else:
            status = tr("New", "a game") if line.counted else tr("Not counted")
        # Until the order is given, a date is shown as it was written.
        unsure = self._contents.unclear_date and not self._contents.order
        return (
            *(str(entry.line_number), entry.written_date if unsure else words.day(night.date)),
            *(line.owner, str(number), str(line.total), status),
            game_marks(line.game) or tr("Total only"),
        )


class ProblemsModel(RowsModel):
    def __init__(self) -> None:
        super().__init__((tr("Row"), tr("Bowler"), tr("Problem")))
        self._problems: list[Problem] = []
        self._several_sheets = False

    def show(self, problems: list[Problem], several_sheets: bool) -> None:
        self.beginResetModel()
        self._problems, self._several_sheets = problems, several_sheets
        self.endResetModel()

    def size(self) -> int:
        return len(self._problems)

    def texts(self, row: int) -> Sequence[str]:
        problem = self._problems[row]
        text = import_words.problem_sentence(problem, self._several_sheets)
        return str(problem.line_number), problem.bowler, text


class PassedModel(RowsModel):
    """The worksheets and rows that hold no game."""

    def __init__(self) -> None:
        super().__init__((tr("Row"), tr("Reason")))
        self._passed: list[tuple[str, int | None, Phrase]] = []

    def show(self, survey: Survey) -> None:
        several = len(survey.worksheets) > 1
        rows = [(name * several, row, why) for (name, why), x in survey.passed.items() for row in x]
        self.beginResetModel()
        self._passed = [(name, None, why) for name, why in survey.refused.items() if name]
        self._passed += sorted(rows)
        self.endResetModel()

    def size(self) -> int:
        return len(self._passed)

    def texts(self, row: int) -> Sequence[str]:
        worksheet, number, reason = self._passed[row]
        text = translated(reason)
        return ": ".join(str(x) for x in (worksheet, number) if x), text[:1].upper() + text[1:]


class ColumnsModel(RowsModel):
    def __init__(self) -> None:
        super().__init__((tr("Column"), tr("Header"), tr("First cell"), tr("Read as")))
        self.columns: list[tuple[str, int, Column]] = []
        """Each with its worksheet, and its place there."""

    def show(self, survey: Survey) -> None:
        """The columns of the worksheets that hold games; failing those, of all."""
        sheets = [name for name in survey.columns if name not in survey.refused]
        self.beginResetModel()
        self.columns = [
            (sheet, at, column)
            for sheet in sheets or survey.columns
            for at, column in enumerate(survey.columns[sheet])
            if column.header or column.example
        ]
        self.endResetModel()

    @property
    def used(self) -> int:
        return sum(column.meaning != UNUSED for _, _, column in self.columns)

    def size(self) -> int:
        return len(self.columns)

    def texts(self, row: int) -> Sequence[str]:
        sheet, at, (header, meaning, example) = self.columns[row]
        several = self.columns[0][0] != self.columns[-1][0]
        place = f"{sheet}: {at + 1}" if several else str(at + 1)
        read_as = "—" if meaning == UNUSED else import_words.column_meaning(meaning)
        return place, header, example, read_as
