"""Tasks 6 and 8: play, with five chances."""

import random
import re
import sys
from pathlib import Path
from unittest.mock import Mock

try:
    import pytest
except ImportError:
    sys.exit("These tests need pytest. Install it with: python -m pip install pytest")

sys.path.insert(1, str(Path(__file__).resolve().parent.parent))  # To run from tests/.
from jumble import play


@pytest.fixture
def game(tmp_path, monkeypatch, capsys):
    """Play a round of "decimal" with the given answers; return what it printed."""
    bank = tmp_path / "bank.txt"
    bank.write_text("lemon\nmedical\ndeclaimed\ndecimal\n")
    monkeypatch.setattr(random, "choice", lambda words: words[-1])
    monkeypatch.setattr(random, "shuffle", list.reverse)

    def round_of(*answers, result=None):
        monkeypatch.setattr("builtins.input", Mock(side_effect=answers))
        assert play(bank) == result
        assert input.call_count == len(answers)
        return capsys.readouterr().out

    return round_of


def test_a_right_answer_wins(game):
    out = game(" DECIMAL ")
    assert "Unscramble: lamiced    (5 chances left)" in out
    assert out.endswith("you win! The word was decimal.\n")


def test_five_wrong_answers_lose(game):
    out = game("lemon", "claimed", "d", "123", "lemon")
    chances = ["5 chances", "4 chances", "3 chances", "2 chances", "1 chance"]
    assert re.findall(r"\((.*) left\)", out) == chances
    assert out.count("Right and in place") == 5
    assert out.endswith("you lose. The word was decimal.\n")
    assert out.count("decimal") == 1


def test_the_fifth_chance_can_win(game):
    assert "you win" in game(*["wrong"] * 4, "decimal")


@pytest.mark.parametrize(
    ("free", "reply"), [(" ", "Type a word"), ("Medical", "Good word")]
)
def test_free_answers_cost_no_chance(game, free, reply):
    out = game(*[free] * 6, "decimal")
    assert out.count(reply) == 6
    assert out.count("5 chances left") == 7


def test_a_question_mark_gives_up(game):
    out = game("wrong", " ? ")
    assert out.startswith("Type ? to give up")
    assert out.endswith("(4 chances left)\nYou gave up. The word was decimal.\n")


@pytest.mark.parametrize("near", ["claimed", "declaimed"])
def test_only_a_wordbank_word_with_exactly_those_letters_is_free(game, near):
    assert "4 chances left" in game(near, "decimal")


@pytest.mark.parametrize("leaving", [EOFError, KeyboardInterrupt])
def test_leaving_shows_the_word(game, leaving):
    assert game(leaving, result=0).endswith("\nThe word was decimal.\n")


def test_it_has_a_wordbank_of_its_own(monkeypatch, capsys):
    monkeypatch.setattr(random, "choice", lambda words: "lemon")
    monkeypatch.setattr("builtins.input", Mock(side_effect=["lemon"]))
    play()
    assert "you win" in capsys.readouterr().out


if __name__ == "__main__":
    sys.exit(pytest.main([__file__, *sys.argv[1:]]))
