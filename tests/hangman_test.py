"""Hangman's rules and whole games, with input and random patched."""

import random
import re
from pathlib import Path
from unittest.mock import Mock

import pytest

import helpers
import Surname_FirstName_Hangman as hangman
from helpers import PROMPT


@pytest.fixture
def game(typing, capsys):
    """Play a word; return the text before each prompt, and then the ending."""

    def play(word, *lines):
        Path("word_list.txt").write_text(word, encoding="utf-8")
        unread = typing(*lines)
        hangman.main()
        assert not unread
        return capsys.readouterr().out.split(PROMPT)

    return play


def masks(screens):
    return [screen.split()[-1] for screen in screens[:-1]]


def test_right_guesses_uncover_every_copy(game):
    screens = game("hello", *"elzho")
    assert masks(screens) == ["*****", "*e***", "*ell*", "*ell*", "hell*"]


def test_a_win_ends_the_game_and_shows_the_word(game):
    screens = game("hello", *"helo")
    assert screens[-1].endswith("The word was: hello\nCongratulations you win!\n")
    assert len(screens) == 5


def test_seven_misses_lose(game):
    screens = game("hello", *"abcdfgi")
    assert screens[-1].endswith("The word was: hello\nSorry, you lose.\n")
    assert len(screens) == 8


def test_six_misses_can_still_win(game):
    assert "you win" in game("hello", *"abcdfghelo")[-1]


def test_lives_count_down_in_good_english(game):
    text = "".join(game("hello", *"abcdfgi"))
    lives = [f"{count} lives" for count in range(7, 1, -1)] + ["1 life", "0 lives"]
    assert re.findall(r"\d li\w+", text) == lives
    assert "Missed: a b c d f g i\n" in text


def test_the_gallows_grows_with_each_miss(game):
    screens = game("hello", *"abcdfaa")
    drawings = [screen[screen.index("+") : screen.index("=")] for screen in screens]
    ink = [len("".join(drawing.split())) for drawing in drawings]
    assert ink == list(range(ink[0], ink[0] + 8))


def test_a_learner_can_give_fewer_lives(game, monkeypatch):
    monkeypatch.setattr(hangman, "LIVES", 6)
    assert game("hello", *"abcdfg")[-1].endswith("Sorry, you lose.\n")


def test_a_repeated_miss_costs_a_life_and_says_so(game):
    screens = game("hello", *"zzzzzzz")
    assert "repeat" not in screens[1]
    assert "A repeat costs a life" in screens[2]
    assert len(screens) == 8


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        ("", "Type a letter"),
        ("  ", "Type a letter"),
        ("you lose", "One letter at a time"),
        ("ab", "One letter at a time"),
        ("*", "not a letter"),
        ("7", "not a letter"),
        ("H", "already uncovered"),
    ],
)
def test_slips_are_free_and_not_echoed(game, slip, message):
    screens = game("hello", "h", *[slip] * 8, *"elo")
    assert re.fullmatch(rf"[\w ,.]*{message}[\w ,.]*\nh\*{{4}}\n", screens[2])
    assert "7 lives" in screens[-1]


def test_case_and_spaces_do_not_matter(game):
    assert "you win" in game("hello", " H", "e ", "\tL", "O")[-1]


@pytest.mark.parametrize("word", ["caf\u00e9", "cafe\u0301"])
@pytest.mark.parametrize("guess", ["e", "\u00c9", "e\u0301"])
def test_a_letter_uncovers_its_accented_forms(game, word, guess):
    screens = game(word, guess, *"caf")
    assert masks(screens)[:2] == ["****", "***\u00e9"]
    assert "you win" in screens[-1]


def test_a_plain_letter_is_uncovered_already_in_its_accented_form(game):
    screens = game("caf\u00e9", "e", "\u00e9", *"caf")
    assert screens[2] == "You have already uncovered that letter.\n***\u00e9\n"


@pytest.mark.parametrize(
    ("word", "guess", "shown"),
    [
        ("KED\u0130", "i", "***i"),
        ("kedi", "\u0130", "***i"),
        ("\u03bf\u03b4\u03cc\u03c2", "\u03c3", "***\u03c2"),
        ("\u03bf\u03b4\u03cc\u03c2", "\u03a3", "***\u03c2"),
        ("\ud55c\uae00", "\uac00", "**"),
        ("\ud55c\uae00", "\uae00", "*\uae00"),
    ],
)
def test_turkish_greek_and_korean_letters(game, word, guess, shown):
    assert masks(game(word, guess))[1] == shown


@pytest.mark.parametrize("leaving", [EOFError, KeyboardInterrupt])
def test_leaving_is_a_loss(game, leaving):
    assert game("hello", "h", leaving)[-1].endswith("hello\nSorry, you lose.\n")


def test_ctrl_c_while_the_list_loads_is_a_loss(game, monkeypatch):
    monkeypatch.setattr(random, "choice", helpers.interrupt)
    assert game("hello") == ["Sorry, you lose.\n"]


def test_a_fault_in_the_game_is_not_blamed_on_the_list(game, monkeypatch):
    monkeypatch.setattr(random, "choice", lambda words: int(words[0]))
    with pytest.raises(ValueError, match="hello"):
        game("hello")


def test_the_word_is_one_uniform_pick(game, picks):
    assert "you win" in game("plum\nfig\nPlum\n", *"fig")[-1]
    assert picks == [["plum", "fig"]]


def test_the_list_is_opened_with_no_path(typing, monkeypatch):
    Path("word_list.txt").write_text("hello")
    typing()
    spy = Mock(wraps=open)
    monkeypatch.setattr("builtins.open", spy)
    hangman.main()
    assert [call.args[0] for call in spy.call_args_list] == ["word_list.txt"]
