"""A whole league night, by keys alone, so that any form of the program can play it."""

NAMES = ["Mia", "Max", "Mo", "Meg", "Mel", "Mila", "Milo", "Mina", "Mick", "Mae", "Marc", "Mary"]
FRAMES = ("X", "7/", "9-", "81", "X", "X", "6/", "72", "X", "X8/")
SCORE = 177


def seat_bowlers(program, names=NAMES):
    """Names that are alike keep the list of known bowlers opening."""
    for number, name in enumerate(names):
        program.type(f"{'<ctrl+b>' if number else '<F2>'}{name}<Return>").type(
            "<Down>" * number + "<F3>"
        ).wait_for_dialog()
        program.type(f"{150 + number}<Return>").wait_for_dialog(False)
    program.type("<Up>" * len(names))


def play(program, names=NAMES):
    marks = " ".join(FRAMES)
    program.type("<ctrl+d>").wait_for_dialog().type("Tuesday<alt+h><Return>").wait_for_dialog(False)
    seat_bowlers(program, names)
    program.type("<F4><F5>")
    for frame in FRAMES:
        program.type(frame * len(names))
    first = [(name, marks) for name in names]
    program.assert_book(first)

    program.type("<Return>" + "X" * len(names) + "7")
    second = [(name, "X 7" if name == names[0] else "X") for name in names]
    program.assert_book(first + second)
    program.kill()
    program.start()
    program.type("/")
    program.assert_book([*first, (names[0], "X 7/"), *second[1:]])

    records = program.records()
    assert len({record.night for record in records}) == 1
    assert [line.handicap(night.terms) for night, _, line in records[:2]] == [63, 62]
    assert {line.total for _, _, line in records[: len(names)]} == {SCORE}
    program.type("<ctrl+r><ctrl+r>")
    program.assert_book(first)
    program.quit()
