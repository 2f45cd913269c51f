"""The walk's way through setting a league up, changing it and handing it on."""

SCORES = "week,team,opponent,bowler,game 1\n1,Άλφα,Βήτα,{},200\n1,Βήτα,Άλφα,Ζωή,200\n"


def league_setup(walk):
    def confirm(dialog):
        walk.click(dialog.ok)
        walk.ui.activate()

    def part(key):
        walk.page.show_part(key)
        walk.look()

    def push(at):
        walk.click(walk.page.focusProxy().buttons.itemAt(at).widget())
        return walk.dialog()

    def menu(at):
        [x for x in walk.page.menu.menu().actions() if not x.isSeparator()][at].trigger()
        return walk.dialog()

    def preview(name):
        menu(1)
        walk.choose(walk.file("σκορ.csv", SCORES.format(name)))
        dialog = walk.dialog()
        # The file's own headers.
        walk.onlooker.excuse(dialog.report.toPlainText())
        return dialog

    dialog = walk.dialog("new_league")
    walk.click(dialog.ok)
    for field, text in (
        *((dialog.name, "Τρίτη"), (dialog.teams, ""), (dialog.weeks, "3")),
        *((dialog.form.edits[name], "ω") for name in ("games", "bowlers", "parts")),
    ):
        field.setText(text)
    walk.look()
    for name, text in (("games", "1"), ("bowlers", "1"), ("parts", "2")):
        dialog.form.edits[name].setText(text)
    for kind in (1, 2):
        dialog.form.kind.setCurrentIndex(kind)
        walk.look()
    confirm(dialog)
    confirm(preview("Αναστασία"))
    preview("Αναστασσία")
    walk.dismiss()

    part("bowlers")
    walk.onlooker.excuse("Team 3")  # A new team's name is data.
    for button in (0, 1, 2, 4):
        push(button)
        walk.dismiss()
    part("schedule")
    push(0)
    walk.dismiss()
    part("standings")
    dialog = push(0)
    dialog.amounts["pins"].setText("5")
    dialog.reason.setText("Λάθος")
    confirm(dialog)
    walk.page.weeks.activated.emit(0)
    for button in (4, 5):
        push(button)
        walk.dismiss()
    for entry in (0, 3, 4):
        menu(entry)
        walk.dismiss()
    walk.do("sheet")
