"""Hangman's checklist, with input and random patched. marker_test.py has the rest."""

import re
import runpy
import shutil
import string
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
SCRIPTS = sorted(HERE.glob("*_Hangman.py")) or sorted(HERE.parent.glob("*_Hangman.py"))
pytestmark = pytest.mark.filterwarnings("ignore")


def check(condition, advice):
    if not condition:
        pytest.fail(advice, pytrace=False)


@pytest.fixture(params=SCRIPTS or [None], ids=lambda script: script and script.stem)
def play(request, tmp_path, monkeypatch, capsys):
    """Play "hello"; return what was printed before each guess, and then the ending."""
    check(request.param, "Put your *_Hangman.py beside this file, or one folder up.")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("random.choice", lambda words: words[0])
    Path("word_list.txt").write_text("hello\n")

    def game(*guesses):
        waiting = [*guesses, *string.ascii_lowercase]  # Those end any game.

        def fake_input(prompt=""):
            print(prompt, end="\0")
            check(waiting, "End the game at a win, or at the seventh wrong guess.")
            return waiting.pop(0)

        monkeypatch.setattr("builtins.input", fake_input)
        try:
            runpy.run_path(shutil.copy(request.param, tmp_path), run_name="__main__")
        except SystemExit as stop:
            print(stop.code)
        return capsys.readouterr().out.lower().split("\0")

    return game


def test_the_word_is_starred_and_each_right_guess_fills_it_in(play):
    masks = ["*****", "*e***", "*ell*", "*ell*", "hell*"]
    for mask, screen in zip(masks, play(*"elzho")):
        check(mask in screen, f"Show {mask} for 'hello' here, not: {screen!r}.")


def test_a_complete_word_wins_even_after_six_wrong_guesses(play):
    screens = play(*"abcdfghelo")
    check(len(screens) == 11, "Play on after six wrong guesses, and stop at a win.")
    check("congratulations you win" in screens[-1], "Print: congratulations you win")


def test_seven_wrong_guesses_lose(play):
    screens = play(*"abcdfgi")
    check(len(screens) == 8, "End the game at exactly the seventh wrong guess.")
    check("you lose" in screens[-1], "Print: you lose")


def test_the_text_says_life_or_lives_as_fits(play):
    text = "".join(play(*"abcdfgi"))
    check(re.search("life|lives", text), "Tell the player about their lives.")
    check("1 lives" not in text, "Say '1 life', not '1 lives'.")


def test_a_guess_that_is_not_a_letter_does_not_end_the_game(play):
    screens = play("", "7", "zq", *"helo")
    check("you win" in screens[-1], "Carry on after a guess that is not one letter.")
