import numpy as np

from bowlingqt.formats.read.photo.anchors import headers, score_rows
from bowlingqt.formats.read.photo.text_finder import patches
from bowlingqt.formats.read.photo.text_reader import Word


def row(texts, start=100 + 50j, step=60 + 3j):
    """A word for each text, or none for a dot."""
    return [
        Word(text, start + at * step + 12 * (np.arange(len(text)) - (len(text) - 1) / 2), 24, 1)
        for at, text in enumerate(texts.split())
        if text != "."
    ]


def as_one(words):
    return [Word("".join(w.text for w in words), np.concatenate([w.places for w in words]), 24, 1)]


def test_a_header_is_found_with_numbers_lost_and_misread():
    (header,) = headers(row("I 2 . 4 5 8 7 . 9 10") + row("9 1 7 2 8 1 6 3 5 4", 100 + 90j))
    assert header.frames.tolist() == [0, 1, 3, 4, 6, 8, 9]
    assert abs(header.step - (60 + 3j)) < 0.01


def test_two_screens_have_a_header_each():
    numbers = "1 2 3 4 5 6 7 8 9 10"
    found = headers(as_one(row(numbers) + row(numbers, 1000 + 95j)))
    assert [round(header.places[0].real) for header in found] == [100, 1000]


def test_marks_and_prose_are_no_anchor():
    words = row("9- 81 X 7/ 63 X X 9/ 45 8-") + row("Open 7 days a week", 100 + 200j)
    assert headers(words) == score_rows(words) == headers([]) == score_rows([]) == []


def test_running_scores_that_were_read_as_one_word_are_an_anchor():
    (guesses,) = score_rows(as_one(row("20 38 47 56 85 104 113 123 130 159 159", step=40)))
    assert guesses[0].frames.tolist() == list(range(10))
    assert guesses[0].places.tolist() == [100 + 40 * frame + 50j for frame in range(10)]


def test_scores_without_their_first_frames_are_placed_by_their_size():
    (guesses,) = score_rows(row(". . 45 60 75 . 105 120 135"))
    assert guesses[0].frames.tolist() == [2, 3, 4, 6, 7, 8]


def test_patches_that_meet_further_down_are_one():
    mask = np.array([[1, 0, 1, 0, 1], [1, 0, 1, 0, 0], [1, 1, 1, 0, 1]], bool)
    assert sorted(map(len, patches(mask))) == [1, 1, 7]
