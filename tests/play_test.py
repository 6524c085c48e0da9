"""Tasks 6 and 8: play, with five chances."""

import random
import re

import pytest

import helpers
from jumble import play, select_word


@pytest.fixture
def game(bank, typing, picks, capsys, monkeypatch):
    """Play a round of "decimal"; return what it printed."""
    bank.write_text("lemon\nmedical\ndecimal\n")
    monkeypatch.setattr(random, "shuffle", list.reverse)

    def round_of(*answers):
        unread = typing(*answers)
        assert play(bank) is None
        assert not unread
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


@pytest.mark.parametrize("leaving", [EOFError, KeyboardInterrupt])
def test_leaving_shows_the_word(bank, typing, capsys, leaving):
    typing(leaving)
    assert play(bank) == 0
    assert capsys.readouterr().out.endswith("\nThe word was lemon.\n")


def test_the_default_is_the_bundled_wordbank(typing, picks, capsys):
    typing(select_word(helpers.JUMBLE / "wordbank.txt"))
    play()
    assert picks[0] == picks[1]
    assert "you win" in capsys.readouterr().out


if __name__ == "__main__":
    helpers.run_as_script(__file__)
