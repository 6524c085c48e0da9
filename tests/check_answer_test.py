"""Tasks 4 and 9: check_answer and its hint."""

import sys
from pathlib import Path

try:
    import pytest
except ImportError:
    sys.exit("These tests need pytest. Install it with: python -m pip install pytest")

sys.path.insert(1, str(Path(__file__).resolve().parent.parent))  # To run from tests/.
from jumble import check_answer


def test_the_word_is_right_in_either_case():
    assert check_answer("design", "design") is True
    assert check_answer("design", "DESIGN") is True


def test_another_word_is_wrong():
    assert check_answer("design", "signed") is False


@pytest.mark.parametrize(
    ("word", "answer"),
    [("Design", " dESIGN\t"), ("caf\u00e9", "CAFE\u0301"), ("kedi", "KED\u0130")],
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
    sys.exit(pytest.main([__file__, *sys.argv[1:]]))
