"""Tasks 4 and 9: check_answer and its hint."""

import pytest

import helpers
from jumble import check_answer


@pytest.mark.parametrize(
    ("word", "answer"),
    [("design", "design"), ("Design", " dESIGN\t"), ("caf\u00e9", "CAFE\u0301")],
)
def test_a_right_answer_is_true_and_silent(capsys, word, answer):
    assert check_answer(word, answer) is True
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("answer", "right", "wrong", "length"),
    [
        ("DEsing", "d e s i _ _", "_ _ _ _ n g", None),
        ("signed", "_ _ _ _ _ _", "s i g n e d", None),
        ("dog", "d _ _ _ _ _", "_ o g _ _ _", 3),
        ("designs", "d e s i g n _", "_ _ _ _ _ _ s", 7),
        ("", "_ _ _ _ _ _", "_ _ _ _ _ _", 0),
        ("d\x1b[A", "d _ _ _ _ _", "_ ? [ a _ _", 4),
    ],
)
def test_a_wrong_answer_is_false_with_a_hint(capsys, answer, right, wrong, length):
    assert check_answer("design", answer) is False
    expected = f"  Right and in place:  {right}\n  Wrong for its place: {wrong}\n"
    if length is not None:
        expected += f"  The word's length is 6; yours is {length}.\n"
    assert capsys.readouterr().out == expected


if __name__ == "__main__":
    helpers.run_as_script(__file__)
