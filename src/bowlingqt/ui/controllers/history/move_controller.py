"""Moves games to another night and merges two nights, after showing what would come of it."""

import datetime
from collections.abc import Callable, Collection
from sqlite3 import Connection

from bowlingqt.domain.sheet.record import Night
from bowlingqt.storage import history, moves
from bowlingqt.storage.history import NightRow
from bowlingqt.storage.moves import Plan, RefusedMoveError
from bowlingqt.storage.selection import KEPT, Where
from bowlingqt.ui.controllers.book.book_controller import BookController
from bowlingqt.ui.views.history.move_dialog import MoveDialog
from bowlingqt.ui.views.window.main_window import MainWindow
from bowlingqt.ui.wording import history_words, words
from bowlingqt.ui.wording.translation import tr, tr_plural, translated


def move_games(window: MainWindow, book: BookController, ids: Collection[int], own: Night) -> None:
    """`own` is the night of the game in view."""
    what = tr_plural("Move {n} game.", "Move {n:,} games.", len(ids))
    nights = {night.id: _title(night) for night in _nights(book)}
    dialog = MoveDialog(window, what, nights, None, own.date or datetime.date.today())

    def outcome(plan: Plan) -> str:
        teammates = tr_plural(
            "A team's game stays together, so {n} more goes along.",
            "A team's game stays together, so {n:,} more go along.",
            plan.teammates,
        )
        place = history_words.joining(plan.night, plan.numbers)
        return words.sentences(place, teammates if plan.teammates else "")

    def done(plan: Plan) -> str:
        night = history_words.night(plan.night)
        count = len(plan.numbers)
        return tr_plural("Moved {n} game to {to}", "Moved {n:,} games to {to}", count, to=night)

    def plan(db: Connection) -> Plan:
        return moves.plan_move(db, ids, dialog.target, book.new_id)

    _ask(window, book, dialog, plan, outcome, done)


def merge_night(window: MainWindow, book: BookController, own: Night) -> None:
    nights = _nights(book)
    others = [night for night in nights if night.id != own.id]
    if not others:
        window.say(tr("There is no other night to merge this one with"))
        return

    def distance(night: NightRow) -> tuple[int, bool, bool, int]:
        days = (night.date or datetime.date.min) - (own.date or datetime.date.min)
        unlike = night.label != own.label, night.centre != own.centre
        return abs(days.days), *unlike, abs(night.id - own.id)

    what = tr("Merge all of {night}.", night=history_words.night(own))
    titles = {night.id: _title(night) for night in others}
    dialog = MoveDialog(window, what, titles, min(others, key=distance).id, None)

    def outcome(plan: Plan) -> str:
        return tr(
            "Both become {night}, with the earlier night's games first. This can't be undone.",
            night=history_words.night(plan.night),
        )

    def done(plan: Plan) -> str:
        return tr("Merged into {night}", night=history_words.night(plan.night))

    def plan(db: Connection) -> Plan:
        return moves.plan_merge(db, own.id, dialog.night_id or own.id, book.new_id)

    _ask(window, book, dialog, plan, outcome, done)


def _nights(book: BookController) -> list[NightRow]:
    return book.read(lambda db: history.nights(db, Where(KEPT)), [])


def _title(night: NightRow) -> str:
    return words.dotted(words.day(night.date), night.label, night.centre, words.games(night.games))


def _ask(
    window: MainWindow,
    book: BookController,
    dialog: MoveDialog,
    plan: Callable[[Connection], Plan],
    outcome: Callable[[Plan], str],
    done: Callable[[Plan], str],
) -> None:
    def foresee(db: Connection) -> tuple[str, bool]:
        try:
            made = plan(db)
        except RefusedMoveError as refusal:
            return translated(refusal), False
        sheet = made.sheet_number and tr(
            "The sheet becomes game {number}.", number=made.sheet_number
        )
        return words.sentences(outcome(made), sheet or ""), True

    def explain() -> None:
        dialog.explain(*(book.read(foresee, None) or (translated(book.read_fault or ""), False)))

    def carry_out() -> None:
        made: list[Plan] = []

        def change(db: Connection) -> None:
            # Planned again, since another program may have written meanwhile.
            made.append(plan(db))
            moves.carry_out(db, made[0])

        if book.write(change):
            book.name_unreadable(list(made[0].unreadable))
            window.say(done(made[0]))

    dialog.chosen.connect(explain)
    dialog.accepted.connect(carry_out)
    explain()
    dialog.open()
